//! What a finished game does to ratings. Every figure is a whole number.

use std::collections::BTreeMap;

use ids::PlayerId;

use crate::{
    Places, Side,
    skill::{self, Finish, Strength},
};

crate::keyed! {
    /// How a ladder turns results into ratings.
    RatingSystem { Stakes, Skill }
}

/// A player as they come to a game.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub player: PlayerId,
    pub side: Side,
    pub rating: Rating,
    pub doubt: Doubt,
    pub quit: bool,
    /// They left the seat of the entrant before them.
    pub replaced: bool,
}

/// How unsure Skill is of a rating. `None` until it has rated the player.
pub type Doubt = Option<u32>;

/// Of 10,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(pub u16);

impl Chance {
    pub fn percent(self) -> u16 {
        (self.0 + 50) / 100
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / 10_000.0
    }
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
    /// After the game.
    pub doubt: Doubt,
    /// Of their side, as it stood before the game.
    pub win_chance: Option<Chance>,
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
    pub const START: Self = Self(crate::limits::START_RATING);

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
    /// The same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stakes => "Stakes",
            Self::Skill => "Skill",
        }
    }

    /// The change for each player, the winners' first.
    pub fn rate(self, entrants: &[Entrant], places: &Places) -> Vec<RatingChange> {
        match self {
            Self::Stakes => stakes(entrants, places),
            Self::Skill => by_skill(entrants, places),
        }
    }

    /// What a win would bring, if the system tells that beforehand.
    pub fn stake(self, own: Rating, opponents: impl Iterator<Item = Rating>) -> Option<u32> {
        match self {
            Self::Stakes => Some(own.gain_from(opponents)),
            Self::Skill => None,
        }
    }

    /// Each side's chance to win, if the system knows it.
    pub fn chances(self, entrants: &[Entrant]) -> BTreeMap<Side, Chance> {
        let mut sides = BTreeMap::<_, Vec<_>>::new();
        match self {
            Self::Stakes => return BTreeMap::new(),
            Self::Skill => entrants
                .iter()
                .filter(|it| !it.replaced)
                .for_each(|it| sides.entry(it.side).or_default().push(it.strength())),
        }
        let chances = skill::win_chances(&Vec::from_iter(sides.values().cloned()));
        sides.into_keys().zip(chances.into_iter().map(Chance)).collect()
    }

    /// Whether it rates quitters, and looks at both players of a substituted seat.
    pub fn knows_quits(self) -> bool {
        self == Self::Skill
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
        doubt: None,
        win_chance: None,
    };
    let losers = || entrants.iter().filter(|it| it.side != winner.side);
    let won =
        change(winner, winner.rating.0 + winner.rating.gain_from(losers().map(|it| it.rating)));
    let lost = losers().map(|it| change(it, it.rating.0 - it.rating.loss_to(winner.rating)));
    std::iter::once(won).chain(lost).collect()
}

impl Entrant {
    fn strength(&self) -> Strength {
        Strength { rating: self.rating.0, doubt: self.doubt.unwrap_or(Strength::START.doubt) }
    }
}

/// A substituted seat's gain goes to the substitute, and its loss to whoever started it. Anyone
/// who quit is rated by themselves, and last.
fn by_skill(entrants: &[Entrant], places: &Places) -> Vec<RatingChange> {
    let starter_of =
        |at: usize| entrants.get(at + 1).filter(|it| it.replaced && !entrants[at].replaced);
    let mut rated = Vec::from_iter(
        (0..entrants.len()).filter(|&at| !entrants[at].replaced || entrants[at].quit),
    );
    let mut after = rate_sides(rated.iter().map(|&at| &entrants[at]), places);
    let holders = rated.clone();
    for at in &mut rated {
        let holder = &entrants[*at];
        let has_lost = !holder.quit && after[&holder.player].rating < holder.rating.0;
        *at += usize::from(has_lost && starter_of(*at).is_some_and(|starter| !starter.quit));
    }
    if rated != holders {
        after = rate_sides(rated.iter().map(|&at| &entrants[at]), places);
    }

    let chances = RatingSystem::Skill.chances(entrants);
    let change = |&at: &usize| {
        let (entrant, Strength { rating, doubt }) = (&entrants[at], after[&entrants[at].player]);
        let after = match Rating(rating) {
            after if entrant.quit || entrant.replaced => after.min(entrant.rating),
            after if starter_of(at).is_some() => after.max(entrant.rating),
            after => after,
        };
        let (doubt, win_chance) = (Some(doubt), chances.get(&entrant.side).copied());
        RatingChange { player: entrant.player, before: entrant.rating, after, doubt, win_chance }
    };
    rated.sort_by_key(|&at| !places.is_won_by(entrants[at].side));
    rated.iter().map(change).collect()
}

fn rate_sides<'a>(
    entrants: impl Iterator<Item = &'a Entrant>,
    places: &Places,
) -> BTreeMap<PlayerId, Strength> {
    let mut sides = BTreeMap::<_, Vec<&Entrant>>::new();
    for (at, entrant) in entrants.enumerate() {
        // Not by player, or a merge or an erasure could change the order of rounding.
        sides.entry((entrant.side, entrant.quit.then_some(at))).or_default().push(entrant);
    }
    let side = |(&(side, quitter), players): (&(Side, Option<usize>), &Vec<&Entrant>)| {
        let placed = places.of(side).map_or(Finish::Unplaced, Finish::Placed);
        (players.iter().map(|it| it.strength()).collect(), quitter.map_or(placed, |_| Finish::Quit))
    };
    let after = skill::rate(&Vec::from_iter(sides.iter().map(side)));
    sides.values().flatten().map(|it| it.player).zip(after.concat()).collect()
}
