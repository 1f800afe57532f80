use std::sync::Arc;

use bucket::Bucket;
use lambda_runtime::{LambdaEvent, service_fn};
use league::League;
use platform::{
    Clock,
    settings::{self, Setting},
};
use serde_json::{Value, json};
use store::Store;
use worker::{
    Files, Worker,
    aws::{Connection, Delivery, EventBridge, Forwarder, work_batch},
};

struct Function {
    league: League,
    connection: Connection,
    scheduler: Arc<EventBridge>,
    forwarder: Forwarder,
    files: Files,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda_runtime::Error> {
    platform::log_as_json();
    let function = &Function::from_settings().await.map_err(|e| e.to_string())?;
    lambda_runtime::run(service_fn(|event: LambdaEvent<Delivery>| async move {
        function.handle(event.payload).await.map_err(|error| format!("{error:#}"))
    }))
    .await
}

impl Function {
    async fn from_settings() -> Result<Self, settings::Error> {
        let aws = platform::aws(platform::BACKGROUND_ATTEMPT).await;
        let setting = |name| Setting::from_template(name).required::<String>();
        let table: String = settings::TABLE_NAME.required()?;
        let store = Store::new(aws_sdk_dynamodb::Client::new(&aws), table);
        let bucket = settings::BUCKET_NAME.optional::<String>()?;
        // The worker gives out no permits, so it needs no origin for them.
        let bucket = bucket.map(|name| Bucket::behind_site(bucket::client(&aws), name));
        Ok(Self {
            files: Files::new(settings::discord_cdn_url()?, bucket),
            league: League::new(store, Clock::system()),
            connection: Connection::from_settings(aws_calls::Aws::new(&aws))?,
            scheduler: Arc::new(EventBridge {
                client: aws_sdk_scheduler::Client::new(&aws),
                group: setting("SCHEDULE_GROUP")?,
                role_arn: setting("SCHEDULER_ROLE_ARN")?,
                timers_arn: setting("TIMERS_ARN")?,
            }),
            forwarder: Forwarder {
                client: aws_sdk_sqs::Client::new(&aws),
                jobs_url: setting("JOBS_QUEUE_URL")?,
                failed_jobs_url: setting("FAILED_JOBS_QUEUE_URL")?,
            },
        })
    }

    async fn handle(&self, delivery: Delivery) -> anyhow::Result<Value> {
        Ok(match delivery {
            Delivery::Stream(rows) => json!(self.forwarder.forward(rows, self.league.now()).await),
            Delivery::Queue(tickets) => {
                let worker = Worker {
                    league: self.league.clone(),
                    discord: self.connection.discord().await?,
                    scheduler: self.scheduler.clone(),
                    files: self.files.clone(),
                };
                json!(work_batch(&worker, tickets).await)
            }
        })
    }
}
