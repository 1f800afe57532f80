//! Keeping a member out of new games for a time.

use ids::PlayerId;
use jiff::SignedDuration;
use rules::{Actor, Announcement, Player, Refusal, Rights, Suspension, limits};
use store::{Job, SETTLE_AFTER, Txn};

use super::record;
use crate::{Result, gatherings};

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
    txn.enqueue_at(Job::RemoveSuspended { player }, txn.now() + SETTLE_AFTER);
    Ok(suspension)
}

pub async fn unsuspend(
    txn: &Txn,
    actor: &Actor,
    (member, rights): (PlayerId, Rights),
) -> Result<()> {
    actor.may_suspend(member, rights)?;
    let Suspension { player, .. } = suspension(txn, member).await?.ok_or(Refusal::NotSuspended)?;
    txn.delete::<Suspension>(member);
    record(txn, Announcement::Unsuspended { by: actor.player.clone(), player }).await
}

/// For whoever is acting.
pub async fn must_not_be_suspended(txn: &Txn, player: PlayerId) -> Result<()> {
    suspension(txn, player).await?.map_or(Ok(()), |it| Err(it.refusal().into()))
}

/// For someone whom another would give a seat.
pub(crate) async fn must_be_free(txn: &Txn, newcomer: PlayerId) -> Result<()> {
    match suspension(txn, newcomer).await? {
        Some(Suspension { until, .. }) => Err(Refusal::NewcomerSuspended { until }.into()),
        None => Ok(()),
    }
}

/// The suspension that holds now, if any.
pub async fn suspension(txn: &Txn, player: PlayerId) -> Result<Option<Suspension>> {
    Ok(txn.get::<Suspension>(player).await?.filter(|s| s.holds_at(txn.now())))
}
