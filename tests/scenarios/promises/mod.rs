//! What holds however presses race and whatever fails.

mod checker;
mod converging;
mod cost;
mod crash;
mod formats;
mod front_door;
mod isolation;
mod limits;
mod posting_once;
mod races;
mod repeats;
mod rough_servers;
mod simulated;
mod transactions;
mod users_text;

use standin::Message;

/// How many players a gathering card lists.
fn seated(card: &Message) -> usize {
    card.reread().unwrap().text().lines().filter(|line| line.contains('⭐')).count()
}

pub fn seeded() -> proptest::prelude::ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(5);
    proptest::prelude::ProptestConfig { rng_seed, failure_persistence: None, ..Default::default() }
}
