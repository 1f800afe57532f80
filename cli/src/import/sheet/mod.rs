//! A spreadsheet, however it was saved, as rows of text under known column names.

mod header;
mod text;
mod workbook;

use std::{fmt, fs::File, io::Read, path::Path, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use header::{Header, Miss};

use super::{
    columns::{Column, Layout},
    problems::Problems,
};

const MOST_MEGABYTES: u64 = 64;
const MOST_ROWS: usize = 600_000;

/// Where a row is, as a spreadsheet program would show it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// Given when the rows could be from more than one file or sheet.
    pub sheet: Option<Arc<str>>,
    pub row: usize,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.sheet {
            Some(sheet) => write!(f, "row {} of {sheet}", self.row),
            None => write!(f, "row {}", self.row),
        }
    }
}

pub struct Row {
    pub spot: Spot,
    cells: [Box<str>; Column::COUNT],
    is_merged: [bool; Column::COUNT],
}

impl Row {
    /// `None` if the cell is empty or the sheet has no such column.
    pub fn get(&self, column: Column) -> Option<&str> {
        Some(&*self.cells[column as usize]).filter(|cell| !cell.is_empty())
    }

    /// Whether a workbook has merged the cell with that of the row before.
    pub fn is_merged(&self, column: Column) -> bool {
        self.is_merged[column as usize]
    }

    pub fn set(&mut self, column: Column, text: &str) {
        self.cells[column as usize] = text.into();
    }
}

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub is_workbook: bool,
    /// What was guessed or left out, for the operator to check.
    pub notes: Vec<String>,
    /// Rows that could not be split into their cells.
    pub problems: Problems,
}

pub fn read(path: &Path, layout: &Layout) -> Result<Table> {
    let read = || {
        let bytes = bytes_of(path)?;
        ensure!(!bytes.trim_ascii().is_empty(), "it is empty");
        match bytes.as_slice() {
            [b'P', b'K', 3, 4, ..] => workbook::read(&bytes, layout),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                bail!("it is an old or password-protected workbook: save it as plain xlsx or CSV")
            }
            _ => text::read(&bytes, layout),
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    let (file, most) = (File::open(path)?, MOST_MEGABYTES << 20);
    let too_large = || format!("it is over {MOST_MEGABYTES} MB: split it, and import each part");
    ensure!(file.metadata()?.len() <= most, too_large());
    let mut bytes = Vec::new();
    // A pipe does not know its length.
    file.take(most + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most, too_large());
    Ok(bytes)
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

    fn add(&mut self, header: &Header, spot: Spot, cells: Vec<String>) -> Result<()> {
        // Tables that were pasted together repeat their header.
        if cells == header.names {
            return Ok(());
        }
        let mut row = Row { spot, cells: Default::default(), is_merged: Default::default() };
        for (column, cell) in header.columns.iter().zip(cells) {
            if let Some(column) = column {
                row.cells[*column as usize] = cell.into();
            }
        }
        if row.cells.iter().any(|cell| !cell.is_empty()) {
            self.rows.push(row);
        }
        ensure!(
            self.rows.len() <= MOST_ROWS,
            "it has more than {MOST_ROWS} rows: split it, and import each part"
        );
        Ok(())
    }
}

/// One line, with single spaces, and without what tells one nickname from itself: invisible marks,
/// typographic punctuation, and letters that macOS has stored in two parts.
fn tidy(cell: &str) -> String {
    const SAME: [(&str, &str); 4] = [("’", "'"), ("ʼ", "'"), ("–", "-"), ("\u{ad}", "")];
    let mut text = cell.to_owned();
    if !text.is_ascii() {
        text.retain(|c| !matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'));
        text = SAME.iter().fold(text, |text, (from, to)| text.replace(from, to));
        text = icu_normalizer::ComposingNormalizer::new_nfc().normalize(&text).into_owned();
    }
    let is_gap = |c: char| c.is_whitespace() || c == '\0';
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
