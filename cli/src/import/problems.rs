//! The bad rows of a file. Reading goes on past each, so that all can be mended at once.

use std::{collections::BTreeSet, fmt, sync::Arc};

use discord::markup::shorten;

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

#[derive(Default)]
pub struct Problems(BTreeSet<(Spot, String)>);

impl Problems {
    pub fn add(&mut self, spot: &Spot, cause: impl Into<String>) {
        self.0.insert((spot.clone(), cause.into()));
    }

    /// The value, unless it is a cause to note.
    pub fn check<T>(&mut self, spot: &Spot, outcome: Result<T, String>) -> Option<T> {
        outcome.map_err(|cause| self.add(spot, cause)).ok()
    }

    pub fn extend(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    pub fn moved(self, change: impl Fn(&mut Spot)) -> Self {
        let mut problems = Vec::from_iter(self.0);
        problems.iter_mut().for_each(|(spot, _)| change(spot));
        Self(problems.into_iter().collect())
    }

    pub fn bad_rows(&self) -> usize {
        self.0.iter().map(|(spot, _)| spot).collect::<BTreeSet<_>>().len()
    }

    /// In the order of the file.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = String> {
        self.0.iter().map(|(spot, cause)| format!("{spot}: {cause}"))
    }
}

/// A cell's text, short and safe to print on a terminal.
pub fn quoted(text: &str) -> String {
    format!("{:?}", shorten(text, 40))
}

/// A game's label, in quotes unless it is a number.
pub fn labelled(label: &str) -> String {
    if label.parse::<u32>().is_ok() { label.to_owned() } else { quoted(label) }
}
