use ids::PlayerId;
use jiff::{Timestamp, civil::Date};
use rules::{
    Game, GameNumber, GameResult, GameType, Imported, Mode, Nation, Places, Player, Position,
    RatingSystem, Seat, Side, Slot, State, Victory,
};

/// A finished game as a spreadsheet tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// Empty if the file has none.
    pub label: String,
    pub date: Date,
    /// `date` was chosen for it.
    pub undated: bool,
    /// The current one, unless given.
    pub season: Option<String>,
    pub started_at: Timestamp,
    /// Whether the time of day of its start is known.
    pub timed: bool,
    pub finished_at: Timestamp,
    pub finish_is_timed: bool,
    pub mode: Mode,
    pub game_type: GameType,
    pub seats: Vec<(Player, Option<Nation>)>,
    /// One for each seat.
    pub sides: Vec<Side>,
    pub places: Places,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
    pub leavers: Leavers,
    pub exported: Option<Exported>,
}

/// Those who did not play a game out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leavers {
    /// Each with the index of the seat that they began in.
    pub starters: Vec<(usize, Player)>,
    /// Substitutes who quit, and were replaced in their turn.
    pub former_substitutes: Vec<(Side, Player)>,
    pub quit: Vec<PlayerId>,
}

/// What only CivBot's own CSV tells, so that a replay comes out the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exported {
    /// That of its [`Position`](rules::Position).
    pub order: u32,
    pub rating: Option<RatingSystem>,
    pub is_of_current_season: bool,
}

impl PastGame {
    /// Whoever holds a seat, and whoever began in it.
    pub(super) fn players_of(&self, seat: usize) -> impl Iterator<Item = &Player> {
        let starter = self.leavers.starters.iter().filter(move |(at, _)| *at == seat);
        [&self.seats[seat].0].into_iter().chain(starter.map(|(_, player)| player))
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        let formers = self.leavers.former_substitutes.iter().map(|(_, player)| player);
        (0..self.seats.len()).flat_map(|seat| self.players_of(seat)).chain(formers)
    }

    /// `today` says who each player is on the server.
    pub(super) fn to_game(
        &self,
        (number, by_import): (GameNumber, u32),
        Position { season, order, at }: Position,
        today: impl Fn(&Player) -> Player,
    ) -> Game {
        let seat = |player: &Player, side| Seat {
            quit: self.leavers.quit.contains(&player.id),
            ..Seat::of(today(player), side)
        };
        let slots = self.seats.iter().zip(&self.sides).enumerate();
        let slots = slots.map(|(index, ((player, nation), &side))| {
            let starter = self.players_of(index).nth(1).map(|it| Box::new(seat(it, side)));
            Slot {
                seat: Seat { starter, ..seat(player, side) },
                offers: Vec::new(),
                nation: *nation,
            }
        });
        let result = GameResult {
            places: self.places.clone(),
            victory: self.victory,
            turns: self.turns,
            reported_by: None,
            at,
            season,
            order,
            changes: Vec::new(),
        };
        let (label, &Self { date, timed, undated, .. }) = (self.label.clone(), self);
        let formers = self.leavers.former_substitutes.iter();
        Game {
            state: State::Finished { result },
            imported: Some(Imported { label, date, timed, undated, by_import, linked: Vec::new() }),
            former_substitutes: formers.map(|(side, player)| seat(player, *side)).collect(),
            ..Game::new(
                number,
                (self.mode.clone(), self.game_type),
                self.started_at,
                slots.collect(),
            )
        }
    }
}
