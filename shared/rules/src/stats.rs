//! The statistics that can be asked for, and the cards that page through them.

use ids::{InteractionId, PlayerId};

use crate::{Cursor, GameType, Mode, Player, Point, Rating, Standing, Tally, keyed::keyed};

keyed! {
    Period { Season = "season", Month = "30-days", AllTime = "all-time" }
}

keyed! {
    Tab { Overview = "overview", Nations = "nations", Opponents = "opponents", Recent = "recent" }
}

/// One player's figures in one mode and period.
#[derive(Clone, Debug, Default)]
pub struct PlayerStats {
    /// In the current season, whatever the period.
    pub standing: Option<Standing>,
    /// The standing's place, and how many players the season has.
    pub place: Option<(u32, u32)>,
    pub tally: Tally,
    /// The rating in each season of the period, oldest first. Empty for Duel.
    pub curves: Vec<Vec<Point>>,
    pub peak: Option<Rating>,
    /// In every mode and season.
    pub quits: u32,
}

/// A card whose pages only its owner turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub id: InteractionId,
    pub owner: PlayerId,
    pub view: View,
    pub mode: Mode,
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
}

impl Screen {
    pub fn new(id: InteractionId, owner: PlayerId, view: View) -> Self {
        let (mode, period, tab) = (Mode::Ffa, Period::Season, Tab::Overview);
        Self { id, owner, view, mode, period, tab, page: 0, trail: Vec::new() }
    }
}
