//! The cards that page through statistics.

use ids::{InteractionId, PlayerId};
use rules::{Cursor, GameType, ModeKey, Period, Player};

rules::keyed! {
    Tab { Overview, Nations, Opponents, Recent }
}

/// A card whose pages only its owner turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub id: InteractionId,
    pub owner: PlayerId,
    pub view: View,
    pub mode: ModeKey,
    pub period: Period,
    pub tab: Tab,
    pub page: usize,
    /// For a list of games, where each page after the first began.
    pub trail: Vec<Cursor>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    Player { player: Player },
    Nations { game_type: Option<GameType> },
    Versus { a: Player, b: Player },
    Search { players: Vec<Player> },
    Ladder,
}

impl Screen {
    pub fn new(id: InteractionId, owner: PlayerId, view: View, mode: ModeKey) -> Self {
        let (period, tab) = (Period::Season, Tab::Overview);
        Self { id, owner, view, mode, period, tab, page: 0, trail: Vec::new() }
    }
}
