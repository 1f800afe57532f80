//! What a save holds. With serde, it reads back exactly as it was written.

/// An enum that the game stores as a number, and that is serialized as the same number.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $number:literal $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(into = "i32", try_from = "i32")]
        pub enum $name {
            $(#[doc = $text] $variant = $number,)+
        }

        impl $name {
            /// In English.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl From<$name> for i32 {
            fn from(value: $name) -> Self {
                value as Self
            }
        }

        impl TryFrom<i32> for $name {
            type Error = crate::Flaw;

            fn try_from(number: i32) -> Result<Self, crate::Flaw> {
                match number {
                    $($number => Ok(Self::$variant),)+
                    _ => Err(crate::Flaw::Value(number)),
                }
            }
        }
    };
}

mod event;
mod game;
mod grid;
mod header;
mod missing;
mod settings;
mod slot;

pub use event::{Event, EventKind, Log};
pub use game::{Game, GameState, Victory, Winner};
pub use grid::{Feature, Grid, Plot, Relief, Terrain};
pub use header::{Core, GameType, Header, Mod, Ruleset};
pub use missing::{Cause, Missing, Part, Status};
use serde::{Deserialize, Serialize};
pub use settings::{Settings, TurnMode};
pub use slot::{BARBARIANS, CityState, Handicap, Point, Slot, SlotStatus};

/// Everything that is certain about one save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// How much of the file there is.
    pub status: Status,
    /// Each part that is left out, and why.
    pub missing: Vec<Missing>,
    /// Serialized as fields of the save itself.
    #[serde(flatten)]
    pub header: Header,
    /// The game or mod that wrote the save.
    pub ruleset: Ruleset,
    /// What the host chose.
    pub settings: Option<Settings>,
    /// Turns, state and winner.
    pub game: Option<Game>,
    /// Every major nation that took part, in slot order. Empty for [`Status::OldVersion`].
    pub slots: Vec<Slot>,
    /// In slot order. Conquered ones are known only from their series.
    pub city_states: Vec<CityState>,
    /// The series that some player has a point in, in the game's order.
    pub series_names: Vec<String>,
    /// The event log; see also [`Save::events`].
    pub messages: Option<Log>,
    /// The map.
    pub grid: Option<Grid>,
}

impl Save {
    /// The major nation in a slot.
    pub fn player(&self, slot: u8) -> Option<&Slot> {
        self.slots.iter().find(|player| player.slot == slot)
    }

    /// The English name of whoever has a slot: a nation, a city-state or the barbarians.
    pub fn owner_name(&self, slot: u8) -> Option<String> {
        let city_state = || self.city_states.iter().find(|state| state.slot == slot);
        (self.player(slot).map(Slot::nation))
            .or_else(|| city_state().map(CityState::name))
            .or_else(|| (slot == BARBARIANS).then(|| "Barbarians".to_owned()))
    }

    /// Most saves have none, since autosaves come before the end. Patch, KEK and Lekmod store a
    /// concession that passed their vote as a diplomatic victory; any other leaves no trace.
    pub fn winner(&self) -> Option<Winner> {
        self.game.as_ref()?.winner()
    }

    /// The players of the winning team.
    pub fn winners(&self) -> impl Iterator<Item = &Slot> {
        let team = self.winner().map(|winner| i32::from(winner.team));
        self.slots.iter().filter(move |player| Some(player.team) == team)
    }

    /// Oldest first; none if the log is missing.
    pub fn events(&self) -> &[Event] {
        self.messages.as_ref().map_or(&[], |log| &log.events)
    }
}
