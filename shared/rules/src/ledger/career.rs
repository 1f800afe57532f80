//! One player's season in one mode. It is stored in one row, so each list in it has a bound.

use std::{cmp::Reverse, collections::BTreeMap};

use ids::PlayerId;
use jiff::{SignedDuration, Timestamp};

use crate::{Entry, GameNumber, GameType, ModeKey, Nation, Part, Rating, limits};

/// Past this many opponents, a new one takes the place of the rarest.
const OPPONENTS: usize = 2000;
/// The last 30 days are kept game by game, within these bounds.
const RECENT_GAMES: std::ops::RangeInclusive<usize> = 20..=300;
const CURVE_POINTS: usize = 128;
/// Roughly. It only keeps a chart's first step from being vertical.
const GAME_LENGTH: SignedDuration = SignedDuration::from_hours(4);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    pub mode: ModeKey,
    pub player: PlayerId,
    pub tally: Tally,
    pub curve: Curve,
}

/// What a player's games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// The latest run of wins or, below zero, of losses.
    pub streak: i64,
    pub nations: BTreeMap<Nation, Score>,
    pub opponents: BTreeMap<PlayerId, Rivalry>,
    /// The latest games, oldest first.
    pub recent: Vec<Line>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u32,
    pub wins: u32,
}

/// Games with one opponent. `losses` are those that the opponent won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
}

/// One game, as it went for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub game: GameNumber,
    pub at: Timestamp,
    pub game_type: GameType,
    pub nation: Option<Nation>,
    pub opponents: Vec<PlayerId>,
    /// The winners, unless the player is on their side.
    pub beaten_by: Vec<PlayerId>,
    pub won: bool,
    /// If the result tells more than who won.
    pub place: Option<u8>,
    /// After the game; `None` if it was not rated.
    pub rating: Option<Rating>,
    pub points: i64,
}

/// A rating over a season: after every game at first, then after every second one, and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    /// The last is always the latest game's.
    pub points: Vec<Point>,
    /// How many times it has been thinned to half.
    pub halvings: u32,
    /// After any game.
    pub peak: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub at: Timestamp,
    pub rating: Rating,
}

impl Career {
    pub fn new(mode: ModeKey, player: PlayerId) -> Self {
        Self { mode, player, tally: Tally::default(), curve: Curve::default() }
    }

    pub(super) fn add(&mut self, line: Line) {
        let tally = &mut self.tally;
        if let Some(rating) = line.rating {
            self.curve.add(tally.games, Point { at: line.at, rating });
        }
        let month_ago = line.at - limits::MONTH;
        tally.add(line);
        let in_month = tally.recent.iter().rev().take_while(|line| line.at >= month_ago).count();
        let kept = in_month.clamp(*RECENT_GAMES.start(), *RECENT_GAMES.end());
        tally.recent.drain(..tally.recent.len().saturating_sub(kept));
    }
}

impl Tally {
    pub fn add(&mut self, line: Line) {
        let won = u32::from(line.won);
        self.extend_streak(if line.won { 1 } else { -1 }, 1);
        self.games += 1;
        self.wins += won;
        if let Some(nation) = line.nation {
            self.nations.entry(nation).or_default().absorb(Score { games: 1, wins: won });
        }
        for &opponent in &line.opponents {
            if self.opponents.len() >= OPPONENTS && !self.opponents.contains_key(&opponent) {
                let rarest = self.opponents.iter().min_by_key(|(_, rivalry)| rivalry.games);
                rarest.map(|(id, _)| *id).and_then(|id| self.opponents.remove(&id));
            }
            let losses = u32::from(line.beaten_by.contains(&opponent));
            let game = Rivalry { games: 1, wins: won, losses };
            self.opponents.entry(opponent).or_default().absorb(game);
        }
        self.recent.push(line);
    }

    /// Adds a later season.
    pub fn absorb(&mut self, later: &Self) {
        self.extend_streak(later.streak, later.games);
        self.games += later.games;
        self.wins += later.wins;
        for (nation, score) in &later.nations {
            self.nations.entry(*nation).or_default().absorb(*score);
        }
        for (opponent, rivalry) in &later.opponents {
            self.opponents.entry(*opponent).or_default().absorb(*rivalry);
        }
        self.recent.extend_from_slice(&later.recent);
    }

    /// The most played first.
    pub fn nations_by_games(&self) -> Vec<(Nation, Score)> {
        let mut nations: Vec<_> = self.nations.iter().map(|(n, score)| (*n, *score)).collect();
        nations.sort_by_cached_key(|(it, score)| (Reverse((score.games, score.wins)), it.order()));
        nations
    }

    /// The most often met first.
    pub fn opponents_by_games(&self) -> Vec<(PlayerId, Rivalry)> {
        let mut opponents: Vec<_> = self.opponents.iter().map(|(id, r)| (*id, *r)).collect();
        opponents.sort_by_key(|(_, rivalry)| Reverse((rivalry.games, rivalry.wins)));
        opponents
    }

    /// `games` more games have been played, and they end in a run of `streak`.
    fn extend_streak(&mut self, streak: i64, games: u32) {
        let is_unbroken = streak.abs() == i64::from(games) && streak * self.streak >= 0;
        self.streak = if is_unbroken { self.streak + streak } else { streak };
    }
}

impl Score {
    fn absorb(&mut self, more: Self) {
        self.games += more.games;
        self.wins += more.wins;
    }
}

impl Rivalry {
    fn absorb(&mut self, more: Self) {
        self.games += more.games;
        self.wins += more.wins;
        self.losses += more.losses;
    }
}

impl Line {
    pub(super) fn of(entry: &Entry, part: &Part) -> Self {
        let change = entry.change_of(part.player.id);
        let opponents = || entry.counted().filter(|other| other.side != part.side);
        let winners = opponents().filter(|other| entry.has_won(other));
        Self {
            game: entry.game,
            at: entry.at,
            game_type: entry.game_type,
            nation: part.nation,
            opponents: opponents().map(|it| it.player.id).collect(),
            beaten_by: winners.map(|it| it.player.id).collect(),
            won: entry.has_won(part),
            place: entry
                .places
                .of(part.side)
                .filter(|_| entry.places.0.len() > 1)
                .map(|place| place as u8),
            rating: change.map(|change| change.after),
            points: change.map_or(0, |change| change.points()),
        }
    }

    /// The higher of the ratings before and after the game.
    pub fn highest(&self) -> Option<Rating> {
        let lost = u32::try_from(-self.points).unwrap_or(0);
        self.rating.map(|after| Rating(after.0 + lost))
    }
}

impl Curve {
    /// The points, after one for the rating that the season's first game was played with.
    pub fn with_start(&self) -> Vec<Point> {
        let start = |first: &Point| Point { at: first.at - GAME_LENGTH, rating: Rating::START };
        self.points.first().map(start).into_iter().chain(self.points.iter().copied()).collect()
    }

    /// The rating that the season began with counts too.
    pub fn highest(&self) -> Option<Rating> {
        self.peak.map(|peak| peak.max(Rating::START))
    }

    /// `earlier` games came before this one.
    fn add(&mut self, earlier: u32, point: Point) {
        // The last point was there only for being the latest.
        if earlier > 0 && (earlier - 1).trailing_zeros() < self.halvings {
            self.points.pop();
        }
        if self.points.len() == CURVE_POINTS {
            self.points = self.points.iter().copied().step_by(2).collect();
            self.halvings += 1;
        }
        self.points.push(point);
        self.peak = self.peak.max(Some(point.rating));
    }
}
