//! One row: a seat, and what it says of its game.

use rules::{GameType, Player, RatingSystem, limits};

use crate::{
    columns::Column,
    dates::{Calendar, Moment},
    formats::{Format, Formats},
    grouping,
    habits::Habits,
    phrase::{Part, Result, quoted},
    players::Roster,
    problems::Problems,
    row::Row,
    words,
};

/// What a file's cells are read by.
pub struct Context<'a> {
    pub calendar: Calendar,
    pub roster: Roster,
    pub formats: Formats<'a>,
    pub habits: Habits,
    /// For the games that have no date.
    pub chosen_day: Option<Moment>,
    pub chosen_mode: Option<&'a rules::Mode>,
}

/// A cell that could not be read is `None`, like an empty one, and makes the seat unsound.
pub struct Seat<'a> {
    pub row: &'a Row,
    pub is_sound: bool,
    pub finished: Option<Moment>,
    /// `None` in a sound seat that nobody took.
    pub player: Option<Player>,
    pub won: Option<bool>,
    /// From 1. Only their order counts.
    pub place: Option<u32>,
    pub team: Option<String>,
    pub has_quit: bool,
    pub is_replaced: bool,
    pub season: Option<String>,
    pub started: Option<Moment>,
    pub format: Option<Format<'a>>,
    pub game_type: Option<GameType>,
    pub turns: Option<i64>,
    pub order: Option<u32>,
    pub rating: Option<RatingSystem>,
    pub is_of_current_season: bool,
}

impl<'a> Seat<'a> {
    /// `is_undated` is of its whole game.
    pub fn read(row: &'a Row, by: &Context<'a>, is_undated: bool, problems: &mut Problems) -> Self {
        let mut cells = Cells { row, problems, is_sound: !row.is_broken };
        // Its cells are in the wrong columns, and would only get misleading complaints.
        let mut unheard = Problems::default();
        if row.is_broken {
            cells.problems = &mut unheard;
        }
        cells.check(grouping::label_in(row));
        let finished = match row.get(Column::Date).filter(|cell| !words::is_blank(cell)) {
            Some(date) => by.calendar.read(date),
            None if is_undated => by.chosen_day.ok_or_else(|| phrase!("game-undated")),
            None => Err(phrase!("empty-cell", column = Column::Date)),
        };
        // Some leagues keep "FFA" or "Duel" under `type`.
        let type_as_format = row.get(Column::Type).filter(|it| words::game_type(it).is_none());
        let type_as_format = type_as_format.and_then(|cell| by.formats.format(cell).ok());
        let format = cells.optional(Column::Mode, |cell| match by.formats.format(cell) {
            Err(_) if by.chosen_mode.is_some() => Ok(None),
            format => format.map(Some),
        });
        let is_marked = !by.habits.names_winner && !row.is_of_whole_game;
        Self {
            row,
            finished: cells.check(finished),
            player: cells.check(by.roster.player(row)).flatten(),
            won: if is_marked { cells.mark(Column::Winner) } else { None },
            place: cells.optional(Column::Place, |cell| place(cell, by.habits)).flatten(),
            team: cells.optional(Column::Team, |team| Ok(words::team(team))),
            has_quit: cells.mark(Column::Quit) == Some(true),
            is_replaced: cells.mark(Column::Replaced) == Some(true),
            season: cells.optional(Column::Season, |it| {
                grouping::short(it, Column::Season, limits::SEASON_NAME_CHARS.into())
            }),
            started: cells.optional(Column::Started, |date| by.calendar.read(date)),
            format: format.flatten().or(type_as_format),
            game_type: if type_as_format.is_none() {
                cells.optional(Column::Type, game_type)
            } else {
                None
            },
            turns: cells.optional(Column::Turns, turns).flatten(),
            order: row
                .get(Column::ResultOrder)
                .and_then(words::whole_number)
                .filter(|it| *it < 1 << 30),
            rating: row.get(Column::RatingSystem).and_then(|system| system.parse().ok()),
            is_of_current_season: cells.mark(Column::CurrentSeason) == Some(true),
            is_sound: cells.is_sound,
        }
    }

    pub fn cell(&self, column: Column) -> Option<&'a str> {
        self.row.get(column).filter(|cell| !words::is_blank(cell))
    }
}

struct Cells<'a, 'p> {
    row: &'a Row,
    problems: &'p mut Problems,
    is_sound: bool,
}

impl<'a> Cells<'a, '_> {
    fn check<T>(&mut self, outcome: Result<T>) -> Option<T> {
        self.is_sound &= outcome.is_ok();
        self.problems.check(&self.row.spot, outcome)
    }

    fn optional<T>(&mut self, column: Column, read: impl Fn(&'a str) -> Result<T>) -> Option<T> {
        let cell = self.row.get(column).filter(|cell| !words::is_blank(cell))?;
        self.check(read(cell))
    }

    fn mark(&mut self, column: Column) -> Option<bool> {
        self.optional(column, |cell| {
            words::yes_or_no(cell)
                .ok_or_else(|| phrase!("neither-yes-nor-no", cell = quoted(cell), column = column))
        })
    }
}

fn game_type(cell: &str) -> Result<GameType> {
    let all = || Part::some(GameType::ALL.iter().map(|it| it.key()), usize::MAX);
    words::game_type(cell)
        .ok_or_else(|| phrase!("type-unknown", cell = quoted(cell), types = all()))
}

/// Some keep a 0 where they do not know.
fn turns(cell: &str) -> Result<Option<i64>> {
    let turns = words::whole_number(cell).filter(|it| *it as usize <= limits::TURNS);
    let turns = turns
        .ok_or_else(|| phrase!("turns-unreadable", cell = quoted(cell), most = limits::TURNS))?;
    Ok(Some(turns.into()).filter(|turns| *turns > 0))
}

fn place(cell: &str, habits: Habits) -> Result<Option<u32>> {
    if ["dnf", "quit", "left"].contains(&&*words::fold(cell)) {
        return Ok(None);
    }
    let place =
        words::place(cell).ok_or_else(|| phrase!("place-unreadable", cell = quoted(cell)))?;
    let place = place.checked_sub(habits.first_place).map(|behind| behind.saturating_add(1));
    ensure!(place.is_some() || habits.is_first_place_chosen, phrase!("place-zero"));
    Ok(place)
}
