//! What is waiting for a moderator.

use rules::{Actor, Suspension};
use screens::Queue;
use store::{Contested, Page, Txn};

use crate::{Result, catalogue};

/// Suspensions are deleted some time after they end, so more are read than are shown.
const SUSPENSIONS: usize = 200;

/// Each list has one more than the card shows, if there are more.
pub async fn queue(txn: &Txn, actor: &Actor) -> Result<Queue> {
    actor.must_moderate()?;
    let first = |limit| Page { limit: Some(limit), ..Page::default() };
    let contested = txn.list::<Contested>(first(Queue::SHOWN + 1)).await?;
    let contested = catalogue::games(txn, contested.iter().map(|c| c.game).collect()).await?;
    let mut suspensions = txn.list::<Suspension>(first(SUSPENSIONS)).await?;
    suspensions.retain(|suspension| suspension.holds_at(txn.now()));
    suspensions.sort_by_key(|suspension| suspension.until);
    let mut overdue = catalogue::running(txn, false, Some(Queue::SHOWN + 1)).await?;
    overdue.retain(|game| game.is_overdue(txn.now()));
    Ok(Queue { contested, suspensions, overdue })
}
