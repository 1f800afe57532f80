use std::sync::Arc;

use super::{columns::Column, problems::Spot};

/// A row's number, and the cells that are not empty, each with the index of its column.
pub type Line = (usize, Vec<(usize, String)>);

pub struct Row {
    pub spot: Spot,
    cells: [Box<str>; Column::COUNT],
    pub is_merged: [bool; Column::COUNT],
}

impl Row {
    pub fn new(columns: &[Option<Column>], sheet: Option<&Arc<str>>, (row, cells): Line) -> Self {
        let spot = Spot { sheet: sheet.cloned(), row };
        let mut row = Self { spot, cells: Default::default(), is_merged: Default::default() };
        for (at, cell) in cells {
            if let Some(Some(column)) = columns.get(at) {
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

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub fn set(&mut self, column: Column, text: &str) {
        self.cells[column as usize] = text.into();
    }
}
