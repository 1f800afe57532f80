//! Jobs that were given up or are not being run, and `--retry`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use aws_sdk_sqs::{Client, types::QueueAttributeName::ApproximateNumberOfMessages};
use ids::ServerId;
use jiff::SignedDuration;
use store::Ticket;

use super::report::Finding::{self, Fine, Note, Problem};
use crate::{
    deployment::Deployment,
    stack::{Stack, cause},
};

/// A job starts within seconds of its time, and runs for a minute at most.
const STUCK_AFTER: SignedDuration = SignedDuration::from_mins(2);

pub async fn check(bot: &Deployment, only: Option<ServerId>, retry: bool) -> Result<Vec<Finding>> {
    let (store, now) = (bot.league.store(), bot.league.now());
    let chosen = |mut tickets: Vec<Ticket>| {
        tickets.retain(|ticket| only.is_none_or(|server| server == ticket.job.server));
        tickets
    };
    let (failed, again) =
        (chosen(store.failed_jobs().await?), bot.location.command("doctor --retry"));
    let mut findings = Vec::new();

    // The queue is shared by all servers. It is emptied first, so a job that fails anew stays in it.
    if let Some(stack) = bot.stack.as_ref().filter(|_| only.is_none()) {
        let alarm = Alarm::of(stack)?;
        if retry {
            alarm.clear().await.context("cannot empty the failed-jobs queue")?;
        } else if failed.is_empty() && alarm.is_raised().await? {
            findings.push(Note(format!(
                "the failed-jobs alarm is on, though no job is given up now: read the logs of the worker and the timers, then clear it with {again}"
            )));
        }
    }
    if retry && !failed.is_empty() {
        for ticket in &failed {
            store.revive_job(&ticket.job, now).await?;
        }
        findings.push(Note(format!("{} will run again: check back in a minute", failed.len())));
    } else {
        for (cause, count) in causes(bot, &failed).await? {
            findings
                .push(Problem(format!("{count} given up ({cause}): mend that, then run {again}")));
        }
    }

    let stuck = chosen(store.jobs_due(now - STUCK_AFTER).await?).len();
    if stuck > 0 {
        let mend =
            bot.location.either("start `civbot serve`", "read the log of the worker function");
        findings.push(Problem(format!("{stuck} overdue, so nothing is running them: {mend}")));
    }
    if findings.is_empty() {
        findings.push(Fine("none is given up or overdue".to_owned()));
    }
    Ok(findings)
}

/// One outage fails many jobs, so they are counted by cause.
async fn causes(bot: &Deployment, failed: &[Ticket]) -> Result<BTreeMap<String, usize>> {
    let mut causes = BTreeMap::new();
    for ticket in failed {
        if let Some(cause) = bot.league.store().job(&ticket.job).await?.and_then(|row| row.failure)
        {
            *causes.entry(format!("server {}: {cause}", ticket.job.server)).or_default() += 1;
        }
    }
    Ok(causes)
}

/// The failed-jobs queue. Its messages only raise the alarm: the jobs themselves are in the table.
struct Alarm {
    sqs: Client,
    queue: String,
}

impl Alarm {
    fn of(stack: &Stack) -> Result<Self> {
        Ok(Self { sqs: Client::new(&stack.aws), queue: stack.output("FailedJobsQueueUrl")? })
    }

    async fn is_raised(&self) -> Result<bool> {
        let get = self.sqs.get_queue_attributes().queue_url(&self.queue);
        let found = get.attribute_names(ApproximateNumberOfMessages).send().await.map_err(cause)?;
        let count = found.attributes().and_then(|all| all.get(&ApproximateNumberOfMessages));
        Ok(count.is_some_and(|count| count != "0"))
    }

    /// Not a purge, which would go on deleting new messages for a minute.
    async fn clear(&self) -> Result<()> {
        loop {
            let receive = self.sqs.receive_message().queue_url(&self.queue);
            let receive = receive.max_number_of_messages(10).wait_time_seconds(1);
            let batch = receive.send().await.map_err(cause)?.messages.unwrap_or_default();
            if batch.is_empty() {
                return Ok(());
            }
            for message in batch {
                let delete = self.sqs.delete_message().queue_url(&self.queue);
                delete.set_receipt_handle(message.receipt_handle).send().await.map_err(cause)?;
            }
        }
    }
}
