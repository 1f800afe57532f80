//! Which rows are one game's: those with the same `game` and day, wherever they stand; in a file
//! with no `game`, those with the same date; or those of one row that holds a whole game.

use std::collections::{HashMap, HashSet};

use jiff::{Timestamp, civil::Date};

use crate::{
    columns::Column,
    dates::Calendar,
    guard,
    phrase::{Result, quoted},
    row::Row,
    words,
};

const LABEL_CHARS: usize = 40;
/// No game has more rows.
const NEAR: usize = 36;

#[derive(Default)]
pub struct Group {
    /// Indexes, ascending.
    pub rows: Vec<usize>,
    /// Empty if the file has none, or none that can be read.
    pub label: String,
    /// The first row of another group with this label.
    pub namesake: Option<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Labelled(String, Option<Date>),
    At(Timestamp),
    /// By the index of its first row.
    Alone(usize),
}

/// In the order of the file.
pub fn groups(rows: &[Row], calendar: &Calendar) -> Vec<Group> {
    let (mut by_key, mut first) = (HashMap::<_, Vec<_>>::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        first = if row.spot == rows[first].spot { first } else { index };
        let finished = row.get(Column::Date).and_then(|date| calendar.read(date).ok());
        let key = match (label_in(row), finished) {
            _ if row.is_of_whole_game => Key::Alone(first),
            (Ok(Some(label)), _) => Key::Labelled(label, finished.map(|it| it.date)),
            (Ok(None), Some(finished)) => Key::At(finished.at),
            _ => Key::Alone(first),
        };
        by_key.entry(key).or_default().push(index);
    }
    let group = |(key, rows_of): (Key, Vec<usize>)| {
        let label = label_in(&rows[rows_of[0]]).ok().flatten().unwrap_or_default();
        (key, Group { rows: rows_of, label, namesake: None })
    };
    let mut groups = Vec::from_iter(by_key.into_iter().map(group));
    groups.sort_by_key(|(_, group)| group.rows[0]);
    join_undated(&mut groups);
    let mut groups =
        Vec::from_iter(groups.into_iter().map(|it| it.1).filter(|it| !it.rows.is_empty()));
    drop_titles(&mut groups, rows);
    groups
}

/// A row whose date cannot be read stays with its game, which is then no game of fewer players.
fn join_undated(groups: &mut [(Key, Group)]) {
    let mut by_label = HashMap::<_, Vec<_>>::new();
    for (at, (key, _)) in groups.iter().enumerate() {
        if let Key::Labelled(label, day) = key {
            by_label.entry(label.clone()).or_default().push((at, day.is_some()));
        }
    }
    for mut namesakes in by_label.into_values().filter(|it| it.len() > 1) {
        if let Some(at) = namesakes.iter().position(|(_, is_dated)| !is_dated) {
            let (undated, mut left) = (namesakes.remove(at).0, Vec::new());
            for row in std::mem::take(&mut groups[undated].1.rows) {
                let after = namesakes.partition_point(|(it, _)| groups[*it].1.rows[0] < row);
                let around = namesakes[after.saturating_sub(1)..].iter().take(2).map(|it| it.0);
                let gap =
                    |it: usize| groups[it].1.rows.iter().map(|other| other.abs_diff(row)).min();
                match around
                    .min_by_key(|it| gap(*it))
                    .filter(|it| namesakes.len() == 1 || gap(*it) < Some(NEAR))
                {
                    Some(game) => groups[game].1.rows.push(row),
                    None => left.push(row),
                }
            }
            groups[undated].1.rows = left;
        }
        for (index, (at, _)) in namesakes.iter().enumerate() {
            let other =
                index.checked_sub(1).map_or(namesakes.get(1), |before| namesakes.get(before));
            groups[*at].1.namesake = other.map(|(other, _)| groups[*other].1.rows[0]);
            groups[*at].1.rows.sort();
        }
    }
}

/// In rows of whole games, a `game` that repeats within a day says what was played, not which game.
fn drop_titles(groups: &mut [Group], rows: &[Row]) {
    let mut seen = HashSet::new();
    let is_whole = |group: &Group| rows[group.rows[0]].is_of_whole_game;
    let labelled = groups.iter().filter(|it| is_whole(it) && !it.label.is_empty());
    let mut keys = labelled.map(|it| {
        (it.label.clone(), rows[it.rows[0]].get(Column::Date).map(|it| crate::dates::split(it).0))
    });
    if !keys.all(|key| seen.insert(key)) {
        groups.iter_mut().filter(|it| is_whole(it)).for_each(|group| group.label.clear());
    }
}

/// One spelling for each game, so that it is known again in a file that was saved another way.
pub fn label_in(row: &Row) -> Result<Option<String>> {
    let Some(cell) = row.get(Column::Game) else {
        ensure!(
            row.is_of_whole_game || !row.has(Column::Game),
            phrase!("empty-cell", column = Column::Game)
        );
        return Ok(None);
    };
    Ok(Some(match words::whole_number(cell.trim_start_matches(['#', '№', ' '])) {
        Some(number) => number.to_string(),
        None => short(cell, Column::Game, LABEL_CHARS)?.to_lowercase(),
    }))
}

pub fn short(cell: &str, column: Column, most: usize) -> Result<String> {
    let text = guard::unguarded(cell);
    let cause = if text.chars().count() > most {
        phrase!("too-long", most = most)
    } else if text.contains(char::is_control) {
        phrase!("control-character")
    } else if words::is_error(cell) {
        phrase!("formula-error")
    } else {
        return Ok(text.into_owned());
    };
    Err(phrase!("bad-cell", column = column, cell = quoted(cell), cause = cause))
}

/// Merged cells are saved as their first row alone. Where a file does not mark them, it is taken
/// to have them only if no game repeats the cell, since an empty one is otherwise more likely a slip.
pub fn fill_merged_cells(rows: &mut [Row]) {
    for column in [Column::Game, Column::Date] {
        let repeats = |pair: &[Row]| {
            let same = |column| pair[0].get(column) == pair[1].get(column);
            pair[0].get(column).is_some() && same(Column::Game) && same(column)
        };
        let may_guess = !rows.windows(2).any(repeats);
        for at in 1..rows.len() {
            let Ok([above, row]) = rows.get_disjoint_mut([at - 1, at]) else { continue };
            let goes_on =
                column == Column::Game || above.get(Column::Game) == row.get(Column::Game);
            let seems_merged =
                may_guess && goes_on && above.spot.sheet == row.spot.sheet && !row.is_of_whole_game;
            if let (None, Some(cell)) = (row.get(column), above.get(column))
                && (row.is_merged[column as usize] || seems_merged)
            {
                row.set(column, cell);
            }
        }
    }
}
