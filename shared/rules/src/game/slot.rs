//! What a game holds of each of its players.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{Doubt, Nation, Participant, Player, Rating, Side};

/// A step of the turn order. Its offers and nation stay with it when players swap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub seat: Seat,
    /// Empty without a draft.
    pub offers: Vec<Nation>,
    pub nation: Option<Nation>,
}

/// A player's part in a game. It moves with them when they swap slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub side: Side,
    /// For the card's stars and stakes. A result uses the standings, never this.
    pub rating: Rating,
    pub doubt: Doubt,
    pub bans: Vec<Nation>,
    /// Who began the game here, if `player` is a substitute.
    pub starter: Option<Box<Seat>>,
    pub quit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub out: Player,
    pub newcomer: Player,
    pub at: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Redraft {
    pub votes: Vec<PlayerId>,
    pub done: bool,
}

impl Seat {
    pub fn new(participant: &Participant, side: Side) -> Self {
        let Participant { player, rating, doubt, bans, .. } = participant.clone();
        Self { player, side, rating, doubt, bans, starter: None, quit: false }
    }

    /// As it is known of a game that the bot did not run.
    pub fn of(player: Player, side: Side) -> Self {
        let (rating, bans) = (Rating::START, Vec::new());
        Self { player, side, rating, doubt: None, bans, starter: None, quit: false }
    }

    /// The seat as it was started. Its player pays if it loses.
    pub fn first_holder(&self) -> &Self {
        self.starter.as_deref().unwrap_or(self)
    }

    /// Whether the player holds it, or started it.
    pub fn is_of(&self, player: PlayerId) -> bool {
        self.player.id == player || self.first_holder().player.id == player
    }
}
