//! The rows of a file, as they are read.

use std::sync::Arc;

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use league::import::nickname;

use super::header::Header;
use crate::import::{
    layouts::Layout,
    problems::{Problems, Spot},
    row::{Line, Row},
};

pub(super) const MOST_MEGABYTES: u64 = 64;

const MOST_ROWS: usize = 600_000;
/// As many as a spreadsheet has.
pub(super) const MOST_COLUMNS: usize = 16_384;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub is_workbook: bool,
    /// That of a text file.
    pub encoding: Option<&'static Encoding>,
    /// What was guessed or left out, for the operator to check.
    pub notes: Vec<String>,
    /// Rows that could not be split into their cells.
    pub problems: Problems,
}

impl Table {
    /// Tells its rows and notes apart from those of the main file.
    pub fn named(mut self, file: &str) -> Self {
        let file: Arc<str> = file.into();
        let name = |spot: &mut Spot| {
            let sheet = spot.sheet.as_ref().map(|sheet| format!("{sheet} in {file}").into());
            spot.sheet = sheet.or_else(|| Some(file.clone()));
        };
        self.rows.iter_mut().for_each(|row| name(&mut row.spot));
        self.problems = self.problems.moved(name);
        self.notes.iter_mut().for_each(|note| *note = format!("in {file}, {note}"));
        self
    }

    /// Starts on the rows of a header, with those that sorting has put above it.
    pub(super) fn begin(&mut self, header: &Header, sheet: Option<&Arc<str>>, layout: &Layout) {
        self.notes.extend(header.note().filter(|note| !self.notes.contains(note)));
        let above = header.above.iter().map(|line| Row::new(&header.columns, sheet, line.clone()));
        self.rows.extend(above.filter(layout.is_data));
    }

    pub(super) fn add(
        &mut self,
        header: &Header,
        sheet: Option<&Arc<str>>,
        line: Line,
    ) -> Result<()> {
        // Tables that were pasted together repeat their header.
        if line.1 == header.names {
            return Ok(());
        }
        let row = Row::new(&header.columns, sheet, line);
        if !row.is_empty() {
            self.rows.push(row);
        }
        must_be_few(self.rows.len())
    }
}

pub(super) fn must_be_few(rows: usize) -> Result<()> {
    ensure!(rows <= MOST_ROWS, "it has more than {MOST_ROWS} rows: split it, and import each part");
    Ok(())
}

/// One line, with single spaces, and without what tells one nickname from itself: invisible marks,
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
            _ if c.is_whitespace() => {
                text.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '));
            }
            _ if c.is_ascii() || shapes || !nickname::is_invisible(c) => text.push(c),
            _ => {}
        }
    }
    icu_normalizer::ComposingNormalizer::new_nfc().normalize(text.trim_end()).into_owned()
}
