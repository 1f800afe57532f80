//! A seat's cells, whatever shape the file has.

use std::sync::Arc;

use strum::VariantArray;

use crate::{
    columns::Column,
    phrase::{Part, Phrase},
};

/// Where a row is, as a spreadsheet program would show it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// Given when the rows could be from more than one file or sheet.
    pub sheet: Option<Arc<str>>,
    pub row: usize,
}

pub type Cells<'a> = [&'a str; Column::COUNT];

pub struct Row {
    pub spot: Spot,
    /// One after another: a file can have half a million rows.
    text: Box<str>,
    ends: [u16; Column::COUNT],
    /// Whether the sheet has the column at all.
    pub has: [bool; Column::COUNT],
    /// Whether a workbook has merged the cell with that of the row before.
    pub is_merged: [bool; Column::COUNT],
    /// The file's row holds the game's other seats too.
    pub is_of_whole_game: bool,
    /// A problem with it has been noted already.
    pub is_broken: bool,
}

/// Of a cell. Nothing that is read comes near it.
const MOST_BYTES: usize = 2_000;

impl Row {
    pub fn new(spot: Spot, cells: &Cells) -> Self {
        let (has, is_merged, ends) = Default::default();
        let mut row = Self {
            spot,
            text: "".into(),
            ends,
            has,
            is_merged,
            is_of_whole_game: false,
            is_broken: false,
        };
        row.fill(cells);
        row
    }

    /// `None` if the cell is empty or the sheet has no such column.
    pub fn get(&self, column: Column) -> Option<&str> {
        let start = (column as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(&self.text[start.into()..self.ends[column as usize].into()])
            .filter(|it| !it.is_empty())
    }

    pub fn has(&self, column: Column) -> bool {
        self.has[column as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn set(&mut self, column: Column, text: &str) {
        let cell =
            |it: &Column| if *it == column { text } else { self.get(*it).unwrap_or_default() };
        let cells = Vec::from_iter(Column::VARIANTS.iter().map(cell).map(str::to_owned));
        self.fill(&std::array::from_fn(|at| &*cells[at]));
    }

    fn fill(&mut self, cells: &Cells) {
        let mut text = String::new();
        for (cell, end) in cells.iter().zip(&mut self.ends) {
            text.push_str(&cell[..cell.floor_char_boundary(MOST_BYTES)]);
            *end = text.len() as u16;
        }
        self.text = text.replace('\n', " ").into();
    }
}

impl From<&Spot> for Part {
    fn from(spot: &Spot) -> Self {
        Phrase::from(spot).into()
    }
}

impl From<&Spot> for Phrase {
    fn from(Spot { sheet, row }: &Spot) -> Self {
        match sheet {
            Some(sheet) => phrase!("row-of", row = *row, sheet = &**sheet),
            None => phrase!("row", row = *row),
        }
    }
}
