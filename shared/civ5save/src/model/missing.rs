use std::fmt;

use serde::{Deserialize, Serialize};

/// How much of the file there is. The body is its compressed part, which has the winner, the
/// events, the series and the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The file is whole. Parts can still be [missing](crate::Save::missing).
    Ok,
    /// The body is cut off; what comes before the cut is read.
    TruncatedBody,
    /// The body does not inflate. It has no checksum to say where it went wrong, so none is used.
    DamagedBody,
    /// The file ends before the body.
    NoBody,
    /// A save from before 2012; only the header is read.
    OldVersion,
}

/// A part that is left out. It displays as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missing {
    /// Which.
    pub part: Part,
    /// Why.
    pub cause: Cause,
}

/// A part that a [`Save`](crate::Save) can lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// [`Save::slots`](crate::Save::slots), only in an old version.
    Players,
    /// [`Save::settings`](crate::Save::settings), and the players' colours and custom names.
    Settings,
    /// [`Save::game`](crate::Save::game), and the players' scores.
    Game,
    /// [`Save::messages`](crate::Save::messages).
    Events,
    /// [`Save::grid`](crate::Save::grid).
    Map,
    /// [`Slot::series`](crate::Slot::series) of all players or, in a cut-off file, of the later ones.
    Series,
}

/// Why a part is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// See [`Status::OldVersion`].
    OldVersion,
    /// The file ends before the part does.
    CutOff,
    /// See [`Status::DamagedBody`].
    Damaged,
    /// An unknown mod or an earlier game wrote it, or its bytes were changed.
    UnknownLayout,
    /// The series cannot be tied to players beyond doubt.
    Inconsistent,
    /// The game was saved before its first scoring.
    NotRecordedYet,
    /// The part is far larger than in any real game.
    TooLarge,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Players => "players",
            Self::Settings => "settings",
            Self::Game => "scores and winner",
            Self::Events => "events",
            Self::Map => "map",
            Self::Series => "series",
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OldVersion => "the save is from a version before 2012",
            Self::CutOff => "the file is cut off",
            Self::Damaged => "the file is damaged",
            Self::UnknownLayout => "the layout is unknown, through a mod, an older game or damage",
            Self::Inconsistent => "the records do not match the players",
            Self::NotRecordedYet => "the game has recorded none yet",
            Self::TooLarge => "there is far more than in any real game",
        })
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Missing {}: {}.", self.part, self.cause)
    }
}
