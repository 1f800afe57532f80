//! The Skill rating: Weng and Lin's Bayesian update, over the Plackett-Luce model of a finish.
//!
//! The `skillratings` crate is the benchmark's rival and is not called here. It needs a rank for
//! every side, so it cannot say "only the winner is known", and it uses the platform's `exp`.
//! Here `exp` is `libm`'s, and IEEE 754 fixes all the rest, so every machine gets the same numbers.

/// What is believed of a player, in rating points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub rating: u32,
    /// The standard deviation of the belief. The larger it is, the further a game moves the rating.
    pub doubt: u32,
}

/// How a side ended a game. The best sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// Lower is better, and equal is a tie.
    Placed(usize),
    /// Behind all the placed, in an unknown order, which is no tie.
    Unplaced,
    /// Last of all.
    Quit,
}

// These three and a newcomer's doubt are tuned together, on `benches/skill.rs`.

/// The lead, in points, that multiplies a well-known player's odds by e in a very large field.
const LUCK: f64 = 160.0;
/// A lead tells more in the race to be best of many than in a duel, or in a struggle not to be last.
/// So luck grows by this many times itself, divided by the number of sides.
const SMALL_FIELD_LUCK: f64 = 1.6;
/// How far a player's strength may wander from one game to the next, in points.
const DRIFT: f64 = 7.0;
/// Keeps each side's odds finite and above zero, whatever the ratings.
const LARGEST_LOG_ODDS: f64 = 100.0;

/// A side before the game. A lone player is a team of one.
struct Team {
    size: f64,
    /// Over a newcomer. Teammates' leads add up, but so does their luck, as the root of their number.
    lead: f64,
    variance: f64,
}

/// What a result says of a side's lead: the slope and the curvature of its log likelihood.
#[derive(Clone, Copy, Default)]
struct Lesson {
    surprise: f64,
    information: f64,
}

impl Strength {
    pub const START: Self = Self { rating: crate::limits::START_RATING, doubt: 170 };

    fn variance(self) -> f64 {
        square(self.doubt.into()) + square(DRIFT)
    }
}

/// Each side's chance of 10,000. They are rounded one by one, so that equal sides get equal chances.
pub fn win_chances(sides: &[Vec<Strength>]) -> Vec<u16> {
    let field = Vec::from_iter(sides.iter().map(|team| Team::of(team)));
    let (odds, _) = odds_and_scale(&field, 0);
    let total: f64 = odds.iter().sum();
    odds.iter().map(|odds| (odds / total * 10_000.0).round() as u16).collect()
}

/// Every player's strength after the game, in the order given.
pub fn rate(sides: &[(Vec<Strength>, Finish)]) -> Vec<Vec<Strength>> {
    let mut order = Vec::from_iter(0..sides.len());
    order.sort_by_key(|side| sides[*side].1);
    let field = Vec::from_iter(order.iter().map(|side| Team::of(&sides[*side].0)));
    let finishes = Vec::from_iter(order.iter().map(|side| sides[*side].1));
    let mut after = vec![Vec::new(); sides.len()];
    for ((index, side), lesson) in order.into_iter().zip(&field).zip(lessons(&field, &finishes)) {
        after[index] = sides[index].0.iter().map(|player| side.teach(*player, lesson)).collect();
    }
    after
}

impl Team {
    fn of(team: &[Strength]) -> Self {
        let size = team.len().max(1) as f64;
        let lead = |it: &Strength| f64::from(it.rating) - f64::from(Strength::START.rating);
        Self {
            size,
            lead: team.iter().map(lead).sum::<f64>() / size.sqrt(),
            variance: team.iter().map(|player| player.variance()).sum::<f64>() / size,
        }
    }

    /// One step of Newton's method, of which a player takes more the less is known of them.
    fn teach(&self, player: Strength, lesson: Lesson) -> Strength {
        let share = 1.0 / self.size.sqrt();
        let step = share * player.variance() / (1.0 + lesson.information * self.variance);
        let doubt = (player.variance() * (1.0 - share * step * lesson.information)).sqrt();
        // The casts saturate, which stops a rating at 0.
        Strength {
            rating: (f64::from(player.rating) + step * lesson.surprise).round() as u32,
            doubt: (doubt.round() as u32).min(Strength::START.doubt),
        }
    }
}

/// For all but the first `ahead` sides. A side's chance to be the best of them is its share of the
/// odds. The scale is the lead that multiplies odds by e.
fn odds_and_scale(field: &[Team], ahead: usize) -> (Vec<f64>, f64) {
    // Of the whole field, or a lower place could get a smaller scale and so a larger gain.
    let variance = field.iter().map(|side| side.variance).sum::<f64>() / field.len() as f64;
    let field = &field[ahead..];
    let sides = field.len() as f64;
    let scale = (square(LUCK * (1.0 + SMALL_FIELD_LUCK / sides)) + variance).sqrt();
    let log_odds = |side: &Team| (side.lead / scale).clamp(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS);
    // Among equal players, three beat two in three games of five.
    (field.iter().map(|side| side.size * libm::exp(log_odds(side))).collect(), scale)
}

/// Reads a finish from the top, each group against those behind it. The sides come in finishing order.
fn lessons(field: &[Team], finishes: &[Finish]) -> Vec<Lesson> {
    let mut lessons = vec![Lesson::default(); field.len()];
    let mut ahead = 0;
    for group in finishes.chunk_by(PartialEq::eq) {
        let (odds, scale) = odds_and_scale(field, ahead);
        let (own, behind) = odds.split_at(group.len());
        let learn = |side: usize, credit: f64, chance: f64| {
            let lesson = &mut lessons[ahead + side];
            lesson.surprise += (credit - chance) / scale;
            lesson.information += chance * (1.0 - chance) / square(scale);
        };
        match group[0] {
            Finish::Placed(_) => share_a_place(own, behind, learn),
            Finish::Unplaced if !behind.is_empty() => outlast(own, behind, learn),
            // An unknown order says nothing.
            Finish::Unplaced | Finish::Quit => {}
        }
        ahead += group.len();
    }
    lessons
}

/// Efron's rule for ties: a round for each of the tied, which takes an equal part of them all.
fn share_a_place(tied: &[f64], behind: &[f64], mut learn: impl FnMut(usize, f64, f64)) {
    let part = 1.0 / tied.len() as f64;
    // With nobody behind, a tie counts as one draw.
    let rounds = if behind.is_empty() { 1 } else { tied.len() };
    for round in 0..rounds {
        let left = 1.0 - round as f64 * part;
        let total = left * tied.iter().sum::<f64>() + behind.iter().sum::<f64>();
        for (side, odds) in tied.iter().enumerate() {
            learn(side, part, left * odds / total);
        }
        for (side, odds) in (tied.len()..).zip(behind) {
            learn(side, 0.0, odds / total);
        }
    }
}

/// All that is known is that none of the unplaced was last. Each gains the risk that they ran of
/// it, and the quitters pay, the stronger the more.
fn outlast(unplaced: &[f64], quitters: &[f64], mut learn: impl FnMut(usize, f64, f64)) {
    let weakness = |sides: &[f64]| sides.iter().map(|odds| 1.0 / odds).sum::<f64>();
    let total = weakness(unplaced) + weakness(quitters);
    for (side, odds) in unplaced.iter().enumerate() {
        learn(side, 1.0, 1.0 - 1.0 / odds / total);
    }
    for (side, odds) in (unplaced.len()..).zip(quitters) {
        learn(side, 0.0, weakness(unplaced) / total * odds / quitters.iter().sum::<f64>());
    }
}

/// `powi` may round differently from one platform to the next.
fn square(x: f64) -> f64 {
    x * x
}
