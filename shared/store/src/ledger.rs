//! The ledger's own bookkeeping. These definitions are their stored form.

use ids::{Generation, PlayerId};
use rules::{Career, Cursor, Entry, GameNumber, ModeKey, Player, Renaming, Season, Standing};
use serde::{Deserialize, Serialize};

use crate::format::{self, Stored, stored_as_is, stored_by};

stored_as_is!(
    ResultsPage,
    LadderRow,
    PastSeason,
    PendingGeneration,
    CatchUp,
    PendingRenaming,
    Stale
);
stored_as_is!(Careers, Contested, NameEntry, Erased, Comeback);
stored_by!(<T> InGeneration<T>, |part, to| part.serialize(to), |from| InGeneration::deserialize(from));

/// A part of one generation of a season.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "T: Stored")]
pub struct InGeneration<T> {
    pub generation: Generation,
    #[serde(with = "format")]
    pub value: T,
}

/// A player's career in one mode. Format 1 kept both of theirs in one row with no `mode`, and each
/// of those counts until it has a row of its own.
#[derive(Serialize, Deserialize)]
pub struct Careers {
    pub generation: Generation,
    pub player: PlayerId,
    #[serde(default, with = "format")]
    pub mode: Option<ModeKey>,
    #[serde(with = "format")]
    pub careers: Vec<Career>,
}

impl Careers {
    pub fn of(generation: Generation, career: Career) -> Self {
        Self { generation, player: career.player, mode: Some(career.mode), careers: vec![career] }
    }
}

/// One page of a season's results.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ResultsPage {
    pub index: u32,
    #[serde(with = "format")]
    pub entries: Vec<Entry>,
}

impl ResultsPage {
    /// On every page but the last. A finish rewrites the last, and a replay reads them all.
    pub const ENTRIES: u32 = 25;
}

/// A copy of a standing, kept in leaderboard order. An index could lag behind a finish.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LadderRow(#[serde(with = "format")] pub Standing);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastSeason(#[serde(with = "format")] pub Season);

/// Permission to switch to generations that are being written. Whoever deletes them takes it away
/// first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PendingGeneration {
    /// The first of them.
    pub generation: Generation,
}

/// How far the games' rows have been brought in step with a season. Each switch starts it over,
/// which also stops anyone who is still copying from the generation before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CatchUp {
    pub season: u32,
    pub generation: Generation,
    /// The results before this one are done.
    pub next: u32,
}

/// A renaming that the ledger has had, and the games' rows have not yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PendingRenaming {
    #[serde(with = "format")]
    pub renaming: Renaming,
    #[serde(with = "format")]
    pub after: Option<Cursor>,
}

/// Marks a game whose card shows figures from before a replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stale {
    pub game: GameNumber,
}

/// Marks a game with an open contest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contested {
    pub game: GameNumber,
}

/// Finds a player by how their name, or a word of it, begins.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NameEntry {
    /// In lower case.
    pub words: String,
    #[serde(with = "format")]
    pub player: Player,
}

/// Ties an erased player to their anonymous rating until the season ends, so that erasing is no
/// way back to 1000.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Erased {
    pub player: PlayerId,
    pub season: u32,
    pub anonymous: PlayerId,
}

/// Lists a game by how far its winner once trailed. A save can come long after its result, and
/// this spares the ledger a replay for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comeback {
    #[serde(with = "format")]
    pub mode: ModeKey,
    /// Each is listed in its season, and in none for all time.
    pub season: Option<u32>,
    pub points: u32,
    pub game: GameNumber,
}
