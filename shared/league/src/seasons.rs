//! The current season, the past ones, and the step from one to the next.

use rules::{Refusal, Season};
use store::{Job, Page, PastSeason, Txn};

use crate::{Result, servers};

pub async fn current(txn: &Txn) -> Result<Season> {
    Ok(txn.get(()).await?.ok_or(Refusal::NotSetUp)?)
}

pub async fn get(txn: &Txn, number: u32) -> Result<Option<Season>> {
    let current = current(txn).await?;
    if current.number == number {
        return Ok(Some(current));
    }
    Ok(txn.get::<PastSeason>(number).await?.map(|past| past.0))
}

/// Oldest first, and the current one last.
pub async fn all(txn: &Txn) -> Result<Vec<Season>> {
    // Read first: if it ends in between, it is then seen twice and not missed.
    let current = current(txn).await?;
    let past = txn.list::<PastSeason>(Page::default()).await?.into_iter().map(|past| past.0);
    let mut seasons: Vec<_> = past.filter(|season| season.number != current.number).collect();
    seasons.sort_by_key(|season| (season.ended_at, season.started_at, season.number));
    seasons.push(current);
    Ok(seasons)
}

/// The name as it would be stored, unless it is empty, too long or taken.
pub async fn free_name(txn: &Txn, name: &str) -> Result<String> {
    let name = Refusal::one_line(name, rules::limits::SEASON_NAME_CHARS)?;
    let name = name.ok_or(Refusal::SeasonNameMissing)?;
    if all(txn).await?.iter().any(|season| season.is_called(&name)) {
        return Err(Refusal::SeasonNameTaken.into());
    }
    Ok(name)
}

/// Ends the current season and starts the next.
pub async fn start(txn: &Txn, actor: &rules::Actor, name: &str) -> Result<Season> {
    actor.must_be_admin()?;
    let (name, old) = (free_name(txn, name).await?, current(txn).await?);
    let new = Season {
        ordinal: old.ordinal + 1,
        revision: old.revision + 1,
        ..Season::new(next_number(&all(txn).await?), Some(name), txn.now())
    };
    txn.put(&new);
    txn.enqueue(Job::CloseSeason { season: old.number });
    txn.enqueue(Job::RefreshLeaderboard);
    txn.enqueue(Job::FollowRatings { ranks: Vec::new(), stars: None });
    if servers::settings(txn).await?.has_rank_roles() {
        let season = Some(old.number);
        txn.enqueue(Job::GiveRankRoles { season, ladder: None, after: None, retired: Vec::new() });
    }
    txn.overwrite(&PastSeason(Season { ended_at: Some(txn.now()), ..old }));
    Ok(new)
}

pub(crate) fn next_number(seasons: &[Season]) -> u32 {
    1 + seasons.iter().map(|season| season.number).max().unwrap_or(0)
}
