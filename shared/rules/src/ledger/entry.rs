use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Game, GameNumber, GameResult, GameType, Imported, Mode, Nation, Player, Rating, RatingChange,
    Redraft, Seat, Slot, State, Victory,
};

/// One finished game, as the ledger keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub game: GameNumber,
    /// `at` and `order` are those of its [`Place`](crate::Place).
    pub at: Timestamp,
    pub order: u32,
    pub started_at: Timestamp,
    pub mode: Mode,
    pub game_type: GameType,
    /// One of `parts`.
    pub winner: PlayerId,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
    /// Slot 1 first.
    pub parts: Vec<Part>,
    /// The players' own, without the server's.
    pub bans: Vec<Nation>,
    /// Filled in by [`Book::enter`](crate::Book::enter).
    pub changes: Vec<RatingChange>,
    pub imported: Option<Imported>,
}

/// A seat, under the player it counts for: a win for whoever held it at the end, a loss for
/// whoever started it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub player: Player,
    pub nation: Option<Nation>,
    pub offers: Vec<Nation>,
}

impl Entry {
    /// `None` unless the game is finished.
    pub fn of(game: &Game) -> Option<Self> {
        let result = game.result()?;
        let part = |Slot { seat, offers, nation }: &Slot| {
            let counted = if seat.player.id == result.winner { seat } else { seat.loser() };
            Part { player: counted.player.clone(), nation: *nation, offers: offers.clone() }
        };
        Some(Self {
            game: game.number,
            at: result.at,
            order: result.order,
            started_at: game.started_at,
            mode: game.mode,
            game_type: game.game_type,
            winner: result.winner,
            victory: result.victory,
            turns: result.turns,
            parts: game.slots.iter().map(part).collect(),
            bans: game.seats().flat_map(|seat| &seat.bans).copied().collect(),
            changes: Vec::new(),
            imported: game.imported.clone(),
        })
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.parts.iter().map(|part| part.player.id)
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.players().any(|id| id == player)
    }

    pub fn change_of(&self, player: PlayerId) -> Option<&RatingChange> {
        self.changes.iter().find(|change| change.player == player)
    }

    /// The game of an imported result.
    pub fn to_game(&self, season: u32) -> Game {
        let slot = |part: &Part| Slot {
            seat: Seat {
                player: part.player.clone(),
                rating: self.change_of(part.player.id).map_or(Rating::START, |c| c.before),
                bans: Vec::new(),
                starter: None,
                quit: false,
            },
            offers: Vec::new(),
            nation: part.nation,
        };
        let result = GameResult {
            winner: self.winner,
            victory: self.victory,
            turns: self.turns,
            reported_by: None,
            at: self.at,
            season,
            order: self.order,
            changes: self.changes.clone(),
        };
        Game {
            number: self.game,
            mode: self.mode,
            game_type: self.game_type,
            started_at: self.started_at,
            slots: self.parts.iter().map(slot).collect(),
            former_substitutes: Vec::new(),
            substitutions: Vec::new(),
            server_bans: Vec::new(),
            redraft: Redraft::default(),
            steam_link: None,
            state: State::Finished { result },
            rematch: None,
            kept_place: None,
            contest_until: None,
            contests: Vec::new(),
            audit: Vec::new(),
            imported: self.imported.clone(),
            save: None,
            closed_at: None,
        }
    }
}
