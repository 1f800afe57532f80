//! What it takes to finish an import, and to undo it. These definitions are their stored form.

use std::collections::BTreeMap;

use ids::PlayerId;
use jiff::Timestamp;
use rules::{GameNumber, ModeKey};
use serde::{Deserialize, Serialize};

use crate::format::{self, stored_as_is};

stored_as_is!(PastImport, Undoing);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PastImport {
    /// From 1. Each of its games has it too.
    pub number: u32,
    pub at: Timestamp,
    pub games: usize,
    /// Its games' lowest and highest number.
    pub span: (GameNumber, GameNumber),
    /// The server's counter before it, and after.
    pub last_game: (GameNumber, GameNumber),
    /// Those that it changed, as they were.
    pub seasons: Vec<SeasonWas>,
    pub new_seasons: Vec<u32>,
    /// Those that the server did not have.
    pub placeholders: Vec<PlayerId>,
    /// The placeholders that it has yet to link, each with its member.
    pub due: BTreeMap<PlayerId, PlayerId>,
    pub linked: Vec<PlayerId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeasonWas {
    pub number: u32,
    pub name: Option<String>,
    pub ordinal: u32,
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    #[serde(with = "format")]
    pub modes: Vec<ModeKey>,
}

/// An import whose games have left the ledger, and whose other traces are being removed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Undoing {
    pub import: u32,
    pub next: Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Trace {
    Links,
    Games { after: GameNumber, until: GameNumber },
    Placeholders,
    Profiles { after: Option<PlayerId> },
}
