//! A spreadsheet, however it was saved, as rows of text under known column names.

mod archive;
mod header;
mod text;
mod workbook;

use std::{fmt, fs::File, io::Read, path::Path, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use header::{Header, Miss};
use league::import::nickname;

use super::{
    columns::{Column, Layout},
    problems::Problems,
};

const MOST_MEGABYTES: u64 = 64;
const MOST_ROWS: usize = 600_000;
/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;

/// A row's number, and the cells that are not empty, each with the place of its column.
type Line = (usize, Vec<(usize, String)>);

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
    fn new(header: &Header, sheet: Option<&Arc<str>>, (row, cells): Line) -> Self {
        let spot = Spot { sheet: sheet.cloned(), row };
        let mut row = Self { spot, cells: Default::default(), is_merged: Default::default() };
        for (at, cell) in cells {
            if let Some(Some(column)) = header.columns.get(at) {
                row.cells[*column as usize] = cell.into();
            }
        }
        row
    }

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
    /// That of a text file.
    pub encoding: Option<&'static Encoding>,
    /// What was guessed or left out, for the operator to check.
    pub notes: Vec<String>,
    /// Rows that could not be split into their cells.
    pub problems: Problems,
}

/// `encoding` has the last word on the guess for a text without a byte-order mark.
pub fn read(
    path: &Path,
    layout: &Layout,
    encoding: impl Fn(&'static Encoding) -> &'static Encoding,
) -> Result<Table> {
    let read = || {
        let bytes = bytes_of(path)?;
        ensure!(!bytes.trim_ascii().is_empty(), "it is empty");
        match bytes.as_slice() {
            [b'P', b'K', 3, 4, ..] => workbook::read(&bytes, layout),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                bail!("it is an old or password-protected workbook: save it as plain xlsx or CSV")
            }
            _ => text::read(&bytes, layout, &encoding),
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

    /// Starts on the rows of a header, with those that sorting has put above it.
    fn begin(&mut self, header: &Header, sheet: Option<&Arc<str>>, layout: &Layout) {
        self.notes.extend(header.note().filter(|note| !self.notes.contains(note)));
        let above = header.above.iter().map(|line| Row::new(header, sheet, line.clone()));
        self.rows.extend(above.filter(layout.is_data));
    }

    fn add(&mut self, header: &Header, sheet: Option<&Arc<str>>, line: Line) -> Result<()> {
        // Tables that were pasted together repeat their header.
        if line.1 == header.names {
            return Ok(());
        }
        let row = Row::new(header, sheet, line);
        if row.cells.iter().any(|cell| !cell.is_empty()) {
            self.rows.push(row);
        }
        must_be_few(self.rows.len())
    }
}

fn must_be_few(rows: usize) -> Result<()> {
    ensure!(rows <= MOST_ROWS, "it has more than {MOST_ROWS} rows: split it, and import each part");
    Ok(())
}

/// One line, with single spaces, and without what tells one nickname from itself: invisible marks,
/// typographic punctuation, and letters that macOS has stored in two parts.
fn tidy(cell: &str) -> String {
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
