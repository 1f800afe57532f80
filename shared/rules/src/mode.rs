//! The formats that a server plays.

use std::{ops::RangeInclusive, str::FromStr};

use crate::{Customs, GameType, RatingSystem, UnknownKey, key::open_key};

open_key! {
    ModeKey
}

/// Each gathering and game has a copy, so a change to a mode reaches nothing that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    pub key: ModeKey,
    /// The same in every language.
    pub name: String,
    pub rules: Rules,
    /// `None` for a mode without a ladder.
    pub rating: Option<RatingSystem>,
    /// For its cards: the map, the timer, a link to the rules.
    pub note: Option<String>,
    pub customs: Customs,
}

crate::keyed! {
/// What a finish asks for.
#[derive(Default)]
ResultKind { #[default] Winner, Places }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub min_players: usize,
    pub max_players: usize,
    /// For each player.
    pub bans: usize,
    /// For each player, in a draft.
    pub offers: usize,
    /// Those that a new game can have.
    pub types: Vec<GameType>,
    pub max_turns: i64,
    /// Whether two players may have one nation.
    pub shared_nations: bool,
    /// Of equal size. With none, each plays for themselves.
    pub teams: usize,
    pub result: ResultKind,
}

impl Mode {
    /// What a new server has, in the order of its panel.
    pub fn presets() -> Vec<Self> {
        let ffa = Rules {
            min_players: 3,
            max_players: 6,
            bans: 2,
            offers: 3,
            types: vec![GameType::Vanilla, GameType::Patch, GameType::Kek],
            max_turns: 330,
            shared_nations: false,
            teams: 0,
            result: ResultKind::Winner,
        };
        let duel =
            Rules { min_players: 2, max_players: 2, bans: 3, shared_nations: true, ..ffa.clone() };
        let preset = |name: &str, rules, rating| {
            let key = ModeKey::new(name).expect("a preset's name is one word");
            Self {
                key,
                name: name.to_owned(),
                rules,
                rating,
                note: None,
                customs: Customs::default(),
            }
        };
        vec![preset("FFA", ffa, Some(RatingSystem::Stakes)), preset("Duel", duel, None)]
    }

    pub fn is_rated(&self) -> bool {
        self.rating.is_some()
    }

    /// The number of players as titles give it: not at all for teams, or if it is always the same.
    pub fn shown_size(&self, players: usize) -> Option<usize> {
        (self.rules.min_players < self.rules.max_players && self.rules.teams == 0)
            .then_some(players)
    }
}

impl Rules {
    pub fn players(&self) -> RangeInclusive<usize> {
        self.min_players..=self.max_players
    }

    pub fn turns(&self) -> RangeInclusive<i64> {
        1..=self.max_turns
    }
}

impl FromStr for ModeKey {
    type Err = UnknownKey;

    fn from_str(key: &str) -> Result<Self, UnknownKey> {
        Self::new(key)
    }
}
