//! Which numbers imported games get.

use std::collections::BTreeSet;

use rules::GameNumber;

use super::PastGame;

/// A longer label is some kind of id, and would leave the league's next games no numbers.
const HIGHEST_KEPT: GameNumber = 999_999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// Whether they are the file's own.
    pub kept: bool,
    pub lowest: GameNumber,
    pub highest: GameNumber,
}

impl PastGame {
    pub(super) fn own_number(&self) -> Option<GameNumber> {
        self.label.parse().ok().filter(|number| (1..=HIGHEST_KEPT).contains(number))
    }
}

/// A number for each game: the file's own if all are free, or else those after `last_game`.
pub(super) fn give(
    games: &[&PastGame],
    mut taken: BTreeSet<GameNumber>,
    last_game: GameNumber,
) -> (Vec<GameNumber>, Option<Numbers>) {
    let free = |game: &&PastGame| game.own_number().filter(|number| taken.insert(*number));
    let own: Option<Vec<_>> = games.iter().map(free).collect();
    let kept = own.is_some();
    let given = own.unwrap_or_else(|| (last_game + 1..).take(games.len()).collect());
    let span = given.iter().min().zip(given.iter().max());
    let numbers = span.map(|(&lowest, &highest)| Numbers { kept, lowest, highest });
    (given, numbers)
}
