use std::collections::BTreeSet;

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
/// whoever started it. A system that knows quits is given both, and chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub player: Player,
    pub side: Side,
    pub nation: Option<Nation>,
    pub offers: Vec<Nation>,
    pub quit: bool,
    /// They left the seat of the part before this one.
    pub replaced: bool,
}

impl Part {
    pub fn new(player: Player, side: Side, nation: Option<Nation>, offers: Vec<Nation>) -> Self {
        Self { player, side, nation, offers, quit: false, replaced: false }
    }

    /// The seat's nation counts for whoever played it out.
    fn left_by(quitter: &Seat, side: Side) -> Self {
        Self {
            quit: true,
            replaced: true,
            ..Self::new(quitter.player.clone(), side, None, Vec::new())
        }
    }
}

impl Entry {
    /// `None` unless the game is finished.
    pub fn of(game: &Game) -> Option<Self> {
        let result = game.result()?;
        let mut parts = Vec::new();
        for Slot { seat, offers, nation } in &game.slots {
            let part = |of: &Seat| Part::new(of.player.clone(), seat.side, *nation, offers.clone());
            if !game.rates_quits() {
                parts.push(part(if game.has_won(seat) { seat } else { seat.first_holder() }));
                continue;
            }
            parts.push(Part { quit: seat.quit, ..part(seat) });
            let Some(starter) = &seat.starter else { continue };
            parts.push(if starter.quit {
                Part::left_by(starter, seat.side)
            } else {
                Part { replaced: true, ..part(starter) }
            });
        }
        let quitters = game.former_substitutes.iter().filter(|it| it.quit && game.rates_quits());
        for former in quitters {
            // First, where nobody could take them for a starter.
            parts.insert(0, Part::left_by(former, former.side));
        }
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
            parts,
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
        self.places.is_won_by(part.side) && !part.quit
    }

    /// The parts that the game counts for, once it is rated.
    pub fn counted(&self) -> impl Iterator<Item = &Part> {
        let are_all = self.parts.iter().all(|part| !part.replaced);
        self.parts.iter().filter(move |part| are_all || self.change_of(part.player.id).is_some())
    }

    pub fn change_of(&self, player: PlayerId) -> Option<&RatingChange> {
        self.changes.iter().find(|change| change.player == player)
    }

    /// The game of an imported result. `None` if the season does not have its mode.
    pub fn to_game(&self, season: &Season) -> Option<Game> {
        let (mut slots, mut former_substitutes) = (Vec::<Slot>::new(), Vec::new());
        for part in &self.parts {
            let rating = self.change_of(part.player.id).map_or(Rating::START, |it| it.before);
            let seat = Seat { rating, quit: part.quit, ..Seat::of(part.player.clone(), part.side) };
            match slots.last_mut() {
                _ if !part.replaced => {
                    slots.push(Slot { seat, offers: Vec::new(), nation: part.nation })
                }
                Some(slot) => slot.seat.starter = Some(Box::new(seat)),
                None => former_substitutes.insert(0, seat),
            }
        }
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
        // History is not held to the number of teams that the mode has today.
        let mut mode = season.mode(self.mode)?.clone();
        let sides = BTreeSet::from_iter(slots.iter().map(|slot| slot.seat.side)).len();
        mode.rules.teams = if sides < slots.len() || sides == mode.rules.teams { sides } else { 0 };
        Some(Game {
            state: State::Finished { result },
            imported: self.imported.clone(),
            former_substitutes,
            ..Game::new(self.game, (mode, self.game_type), self.started_at, slots)
        })
    }
}

impl Season {
    /// By the season's rating system, which the game's row may have yet to hear of.
    pub fn entry_of(&self, game: &Game) -> Option<Entry> {
        let mut game = game.clone();
        game.mode.rating = self.mode(game.mode.key).unwrap_or(&game.mode).rating;
        Entry::of(&game)
    }
}
