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

    /// From 1. Those who tied share a place, and the next is left out.
    pub fn of(&self, side: Side) -> Option<usize> {
        let at = self.0.iter().position(|tied| tied.contains(&side))?;
        Some(1 + self.0[..at].iter().map(Vec::len).sum::<usize>())
    }

    /// With this side first, and the others in the order that they had.
    pub fn led_by(&self, side: Side) -> Self {
        let without =
            |tied: &Vec<Side>| Vec::from_iter(tied.iter().copied().filter(|it| *it != side));
        // A plain win says nothing of where its winner would be otherwise.
        let known = self.0.iter().filter(|_| self.0.len() > 1);
        Self(
            [vec![side]]
                .into_iter()
                .chain(known.map(without))
                .filter(|it| !it.is_empty())
                .collect(),
        )
    }

    pub fn is_won_by(&self, side: Side) -> bool {
        self.0.first().is_some_and(|first| first.contains(&side))
    }
}
