//! Adding a league's past games. They enter the ledger in one switch, which makes an import all or
//! nothing; their rows, and their players' profiles, follow with [`ledger::catch_up`],
//! and the links of nicknames to members with [`finish`].

mod counting;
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
mod undo;

use std::sync::{Mutex, PoisonError};

pub use differences::{Changed, Difference};
use ids::ServerId;
pub use links::Links;
pub use numbers::Numbers;
pub use outcome::{Filled, Namesake, Obstacle, Outcome};
pub use past_game::{Exported, Leavers, PastGame};
pub use people::Link;
use plan::Plan;
use rules::{Language, Player, Season, Settings};
use store::{CatchUp, Counter, Job, Page, PastImport, Txn, Undoing};
pub(crate) use undo::undo_in;
pub use undo::{take_out, to_undo, undo};

use crate::{
    League, Result,
    ledger::{self, Rewrite},
};

/// After this, a backlog is that of a correction, which leaves no game without its row.
const FILED_WITHIN: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

/// Gives a server that the bot has yet to join a first season, as if the bot had been removed.
pub async fn make_room(txn: &Txn) -> Result<()> {
    if txn.get::<Settings>(()).await?.is_none() {
        crate::servers::must_not_be_restoring(txn).await?;
        txn.put(&Settings { active: false, ..Settings::new(Language::English) });
        txn.put(&Season::first(txn.now()));
    }
    Ok(())
}

/// What [`import`] and then [`finish`] would come to.
pub async fn preview(
    league: &League,
    server: ServerId,
    games: &[PastGame],
    members: &[Player],
) -> Result<Result<Outcome, Obstacle>> {
    let rewrite = Rewrite::begin(league, server).await?;
    let links = links::links(rewrite.txn(), members).await?;
    let plan = Plan::new(rewrite, games, &links.due).await?;
    Ok(plan.map(|plan| Outcome { links, ..plan.outcome }))
}

/// `members` are Discord ids, each under a nickname of theirs.
pub async fn import(
    league: &League,
    server: ServerId,
    games: &[PastGame],
    members: &[Player],
) -> Result<Result<Outcome, Obstacle>> {
    let latest = Mutex::new(None);
    let said = || latest.lock().unwrap_or_else(PoisonError::into_inner);
    ledger::rewrite(league, server, |rewrite| async {
        if finish(league, server).await? {
            while finish(league, server).await? {}
            return Ok(false);
        }
        if !rewrite.names_are_current(league).await? {
            return Ok(false);
        }
        let links = links::links(rewrite.txn(), members).await?;
        // The links come last, so one that cannot be made is looked for first.
        let trial = match links.due.is_empty() {
            true => Ok(()),
            false => preview(league, server, games, members).await?.map(drop),
        };
        let Plan { outcome, replayed, record } =
            match trial.and(Plan::new(rewrite, games, &[]).await?) {
                Ok(plan) => plan,
                Err(obstacle) => {
                    *said() = Some(Err(obstacle));
                    return Ok(true);
                }
            };
        let due = links.due.iter().map(|link| (link.placeholder.id, link.member.id)).collect();
        let (record, outcome) = (&PastImport { due, ..record }, Outcome { links, ..outcome });
        if record.games == 0 && record.due.is_empty() {
            // After a switch whose reply was lost, the first attempt's account is the true one.
            said().get_or_insert(Ok(outcome));
            return Ok(true);
        }
        *said() = Some(Ok(outcome));
        let take_numbers = |txn: Txn| async move {
            if txn.get::<Counter>(()).await?.unwrap_or_default().last_game != record.last_game.0 {
                return Ok(false);
            }
            txn.put(&Counter { last_game: record.last_game.1 });
            txn.put(record);
            txn.enqueue(Job::RefreshLeaderboard);
            if !record.due.is_empty() {
                txn.enqueue(Job::FinishImport);
            }
            Ok(true)
        };
        replayed.switch(league, server, take_numbers).await
    })
    .await?;
    Ok(said().take().unwrap_or(Ok(Outcome::default())))
}

/// Takes one step in making the latest import's links, or in undoing it. False once none is left.
/// Any number of callers may take steps at once.
pub async fn finish(league: &League, server: ServerId) -> Result<bool> {
    let txn = league.begin(server);
    if let Some(undoing) = txn.get::<Undoing>(()).await? {
        return undo::step(league, server, &undoing).await.map(|()| true);
    }
    match undo::latest(&txn).await?.filter(|import| !import.due.is_empty()) {
        Some(import) => links::make_next(league, server, import.number).await.map(|()| true),
        None => Ok(false),
    }
}

/// Whether the latest import has games whose rows are yet to come, or to go.
pub async fn is_filing(txn: &Txn) -> Result<bool> {
    let behind = txn.list::<CatchUp>(Page::default()).await?;
    if txn.get::<Undoing>(()).await?.is_some() {
        return Ok(true);
    }
    let latest = if behind.is_empty() { None } else { undo::latest(txn).await? };
    Ok(latest.is_some_and(|import| txn.now() < import.at + FILED_WITHIN))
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
