//! What a finished game does to ratings. All arithmetic is in whole numbers.

use ids::PlayerId;

use crate::{Places, Side};

crate::keyed! {
    /// How a ladder turns results into ratings.
    RatingSystem { Stakes }
}

/// A player as they come to a game.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub player: PlayerId,
    pub side: Side,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u32);

/// 0 to 5, shown as that many stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub player: PlayerId,
    pub before: Rating,
    pub after: Rating,
}

const RANK_FLOORS: [u32; Rank::COUNT] = [0, 800, 1000, 1200, 1400, 1600];
const BASE_LOSS: [u64; Rank::COUNT] = [10, 10, 15, 20, 25, 25];
const WIN_FACTOR_TENTHS: [u64; Rank::COUNT] = [15, 15, 13, 10, 8, 6];
/// Above this rating a loss grows, by its own size for each [`SURCHARGE_SPAN`] points.
const SURCHARGE_FROM: u32 = 1400;
const SURCHARGE_SPAN: u64 = 800;

impl Rank {
    pub const COUNT: usize = 6;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn with_stars(stars: usize) -> Option<Self> {
        (stars < Self::COUNT).then_some(Self(stars))
    }

    pub fn stars(self) -> usize {
        self.0
    }

    /// The lowest rating of this rank.
    pub fn floor(self) -> Rating {
        Rating(RANK_FLOORS[self.0])
    }
}

impl Rating {
    pub const START: Self = Self(1000);

    pub fn rank(self) -> Rank {
        Rank(RANK_FLOORS.partition_point(|floor| *floor <= self.0) - 1)
    }

    /// What this player pays for losing to `winner`.
    pub fn loss_to(self, winner: Self) -> u32 {
        let surcharged = SURCHARGE_SPAN + u64::from(self.0.saturating_sub(SURCHARGE_FROM));
        let scaled = BASE_LOSS[self.rank().0] * WIN_FACTOR_TENTHS[winner.rank().0] * surcharged;
        let scale = 10 * SURCHARGE_SPAN;
        let rounded_half_up = (scaled + scale / 2) / scale;
        u32::try_from(rounded_half_up).map_or(self.0, |loss| loss.min(self.0))
    }

    /// What this player gains by beating `losers`.
    pub fn gain_from(self, losers: impl IntoIterator<Item = Self>) -> u32 {
        losers.into_iter().map(|loser| loser.loss_to(self)).sum()
    }
}

impl RatingChange {
    pub fn points(&self) -> i64 {
        i64::from(self.after.0) - i64::from(self.before.0)
    }
}

impl RatingSystem {
    /// The change for each player, the winners' first.
    pub fn rate(self, entrants: &[Entrant], places: &Places) -> Vec<RatingChange> {
        match self {
            Self::Stakes => stakes(entrants, places),
        }
    }

    /// What a win would bring, if the system tells that beforehand.
    pub fn stake(self, own: Rating, opponents: impl Iterator<Item = Rating>) -> Option<u32> {
        match self {
            Self::Stakes => Some(own.gain_from(opponents)),
        }
    }
}

/// Each loser pays the winner. It is for modes with one winner and no teams.
fn stakes(entrants: &[Entrant], places: &Places) -> Vec<RatingChange> {
    let Some(winner) = entrants.iter().find(|it| places.is_won_by(it.side)) else {
        return Vec::new();
    };
    let change = |of: &Entrant, after| RatingChange {
        player: of.player,
        before: of.rating,
        after: Rating(after),
    };
    let losers = || entrants.iter().filter(|it| it.player != winner.player);
    let won =
        change(winner, winner.rating.0 + winner.rating.gain_from(losers().map(|it| it.rating)));
    let lost = losers().map(|it| change(it, it.rating.0 - it.rating.loss_to(winner.rating)));
    std::iter::once(won).chain(lost).collect()
}
