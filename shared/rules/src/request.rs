//! What a moderator has asked for, from its preview to "Confirm".

use ids::InteractionId;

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
    /// The games that a purge would void.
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
