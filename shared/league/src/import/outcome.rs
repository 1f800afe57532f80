use jiff::civil::Date;
use rules::{GameNumber, Mode, Player, Season, Standing};

use super::{Changed, Link, Links, Numbers};

/// What an import has done, or would do.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Games that an earlier import brought.
    pub skipped: usize,
    pub changed: Vec<Changed>,
    pub namesakes: Vec<Namesake>,
    /// `None` if no game is new.
    pub numbers: Option<Numbers>,
    /// Those that gain games or are linked, oldest first.
    pub seasons: Vec<Filled>,
    /// The new games' nicknames that have no Discord id.
    pub placeholders: Vec<String>,
    /// One of those, and another nickname that looks the same.
    pub look_alikes: Vec<[String; 2]>,
    pub links: Links,
}

/// One mode in one season.
#[derive(Clone, Debug)]
pub struct Filled {
    pub season: Season,
    pub is_new: bool,
    pub mode: Mode,
    pub added: usize,
    /// In leaderboard order; empty if the mode is not rated.
    pub standings: Vec<Standing>,
}

/// A new game that has the label of an earlier one, and either its day or its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    pub label: String,
    pub date: Date,
    /// The earlier one.
    pub game: GameNumber,
    pub has_its_players: bool,
}

/// Why nothing can be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Two nicknames of one game are the same member.
    SeatedTwice { label: String, member: Player },
    /// Both sides of a link have a seat in this game.
    PlayedTogether { link: Link, game: GameNumber },
    /// Only Discord ids could tell whether it is the earlier game.
    LacksIds(Namesake),
}

impl Outcome {
    pub fn added(&self) -> usize {
        self.seasons.iter().map(|filled| filled.added).sum()
    }
}
