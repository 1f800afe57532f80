use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Victory;

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// 6 in Brave New World.
    pub archive_version: u8,
    /// Whose turn it is, or who saved.
    pub active_slot: i32,
    /// As the host typed it.
    pub game_name: String,
    /// False in a lobby.
    pub game_started: bool,
    /// With the other settings, it gives away the whole map.
    pub map_seed: u32,
    /// When the time victory comes.
    pub max_turns: i32,
    /// Seconds, or hours in pitboss; 0 leaves it to the game. See `GAMEOPTION_END_TURN_TIMER_ENABLED`.
    pub turn_timer: i32,
    /// Hidden from the list of lobbies.
    pub private: bool,
    /// `CLIMATE_*`.
    pub climate: String,
    /// `SEALEVEL_*`.
    pub sea_level: String,
    /// By the number of the [`Victory`]; mods add more.
    pub victories_enabled: Vec<bool>,
    /// `GAMEOPTION_*`, only those that were touched.
    pub options: BTreeMap<String, i32>,
    /// Numbered as in the map's script.
    pub map_options: BTreeMap<String, i32>,
}

/// Who moves when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnMode {
    /// One after another.
    Sequential,
    /// All at once.
    Simultaneous,
    /// All at once, except those at war.
    Hybrid,
}

impl Settings {
    /// Takes a whole key, such as `GAMEOPTION_PITBOSS`.
    pub fn is_on(&self, option: &str) -> bool {
        self.options.get(option).is_some_and(|&value| value != 0)
    }

    /// The keys of the options that are on.
    pub fn options_on(&self) -> impl Iterator<Item = &str> {
        self.options.iter().filter(|&(_, &value)| value != 0).map(|(key, _)| key.as_str())
    }

    /// Who moves when.
    pub fn turn_mode(&self) -> TurnMode {
        if self.is_on("GAMEOPTION_DYNAMIC_TURNS") {
            TurnMode::Hybrid
        } else if self.is_on("GAMEOPTION_SIMULTANEOUS_TURNS") {
            TurnMode::Simultaneous
        } else {
            TurnMode::Sequential
        }
    }

    /// The ways in which the game can be won.
    pub fn victories(&self) -> impl Iterator<Item = Victory> {
        let enabled = (0..).zip(&self.victories_enabled).filter(|&(_, &enabled)| enabled);
        enabled.filter_map(|(number, _)| Victory::try_from(number).ok())
    }
}
