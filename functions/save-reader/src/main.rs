use aws_lambda_events::sqs::SqsEvent;
use bucket::Bucket;
use lambda_runtime::{LambdaEvent, service_fn};
use league::League;
use platform::{Clock, settings};
use save_reader::{Reader, TIME_LIMIT};
use store::Store;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda_runtime::Error> {
    platform::log_as_json();
    let reader = &from_settings().await.map_err(|error| format!("{error:#}"))?;
    lambda_runtime::run(service_fn(|event: LambdaEvent<SqsEvent>| async move {
        save_reader::aws::handle(reader, event.payload).await.map_err(|error| format!("{error:#}"))
    }))
    .await
}

async fn from_settings() -> anyhow::Result<Reader> {
    let aws = platform::aws(platform::BACKGROUND_ATTEMPT).await;
    let table: String = settings::TABLE_NAME.required()?;
    let bucket: String = settings::BUCKET_NAME.required()?;
    let store = Store::new(aws_sdk_dynamodb::Client::new(&aws), table);
    Ok(Reader {
        league: League::new(store, Clock::system()),
        bucket: Bucket::new(bucket::client(&aws), bucket).await?,
        time_limit: TIME_LIMIT,
    })
}
