use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::names;

/// The barbarians' slot.
pub const BARBARIANS: u8 = 63;

/// A turn and the value on it.
pub type Point = (u32, i32);

/// A major nation and whoever plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    /// From 0. Events and plots name their owner by it.
    pub slot: u8,
    /// Without the Steam id. Often empty or `Player 1` outside network games.
    pub nick: String,
    /// 17 digits, in network games. A player who left keeps it.
    pub steam_id: Option<String>,
    /// Who controls it now.
    pub status: SlotStatus,
    /// 0 unassigned, 1 reserved, 2 assigned.
    pub claim: i32,
    /// Team-mates have equal numbers.
    pub team: i32,
    /// `None` for one that a mod added.
    pub handicap: Option<Handicap>,
    /// That of the last person to play the slot.
    pub last_human_handicap: Option<Handicap>,
    /// `CIVILIZATION_*`; see [`Slot::nation`].
    pub civ: String,
    /// `LEADER_*`.
    pub leader: String,
    /// A name that the player gave the leader; usually empty.
    pub leader_name: Option<String>,
    /// `PLAYERCOLOR_*`.
    pub colour: Option<String>,
    /// Whether a password guards the slot.
    pub has_password: Option<bool>,
    /// On the current turn.
    pub score: Option<i32>,
    /// The slot was closed, or its score fell to 0.
    pub eliminated: bool,
    /// By name, such as `SCORE`; see [`names::series`]. None is empty, and turns rise, with gaps
    /// where a mod recorded nothing. Values of names that end in `_TIMES100` are hundredths.
    pub series: BTreeMap<String, Vec<Point>>,
}

impl Slot {
    /// The nation's English name.
    pub fn nation(&self) -> String {
        names::nation(&self.civ)
    }

    /// A person plays the slot or, in a network game, did before leaving or being eliminated.
    pub fn is_person(&self) -> bool {
        self.status == SlotStatus::Human || self.steam_id.is_some()
    }

    /// A person played the nation, and the computer has taken over.
    pub fn has_left(&self) -> bool {
        self.status == SlotStatus::Ai && self.steam_id.is_some() && !self.eliminated
    }

    /// The turn since which the score has been 0, having been more.
    pub fn eliminated_on(&self) -> Option<u32> {
        let scores = self.series.get("SCORE")?;
        let last_alive = scores.iter().rposition(|&(_, score)| score != 0)?;
        scores.get(last_alive + 1).map(|&(turn, _)| turn)
    }
}

/// Who controls a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotStatus {
    /// Waits for a person.
    Open,
    /// The computer, also for a person who left.
    Ai,
    /// Eliminated.
    Closed,
    /// A person.
    Human,
    /// A person who only watches.
    Observer,
}

numbered! {
    /// A player's difficulty.
    Handicap {
        Settler = 0 "Settler",
        Chieftain = 1 "Chieftain",
        Warlord = 2 "Warlord",
        Prince = 3 "Prince",
        King = 4 "King",
        Emperor = 5 "Emperor",
        Immortal = 6 "Immortal",
        Deity = 7 "Deity",
        AiDefault = 8 "AI default",
    }
}

/// A minor nation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CityState {
    /// Events and plots name their owner by it.
    pub slot: u8,
    /// `MINOR_CIV_*`, unless the settings are missing.
    pub key: Option<String>,
    /// Not conquered.
    pub alive: bool,
}

impl CityState {
    /// In English.
    pub fn name(&self) -> String {
        self.key.as_deref().map_or_else(|| "City-state".to_owned(), names::title)
    }
}
