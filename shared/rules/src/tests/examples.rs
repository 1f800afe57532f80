//! What the tests play with. Members are known by number.

use ids::{ChannelId, GatheringId, PlayerId};
use jiff::Timestamp;
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use crate::*;

pub const NOW: Timestamp = Timestamp::UNIX_EPOCH;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn ffa() -> Mode {
    Mode::presets().remove(0)
}

pub fn duel() -> Mode {
    Mode::presets().remove(1)
}

/// A rated mode that no preset is like.
pub fn crowd() -> Mode {
    let rules = Rules {
        min_players: 2,
        max_players: limits::PLAYERS,
        bans: 1,
        offers: 2,
        max_turns: 500,
        ..ffa().rules
    };
    Mode { key: "crowd".parse().unwrap(), name: "Crowd".to_owned(), rules, ..ffa() }
}

pub fn nations() -> Vec<Nation> {
    GameType::Patch.nations().all()
}

pub fn member(id: u64) -> Player {
    Player { id: PlayerId(id), name: id.to_string() }
}

pub fn actor(id: u64) -> Actor {
    Actor::new(member(id), Rights::Member)
}

pub fn gathering(mode: Mode, creator: u64) -> Gathering {
    Gathering::open(
        GatheringId(1),
        (mode, GameType::Patch),
        ChannelId(1),
        &actor(creator),
        Rating::START,
    )
}

/// With no draft, and with the players in this order.
pub fn started(mode: Mode, players: &[u64]) -> Game {
    let mut gathering = gathering(mode, players[0]);
    players[1..].iter().for_each(|id| gathering.join(member(*id), Rating::START).unwrap());
    players.iter().for_each(|id| gathering.toggle_ready(PlayerId(*id)).unwrap());
    let mut rng = StdRng::seed_from_u64(5);
    let mut game = gathering.start(&actor(players[0]), 1, false, &[], NOW, &mut rng).unwrap();
    game.slots.sort_by_key(|slot| slot.seat.side);
    game
}

/// Gives everyone a nation, and reports a science victory.
pub fn finish(game: &mut Game, winner: u64, turns: i64) -> Result<(), Refusal> {
    game.slots.iter_mut().zip(nations()).for_each(|(slot, nation)| slot.nation = Some(nation));
    let report = Report { winner: PlayerId(winner), victory: Victory::Science, turns };
    game.finish(&actor(game.players()[0].0), (report, &[]), &mut Season::first(NOW), NOW)
}

pub fn winners(game: &Game) -> Vec<u64> {
    game.winners().map(|slot| slot.seat.player.id.0).collect()
}
