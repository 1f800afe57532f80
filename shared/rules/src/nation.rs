//! Game types, and the nations that each has. A nation is one line of a list in `nations/`.

use std::{str::FromStr, sync::LazyLock};

use crate::{Language, UnknownKey, key::open_key};

crate::keyed! {
    /// The rule set that a game is played with.
    GameType { Vanilla, Patch, Kek, Lek }
}

open_key! {
    Nation
}

/// The nations that a game type has, in the order of its menus.
pub struct Nations(Vec<NationFacts>);

pub struct NationFacts {
    pub nation: Nation,
    /// What follows `CIVILIZATION_` in a save.
    pub save_id: &'static str,
    pub badge: Badge,
    /// In the order of [`Language::ALL`].
    names: [&'static str; Language::ALL.len()],
    other_names: &'static str,
}

/// Colours are `0xRRGGBB`.
#[derive(Clone, Copy)]
pub struct Badge {
    pub letters: &'static str,
    pub background: u32,
    pub ink: u32,
}

static BNW: LazyLock<Nations> = LazyLock::new(|| Nations::read(include_str!("../nations/bnw.txt")));

impl GameType {
    pub fn nations(self) -> &'static Nations {
        &BNW
    }
}

impl Nations {
    /// Those of every game type, for whatever spans them: server bans, badges and searches.
    pub fn of_all_types() -> &'static Self {
        &BNW
    }

    pub fn facts(&self) -> &[NationFacts] {
        &self.0
    }

    pub fn all(&self) -> Vec<Nation> {
        self.all_but(&[])
    }

    pub fn all_but(&self, banned: &[Nation]) -> Vec<Nation> {
        self.0.iter().map(|it| it.nation).filter(|nation| !banned.contains(nation)).collect()
    }

    /// Where it stands in the menus.
    pub fn index_of(&self, nation: Nation) -> Option<usize> {
        self.0.iter().position(|it| it.nation == nation)
    }

    fn read(list: &'static str) -> Self {
        let lines = list.lines().filter(|line| !line.starts_with('#'));
        Self(lines.map(|line| NationFacts::read(line).expect("a test reads each list")).collect())
    }
}

impl NationFacts {
    pub fn name(&self, language: Language) -> &'static str {
        self.names[language as usize]
    }

    /// What else spreadsheets call it.
    pub fn other_names(&self) -> impl Iterator<Item = &'static str> {
        self.other_names.split(", ").filter(|name| !name.is_empty())
    }

    fn read(line: &'static str) -> Option<Self> {
        let cells = Vec::from_iter(line.split('|').map(str::trim));
        let [key, save_id, letters, background, ink, en, uk, ru, other_names] = cells[..] else {
            return None;
        };
        let colour = |hex| u32::from_str_radix(hex, 16).ok();
        let badge = Badge { letters, background: colour(background)?, ink: colour(ink)? };
        Some(Self {
            nation: Nation::new(key).ok()?,
            save_id,
            badge,
            names: [en, uk, ru],
            other_names,
        })
    }
}

impl Nation {
    /// `None` if no list has it.
    pub fn facts(self) -> Option<&'static NationFacts> {
        Nations::of_all_types().0.iter().find(|it| it.nation == self)
    }

    /// Grey, if no list has it.
    pub fn badge(self) -> Badge {
        self.facts()
            .map_or(Badge { letters: "?", background: 0x808080, ink: 0xffffff }, |it| it.badge)
    }

    /// Sorts into the order of the menus.
    pub fn order(self) -> usize {
        Nations::of_all_types().index_of(self).unwrap_or(usize::MAX)
    }
}

/// Only a nation that some list has.
impl FromStr for Nation {
    type Err = UnknownKey;

    fn from_str(key: &str) -> Result<Self, UnknownKey> {
        Self::new(key)?.facts().map(|facts| facts.nation).ok_or(UnknownKey)
    }
}
