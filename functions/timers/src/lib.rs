//! The target of Scheduler's one-shots and of the sweep. It only reads the time and commits jobs;
//! the worker does the rest.

use anyhow::{Context, bail};
use ids::ServerId;
use jiff::SignedDuration;
use league::{League, timers};
use store::{FORMAT, Timer, TimerEvent};

/// How often the sweep is to run: the panel's list refreshes with it.
pub const SWEEP_EVERY: SignedDuration = screens::limits::PANEL_REFRESH;
/// A job that is this late has lost its queue message.
const LOST_AFTER: SignedDuration = SignedDuration::from_mins(5);

pub async fn handle(league: &League, event: TimerEvent) -> anyhow::Result<()> {
    match event {
        TimerEvent::Sweep { v } | TimerEvent::OneShot { v, .. } if v > FORMAT => {
            bail!("the event has format {v}, newer than this release reads")
        }
        TimerEvent::OneShot { server, timer, .. } => Ok(ring(league, server, timer).await?),
        TimerEvent::Sweep { .. } => sweep(league).await,
    }
}

async fn ring(league: &League, server: ServerId, timer: Timer) -> league::Result<()> {
    league.transact(server, |txn| async move { timers::ring(&txn, timer).await }).await
}

async fn sweep(league: &League) -> anyhow::Result<()> {
    let store = league.store();
    for lost in store.jobs_due(league.now() - LOST_AFTER).await? {
        tracing::warn!(server = %lost.job.server, job = lost.job.id, "found a lost job");
        // One that kills the worker each time cannot be given up there.
        if store.job(&lost.job).await?.is_some_and(|row| row.is_spent(league.now())) {
            store.give_up_job(&lost.job, "the worker never finished it: read its log").await?;
        } else {
            store.postpone_job(&lost.job, league.now()).await?;
        }
    }
    // One server's fault must not keep the sweep from the others.
    let mut outcome = Ok(());
    for server in store.active_servers().await? {
        if let Err(error) = visit(league, server).await {
            tracing::error!(%server, %error, "the sweep failed on a server");
            outcome = Err(error).with_context(|| format!("sweeping server {server}"));
        }
    }
    outcome
}

async fn visit(league: &League, server: ServerId) -> league::Result<()> {
    let sweep = |txn| async move {
        let overdue = timers::sweep(&txn).await?;
        // It stages only jobs, each of which can do without the others. A transaction costs double.
        txn.write_in_bulk().await?;
        Ok(overdue)
    };
    for timer in league.transact(server, sweep).await? {
        ring(league, server, timer).await?;
    }
    Ok(())
}
