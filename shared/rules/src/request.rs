//! What a moderator has asked for, from its preview to "Confirm".

use ids::InteractionId;
use jiff::Timestamp;

use crate::{Correction, GameNumber, Mode, ModeKey, Player, Rating, Ruling, Season, keyed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The command that asked. It also names the private reply.
    pub id: InteractionId,
    pub by: Player,
    pub subject: Subject,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// `rulings` is how long the game's audit trail was, so that a stale preview is not confirmed.
    Game {
        number: GameNumber,
        correction: Correction,
        reason: Option<String>,
        rulings: usize,
    },
    Merge {
        placeholder: Player,
        member: Player,
    },
    NewSeason {
        name: String,
        ends: u32,
    },
    /// Voids all of a player's games in a season.
    Purge {
        player: Player,
        reason: String,
        season: u32,
    },
    /// A change to a mode that gives its ladder another rating system.
    Mode {
        was: Option<Box<Mode>>,
        mode: Box<Mode>,
    },
    /// `players` gives nicknames their Discord ids.
    Import {
        results: Attached,
        players: Option<Attached>,
        choices: ImportChoices,
    },
    /// Takes back the import that was made at `of`, while it is the latest.
    UndoImport {
        of: Timestamp,
    },
}

/// A file on Discord's CDN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attached {
    pub name: String,
    pub url: String,
}

/// What an organiser has said of how their spreadsheet reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportChoices {
    /// Each is like `date=Played`.
    pub columns: Vec<String>,
    /// For the games that have none.
    pub date: Option<String>,
    pub day_first: Option<bool>,
    /// The winner's place: 0 or 1.
    pub first_place: Option<u32>,
    pub mode: Option<String>,
    pub encoding: Option<String>,
    pub skip_bad: bool,
}

keyed! {
    Progress { Asked, Confirmed, Done, Dropped }
}

/// What confirming a request would do.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// For a game's correction.
    pub ruling: Option<Ruling>,
    /// Each season in which someone would move, with the biggest move first.
    pub moves: Vec<(Season, Vec<Move>)>,
    /// How many other games would show new figures.
    pub rerated: usize,
    /// The games that a purge would void, or that undoing an import would remove.
    pub purged: Vec<GameNumber>,
}

/// `None` is off the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub mode: ModeKey,
    pub player: Player,
    pub before: Option<Rating>,
    pub after: Option<Rating>,
}

impl Move {
    pub fn points(&self) -> i64 {
        let value = |rating: Option<Rating>| i64::from(rating.unwrap_or(Rating::START).0);
        value(self.after) - value(self.before)
    }
}
