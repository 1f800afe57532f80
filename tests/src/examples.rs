//! Values of the model, for tests that go past the front door.

use std::sync::LazyLock;

use ids::PlayerId;
use rules::{Game, Mode, Nation};

pub fn ffa() -> Mode {
    Mode::presets().remove(0)
}

pub fn duel() -> Mode {
    Mode::presets().remove(1)
}

pub fn mode_for(players: usize) -> Mode {
    if players == 2 { duel() } else { ffa() }
}

pub fn nation(key: &str) -> Nation {
    key.parse().expect("it is no key")
}

pub fn nations() -> &'static [Nation] {
    static ALL: LazyLock<Vec<Nation>> = LazyLock::new(|| rules::GameType::Patch.nations().all());
    &ALL
}

pub fn winner(game: &Game) -> Option<PlayerId> {
    game.winners().next().map(|slot| slot.seat.player.id)
}
