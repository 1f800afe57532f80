//! How honest Skill's win chances are, in seeded leagues whose true strengths are known.
//!
//! `cargo bench -p rules [-- tuning]`. Tune on the seeds of `tuning`, and report the others.

use std::{
    f64::consts::{PI, TAU},
    ops::Range,
    process::ExitCode,
    time::{Duration, Instant},
};

use rand::prelude::*;
use rules::skill::{self, Finish, Strength};
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, expected_score_multi_team, weng_lin_multi_team},
};

const TUNING_SEEDS: Range<u64> = 0..600;
const REPORTED_SEEDS: Range<u64> = 1000..1600;
/// A season, after which ratings start again.
const GAMES: Range<usize> = 60..500;
const REGULARS: usize = 12;
const VISITORS_AT_ONCE: usize = 12;
/// True strengths have a standard deviation of 1 among regulars, and among visitors.
const REGULARS_EDGE: f64 = 0.4;
/// The standard deviation of a strength's change with each game played.
const DRIFT: f64 = 0.05;
/// From this many predictions on, sampling moves a band's win rate by a point or so.
const WELL_FILLED: f64 = 2000.0;
const LARGEST_GAP: f64 = 0.03;
const TIME_FOR_5000_GAMES: Duration = Duration::from_millis(100);

struct Format {
    name: &'static str,
    /// Each league plays one of these: so many sides, of so many players.
    shapes: &'static [(usize, usize)],
    places: bool,
}

const FREE_FOR_ALL: &[(usize, usize)] = &[(4, 1), (6, 1), (6, 1), (6, 1), (8, 1)];
const FORMATS: [Format; 4] = [
    Format { name: "winner only", shapes: FREE_FOR_ALL, places: false },
    Format { name: "places", shapes: FREE_FOR_ALL, places: true },
    Format { name: "teams", shapes: &[(2, 2), (2, 3), (2, 3), (2, 4), (3, 2)], places: false },
    Format { name: "duels", shapes: &[(2, 1)], places: false },
];

/// What is added to a player's strength in each game.
struct Luck {
    name: &'static str,
    deviation: f64,
    /// Gumbel's law, which is Skill's own model, in place of the normal one, which is not.
    skewed: bool,
    /// No one setting can be calibrated for every amount of luck.
    must_be_calibrated: bool,
}

const LUCKS: [Luck; 4] = [
    Luck { name: "usual", deviation: 2.0, skewed: false, must_be_calibrated: true },
    Luck { name: "skewed", deviation: 2.0, skewed: true, must_be_calibrated: false },
    Luck { name: "more", deviation: 2.7, skewed: false, must_be_calibrated: false },
    Luck { name: "less", deviation: 1.5, skewed: false, must_be_calibrated: false },
];

struct Game {
    /// Players' numbers, and how they finished.
    sides: Vec<(Vec<usize>, Finish)>,
    winner: usize,
    strongest_won: bool,
}

#[derive(Default)]
struct Score {
    games: f64,
    loss: f64,
    /// By predicted chance, ten points to a band.
    bands: [Band; 10],
}

#[derive(Default)]
struct Band {
    sides: f64,
    predicted: f64,
    won: f64,
}

fn main() -> ExitCode {
    let tuning = std::env::args().any(|argument| argument == "tuning");
    let seeds = if tuning { TUNING_SEEDS } else { REPORTED_SEEDS };
    let mut met = true;
    for luck in &LUCKS {
        println!("\nLuck: {}", luck.name);
        for format in &FORMATS {
            met &= compare(format, luck, seeds.clone());
        }
    }
    let games = league(&Format { shapes: &[(12, 1)], ..FORMATS[1] }, &LUCKS[0], 0, Some(5000));
    let start = Instant::now();
    by_skill(&games, &mut Score::default());
    let time = start.elapsed();
    println!("\n5,000 games of twelve, by place: {time:.1?}");
    if met && time <= TIME_FOR_5000_GAMES {
        ExitCode::SUCCESS
    } else {
        eprintln!("A target was missed.");
        ExitCode::FAILURE
    }
}

/// Whether the targets are met.
fn compare(format: &Format, luck: &Luck, seeds: Range<u64>) -> bool {
    let [mut ours, mut defaults, mut chance] = std::array::from_fn(|_| Score::default());
    let (mut strongest_won, mut lowest, mut highest) = (0.0, 0, 0);
    let leagues = seeds.end - seeds.start;
    for seed in seeds {
        let games = league(format, luck, seed, None);
        let ratings = by_skill(&games, &mut ours).into_iter().map(|it| u64::from(it.rating));
        lowest += ratings.clone().min().unwrap_or(0);
        highest += ratings.max().unwrap_or(0);
        by_defaults(&games, &mut defaults);
        for game in &games {
            chance.add(&vec![1.0 / game.sides.len() as f64; game.sides.len()], game.winner);
            strongest_won += f64::from(game.strongest_won);
        }
    }
    let met = ours.log_loss() <= defaults.log_loss()
        && ours.log_loss() < chance.log_loss()
        && (ours.largest_gap() <= LARGEST_GAP || !luck.must_be_calibrated);
    println!(
        "{:11}  log loss {:.4}, defaults {:.4}, chance {:.4}; largest gap {:.1}, defaults {:.1}; \
         the strongest wins {:.0}% of {} games{}",
        format.name,
        ours.log_loss(),
        defaults.log_loss(),
        chance.log_loss(),
        100.0 * ours.largest_gap(),
        100.0 * defaults.largest_gap(),
        100.0 * strongest_won / ours.games,
        ours.games,
        if met { "" } else { "  MISSED" },
    );
    let bands = Vec::from_iter(
        ours.rates().map(|(predicted, won)| format!("{:.1}/{:.1}", 100.0 * predicted, 100.0 * won)),
    );
    println!("{:11}  predicted/won {}", "", bands.join("  "));
    println!("{:11}  a season ends from {} to {}", "", lowest / leagues, highest / leagues);
    met
}

fn by_skill(games: &[Game], score: &mut Score) -> Vec<Strength> {
    replay(games, Strength::START, |game, teams| {
        let chances = skill::win_chances(&teams).into_iter().map(|it| f64::from(it) / 10_000.0);
        score.add(&Vec::from_iter(chances), game.winner);
        skill::rate(&Vec::from_iter(teams.into_iter().zip(game.sides.iter().map(|it| it.1))))
    })
}

fn by_defaults(games: &[Game], score: &mut Score) {
    let config = WengLinConfig::new();
    replay(games, WengLinRating::new(), |game, teams| {
        let teams = Vec::from_iter(teams.iter().map(Vec::as_slice));
        score.add(&expected_score_multi_team(&teams, &config), game.winner);
        // The crate needs a rank for everyone, so it is told that the unplaced tied.
        let ranks = game.sides.iter().map(|(_, finish)| match finish {
            Finish::Placed(place) => MultiTeamOutcome::new(*place),
            Finish::Unplaced => MultiTeamOutcome::new(usize::MAX - 1),
            Finish::Quit => MultiTeamOutcome::new(usize::MAX),
        });
        weng_lin_multi_team(&Vec::from_iter(teams.into_iter().zip(ranks)), &config)
    });
}

fn replay<R: Copy>(
    games: &[Game],
    start: R,
    mut rate: impl FnMut(&Game, Vec<Vec<R>>) -> Vec<Vec<R>>,
) -> Vec<R> {
    let seats = |game: &Game| Vec::from_iter(game.sides.iter().flat_map(|it| &it.0).copied());
    let mut ratings = vec![start; games.iter().flat_map(seats).max().map_or(0, |last| last + 1)];
    for game in games {
        let teams = game.sides.iter().map(|it| it.0.iter().map(|seat| ratings[*seat]).collect());
        let after = rate(game, teams.collect());
        for (player, rating) in seats(game).into_iter().zip(after.into_iter().flatten()) {
            ratings[player] = rating;
        }
    }
    ratings
}

fn league(format: &Format, luck: &Luck, seed: u64, length: Option<usize>) -> Vec<Game> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let (sides, size) = format.shapes[seed as usize % format.shapes.len()];
    let chairs = Vec::from_iter(0..REGULARS + VISITORS_AT_ONCE);
    let edge = |chair: usize| if chair < REGULARS { REGULARS_EDGE } else { 0.0 };
    let mut strengths = Vec::from_iter(chairs.iter().map(|chair| edge(*chair) + normal(rng)));
    let mut player_in = chairs.clone();
    // The keenest regular comes four times as often as the least keen, or as a visitor.
    let keenness = |chair: &usize| 1.0 + 3.0 * (1.0 - *chair as f64 / REGULARS as f64).max(0.0);
    let length = length.unwrap_or_else(|| rng.random_range(GAMES));
    let game = |_| {
        let drawn = chairs.choose_multiple_weighted(rng, sides * size, keenness);
        let mut seated = Vec::from_iter(drawn.expect("the weights are positive").copied());
        seated.shuffle(rng);
        let players = Vec::from_iter(seated.iter().map(|chair| player_in[*chair]));
        let game = play(&Vec::from_iter(players.chunks(size)), &strengths, format, luck, rng);
        for chair in seated {
            strengths[player_in[chair]] += DRIFT * normal(rng);
            // A visitor stays for three games on average.
            if chair >= REGULARS && rng.random_ratio(1, 3) {
                player_in[chair] = strengths.len();
                strengths.push(normal(rng));
            }
        }
        game
    };
    (0..length).map(game).collect()
}

fn play(
    teams: &[&[usize]],
    strengths: &[f64],
    format: &Format,
    luck: &Luck,
    rng: &mut StdRng,
) -> Game {
    let strength = |side: usize| teams[side].iter().map(|it| strengths[*it]).sum::<f64>();
    let showing =
        |side: usize| strength(side) + teams[side].iter().map(|_| luck.draw(rng)).sum::<f64>();
    let showings = Vec::from_iter((0..teams.len()).map(showing));
    let mut order = Vec::from_iter(0..teams.len());
    order.sort_by(|a, b| showings[*b].total_cmp(&showings[*a]));

    let mut finishes = vec![Finish::Unplaced; teams.len()];
    let placed = if format.places { teams.len() } else { 1 };
    for (place, &side) in order.iter().enumerate().take(placed) {
        // Losers who are hard to tell apart are recorded as a tie.
        let tied = place > 1 && showings[order[place - 1]] - showings[side] < 0.05 * luck.deviation;
        finishes[side] = if tied { finishes[order[place - 1]] } else { Finish::Placed(place) };
    }
    if format.places && rng.random_ratio(1, 10) {
        finishes[order[rng.random_range(1..teams.len())]] = Finish::Quit;
    }
    Game {
        sides: teams.iter().map(|team| team.to_vec()).zip(finishes).collect(),
        winner: order[0],
        strongest_won: order.iter().all(|side| strength(*side) <= strength(order[0])),
    }
}

fn normal(rng: &mut StdRng) -> f64 {
    (-2.0 * (1.0 - rng.random::<f64>()).ln()).sqrt() * (TAU * rng.random::<f64>()).cos()
}

impl Luck {
    fn draw(&self, rng: &mut StdRng) -> f64 {
        let gumbel = |uniform: f64| -(-uniform.ln()).ln() * 6_f64.sqrt() / PI;
        self.deviation * if self.skewed { gumbel(rng.random()) } else { normal(rng) }
    }
}

impl Score {
    fn add(&mut self, chances: &[f64], winner: usize) {
        self.games += 1.0;
        self.loss -= chances[winner].ln();
        for (side, chance) in chances.iter().enumerate() {
            let band = &mut self.bands[((chance * 10.0) as usize).min(9)];
            band.sides += 1.0;
            band.predicted += chance;
            band.won += f64::from(side == winner);
        }
    }

    fn log_loss(&self) -> f64 {
        self.loss / self.games
    }

    /// The predicted and the actual win rate of each well-filled band.
    fn rates(&self) -> impl Iterator<Item = (f64, f64)> {
        let filled = self.bands.iter().filter(|band| band.sides >= WELL_FILLED);
        filled.map(|band| (band.predicted / band.sides, band.won / band.sides))
    }

    fn largest_gap(&self) -> f64 {
        self.rates().map(|(predicted, won)| (predicted - won).abs()).fold(0.0, f64::max)
    }
}
