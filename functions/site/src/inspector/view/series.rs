//! The series of a save: their order, names and values.

use civ5save::{Slot, names};

use super::View;

/// What players look at first. The others follow in the game's order.
const FIRST: [&str; 13] = [
    "SCORE",
    "SCIENCEPERTURN",
    "PRODUCTIONPERTURN",
    "MILITARYMIGHT",
    "POPULATION",
    "CITYCOUNT",
    "GOLDPERTURN",
    "CULTUREPERTURN",
    "FOODPERTURN",
    "FAITHPERTURN",
    "TECHSKNOWN",
    "NUMBEROFPOLICIES",
    "TOTALLAND",
];

/// One player's values, by turn.
pub struct Line<'a> {
    pub player: &'a Slot,
    pub points: Vec<(u32, f64)>,
}

impl<'a> View<'a> {
    pub(super) fn series(&self) -> Vec<&'a str> {
        let mut all: Vec<_> = self.save.series_names.iter().map(String::as_str).collect();
        all.sort_by_key(|name| FIRST.iter().position(|first| first == name).unwrap_or(FIRST.len()));
        all
    }

    pub(super) fn series_name(&self, name: &str) -> String {
        let bare = name.strip_suffix("_TIMES100").unwrap_or(name);
        say!(self.visitor, "save-series", key = bare, plain = names::series(bare))
    }

    pub(super) fn lines(&self, name: &str) -> Vec<Line<'a>> {
        let unit = if name.ends_with("_TIMES100") { 100.0 } else { 1.0 };
        let line = |player: &'a Slot| {
            let points = player.series.get(name)?.iter();
            let points = points.map(|&(turn, value)| (turn, f64::from(value) / unit));
            Some(Line { player, points: points.collect() })
        };
        self.save.slots.iter().filter_map(line).collect()
    }
}

pub fn values(lines: &[Line]) -> impl Iterator<Item = f64> {
    lines.iter().flat_map(|line| &line.points).map(|&(_, value)| value)
}

/// The first and the last turn that has a value.
pub fn turns(lines: &[Line]) -> (i64, i64) {
    let turns = || lines.iter().flat_map(|line| &line.points).map(|&(turn, _)| i64::from(turn));
    (turns().min().unwrap_or(0), turns().max().unwrap_or(0))
}
