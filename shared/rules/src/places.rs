//! Who finished ahead of whom.

crate::keyed! {
    Victory { Domination, Science, Culture, Diplomacy, Time, Concession }
}

/// One player or one team, within one game. Swaps and substitutions leave it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side(pub u8);

/// Sides in finishing order, with those who tied together. A side that is left out finished
/// behind all these, in a place that nobody recorded: that is no tie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places(pub Vec<Vec<Side>>);

impl Places {
    pub fn won_by(side: Side) -> Self {
        Self(vec![vec![side]])
    }

    pub fn is_won_by(&self, side: Side) -> bool {
        self.0.first().is_some_and(|first| first.contains(&side))
    }
}
