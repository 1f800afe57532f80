//! Adding a league's past games. They enter the ledger in one switch, which makes an import all or
//! nothing; their rows, and their players' profiles, follow with [`ledger::catch_up`].

mod differences;
mod links;
pub mod nickname;
mod numbers;
mod pairing;
mod people;
mod plan;
mod seasons;
mod seating;

use std::sync::{Mutex, PoisonError};

pub use differences::{Changed, Difference};
use ids::{PlayerId, ServerId};
use jiff::{Timestamp, civil::Date};
pub use links::{Link, Links, link, links};
pub use numbers::Numbers;
use plan::Plan;
use rules::{
    GameNumber, GameType, Language, Mode, Nation, Player, Season, Settings, Standing, Victory,
};
use store::{CatchUp, Counter, Job, Page, Txn};

use crate::{
    League, Result,
    ledger::{self, Rewrite},
};

/// A finished game as a spreadsheet tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub label: String,
    pub date: Date,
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
    pub winner: PlayerId,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
}

/// What an import has done, or would do.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Games that an earlier import brought.
    pub skipped: usize,
    pub changed: Vec<Changed>,
    pub namesakes: Vec<Namesake>,
    /// `None` if no game is new.
    pub numbers: Option<Numbers>,
    /// Those that gain games or are linked, oldest first.
    pub seasons: Vec<Filled>,
    /// The new games' nicknames that have no Discord id.
    pub placeholders: Vec<String>,
    /// One of those, and another nickname that looks the same.
    pub look_alikes: Vec<[String; 2]>,
}

#[derive(Clone, Debug)]
pub struct Filled {
    pub season: Season,
    pub is_new: bool,
    pub added: usize,
    /// In leaderboard order.
    pub standings: Vec<Standing>,
}

/// A new game that has the label of an earlier one, and either its day or its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    pub label: String,
    pub date: Date,
    /// The earlier one.
    pub game: GameNumber,
    pub has_its_players: bool,
}

/// Why nothing can be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Two nicknames of one game are the same member.
    SeatedTwice { label: String, member: Player },
    /// Both sides of a link have a seat in this game.
    PlayedTogether { link: Link, game: GameNumber },
    /// Only Discord ids could tell whether it is the earlier game.
    LacksIds(Namesake),
}

impl Outcome {
    pub fn added(&self) -> usize {
        self.seasons.iter().map(|filled| filled.added).sum()
    }
}

/// Gives a server that the bot has yet to join a first season, as if the bot had been removed.
pub async fn make_room(txn: &Txn) -> Result<()> {
    if txn.get::<Settings>(()).await?.is_none() {
        crate::servers::must_not_be_restoring(txn).await?;
        txn.put(&Settings { active: false, ..Settings::new(Language::English) });
        txn.put(&Season::first(txn.now()));
    }
    Ok(())
}

/// What importing the games and then making the links would come to.
pub async fn preview(
    league: &League,
    server: ServerId,
    games: &[PastGame],
    links: &[Link],
) -> Result<Result<Outcome, Obstacle>> {
    let plan = Plan::new(Rewrite::begin(league, server).await?, games, links).await?;
    Ok(plan.map(|plan| plan.outcome))
}

pub async fn import(
    league: &League,
    server: ServerId,
    games: &[PastGame],
) -> Result<Result<Outcome, Obstacle>> {
    let latest = Mutex::new(None);
    let said = || latest.lock().unwrap_or_else(PoisonError::into_inner);
    ledger::rewrite(league, server, |rewrite| async {
        if !rewrite.names_are_settled(league).await? {
            return Ok(false);
        }
        let Plan { outcome, replayed, last_game } = match Plan::new(rewrite, games, &[]).await? {
            Ok(plan) => plan,
            Err(obstacle) => {
                *said() = Some(Err(obstacle));
                return Ok(true);
            }
        };
        let Some(numbers) = outcome.numbers else {
            // After a switch whose reply was lost, the first attempt's account is the true one.
            said().get_or_insert(Ok(outcome));
            return Ok(true);
        };
        *said() = Some(Ok(outcome));
        let take_numbers = |txn: Txn| async move {
            if txn.get::<Counter>(()).await?.unwrap_or_default().last_game != last_game {
                return Ok(false);
            }
            txn.put(&Counter { last_game: last_game.max(numbers.highest) });
            txn.enqueue(Job::RefreshLeaderboard);
            Ok(true)
        };
        replayed.switch(league, server, take_numbers).await
    })
    .await?;
    Ok(said().take().unwrap_or(Ok(Outcome::default())))
}

/// How many results [`ledger::catch_up`] has yet to go through.
pub async fn backlog(txn: &Txn) -> Result<u32> {
    let mut left = 0;
    for CatchUp { season, next, .. } in txn.list(Page::default()).await? {
        let season = crate::seasons::get(txn, season).await?;
        left += season.map_or(0, |season| season.results.saturating_sub(next));
    }
    Ok(left)
}
