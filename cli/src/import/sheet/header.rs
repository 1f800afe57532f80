//! Finding the row of column names.

use anyhow::{Result, ensure};

use crate::import::{columns::Column, layouts::Layout, problems::quoted, row::Line};

/// How many rows of titles and notes may stand above the header.
const TITLE_ROWS: usize = 50;

pub struct Header {
    /// Of the last row above the data.
    pub row: usize,
    pub names: Vec<(usize, String)>,
    /// By index, up to the last that has a name.
    pub columns: Vec<Option<Column>>,
    pub above: Vec<Line>,
}

/// The row that came closest to being the header.
#[derive(Default)]
pub struct Miss {
    row: usize,
    found: Vec<Column>,
}

impl Header {
    /// Takes rows up to and including the header. Without one, `miss` keeps the closest.
    pub fn find(
        rows: impl Iterator<Item = Result<Line>>,
        layout: &Layout,
        miss: &mut Miss,
    ) -> Result<Option<Self>> {
        let (mut above, column_called) = (Vec::new(), layout.finder());
        for line in rows.take(TITLE_ROWS + 1) {
            let (row, names) = line?;
            let mut columns = vec![None; names.iter().map(|(at, _)| at + 1).max().unwrap_or(0)];
            names.iter().for_each(|(at, name)| columns[*at] = column_called(name));
            let required = layout.required.iter().copied();
            let has = |column| columns.contains(&Some(column));
            let is_told = |it: &Column| has(*it) || (*it == Column::Winner && has(Column::Place));
            let found: Vec<_> = required.filter(is_told).collect();
            if found.len() == layout.required.len() {
                return Self { row, names, columns, above }.without_repeats().map(Some);
            } else if found.len() > miss.found.len() {
                *miss = Miss { row, found };
            }
            above.push((row, names));
        }
        Ok(None)
    }

    /// Of two names for one column, such as `name` and `player`, our own name counts.
    fn without_repeats(mut self) -> Result<Self> {
        for column in self.columns.clone().into_iter().flatten() {
            let named = self.names.iter().filter(|(at, _)| self.columns[*at] == Some(column));
            let (exact, others): (Vec<_>, Vec<_>) =
                named.partition(|(_, name)| column.is_own_name(name));
            ensure!(
                exact.len() == 1 || exact.len() + others.len() == 1,
                "row {} has more than one column for `{column}`: rename or delete all but one",
                self.row
            );
            others
                .into_iter()
                .filter(|_| exact.len() == 1)
                .for_each(|(at, _)| self.columns[*at] = None);
        }
        Ok(self)
    }

    pub fn note(&self) -> Option<String> {
        let unknown = self.names.iter().filter(|(at, _)| self.columns[*at].is_none());
        let names: Vec<_> = unknown.map(|(_, name)| quoted(name)).take(20).collect();
        (!names.is_empty()).then(|| format!("these columns are not read: {}", names.join(", ")))
    }
}

impl Miss {
    pub fn explain(&self, layout: &Layout) -> anyhow::Error {
        let missing = layout.required.iter().filter(|column| !self.found.contains(column));
        let missing = missing.map(|column| format!("`{column}`")).collect::<Vec<_>>().join(", ");
        if self.found.is_empty() {
            anyhow::anyhow!("no row at its top names the columns {missing}: add such a header")
        } else {
            anyhow::anyhow!("the header in row {} lacks {missing}: add or rename columns", self.row)
        }
    }
}
