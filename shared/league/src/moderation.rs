//! Warning a member, suspending them, and letting them back.

use ids::{ChannelId, PlayerId};
use jiff::SignedDuration;
use rules::{Actor, Deed, GameNumber, Player, Refusal, Rights, Suspension, limits};
use screens::Announcement;
use store::{Job, LANDS_WITHIN, Txn};

use crate::{
    Result, conduct, gatherings,
    servers::{self, record},
    suspensions,
};

pub const QUIT_OPTIONS: [&str; 3] = ["first", "second", "later"];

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
    impose(txn, &suspension, Some(&actor.player)).await?;
    Ok(suspension)
}

/// For a member who is no moderator. It shortens no suspension that they have.
pub async fn suspend_quitter(
    txn: &Txn,
    game: GameNumber,
    (player, by): (&Player, &Player),
    reason: &str,
) -> Result<()> {
    let mut conduct = conduct::of(txn, player.id).await?;
    let Some(until) = conduct.take_penalty(game, servers::settings(txn).await?.quit_days) else {
        return Ok(());
    };
    txn.put(&conduct);
    if suspensions::of(txn, player.id).await?.map_or(txn.now(), |it| it.until) < until {
        let (player, by, reason) = (player.clone(), by.clone(), reason.to_owned());
        impose(txn, &Suspension { player, until, reason, by }, None).await?;
    }
    Ok(())
}

/// What is not given stays as it was.
pub async fn set_quit_days(txn: &Txn, actor: &Actor, days: [Option<i64>; 3]) -> Result<[u32; 3]> {
    actor.must_be_admin()?;
    let change = |settings: &mut rules::Settings| {
        for ((option, given), set) in
            QUIT_OPTIONS.into_iter().zip(days).zip(&mut settings.quit_days)
        {
            if given.is_some_and(|days| !limits::QUIT_DAYS.contains(&days)) {
                return Err(Refusal::OptionOutOfRange {
                    option,
                    min: 0,
                    max: *limits::QUIT_DAYS.end() as usize,
                });
            }
            *set = given.map_or(*set, |days| days as u32);
        }
        Ok(())
    };
    Ok(servers::try_configure(txn, change).await?.quit_days)
}

/// The member is mentioned in `channel`.
pub async fn warn(
    txn: &Txn,
    actor: &Actor,
    player: Player,
    reason: &str,
    channel: ChannelId,
) -> Result<()> {
    actor.must_moderate()?;
    let reason = Refusal::reason(reason)?;
    conduct::note(txn, player.id, Some(&actor.player), Deed::Warned { reason: reason.clone() })
        .await?;
    let warned = |channel| Announcement::Warned {
        by: actor.player.clone(),
        player: player.clone(),
        reason: reason.clone(),
        channel,
    };
    txn.enqueue(Job::Announce { announcement: warned(Some(channel)) });
    record(txn, warned(None)).await
}

async fn impose(txn: &Txn, suspension: &Suspension, by: Option<&Player>) -> Result<()> {
    txn.overwrite(suspension);
    record(txn, Announcement::Suspended { suspension: suspension.clone() }).await?;
    let (player, reason) = (suspension.player.id, suspension.reason.clone());
    conduct::note(txn, player, by, Deed::Suspended { until: suspension.until, reason }).await?;
    gatherings::remove_suspended(txn, player).await?;
    txn.enqueue(Job::RefreshLeaderboard);
    // A press of theirs that began a moment ago has not seen this.
    txn.enqueue_at(Job::RemoveSuspended { player }, txn.now() + LANDS_WITHIN);
    Ok(())
}

pub async fn unsuspend(
    txn: &Txn,
    actor: &Actor,
    (member, rights): (PlayerId, Rights),
) -> Result<()> {
    actor.may_suspend(member, rights)?;
    let Suspension { player, .. } =
        suspensions::of(txn, member).await?.ok_or(Refusal::NotSuspended)?;
    conduct::lift(txn, player, &actor.player).await
}
