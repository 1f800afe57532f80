use jiff::{Timestamp, civil::Date};
use rules::{GameType, Mode, Nation, Places, Player, Side, Victory};

/// A finished game as a spreadsheet tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub label: String,
    pub date: Date,
    /// The current one, unless given.
    pub season: Option<String>,
    pub started_at: Timestamp,
    /// Whether the time of day of its start is known.
    pub timed: bool,
    pub finished_at: Timestamp,
    pub finish_is_timed: bool,
    pub mode: Mode,
    pub game_type: GameType,
    pub seats: Vec<(Player, Option<Nation>)>,
    /// One for each seat.
    pub sides: Vec<Side>,
    pub places: Places,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
}
