use ids::PlayerId;

use crate::{Behind, Places, Victory};

/// What a game's card and its finish form need of its save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveNote {
    /// Of the victory if there is one, or else of the save.
    pub turn: u32,
    /// Whoever holds the seat that the save says has won. A secret until the game has ended.
    pub winner: Option<PlayerId>,
    pub victory: Option<Victory>,
    /// How many seats or people are not matched.
    pub unmatched: usize,
    pub proposals: usize,
    pub verdict: Verdict,
    /// Those that the save proposes, once every side is matched. A secret, like `winner`.
    pub places: Option<Places>,
    /// The winner's, if the save is not against the result.
    pub comeback: Option<Behind>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The game has no result, or the save does not fit it or does not show who won.
    Silent,
    /// The save names the recorded winner, or has nobody else left in the game.
    Verified,
    Contradicted {
        by: Vec<Contradiction>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// `player` is `None` if the winning nation has no seat.
    Winner {
        player: Option<PlayerId>,
        civ: String,
    },
    Victory {
        victory: Victory,
    },
    /// The game was won on this turn, or was still going on it.
    Turns {
        turn: u32,
    },
    WinnerEliminated,
}
