//! Game types, and the nations that each has. A nation is one line of a list in `nations/`.

use std::{str::FromStr, sync::LazyLock};

use crate::{
    Language, UnknownKey,
    key::{KEY_CHARS, open_key},
};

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
    /// A mod's own for the same nation.
    other_id: &'static str,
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

const BNW_LIST: &str = include_str!("../nations/bnw.txt");
const LEKMOD_LIST: &str = include_str!("../nations/lekmod.txt");

static BNW: LazyLock<Nations> = LazyLock::new(|| Nations::read(&[BNW_LIST]));
static ALL: LazyLock<Nations> = LazyLock::new(|| Nations::read(&[BNW_LIST, LEKMOD_LIST]));
/// A list this long is only of use in the order of the alphabet.
static LEKMOD: LazyLock<Nations> = LazyLock::new(|| {
    let mut nations = Nations::read(&[BNW_LIST, LEKMOD_LIST]);
    nations.0.sort_by_key(|it| it.name(Language::English));
    nations
});

impl GameType {
    pub fn nations(self) -> &'static Nations {
        if self == Self::Lek { &LEKMOD } else { &BNW }
    }
}

impl Nations {
    /// Those of every game type, for whatever spans them, such as badges. The game's own come first.
    pub fn of_all_types() -> &'static Self {
        &ALL
    }

    pub fn facts(&self) -> &[NationFacts] {
        &self.0
    }

    pub fn all(&self) -> Vec<Nation> {
        self.0.iter().map(|it| it.nation).collect()
    }

    fn read(lists: &[&'static str]) -> Self {
        let lines =
            lists.iter().flat_map(|list| list.lines()).filter(|line| !line.starts_with('#'));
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
        let (save_id, other_id) = save_id.split_once(", ").unwrap_or((save_id, save_id));
        let colour = |hex| u32::from_str_radix(hex, 16).ok();
        let badge = Badge { letters, background: colour(background)?, ink: colour(ink)? };
        Some(Self {
            nation: Nation::new(key).ok()?,
            save_id,
            other_id,
            badge,
            names: [en, uk, ru],
            other_names,
        })
    }
}

impl Nation {
    /// By its id in a save: `CIVILIZATION_NEW_ZEALAND`, `NEW_ZEALAND` or "New Zealand". One that no
    /// list has gets a key that is made from the id, so that it is the same in every save.
    pub fn in_save(id: &str) -> Option<Self> {
        let id = id.trim().to_ascii_uppercase().replace(' ', "_");
        let id = id.strip_prefix("CIVILIZATION_").unwrap_or(&id);
        let listed =
            Nations::of_all_types().0.iter().find(|it| [it.save_id, it.other_id].contains(&id));
        let key = String::from_iter(id.replace('_', "-").chars().take(KEY_CHARS));
        listed.map(|it| it.nation).or_else(|| Self::new(&key).ok())
    }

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
        Nations::of_all_types().0.iter().position(|it| it.nation == self).unwrap_or(usize::MAX)
    }
}

impl FromStr for Nation {
    type Err = UnknownKey;

    fn from_str(key: &str) -> Result<Self, UnknownKey> {
        Self::new(key)
    }
}

/// For one game type. Each gathering and game has a copy, as it has of its mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NationChanges {
    pub added: Vec<Nation>,
    pub retired: Vec<Nation>,
}

impl NationChanges {
    /// In the order of the menus.
    pub fn applied_to(&self, game_type: GameType) -> Vec<Nation> {
        let all = game_type.nations().all().into_iter().chain(self.added.iter().copied());
        let mut all = Vec::from_iter(all.filter(|nation| !self.retired.contains(nation)));
        if game_type == GameType::Lek && !self.added.is_empty() {
            all.sort_by_cached_key(|it| {
                it.facts().map_or(it.key(), |facts| facts.name(Language::English)).to_lowercase()
            });
        }
        all
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.retired.is_empty()
    }
}
