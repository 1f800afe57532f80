use serde::{Deserialize, Serialize};

/// Where the game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// Of the record: 1 in Brave New World and Lekmod, 1000 and up in Patch and KEK.
    pub version: i32,
    /// How many bytes the mod adds to the record.
    pub extra_bytes: u8,
    /// Above 0 in a late-era start.
    pub start_turn: u32,
    /// Since the start turn.
    pub elapsed_turns: u32,
    /// Negative for BC.
    pub start_year: i32,
    /// Counted from the start turn; 0 until the game ends.
    pub winning_turn: u32,
    /// Set together with `victory`. A game that a mod's vote abandoned has neither.
    pub winner_team: Option<u8>,
    /// See [`Game::winner`].
    pub victory: Option<Victory>,
    /// Whether the game has ended.
    pub state: GameState,
}

impl Game {
    /// Who won, how and when.
    pub fn winner(&self) -> Option<Winner> {
        let turn = self.start_turn.saturating_add(self.winning_turn);
        Some(Winner { team: self.winner_team?, victory: self.victory?, turn })
    }
}

/// Who won, how and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winner {
    /// Not a slot: see [`Save::winners`](crate::Save::winners).
    pub team: u8,
    /// How.
    pub victory: Victory,
    /// As the game shows it.
    pub turn: u32,
}

numbered! {
    /// A way to win.
    Victory {
        Time = 0 "Time",
        Science = 1 "Science",
        Domination = 2 "Domination",
        Culture = 3 "Culture",
        Diplomacy = 4 "Diplomacy",
    }
}

numbered! {
    /// Whether the game has ended.
    GameState {
        Running = 0 "Running",
        Over = 1 "Over",
        Extended = 2 "Played on after the end",
    }
}
