//! Filling in what an earlier release did not store. The sweep starts it, so nobody has to.

use rules::{GameNumber, GameSaves};
use store::{Job, NameEntry, Page, Record, Txn, Upgrade, Upgraded};

use crate::{Result, players, seasons};

/// Each has up to 30 summaries to fetch.
const GAMES_PER_STEP: usize = 3;
/// Each can take four of a transaction's 100 rows.
const NAMES_PER_STEP: usize = 24;

/// Queues the first step, once.
pub async fn begin(txn: &Txn) -> Result<()> {
    if txn.get::<Upgraded>(()).await?.is_none() {
        txn.put(&Upgraded {});
        txn.enqueue(Job::Upgrade { from: Upgrade::Seasons { after: None } });
        txn.enqueue(Job::Upgrade { from: Upgrade::Names { after: None } });
    }
    Ok(())
}

/// The next season that is to be replayed, for its records and the days on which each standing
/// moved. It queues the step after that.
pub async fn season(txn: &Txn, after: Option<u32>) -> Result<Option<u32>> {
    let next =
        seasons::all(txn).await?.iter().map(|it| it.number).filter(|it| Some(*it) > after).min();
    if next.is_some() {
        txn.enqueue(Job::Upgrade { from: Upgrade::Seasons { after: next } });
    }
    Ok(next)
}

/// Files the next few names without their accents.
pub async fn names(txn: &Txn, after: Option<String>) -> Result<()> {
    let page = Page { after, limit: Some(NAMES_PER_STEP), ..Page::default() };
    let listed = txn.list::<NameEntry>(page).await?;
    for entry in &listed {
        players::relist(txn, entry).await?;
    }
    let from = match listed.get(NAMES_PER_STEP - 1) {
        Some(last) => Upgrade::Names { after: Some(NameEntry::sort_key(&last.id())) },
        None => Upgrade::Saves { after: None },
    };
    txn.enqueue(Job::Upgrade { from });
    Ok(())
}

/// The next few games whose saves are to be [completed](crate::saves::complete). It queues the step
/// after them, if there is one.
pub async fn saves(txn: &Txn, after: Option<GameNumber>) -> Result<Vec<GameSaves>> {
    let after = after.as_ref().map(GameSaves::sort_key);
    let page = Page { after, limit: Some(GAMES_PER_STEP), ..Page::default() };
    let games = txn.list::<GameSaves>(page).await?;
    if let Some(last) = games.get(GAMES_PER_STEP - 1) {
        txn.enqueue(Job::Upgrade { from: Upgrade::Saves { after: Some(last.game) } });
    }
    Ok(games)
}
