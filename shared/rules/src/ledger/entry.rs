use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Game, GameNumber, GameResult, GameType, Imported, ModeKey, Nation, Places, Player, Rating,
    RatingChange, Season, Seat, Side, Slot, State, Victory,
};

/// One finished game, as the ledger keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub game: GameNumber,
    /// `at` and `order` are those of its [`Position`](crate::Position).
    pub at: Timestamp,
    pub order: u32,
    pub started_at: Timestamp,
    pub mode: ModeKey,
    pub game_type: GameType,
    pub places: Places,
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
    pub side: Side,
    pub nation: Option<Nation>,
    pub offers: Vec<Nation>,
}

impl Entry {
    /// `None` unless the game is finished.
    pub fn of(game: &Game) -> Option<Self> {
        let result = game.result()?;
        let part = |Slot { seat, offers, nation }: &Slot| {
            let counted = if game.has_won(seat) { seat } else { seat.first_holder() };
            Part {
                player: counted.player.clone(),
                side: seat.side,
                nation: *nation,
                offers: offers.clone(),
            }
        };
        Some(Self {
            game: game.number,
            at: result.at,
            order: result.order,
            started_at: game.started_at,
            mode: game.mode.key,
            game_type: game.game_type,
            places: result.places.clone(),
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

    pub fn has_won(&self, part: &Part) -> bool {
        self.places.is_won_by(part.side)
    }

    pub fn change_of(&self, player: PlayerId) -> Option<&RatingChange> {
        self.changes.iter().find(|change| change.player == player)
    }

    /// The game of an imported result. `None` if the season does not have its mode.
    pub fn to_game(&self, season: &Season) -> Option<Game> {
        let slot = |part: &Part| Slot {
            seat: Seat {
                player: part.player.clone(),
                side: part.side,
                rating: self.change_of(part.player.id).map_or(Rating::START, |c| c.before),
                bans: Vec::new(),
                starter: None,
                quit: false,
            },
            offers: Vec::new(),
            nation: part.nation,
        };
        let result = GameResult {
            places: self.places.clone(),
            victory: self.victory,
            turns: self.turns,
            reported_by: None,
            at: self.at,
            season: season.number,
            order: self.order,
            changes: self.changes.clone(),
        };
        let (kind, slots) =
            ((season.mode(self.mode)?.clone(), self.game_type), self.parts.iter().map(slot));
        let game = Game::new(self.game, kind, self.started_at, slots.collect());
        Some(Game { state: State::Finished { result }, imported: self.imported.clone(), ..game })
    }
}
