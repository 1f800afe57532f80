//! Suspending a member, and letting them back.

use ids::PlayerId;
use jiff::SignedDuration;
use rules::{Actor, Player, Refusal, Rights, Suspension, limits};
use screens::Announcement;
use store::{Job, LANDS_WITHIN, Txn};

use crate::{Result, gatherings, servers::record, suspensions};

/// Also takes the member, whose roles give them `rights`, out of every gathering.
pub async fn suspend(
    txn: &Txn,
    actor: &Actor,
    (player, rights): (Player, Rights),
    days: i64,
    reason: &str,
) -> Result<Suspension> {
    actor.may_suspend(player.id, rights)?;
    if !limits::SUSPENSION_DAYS.contains(&days) {
        return Err(Refusal::DaysOutOfRange.into());
    }
    let suspension = Suspension {
        player,
        until: txn.now() + SignedDuration::from_hours(24 * days),
        reason: Refusal::one_line(reason, limits::REASON_CHARS)?.unwrap_or_default(),
        by: actor.player.clone(),
    };
    txn.overwrite(&suspension);
    record(txn, Announcement::Suspended { suspension: suspension.clone() }).await?;
    let player = suspension.player.id;
    gatherings::remove_suspended(txn, player).await?;
    // A press of theirs that began a moment ago has not seen this.
    txn.enqueue_at(Job::RemoveSuspended { player }, txn.now() + LANDS_WITHIN);
    Ok(suspension)
}

pub async fn unsuspend(
    txn: &Txn,
    actor: &Actor,
    (member, rights): (PlayerId, Rights),
) -> Result<()> {
    actor.may_suspend(member, rights)?;
    let Suspension { player, .. } =
        suspensions::of(txn, member).await?.ok_or(Refusal::NotSuspended)?;
    txn.delete::<Suspension>(member);
    record(txn, Announcement::Unsuspended { by: actor.player.clone(), player }).await
}
