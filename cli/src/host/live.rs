//! The host running by itself, in real time.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use anyhow::Result;
use store::JobRef;
use tokio::{
    task::{Id, JoinError, JoinSet},
    time::sleep,
};

use super::Host;

const JOBS_AT_ONCE: usize = 16;
/// Also how soon work that another process has committed is noticed.
const POLL: Duration = Duration::from_secs(1);
/// A reply's token works only once Discord has the answer, so a job does well to start just after.
const ANSWER_HEAD_START: Duration = Duration::from_millis(40);

#[derive(Default)]
struct Running {
    tasks: JoinSet<()>,
    jobs: HashMap<Id, JobRef>,
}

impl Host {
    /// Never returns.
    pub async fn run(self: Arc<Self>) {
        tokio::join!(self.run_timers(), self.run_jobs());
    }

    async fn run_timers(&self) {
        loop {
            let turn = self.turn.read().await;
            if let Err(error) = self.ring_due().await.and(self.sweep_if_due().await) {
                tracing::error!("a timer failed: {error:#}");
            }
            drop(turn);
            sleep(POLL).await;
        }
    }

    async fn run_jobs(self: &Arc<Self>) {
        let mut running = Running::default();
        loop {
            let pause = self.start_due(&mut running).await.unwrap_or_else(|error| {
                tracing::error!("could not list the jobs: {error:#}");
                POLL
            });
            // Presses come first, so that under load one listing serves many jobs.
            tokio::select! {
                biased;
                () = self.new_work.notified() => sleep(ANSWER_HEAD_START).await,
                Some(ended) = running.tasks.join_next_with_id() => {
                    self.forget(&mut running, ended).await;
                }
                () = sleep(pause) => {}
            }
            while let Some(ended) = running.tasks.try_join_next_with_id() {
                self.forget(&mut running, ended).await;
            }
        }
    }

    /// Returns how long until the next job is due.
    async fn start_due(self: &Arc<Self>, running: &mut Running) -> Result<Duration> {
        // A job that cannot be marked as done would repeat its calls to Discord at every turn.
        if self.is_disk_full.load(Relaxed) {
            if self.league().store().try_writing().await.is_err() {
                return Ok(POLL);
            }
            self.is_disk_full.store(false, Relaxed);
        }
        let horizon = self.league().now() + POLL;
        for ticket in self.league().store().jobs_due(horizon).await? {
            let early = ticket.due.duration_since(self.league().now());
            if early.is_positive() {
                return Ok(early.unsigned_abs());
            }
            if running.jobs.values().any(|job| *job == ticket.job) {
                continue;
            }
            if running.jobs.len() >= JOBS_AT_ONCE
                && let Some(ended) = running.tasks.join_next_with_id().await
            {
                self.forget(running, ended).await;
            }
            let (host, job) = (self.clone(), ticket.job.clone());
            let task = running.tasks.spawn(async move {
                let _turn = host.turn.read().await;
                if let Err(error) = host.worker.work(&ticket).await {
                    tracing::error!(job = ticket.job.id, "could not work on a job: {error}");
                    host.is_disk_full.fetch_or(matches!(error, store::Error::DiskFull), Relaxed);
                    sleep(POLL).await;
                }
            });
            running.jobs.insert(task.id(), job);
        }
        Ok(POLL)
    }

    async fn forget(&self, running: &mut Running, ended: Result<(Id, ()), JoinError>) {
        let id = ended.as_ref().map_or_else(JoinError::id, |(id, ())| *id);
        if let (Some(job), Err(panic)) = (running.jobs.remove(&id), ended) {
            // Otherwise it would be started again at once, for ever.
            let _ = self.league().store().give_up_job(&job, &panic.to_string()).await;
        }
    }
}
