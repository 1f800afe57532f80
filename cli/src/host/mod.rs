//! Stands in for Lambda, the stream, SQS and Scheduler, and feeds the same handlers they would.
//! The table's index of due jobs is its queue, so nothing pending lives only in memory.

mod clock;
mod live;
mod one_shots;
mod s3;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use anyhow::Result;
use axum::{Router, middleware, response::Response};
pub use clock::MovableClock;
use discord::PublicKey;
use discord_rest::Discord;
use interactions::Interactions;
use jiff::Timestamp;
use league::League;
pub use one_shots::OneShots;
pub use s3::S3;
use store::{FORMAT, TimerEvent};
use tokio::sync::{Mutex, Notify, RwLock};
use worker::{Files, Worker};

pub struct Host {
    pub worker: Worker,
    pub one_shots: Arc<OneShots>,
    next_sweep: Mutex<Timestamp>,
    new_work: Notify,
    is_disk_full: AtomicBool,
    /// Running jobs share it; moving the clock takes it whole, so that no lease runs out under them.
    turn: RwLock<()>,
}

impl Host {
    pub fn new(league: League, discord: Discord, one_shots: OneShots, files: Files) -> Arc<Self> {
        let (one_shots, clock) = (Arc::new(one_shots), league.clone());
        let discord = discord.minding_limits(move || clock.now());
        Arc::new(Self {
            next_sweep: Mutex::new(league.now()),
            worker: Worker { league, discord, scheduler: one_shots.clone(), files },
            one_shots,
            new_work: Notify::new(),
            is_disk_full: AtomicBool::new(false),
            turn: RwLock::new(()),
        })
    }

    pub fn league(&self) -> &League {
        &self.worker.league
    }

    /// The routes of the `interactions` function.
    pub fn router(
        self: &Arc<Self>,
        public_key: PublicKey,
        cdn_url: String,
        deadline: Duration,
    ) -> Router {
        let host = self.clone();
        let wake = move |response: Response| {
            host.new_work.notify_one();
            std::future::ready(response)
        };
        let function =
            Interactions { league: self.league().clone(), public_key, cdn_url, deadline };
        function.router().layer(middleware::map_response(wake))
    }

    /// Runs one-shots and jobs, one at a time, until none is due.
    pub async fn run_due(&self) -> Result<()> {
        loop {
            self.ring_due().await?;
            let due = self.league().store().jobs_due(self.league().now()).await?;
            if due.is_empty() {
                return Ok(());
            }
            for ticket in &due {
                self.worker.work(ticket).await?;
            }
        }
    }

    /// Moves the clock to `until`, stopping for each job and one-shot on the way.
    pub async fn skip_to(&self, clock: &MovableClock, until: Timestamp) -> Result<()> {
        let _alone = self.turn.write().await;
        loop {
            self.run_due().await?;
            if clock.now() >= until {
                return Ok(());
            }
            let job = self.league().store().jobs_due(until).await?.first().map(|ticket| ticket.due);
            let one_shot = self.one_shots.pending().await?.first().map(|one_shot| one_shot.at);
            clock.move_to(job.into_iter().chain(one_shot).fold(until, Timestamp::min));
        }
    }

    pub async fn sweep_if_due(&self) -> Result<()> {
        let (now, mut next) = (self.league().now(), self.next_sweep.lock().await);
        if now < *next {
            return Ok(());
        }
        *next = now + timers::SWEEP_EVERY;
        timers::handle(self.league(), TimerEvent::Sweep { v: FORMAT }).await
    }

    /// A one-shot that fails is not tried again: the sweep rings whatever is overdue.
    async fn ring_due(&self) -> Result<()> {
        let now = self.league().now();
        for one_shot in self.one_shots.pending().await?.iter().take_while(|shot| shot.at <= now) {
            let rung = timers::handle(self.league(), one_shot.event.clone()).await;
            self.one_shots.remove(one_shot).await?;
            rung?;
        }
        Ok(())
    }
}
