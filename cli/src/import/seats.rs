//! One row: a seat, and what it says of its game.

use rules::{GameType, Mode, Player, Victory, limits};

use super::{
    columns::Column,
    dates::{Calendar, Moment},
    formats::{Formats, Named},
    players::Roster,
    problems::{Problems, Spot, quoted},
    row::Row,
    words,
};

const LABEL_CHARS: usize = 40;

/// A cell that could not be read is `None`, like an empty one, and makes the seat unsound.
pub struct Seat<'a> {
    pub spot: &'a Spot,
    pub is_sound: bool,
    pub label: Option<String>,
    pub finished: Option<Moment>,
    /// `None` in a sound seat that nobody took.
    pub player: Option<Player>,
    pub won: Option<bool>,
    /// Only their order counts.
    pub place: Option<u32>,
    pub team: Option<String>,
    pub nation: Option<Box<Named>>,
    pub season: Option<&'a str>,
    pub started: Option<Moment>,
    pub mode: Option<&'a Mode>,
    pub game_type: Option<GameType>,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
}

impl<'a> Seat<'a> {
    pub fn read(
        row: &'a Row,
        calendar: &Calendar,
        roster: &Roster,
        formats: &Formats<'a>,
        problems: &mut Problems,
    ) -> Self {
        let mut cells = Cells { row, problems, is_sound: true };
        Self {
            spot: &row.spot,
            label: cells.required(Column::Game, label),
            finished: cells.required(Column::Date, |date| calendar.read(date)),
            player: cells.check(roster.player(row)).flatten(),
            won: cells.optional(Column::Winner, words::yes_or_no),
            place: cells.optional(Column::Place, place),
            team: cells
                .optional(Column::Team, |team| Ok(team.trim_end_matches(".0").to_lowercase())),
            nation: cells.optional(Column::Nation, |word| formats.nation(word)).map(Box::new),
            season: cells.optional(Column::Season, season),
            started: cells.optional(Column::Started, |date| calendar.read(date)),
            mode: cells.optional(Column::Mode, |word| formats.mode(word)),
            game_type: cells.optional(Column::Type, words::game_type),
            victory: cells.optional(Column::Victory, words::victory),
            turns: cells.optional(Column::Turns, turns),
            is_sound: cells.is_sound,
        }
    }
}

/// Merged cells are saved as their first row alone. Where a file does not mark them, it is taken
/// to have them only if no game repeats the cell, since an empty one is otherwise more likely a slip.
pub fn fill_merged_cells(rows: &mut [Row]) {
    for column in [Column::Game, Column::Date] {
        let repeats = |pair: &[Row]| {
            let same = |column| pair[0].get(column) == pair[1].get(column);
            pair[0].get(column).is_some() && same(Column::Game) && same(column)
        };
        let may_guess = !rows.windows(2).any(repeats);
        for at in 1..rows.len() {
            let Ok([above, row]) = rows.get_disjoint_mut([at - 1, at]) else { continue };
            let goes_on =
                column == Column::Game || above.get(Column::Game) == row.get(Column::Game);
            let seems_merged = may_guess && goes_on && above.spot.sheet == row.spot.sheet;
            if row.get(column).is_none() && (row.is_merged(column) || seems_merged) {
                row.set(column, above.get(column).unwrap_or_default());
            }
        }
    }
}

struct Cells<'a, 'p> {
    row: &'a Row,
    problems: &'p mut Problems,
    is_sound: bool,
}

impl<'a> Cells<'a, '_> {
    fn check<T>(&mut self, outcome: Result<T, String>) -> Option<T> {
        self.is_sound &= outcome.is_ok();
        self.problems.check(&self.row.spot, outcome)
    }

    fn required<T>(
        &mut self,
        column: Column,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        self.check(
            self.row.get(column).ok_or_else(|| format!("`{column}` is empty")).and_then(read),
        )
    }

    fn optional<T>(
        &mut self,
        column: Column,
        read: impl Fn(&'a str) -> Result<T, String>,
    ) -> Option<T> {
        let cell = self.row.get(column).filter(|cell| !words::is_blank(cell))?;
        self.check(read(cell))
    }
}

/// One spelling for each game, so that it is known again in a file that was saved another way.
fn label(cell: &str) -> Result<String, String> {
    match words::whole_number(cell.trim_start_matches(['#', '№', ' '])) {
        Some(number) => Ok(number.to_string()),
        None => short(cell, "game", LABEL_CHARS).map(str::to_lowercase),
    }
}

fn season(cell: &str) -> Result<&str, String> {
    short(cell, "season", limits::SEASON_NAME_CHARS.into())
}

fn short<'a>(cell: &'a str, what: &str, most: usize) -> Result<&'a str, String> {
    if cell.chars().count() > most {
        Err(format!("the {what} {} is longer than {most} characters", quoted(cell)))
    } else if cell.contains(char::is_control) {
        Err(format!("the {what} {} holds a control character", quoted(cell)))
    } else if words::is_error(cell) {
        Err(format!("the {what} {} is a formula's error", quoted(cell)))
    } else {
        Ok(cell)
    }
}

fn turns(cell: &str) -> Result<i64, String> {
    let turns =
        words::whole_number(cell).filter(|it| (1..=limits::TURNS).contains(&(*it as usize)));
    turns.map(i64::from).ok_or_else(|| {
        format!("{} is not a number of turns from 1 to {}", quoted(cell), limits::TURNS)
    })
}

/// "2", "2nd", "=2" or "T2".
fn place(cell: &str) -> Result<u32, String> {
    let number = cell.trim_start_matches(['#', '=', 'T']);
    let number =
        ["st", "nd", "rd", "th"].iter().find_map(|end| number.strip_suffix(end)).unwrap_or(number);
    words::whole_number(number)
        .ok_or_else(|| format!("{} under `place` is not a number", quoted(cell)))
}
