//! Adding a league's past games. They enter the ledger in one switch, which makes an import all or
//! nothing; their rows, and their players' profiles, follow with [`ledger::catch_up`].

mod differences;
mod links;
pub mod nickname;
mod numbers;
mod outcome;
mod pairing;
mod past_game;
mod people;
mod plan;
mod seasons;
mod seating;

use std::sync::{Mutex, PoisonError};

pub use differences::{Changed, Difference};
use ids::ServerId;
pub use links::{Links, link, links};
pub use numbers::Numbers;
pub use outcome::{Filled, Namesake, Obstacle, Outcome};
pub use past_game::PastGame;
pub use people::Link;
use plan::Plan;
use rules::{Language, Season, Settings};
use store::{CatchUp, Counter, Job, Page, Txn};

use crate::{
    League, Result,
    ledger::{self, Rewrite},
};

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
        if !rewrite.names_are_current(league).await? {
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
