//! What a test chooses about a game. The rest is made up from the seed.

use crate::{Ending, Layout, Victory};

#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) nick: String,
    pub(crate) nation: String,
    pub(crate) steam_id: Option<u64>,
    pub(crate) team: Option<i32>,
    pub(crate) is_human: bool,
    pub(crate) eliminated_on: Option<i32>,
}

impl Player {
    /// `nation` is a key without `CIVILIZATION_`, such as `POLAND`, `MONGOL` or `NETHERLANDS`.
    pub fn new(nick: &str, nation: &str) -> Self {
        let (nick, nation) = (nick.to_owned(), nation.to_owned());
        Self { nick, nation, steam_id: None, team: None, is_human: true, eliminated_on: None }
    }

    pub fn computer(nation: &str) -> Self {
        Self::new("", nation).left()
    }

    /// It must have 17 digits to count as one.
    pub fn steam_id(self, id: u64) -> Self {
        Self { steam_id: Some(id), ..self }
    }

    /// By default each player's team has the number of their slot.
    pub fn team(self, team: i32) -> Self {
        Self { team: Some(team), ..self }
    }

    /// The computer has taken over; the nick and the Steam id stay.
    pub fn left(self) -> Self {
        Self { is_human: false, ..self }
    }

    /// After the first turn.
    pub fn eliminated_on(self, turn: i32) -> Self {
        Self { eliminated_on: Some(turn), ..self }
    }
}

/// A network game. By default it is Brave New World on a small map, running, at turn 60.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) players: Vec<Player>,
    pub(crate) name: String,
    pub(crate) layout: Layout,
    pub(crate) start_turn: i32,
    pub(crate) turn: i32,
    pub(crate) ending: Option<Ending>,
    pub(crate) map_size: (usize, usize),
    pub(crate) city_states: usize,
    pub(crate) seed: u64,
    pub(crate) is_close: bool,
}

impl Game {
    /// Up to 22 players, in slot order.
    pub fn new(players: impl IntoIterator<Item = Player>) -> Self {
        Self {
            players: players.into_iter().collect(),
            name: "Generated game".to_owned(),
            layout: Layout::VANILLA,
            start_turn: 0,
            turn: 60,
            ending: None,
            map_size: (28, 18),
            city_states: 2,
            seed: 1,
            is_close: false,
        }
    }

    pub fn name(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// For a start in a later era.
    pub fn start_turn(self, start_turn: i32) -> Self {
        Self { start_turn, ..self }
    }

    pub fn turn(self, turn: i32) -> Self {
        Self { turn, ..self }
    }

    /// On the last turn. Unless players have teams, `team` is the winner's slot.
    pub fn won_by(self, team: i32, victory: Victory) -> Self {
        Self { ending: Some(Ending { team, victory }), ..self }
    }

    pub fn map_size(self, width: usize, height: usize) -> Self {
        Self { map_size: (width, height), ..self }
    }

    /// Up to 12.
    pub fn city_states(self, city_states: usize) -> Self {
        Self { city_states, ..self }
    }

    /// The winner starts badly, and comes good late.
    pub fn close(self) -> Self {
        Self { is_close: true, ..self }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}
