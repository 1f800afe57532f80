//! The rows of a file, as they are read.

use std::sync::Arc;

use encoding_rs::Encoding;
use league::import::nickname;
use strum::VariantArray;

use crate::{
    columns::Column,
    dates,
    header::{Header, Line, Wanted},
    limits::Limits,
    phrase::{Phrase, Result},
    problems::Problems,
    row::{Row, Spot},
    spread, words,
};

/// As many as a spreadsheet has.
pub(super) const MOST_COLUMNS: usize = 16_384;
/// How a part of an export ends, unless it is the last.
pub const MORE_FOLLOW: &str = "# More rows follow:";

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub is_workbook: bool,
    /// That of a text file.
    pub encoding: Option<&'static Encoding>,
    /// Which column is read as what, under each kind of header.
    pub columns: Vec<Phrase>,
    /// What was guessed or left out, for the operator to check.
    pub notes: Vec<Phrase>,
    /// Rows that could not be split into their cells or seats.
    pub problems: Problems,
}

/// The rows under one header.
pub(super) struct Sheet<'a> {
    table: &'a mut Table,
    header: &'a Header,
    name: Option<Arc<str>>,
    has: [bool; Column::COUNT],
    limits: Limits,
}

impl Table {
    /// Tells its rows and notes apart from those of the main file.
    pub fn named(mut self, file: &str) -> Self {
        let file: Arc<str> = file.into();
        let name = |spot: &mut Spot| {
            let sheet = spot.sheet.as_ref().map(|sheet| format!("{file}, {sheet}").into());
            spot.sheet = sheet.or_else(|| Some(file.clone()));
        };
        self.rows.iter_mut().for_each(|row| name(&mut row.spot));
        self.problems = self.problems.moved(name);
        self.notes
            .iter_mut()
            .for_each(|note| *note = phrase!("in-file", file = &*file, note = note.clone()));
        self
    }

    /// Starts on the rows of a header, with those of `top` that sorting has put above it.
    pub(super) fn begin<'a>(
        &'a mut self,
        (header, top): (&'a Header, &[Line]),
        name: Option<Arc<str>>,
        (wanted, limits): (&Wanted, Limits),
    ) -> Sheet<'a> {
        self.columns.extend(Some(header.told()).filter(|told| !self.columns.contains(told)));
        let has = std::array::from_fn(|at| header.has(Column::VARIANTS[at]));
        let sheet = Sheet { table: self, header, name, has, limits };
        for line in top.iter().filter(|line| line.0 < header.row) {
            let rows = sheet.rows(line).unwrap_or_default();
            sheet.table.rows.extend(rows.into_iter().filter(|row| is_data(row, wanted)));
        }
        sheet
    }
}

impl Sheet<'_> {
    /// `broken` is what is wrong with how its cells are split.
    pub fn add(&mut self, line: &Line, broken: Option<Phrase>) -> Result<()> {
        // Tables that were pasted together repeat their header.
        if line.1 == self.header.names {
            return Ok(());
        } else if line.1.first().is_some_and(|(_, cell)| cell.starts_with(MORE_FOLLOW)) {
            let note = phrase!("one-part");
            self.table.notes.extend(Some(note).filter(|note| !self.table.notes.contains(note)));
            return Ok(());
        }
        let (spot, rows) = (self.spot(line), self.rows(line));
        let rows = self.table.problems.check(&spot, rows).unwrap_or_default();
        let is_broken = broken.map(|cause| self.table.problems.add(&spot, cause)).is_some();
        for mut row in rows.into_iter().filter(|row| !row.is_empty()) {
            row.is_broken = is_broken;
            self.table.rows.push(row);
        }
        must_be_few(self.table.rows.len(), self.limits)
    }

    fn spot(&self, line: &Line) -> Spot {
        Spot { sheet: self.name.clone(), row: line.0 }
    }

    fn rows(&self, line: &Line) -> Result<Vec<Row>> {
        let mut rows = match self.header.is_of_games {
            true => spread::rows(self.header, &self.spot(line), &line.1)?,
            false => vec![Row::new(self.spot(line), &spread::own_cells(self.header, &line.1))],
        };
        rows.iter_mut()
            .for_each(|row| (row.has, row.is_of_whole_game) = (self.has, self.header.is_of_games));
        Ok(rows)
    }
}

/// Tells a row that sorting has put above the header from a title.
fn is_data(row: &Row, wanted: &Wanted) -> bool {
    let has = |column, test: fn(&str) -> bool| row.get(column).is_some_and(test);
    if wanted.is_of_players {
        return has(Column::PlayerId, words::may_be_discord_id);
    }
    let is_of_a_game = row.is_of_whole_game
        || has(Column::Winner, |cell| words::yes_or_no(cell).is_some())
        || has(Column::Game, |cell| cell.contains(|c: char| c.is_ascii_digit()));
    let has_place = has(Column::Place, |cell| words::place(cell).is_some());
    let is_dated = if row.has(Column::Date) {
        has(Column::Date, dates::is_date)
    } else {
        has_place && !row.is_of_whole_game
    };
    row.get(Column::Player).is_some() && is_of_a_game && is_dated
}

pub(super) fn must_be_few(rows: usize, limits: Limits) -> Result<()> {
    ensure!(rows <= limits.rows, phrase!("file-too-many-rows", most = limits.rows));
    Ok(())
}

/// With single spaces, and without what tells one nickname from itself: invisible marks,
/// typographic punctuation, and letters that macOS has stored in two parts.
pub(super) fn tidy(cell: &str) -> String {
    let mut text = String::new();
    for c in cell.chars() {
        // After an emoji, or a letter of Arabic or a later script, these change how it looks.
        let shapes = matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}')
            && text.ends_with(|last| last >= '\u{600}');
        match c {
            '’' | 'ʼ' => text.push('\''),
            '–' => text.push('-'),
            // A cell may list players one to a line.
            '\n' if !text.is_empty() => {
                text.truncate(text.trim_end().len());
                text.push('\n');
            }
            _ if c.is_whitespace() => {
                text.extend((!text.is_empty() && !text.ends_with([' ', '\n'])).then_some(' '));
            }
            _ if c.is_ascii() || shapes || !nickname::is_invisible(c) => text.push(c),
            _ => {}
        }
    }
    icu_normalizer::ComposingNormalizer::new_nfc().normalize(text.trim_end()).into_owned()
}
