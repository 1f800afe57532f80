//! What only the whole file can tell of how its results are written.

use std::collections::HashSet;

use league::import::nickname;

use crate::{columns::Column, grouping::Group, row::Row, words};

#[derive(Clone, Copy)]
pub struct Habits {
    /// `winner` says who won, and not whether this seat did.
    pub names_winner: bool,
    /// The winner's place: 0 or 1.
    pub first_place: u32,
    pub is_first_place_chosen: bool,
}

impl Habits {
    pub fn of(rows: &[Row], groups: &[Group], first_place: Option<u32>) -> Self {
        let (mut from_zero, mut from_one) = (0, 0);
        for group in groups {
            let places =
                group.rows.iter().filter_map(|at| words::place(rows[*at].get(Column::Place)?));
            match (places.clone().min(), places.max()) {
                (Some(0), Some(1..)) => from_zero += 1,
                (Some(1), _) => from_one += 1,
                _ => {}
            }
        }
        Self {
            names_winner: names_winner(rows),
            first_place: first_place.unwrap_or(u32::from(from_zero <= from_one)),
            is_first_place_chosen: first_place.is_some(),
        }
    }
}

/// Someone may be called X or No, so no single cell tells.
fn names_winner(rows: &[Row]) -> bool {
    let of_seats = || rows.iter().filter(|row| !row.is_of_whole_game);
    let cells =
        || of_seats().filter_map(|row| row.get(Column::Winner)).filter(|it| !words::is_blank(it));
    let mut others = cells().filter(|cell| words::yes_or_no(cell).is_none()).peekable();
    if others.peek().is_none() {
        return false;
    }
    let columns = [Column::Player, Column::Team, Column::Nation, Column::PlayerId];
    let names = of_seats().flat_map(|row| columns.map(|column| row.get(column))).flatten();
    let names = HashSet::<_>::from_iter(names.map(nickname::key));
    let is_name =
        |name: &str| names.contains(&nickname::key(name)) || names.contains(&words::team(name));
    4 * others.filter(|cell| is_name(cell) || words::list(cell).into_iter().any(is_name)).count()
        > cells().count()
}
