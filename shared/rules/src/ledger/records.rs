//! The best that a mode has seen. Whoever got there first keeps a record that is only equalled.

use std::collections::BTreeMap;

use ids::PlayerId;

use crate::{Entry, GameNumber, Part, Rating, Side, Victory};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// In points.
    Rating,
    /// Of wins, within a season.
    Streak,
    /// The points by which the strongest side was rated above the winners.
    Upset,
    /// The points by which the winner's score once trailed, by the game's save.
    Comeback,
    /// In turns.
    FastestWin { victory: Victory },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    pub value: i64,
    pub game: GameNumber,
    pub players: Vec<PlayerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(pub BTreeMap<Feat, Best>);

impl Records {
    pub fn offer(&mut self, feat: Feat, new: Best) {
        let sign = if matches!(feat, Feat::FastestWin { .. }) { -1 } else { 1 };
        if self.0.get(&feat).is_none_or(|best| sign * new.value > sign * best.value) {
            self.0.insert(feat, new);
        }
    }

    /// Adds a later season's.
    pub fn absorb(&mut self, later: &Self) {
        later.0.iter().for_each(|(feat, best)| self.offer(*feat, best.clone()));
    }

    /// For a result that is rated already. `streak` gives a player's run of wins after it.
    pub(super) fn add(&mut self, entry: &Entry, streak: impl Fn(PlayerId) -> i64) {
        let winners = Vec::from_iter(entry.counted().filter(|part| entry.has_won(part)));
        let ids = Vec::from_iter(winners.iter().map(|part| part.player.id));
        let mut offer = |feat, value, players: &[PlayerId]| {
            self.offer(feat, Best { value, game: entry.game, players: players.to_vec() });
        };
        for change in entry.changes.iter().filter(|change| change.after > Rating::START) {
            offer(Feat::Rating, change.after.0.into(), &[change.player]);
        }
        let Some(first) = winners.first() else { return };
        if let Some(longest) = ids.iter().map(|id| streak(*id)).max().filter(|longest| *longest > 1)
        {
            offer(
                Feat::Streak,
                longest,
                &Vec::from_iter(ids.iter().copied().filter(|id| streak(*id) == longest)),
            );
        }
        if let Some((victory, turns)) = entry.victory.zip(entry.turns) {
            offer(Feat::FastestWin { victory }, turns, &ids);
        }
        let others = entry.parts.iter().filter(|part| part.side != first.side);
        let strongest = others.filter_map(|part| rating_of(entry, part.side)).max();
        if let Some(gap @ 1..) =
            strongest.zip(rating_of(entry, first.side)).map(|(other, own)| other - own)
        {
            offer(Feat::Upset, gap, &ids);
        }
    }
}

/// The mean, before the game.
fn rating_of(entry: &Entry, side: Side) -> Option<i64> {
    let before = |part: &Part| Some(i64::from(entry.change_of(part.player.id)?.before.0));
    let ratings =
        Vec::from_iter(entry.parts.iter().filter(|part| part.side == side).filter_map(before));
    ratings.iter().sum::<i64>().checked_div(ratings.len() as i64)
}
