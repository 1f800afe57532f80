//! What is waiting for a moderator.

use rules::{Actor, Suspension, limits};
use screens::Queue;
use store::{Contested, Hasty, Page, SharedSteam, Txn};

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
    // A game can stay adjourned for weeks, so more are looked at than are shown.
    let mut overdue = catalogue::running(txn, false, Some(2 * Queue::SHOWN)).await?;
    overdue.retain(|game| game.is_overdue(txn.now()));
    let newest = Page { backwards: true, ..first(Queue::ODDITIES) };
    let hasty = txn.list::<Hasty>(newest).await?.iter().map(|it| it.game).collect();
    let mut hasty = catalogue::games(txn, hasty).await?;
    hasty.retain(|game| game.ended_at().is_some_and(|end| txn.now() < end + limits::HASTY_SHOWN));
    let shared = txn.list::<SharedSteam>(first(Queue::SHOWN)).await?.into_iter();
    let shared_steam = shared.filter(|it| txn.now() < it.until).map(|it| it.members).collect();
    Ok(Queue { contested, suspensions, overdue, hasty, shared_steam })
}
