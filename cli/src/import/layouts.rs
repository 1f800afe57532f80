//! The kinds of file that an import reads.

use std::collections::HashMap;

use super::{
    columns::Column,
    dates, players,
    row::Row,
    words::{self, fold},
};

/// What one kind of file holds.
pub struct Layout {
    pub required: &'static [Column],
    optional: &'static [Column],
    /// Names that are clear in this kind of file only.
    also: &'static [(&'static str, Column)],
    /// The columns of a text file that starts with this row instead of a header, if it may.
    pub without_header: fn(&[String]) -> Option<Vec<Option<Column>>>,
    /// Tells a title above the header from a row that sorting has put there.
    pub is_data: fn(&Row) -> bool,
}

pub const RESULTS: Layout = {
    use Column::*;
    Layout {
        required: &[Game, Date, Player, Winner],
        optional: &[Place, Team, PlayerId, Season, Started, Mode, Type, Nation, Victory, Turns],
        also: &[],
        without_header: |_| None,
        is_data: |row| {
            let has = |column, test: fn(&str) -> bool| row.get(column).is_some_and(test);
            row.get(Player).is_some()
                && has(Date, dates::is_date)
                && (has(Winner, |cell| words::yes_or_no(cell).is_ok())
                    || has(Game, |cell| cell.contains(|c: char| c.is_ascii_digit())))
        },
    }
};

pub const PLAYERS: Layout = Layout {
    required: &[Column::Player, Column::PlayerId],
    optional: &[],
    also: &[("id", Column::PlayerId), ("discord", Column::PlayerId)],
    without_header: |first| match first {
        [_, id] if id.contains(|c: char| c.is_ascii_digit()) => {
            Some(vec![Some(Column::Player), Some(Column::PlayerId)])
        }
        _ => None,
    },
    is_data: |row| matches!(players::id_in(row), Ok(Some(_))),
};

impl Layout {
    /// Finds a column by any of its names.
    pub fn finder(&self) -> impl Fn(&str) -> Option<Column> {
        let columns = self.required.iter().chain(self.optional);
        let known = columns.flat_map(|&column| column.names().split('|').map(move |n| (n, column)));
        let known =
            known.chain(self.also.iter().copied()).map(|(name, column)| (fold(name), column));
        let known: HashMap<_, _> = known.collect();
        move |name| known.get(&fold(name)).copied()
    }
}
