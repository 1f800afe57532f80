use std::collections::BTreeMap;

use ids::Generation;
use jiff::{Timestamp, civil::Date};

use crate::{Doubt, Mode, ModeKey, Player, Rating, RatingChange, RatingSystem, limits};

/// Where a result stands in its season. Results are replayed by `at`, and then by `order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub season: u32,
    pub order: u32,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    /// Its id. An imported season can be older than one with a lower number.
    pub number: u32,
    pub name: Option<String>,
    /// Which of the server's seasons it is, to call it by while it has no name.
    pub ordinal: u32,
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// Where its results and standings are.
    pub generation: Generation,
    /// Those that its results can be in, each with the rating system of its ladder.
    pub modes: Vec<Mode>,
    /// How many results it holds.
    pub results: u32,
    /// The highest [`Position::order`] that it has given out.
    pub last_order: u32,
    pub last_result_at: Option<Timestamp>,
    /// The current season's goes up with each change to the results of any season.
    pub revision: u32,
}

impl Season {
    pub fn first(now: Timestamp) -> Self {
        Self::new(1, None, now)
    }

    pub fn new(number: u32, name: Option<String>, started_at: Timestamp) -> Self {
        Self {
            number,
            name,
            ordinal: number,
            started_at,
            ended_at: None,
            generation: Generation(number.into()),
            modes: Vec::new(),
            results: 0,
            last_order: 0,
            last_result_at: None,
            revision: 0,
        }
    }

    pub fn mode(&self, key: ModeKey) -> Option<&Mode> {
        self.modes.iter().find(|mode| mode.key == key)
    }

    pub fn rating_of(&self, mode: ModeKey) -> Option<RatingSystem> {
        self.mode(mode)?.rating
    }

    /// Comes before a result in this mode. Only a replay changes a ladder's rating system.
    pub fn admit(&mut self, mode: &Mode) {
        if self.mode(mode.key).is_none() {
            self.modes.push(mode.clone());
        }
    }

    /// One without a name is called by its ordinal.
    pub fn is_called(&self, name: &str) -> bool {
        let own = self.name.clone().unwrap_or_else(|| self.ordinal.to_string());
        Self::plain_name(&own) == Self::plain_name(name)
    }

    /// The same for all ways of writing one season's name.
    pub fn plain_name(name: &str) -> String {
        let words = || name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        Self::number_in(name).map_or_else(words, |number| number.to_string())
    }

    /// The 3 of "3", "3.0", "S3", "Season #3" or "3 сезон".
    pub fn number_in(name: &str) -> Option<u32> {
        let rest = name.to_lowercase().replace("season", "").replace("сезон", "");
        let digits = rest.trim_start_matches(['s', '#', '№', ' ']).trim_end();
        digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
    }

    /// After all its results, even if the clock of whoever recorded the last one was ahead.
    pub fn next_position(&mut self, now: Timestamp) -> Position {
        self.position_at(self.last_result_at.map_or(now, |last| last.max(now)))
    }

    /// After its results that finished at `at` or earlier.
    pub fn position_at(&mut self, at: Timestamp) -> Position {
        self.last_order += 1;
        self.last_result_at = self.last_result_at.max(Some(at));
        Position { season: self.number, order: self.last_order, at }
    }
}

/// A player's record on one ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub season: u32,
    pub mode: ModeKey,
    pub player: Player,
    pub rating: Rating,
    pub wins: u32,
    pub games: u32,
    pub doubt: Doubt,
    /// The days played in the week up to their last game, each with the rating that it began with.
    pub week: BTreeMap<Date, Rating>,
}

impl Standing {
    pub fn fresh(season: u32, mode: ModeKey, player: Player) -> Self {
        let week = BTreeMap::new();
        Self { season, mode, player, rating: Rating::START, wins: 0, games: 0, doubt: None, week }
    }

    pub fn after(mut self, change: &RatingChange, won: bool, day: Date) -> Self {
        self.week.entry(day).or_insert(self.rating);
        self.week.retain(|played, _| days_between(*played, day) < 7);
        let (wins, games) = (self.wins + u32::from(won), self.games + 1);
        Self { rating: change.after, wins, games, doubt: change.doubt, ..self }
    }

    pub fn last_played(&self) -> Option<Date> {
        self.week.keys().next_back().copied()
    }

    pub fn idle_days(&self, today: Date) -> i64 {
        self.last_played().map_or(0, |last| days_between(last, today))
    }

    /// The points of today and the six days before, if they had a game.
    pub fn moved_in_a_week(&self, today: Date) -> Option<i64> {
        let (_, from) = self.week.iter().find(|(day, _)| days_between(**day, today) < 7)?;
        Some(i64::from(self.rating.0) - i64::from(from.0))
    }

    /// What a player with this standing, or with none, comes to a game with.
    pub fn strength(of: Option<&Self>) -> (Rating, Doubt) {
        of.map_or((Rating::START, None), |it| (it.rating, it.doubt))
    }

    pub fn is_provisional(&self) -> bool {
        self.doubt.is_some() && self.games < limits::PROVISIONAL_GAMES
    }

    /// Sorts ascending into leaderboard order: rating, then wins, then fewer games.
    pub fn order(&self) -> [u32; 3] {
        [u32::MAX - self.rating.0, u32::MAX - self.wins, self.games]
    }
}

pub(crate) fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}
