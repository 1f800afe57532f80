//! Dealing nations.

use rand::{Rng, seq::SliceRandom};

use crate::Nation;

/// A hand of `offers` for each player, all different. Each nation of the pool is equally likely.
/// The limits on bans always leave enough nations for a full game.
pub fn deal(
    mut pool: Vec<Nation>,
    players: usize,
    offers: usize,
    rng: &mut impl Rng,
) -> Vec<Vec<Nation>> {
    pool.shuffle(rng);
    pool.chunks(offers).take(players).map(<[Nation]>::to_vec).collect()
}
