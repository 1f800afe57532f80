//! Carries out stored jobs: everything that calls Discord or Scheduler.
//!
//! A job's row is its whole state. Done deletes it, a retry moves its due time, and giving up
//! marks it failed. On AWS the stream turns those changes into queue messages (see [`aws`]).

mod announce;
mod attachments;
pub mod aws;
mod checkup;
mod corrections;
mod dispatch;
mod draw;
mod error;
pub mod film;
mod final_tables;
mod history;
mod imports;
mod leaderboard;
mod lease;
mod members;
pub mod picture;
mod poll;
mod ratings;
mod recaps;
mod replies;
mod roles;
mod run;
mod saves;
mod schedule;
mod setup;
mod stats;
mod thread;
mod trouble;
mod unreadable;
mod upgrade;

use std::sync::Arc;

pub use checkup::check_up;
use discord_rest::Discord;
use error::{FIRST_RETRY, JobError, LONGEST_WAIT};
use ids::ServerId;
use league::League;
pub use run::Files;
use run::Run;
pub use schedule::{OneShot, Scheduler};
use screens::Post;
use store::{JobRef, Ticket, Txn};

#[derive(Clone)]
pub struct Worker {
    pub league: League,
    pub discord: Discord,
    pub scheduler: Arc<dyn Scheduler>,
    pub files: Files,
}

impl Worker {
    /// Runs the ticket's job, unless it is done, given up, or has been given a later ticket.
    ///
    /// # Errors
    /// Only if the job's row could not be read or updated. The ticket is then to be tried again.
    pub async fn work(&self, ticket: &Ticket) -> Result<(), store::Error> {
        let (store, name) = (self.league.store(), &ticket.job);
        let row = store.job(name).await?;
        let Some(row) = row.filter(|row| row.failure.is_none() && row.due <= ticket.due) else {
            return Ok(());
        };
        let run = Run {
            league: &self.league,
            discord: &self.discord,
            scheduler: self.scheduler.as_ref(),
            files: &self.files,
            server: name.server,
            job_id: &name.id,
            first_due: row.first_due,
            began: self.league.now(),
        };
        let outcome = match &row.job {
            Ok(job) => run.carry_out(job).await,
            // The site's stack may be a release ahead for a while.
            Err(error @ store::Error::NewerFormat { .. }) => Err(JobError::later(error)),
            Err(error) => Err(JobError::Fault(error.to_string())),
        };
        match outcome {
            Ok(()) | Err(JobError::Removed) => store.finish_job(name, row.due).await,
            Err(JobError::Fault(cause)) => self.give_up(name, &cause).await,
            Err(JobError::Later { wait, backoff, cause, stale }) => {
                let now = self.league.now();
                if row.is_spent(now) {
                    return self.give_up(name, &cause).await;
                }
                let wait = backoff.pause(wait, (name, &row), now).clamp(FIRST_RETRY, LONGEST_WAIT);
                tracing::info!(server = %name.server, job = name.id, cause, ?wait, "a job will run again");
                let postponed = store.postpone_job(name, now + wait).await;
                // Another run may have finished the job, and so taken the retry away.
                if let Some(post) = stale
                    && !(postponed.is_ok() && matches!(store.job(name).await, Ok(Some(_))))
                {
                    self.redraw_later(name.server, post).await?;
                }
                postponed
            }
        }
    }

    /// Nothing would try this again, so it has its own retries.
    async fn redraw_later(&self, server: ServerId, post: Post) -> Result<(), store::Error> {
        let redraw = |txn: Txn| async move {
            txn.redraw_later(post);
            Ok(())
        };
        match self.league.transact(server, redraw).await {
            Err(league::Error::Store(error)) => Err(error),
            _ => Ok(()),
        }
    }

    async fn give_up(&self, name: &JobRef, cause: &str) -> Result<(), store::Error> {
        tracing::error!(server = %name.server, job = name.id, cause, "gave up on a job");
        self.league.store().give_up_job(name, cause).await
    }
}
