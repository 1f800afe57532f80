use serde::{Deserialize, Serialize};

/// What every save starts with. [`names::title`](crate::names::title) makes its keys readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// 8 from 2012 on. Earlier versions lack the optional fields.
    pub save_version: u8,
    /// Such as `1.0.3.279 (403694)`.
    pub game_version: Option<String>,
    /// Such as `403694`.
    pub build: Option<String>,
    /// The current turn.
    pub turn: u32,
    /// How the game is played.
    pub game_type: Option<GameType>,
    /// `CIVILIZATION_*` of one player.
    pub header_civ: String,
    /// `HANDICAP_*` of that player.
    pub difficulty: String,
    /// `ERA_*`.
    pub start_era: String,
    /// `ERA_*`.
    pub era: String,
    /// `GAMESPEED_*`.
    pub speed: String,
    /// `WORLDSIZE_*`.
    pub world_size: String,
    /// The map's file name, such as `Pangaea.lua`. Its folder can hold a user's name and is dropped.
    pub map: String,
    /// Names, including mod packs that are installed as DLC.
    pub dlc: Vec<String>,
    /// Those switched on in the game's Mods menu.
    pub mods: Vec<Mod>,
    /// The id of the game core.
    pub core_guid: Option<String>,
    /// What that id stands for.
    pub core: Option<Core>,
}

/// How the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameType {
    /// One person.
    Single,
    /// Online, pitboss included.
    Network,
    /// In turns at one computer, or by mail.
    Hotseat,
}

/// An entry of the game's Mods menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mod {
    /// A GUID.
    pub id: String,
    /// As its author numbers it.
    pub version: i32,
    /// As its author wrote it.
    pub name: String,
}

/// The game core: the library that holds the rules, which the large mods replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Core {
    /// No expansion.
    StockBase,
    /// Gods & Kings.
    StockGk,
    /// Brave New World. Scenarios and small mods keep it.
    StockBnw,
    /// Lekmod, and probably NQMod.
    Lekmod,
    /// The tournament Patch or its fork KEK.
    PatchFamily,
    /// Vox Populi and its Community Patch, which is not the tournament Patch.
    VoxPopuli,
    /// Any other.
    Unknown,
}

/// Which game or mod wrote a save, as far as the core and the body's version tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    /// No expansion.
    Base,
    /// Gods & Kings.
    GodsAndKings,
    /// Brave New World, which leagues call Vanilla.
    BraveNewWorld,
    /// Lekmod.
    Lekmod,
    /// The tournament Patch.
    Patch,
    /// KEK has no marker that older versions of Patch lack.
    PatchOrKek,
    /// Vox Populi.
    VoxPopuli,
    /// An unknown core, or a save too old to name one.
    Unknown,
}

impl Ruleset {
    pub(crate) fn of(core: Option<Core>, game_version: Option<i32>) -> Self {
        match core {
            Some(Core::StockBase) => Self::Base,
            Some(Core::StockGk) => Self::GodsAndKings,
            Some(Core::StockBnw) => Self::BraveNewWorld,
            Some(Core::Lekmod) => Self::Lekmod,
            Some(Core::PatchFamily) if matches!(game_version, Some(1000 | 1002)) => Self::Patch,
            Some(Core::PatchFamily) => Self::PatchOrKek,
            Some(Core::VoxPopuli) => Self::VoxPopuli,
            Some(Core::Unknown) | None => Self::Unknown,
        }
    }

    /// In English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Base => "Civilization V",
            Self::GodsAndKings => "Gods & Kings",
            Self::BraveNewWorld => "Brave New World",
            Self::Lekmod => "Lekmod",
            Self::Patch => "Patch",
            Self::PatchOrKek => "Patch or KEK",
            Self::VoxPopuli => "Vox Populi",
            Self::Unknown => "Unknown",
        }
    }
}
