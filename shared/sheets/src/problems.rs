//! The bad rows of a file. Reading goes on past each, so that all can be mended at once.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    phrase::{Part, Phrase, Result},
    row::Spot,
};

/// Of each cause, after the one that is told in full.
const ROWS_SHOWN: usize = 4;

#[derive(Default)]
pub struct Problems(BTreeSet<(Spot, Phrase)>);

impl Problems {
    pub(crate) fn add(&mut self, spot: &Spot, cause: Phrase) {
        self.0.insert((spot.clone(), cause));
    }

    /// The value, unless it is a cause to note.
    pub(crate) fn check<T>(&mut self, spot: &Spot, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|cause| self.add(spot, cause)).ok()
    }

    pub(crate) fn extend(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    pub(crate) fn moved(self, change: impl Fn(&mut Spot)) -> Self {
        let mut problems = Vec::from_iter(self.0);
        problems.iter_mut().for_each(|(spot, _)| change(spot));
        Self(problems.into_iter().collect())
    }

    pub fn bad_rows(&self) -> usize {
        self.0.iter().map(|(spot, _)| spot).collect::<BTreeSet<_>>().len()
    }

    /// In the order of the file.
    pub fn each(&self) -> impl ExactSizeIterator<Item = Phrase> {
        self.0.iter().map(|(spot, cause)| phrase!("at-row", row = spot, cause = cause.clone()))
    }

    /// One for each cause, the commonest first.
    pub fn grouped(&self) -> Vec<Phrase> {
        let mut by_cause = BTreeMap::<_, Vec<_>>::new();
        self.0
            .iter()
            .for_each(|problem| by_cause.entry(problem.1.kind()).or_default().push(problem));
        let mut groups = Vec::from_iter(by_cause.into_values());
        groups.iter_mut().for_each(|group| group.dedup_by_key(|problem| &problem.0));
        groups.sort_by_key(|group| (Reverse(group.len()), group[0]));
        let told = |group: Vec<&(Spot, Phrase)>| {
            let first = phrase!("at-row", row = &group[0].0, cause = group[0].1.clone());
            let is_on_first_sheet = |spot: &Spot| spot.sheet == group[0].0.sheet;
            let row = |(spot, _): &&(Spot, _)| {
                if is_on_first_sheet(spot) { spot.row.into() } else { Part::from(spot) }
            };
            match Part::some(group[1..].iter().map(row), ROWS_SHOWN) {
                _ if group.len() == 1 => first,
                rows => phrase!("and-other-rows", first = first, count = group.len(), rows = rows),
            }
        };
        groups.into_iter().map(told).collect()
    }
}
