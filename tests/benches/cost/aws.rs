//! Invokes the handlers as the templates would, one event at a time, and bills each invocation.

use std::{collections::HashMap, mem::take, sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use harness::Bot;
use jiff::{SignedDuration, Timestamp};
use save_reader::Reader;
use standin::Answer;
use store::{FORMAT, Ticket, TimerEvent};
use tokio::sync::Mutex;
use worker::{Files, OneShot, Scheduler, Worker};

use super::{
    bill::{self, Bill, GB},
    s3::S3,
    stacks,
    table::Table,
};

// How long an invocation takes is a model, in milliseconds. Its calls are made one after another.
const READ_MS: f64 = 10.0;
/// A write, or any call to SQS, SSM or Scheduler.
const WRITE_MS: f64 = 25.0;
const S3_MS: f64 = 100.0;
const DISCORD_MS: f64 = 250.0;
const DOWNLOAD_MS: f64 = 1000.0;
const COLD_START_MS: f64 = 300.0;
// These are on a whole CPU. A function with less memory has its share of one.
const CPU_MS_TO_BEGIN: f64 = 2.0;
const CPU_MS_PER_CALL: f64 = 1.0;
const CPU_MS_PER_FILE: f64 = 300.0;
const MEGABYTES_PER_CPU: f64 = 1769.0;

/// A function starts cold after this long unused, and once it has lived this long.
const GOES_COLD: SignedDuration = SignedDuration::from_mins(10);
const LIFE: SignedDuration = SignedDuration::from_hours(2);
const LAMBDAS_LOG_BYTES: f64 = 800.0;
/// For each invocation, though few of them log a line.
const OUR_LOG_BYTES: f64 = 200.0;
const HEADER_BYTES: f64 = 500.0;
const PICTURE_BYTES: f64 = 100_000.0;
const LONGEST_DELAY: SignedDuration = SignedDuration::from_mins(15);

pub struct Aws {
    bot: Arc<Bot>,
    worker: Worker,
    reader: Reader,
    table: Table,
    s3: Arc<Mutex<S3>>,
    schedules: Arc<Schedules>,
    /// What is to come, in the order it was called for.
    events: Vec<(Timestamp, Event)>,
    /// When each function last started cold, and when it last ran.
    warmth: HashMap<&'static str, (Timestamp, Timestamp)>,
    bill: Bill,
}

enum Event {
    Ring(TimerEvent),
    Ticket(Ticket, String),
    Arrival(String),
}

/// What an invocation does that leaves no trace in the table, the bucket or Discord.
#[derive(Default)]
struct Unseen {
    calls: usize,
    files: usize,
}

#[derive(Default)]
struct Schedules(Mutex<Vec<OneShot>>);

#[async_trait::async_trait]
impl Scheduler for Schedules {
    async fn arm(&self, one_shot: &OneShot) -> Result<()> {
        self.0.lock().await.push(one_shot.clone());
        Ok(())
    }
}

impl Aws {
    /// Takes over from the embedded host.
    pub async fn around(bot: &Arc<Bot>) -> Result<Self> {
        ensure!(bot.pending_jobs().await == 0, "the set-up has left jobs behind");
        let ((s3, bucket), schedules) = (S3::start().await?, Arc::<Schedules>::default());
        let files = Files { bucket: Some(bucket.clone()), ..bot.host.worker.files.clone() };
        let armed = bot.host.one_shots.pending().await?.into_iter();
        let mut events: Vec<_> = armed.map(|shot| (shot.at, Event::Ring(shot.event))).collect();
        events
            .push((bot.now() + timers::SWEEP_EVERY, Event::Ring(TimerEvent::Sweep { v: FORMAT })));
        bot.table_calls();
        bot.discord.take_requests();
        Ok(Self {
            worker: Worker { scheduler: schedules.clone(), files, ..bot.host.worker.clone() },
            reader: Reader {
                league: bot.host.league().clone(),
                bucket,
                time_limit: Duration::from_secs(120),
            },
            table: Table::of(bot).await,
            bot: bot.clone(),
            warmth: HashMap::new(),
            bill: Bill::default(),
            s3,
            schedules,
            events,
        })
    }

    /// What has been used since this was last asked.
    pub fn take_bill(&mut self) -> Bill {
        take(&mut self.bill)
    }

    /// What it costs to keep everything stored so far for a month.
    pub async fn storage(&self) -> Bill {
        let (mut bill, rows) = (Bill::default(), self.table.bytes(self.bot.now()) / GB);
        bill.add("storage", bill::ROWS_KEPT, rows);
        bill.add("storage", bill::RECOVERY, if stacks::has_recovery() { rows } else { 0.0 });
        bill.add("storage", bill::OBJECTS_KEPT, self.s3.lock().await.bytes() / GB);
        bill
    }

    /// Bills an interaction that has just been answered.
    pub async fn answered(&mut self, answer: &Answer) -> Result<()> {
        ensure!(answer.failure.is_none(), "a press got no answer: {:?}", answer.failure);
        self.bill.add("presses", bill::API_REQUESTS, 1.0);
        self.bill.add(
            "presses",
            bill::SENT,
            (answer.raw.to_string().len() as f64 + HEADER_BYTES) / GB,
        );
        self.invoked("Interactions", "presses", Unseen::default()).await
    }

    pub async fn pass(&mut self, span: SignedDuration) -> Result<()> {
        let until = self.bot.now() + span;
        while let Some(next) = (0..self.events.len()).min_by_key(|index| self.events[*index].0)
            && self.events[next].0 <= until
        {
            let (at, event) = self.events.remove(next);
            self.bot.clock.move_to(at);
            self.deliver(event).await?;
        }
        self.bot.clock.move_to(until);
        Ok(())
    }

    async fn deliver(&mut self, event: Event) -> Result<()> {
        let (now, league) = (self.bot.now(), self.bot.host.league());
        match event {
            Event::Ring(event) => {
                let is_sweep = matches!(event, TimerEvent::Sweep { .. });
                if is_sweep {
                    self.events.push((now + timers::SWEEP_EVERY, Event::Ring(event.clone())));
                }
                timers::handle(league, event).await?;
                let cause = if is_sweep { "sweeps" } else { "one-shots" };
                self.bill.add(cause, bill::RINGS, 1.0);
                self.invoked("Timers", cause, Unseen::default()).await
            }
            Event::Ticket(ticket, kind) => {
                if ticket.due > now {
                    league.store().postpone_job(&ticket.job, ticket.due).await?;
                } else {
                    self.worker.work(&ticket).await?;
                }
                // Each is sent, received and deleted alone, and each run asks SSM about the token.
                self.bill.add(&kind, bill::QUEUE_REQUESTS, 3.0);
                self.invoked("Worker", &kind, Unseen { calls: 1, files: 0 }).await
            }
            Event::Arrival(key) => {
                let puts = self.s3.lock().await.puts;
                self.reader.arrived(&key).await?;
                let files = usize::from(self.s3.lock().await.puts > puts);
                self.bill.add("reading saves", bill::QUEUE_REQUESTS, 3.0);
                self.invoked("SaveReader", "reading saves", Unseen { calls: 0, files }).await
            }
        }
    }

    /// Bills all that has happened since the last invocation, and queues what follows from it.
    async fn invoked(&mut self, function: &'static str, cause: &str, unseen: Unseen) -> Result<()> {
        let (now, mut waits, mut files) =
            (self.bot.now(), vec![WRITE_MS; unseen.calls], unseen.files);
        for call in self.bot.table_calls() {
            let units = self.table.meter(&call)?;
            self.bill.add(cause, bill::READS, units.read);
            self.bill.add(cause, bill::WRITES, units.written);
            waits.push(if units.written > 0.0 { WRITE_MS } else { READ_MS });
            if let Some((_, kind)) = units.tickets.first() {
                // The stream's forwarder sends a commit's tickets side by side.
                self.ran("Worker", kind, WRITE_MS, units.tickets.len() as f64 * CPU_MS_PER_CALL)?;
            }
            for (ticket, kind) in units.tickets {
                let at = ticket.due.clamp(now, now + LONGEST_DELAY);
                self.events.push((at, Event::Ticket(ticket, kind)));
            }
        }
        for request in self.bot.discord.take_requests() {
            // That is how the bot learns that an old thread is archived.
            let is_archived = request.reply["code"] == discord_rest::code::THREAD_ARCHIVED;
            let (method, path, reply) = (&request.method, &request.path, &request.reply);
            ensure!(
                request.status < 400 || is_archived,
                "Discord refused {method} {path}: {reply}"
            );
            let pictures = request.files.len() as f64 * PICTURE_BYTES;
            let bytes = request.body.to_string().len() as f64 + HEADER_BYTES + pictures;
            self.bill.add(cause, bill::SENT, bytes / GB);
            waits.push(DISCORD_MS);
            files += request.files.len();
        }
        for OneShot { at, event, .. } in take(&mut *self.schedules.0.lock().await) {
            self.events.push((at, Event::Ring(event)));
            waits.push(WRITE_MS);
        }
        let mut s3 = self.s3.clone().lock_owned().await;
        for (item, count) in [(bill::PUTS, take(&mut s3.puts)), (bill::GETS, take(&mut s3.gets))] {
            self.bill.add(cause, item, count.into());
            waits.extend((0..count).map(|_| S3_MS));
        }
        for key in take(&mut s3.arrivals) {
            self.events.push((now + SignedDuration::from_secs(2), Event::Arrival(key)));
            // The worker has downloaded it.
            waits.extend((function == "Worker").then_some(DOWNLOAD_MS));
        }
        let cpu = waits.len() as f64 * CPU_MS_PER_CALL + files as f64 * CPU_MS_PER_FILE;
        self.ran(function, cause, waits.iter().sum(), cpu)
    }

    fn ran(&mut self, name: &'static str, cause: &str, waiting: f64, cpu: f64) -> Result<()> {
        let (now, function) = (self.bot.now(), stacks::function(name)?);
        let is_warm =
            |(born, ran): &&(Timestamp, Timestamp)| now < *born + LIFE && now < *ran + GOES_COLD;
        let born = self.warmth.get(name).filter(is_warm).map(|(born, _)| *born);
        self.warmth.insert(name, (born.unwrap_or(now), now));
        let share = (function.megabytes / MEGABYTES_PER_CPU).min(1.0);
        let mut millis = waiting + (CPU_MS_TO_BEGIN + cpu) / share;
        if born.is_none() {
            millis += COLD_START_MS;
            self.bill.add(cause, bill::DECRYPTIONS, if name == "Worker" { 1.0 } else { 0.0 });
        }
        self.bill.add(cause, bill::INVOCATIONS, 1.0);
        self.bill.add(cause, function.time, millis / 1000.0 * function.megabytes / 1024.0);
        let logged = OUR_LOG_BYTES + if function.is_logged { LAMBDAS_LOG_BYTES } else { 0.0 };
        self.bill.add(cause, bill::LOGS, logged / GB);
        Ok(())
    }
}
