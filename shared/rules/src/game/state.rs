//! How a game stands, and what has been said of that.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{Places, Player, RatingChange, Victory};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    InProgress,
    Finished { result: GameResult },
    Scrapped { scrap: Scrap },
}

/// Only an imported result lacks a reporter. A moderator's too may lack the victory and the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub places: Places,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
    pub reported_by: Option<PlayerId>,
    pub at: Timestamp,
    pub season: u32,
    pub order: u32,
    /// The winners' first. Empty for an unrated game.
    pub changes: Vec<RatingChange>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrap {
    pub by: Player,
    pub reason: Option<String>,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub by: Player,
    pub reason: String,
    pub at: Timestamp,
    pub settled: bool,
    /// Whose quit it is about, if not about the ending. They dispute their mark, or their only opponent asks for one.
    pub about: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audit {
    pub by: Player,
    pub at: Timestamp,
    pub reason: Option<String>,
    pub ruling: Ruling,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Corrected {
        was: Outcome,
        now: Outcome,
    },
    Voided {
        was: Outcome,
    },
    /// A game that had been scrapped got this result.
    Finished {
        now: Outcome,
    },
    /// `was` is `None` for a game that had been scrapped.
    Reopened {
        was: Option<Outcome>,
    },
    Substituted {
        out: Player,
        newcomer: Player,
        from_save: bool,
    },
    QuitMarked {
        player: Player,
        has_quit: bool,
    },
    Upheld,
    /// The game's save, of this turn, was dropped.
    Detached {
        turn: u32,
    },
    /// An imported nickname turned out to be this member.
    Merged {
        member: Player,
    },
}

/// A result, as the audit trail tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The players of its [`Places`](crate::Places), as they were seated then.
    pub places: Vec<Vec<Player>>,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
}

impl Outcome {
    pub fn winners(&self) -> &[Player] {
        self.places.first().map_or(&[], Vec::as_slice)
    }
}

impl Contest {
    pub fn asks_to_mark(&self) -> Option<&Player> {
        self.about.as_ref().filter(|quitter| quitter.id != self.by.id)
    }
}

impl Audit {
    pub fn is_moderators(&self) -> bool {
        !matches!(self.ruling, Ruling::Substituted { from_save: true, .. })
    }
}
