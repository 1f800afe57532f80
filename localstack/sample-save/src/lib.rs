//! Writes made-up Civilization V saves, for tests and the playground. The game would not load
//! them. It shares no code with the reader, so that a mistake in one shows against the other.
//!
//! ```text
//! let olha = Player::new("Olha", "POLAND").steam_id(76561190000000001);
//! let file = Game::new([olha, Player::computer("ROME")]).turn(120).won_by(0, Victory::Science).file();
//! ```
//!
//! [`Game::play`] gives the [`Save`] behind that file, whose every field can be changed.

mod game;
mod nations;
mod save;
mod story;
mod write;

pub use game::{Game, Player};
pub use save::{Ending, Layout, Map, Message, Plot, SECRET, Save, Series, Slot, Victory};
pub use write::pack;

/// A name for the file of [`sample`].
pub const SAMPLE_NAME: &str = "generated-sample.Civ5Save";

/// The playground's sample: a finished game of six on one continent, the same every time.
pub fn sample() -> Vec<u8> {
    // Below the range that Steam gives out.
    let player = |number: u64, nick, nation| {
        Player::new(nick, nation).steam_id(76_561_190_000_000_900 + number)
    };
    let players = [
        player(1, "Demo Olha", "POLAND"),
        player(2, "Demo Taras", "BABYLON"),
        player(3, "Demo Mira", "INCA"),
        player(4, "Demo Ivan", "ZULU").eliminated_on(148),
        player(5, "Demo Solomiia", "ENGLAND"),
        player(6, "Demo Kenji", "EGYPT"),
    ];
    let game = Game::new(players).name("Generated sample game").map_size(66, 42).city_states(8);
    game.turn(196).won_by(1, Victory::Science).seed(3).file()
}
