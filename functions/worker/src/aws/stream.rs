use aws_lambda_events::{
    dynamodb::{Event, EventRecord},
    streams::{DynamoDbBatchItemFailure, DynamoDbEventResponse},
};
use aws_sdk_sqs::{Client, error::DisplayErrorContext};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use store::{Ticket, table};

use crate::error::LONGEST_WAIT;

/// Turns each new or rescheduled job into a queue message. All servers share the stream's shards,
/// so no job is carried out here.
pub struct Forwarder {
    pub client: Client,
    pub jobs_url: String,
    pub failed_jobs_url: String,
}

impl Forwarder {
    pub async fn forward(&self, event: Event, now: Timestamp) -> DynamoDbEventResponse {
        let sent = futures::future::join_all(event.records.iter().map(|r| self.send(r, now))).await;
        let mut response = DynamoDbEventResponse::default();
        for (record, outcome) in event.records.iter().zip(sent) {
            if let Err(error) = outcome {
                tracing::error!(error, "could not queue a job");
                let mut failure = DynamoDbBatchItemFailure::default();
                failure.item_identifier.clone_from(&record.change.sequence_number);
                response.batch_item_failures.push(failure);
            }
        }
        response
    }

    async fn send(&self, record: &EventRecord, now: Timestamp) -> Result<(), String> {
        let row = json!(record.change.new_image);
        let text = |name: &str, kind: &str| row[name][kind].as_str().unwrap_or_default();
        let due = text(table::DUE, "N").parse().unwrap_or_default();
        let Some(ticket) = Ticket::of_row(text(table::PARTITION, "S"), text(table::SORT, "S"), due)
        else {
            return Ok(());
        };
        let (queue, delay) = match text(table::DUTY, "S") {
            table::PENDING_JOB => (&self.jobs_url, ticket.due.duration_since(now)),
            table::FAILED_JOB => (&self.failed_jobs_url, SignedDuration::ZERO),
            _ => return Ok(()),
        };
        let delay = delay.clamp(SignedDuration::ZERO, LONGEST_WAIT).as_secs_f64().ceil() as i32;
        let send = self.client.send_message().queue_url(queue).delay_seconds(delay);
        let sent = send.message_body(json!(ticket).to_string()).send().await;
        sent.map(drop).map_err(|error| DisplayErrorContext(error).to_string())
    }
}
