//! Who of a ladder is shown, and in which place. Those who are kept off keep their rating.

use std::collections::{BTreeMap, BTreeSet};

use ids::PlayerId;
use jiff::civil::Date;

use crate::{BoardRules, LadderCounts, Standing};

/// One ladder as it is shown today.
#[derive(Clone, Debug)]
pub struct Board {
    pub rules: BoardRules,
    pub today: Date,
    suspended: BTreeSet<PlayerId>,
    /// How many are shown at each [`Standing::order`].
    shown: BTreeMap<[u32; 3], u32>,
}

impl Board {
    pub fn new(
        mut counts: LadderCounts,
        rules: BoardRules,
        today: Date,
        suspended: &[Standing],
    ) -> Self {
        suspended.iter().for_each(|standing| counts.leave(standing));
        let mut shown = BTreeMap::new();
        for ((order @ [_, _, games], last_played), players) in counts.at {
            if rules.admit(games, last_played, today) {
                *shown.entry(order).or_default() += players;
            }
        }
        Self { rules, today, suspended: suspended.iter().map(|it| it.player.id).collect(), shown }
    }

    pub fn shows(&self, standing: &Standing) -> bool {
        self.rules.admit(standing.games, standing.last_played(), self.today)
            && !self.suspended.contains(&standing.player.id)
    }

    /// Among those who are shown.
    pub fn place_of(&self, standing: &Standing) -> Option<u32> {
        let ahead = self.shown.range(..standing.order()).map(|(_, players)| players);
        self.shows(standing).then(|| 1 + ahead.sum::<u32>())
    }

    /// How many rows have this standing's place.
    pub fn sharing(&self, standing: &Standing) -> usize {
        self.shown.get(&standing.order()).map_or(0, |players| *players as usize)
    }

    pub fn players(&self) -> u32 {
        self.shown.values().sum()
    }

    /// The [`Standing::order`] of the row after the first `skip`, and how many of those share it.
    pub fn row_after(&self, skip: u32) -> Option<([u32; 3], u32)> {
        let mut tied = skip;
        self.shown.iter().find_map(|(order, players)| match tied.checked_sub(*players) {
            Some(left) => {
                tied = left;
                None
            }
            None => Some((*order, tied)),
        })
    }
}
