//! The `site` function. Its template gives it the table, the bucket, and where its secrets are.

use bucket::Bucket;
use league::League;
use platform::{
    Clock,
    settings::{self, Setting},
};
use site::{Config, Site};
use store::Store;

const CLIENT_SECRET: Setting = Setting::from_template("DISCORD_CLIENT_SECRET_PARAMETER");
const STEAM_KEY: Setting = Setting::from_template("STEAM_API_KEY_PARAMETER");

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda_http::Error> {
    platform::log_as_json();
    lambda_http::run(site().await.map_err(|e| e.to_string())?.router()).await
}

async fn site() -> anyhow::Result<Site> {
    let aws = platform::aws(platform::BACKGROUND_ATTEMPT).await;
    let ssm = aws_calls::Aws::new(&aws);
    let mut config = Config::from_settings()?;
    config.client_secret = config.client_secret.or_in_ssm(&ssm, CLIENT_SECRET.optional()?);
    config.steam_key = config.steam_key.or_in_ssm(&ssm, STEAM_KEY.optional()?);
    let table: String = settings::TABLE_NAME.required()?;
    let store = Store::new(aws_sdk_dynamodb::Client::new(&aws), table);
    let bucket: String = settings::BUCKET_NAME.required()?;
    let bucket = Bucket::new(bucket::client(&aws), bucket).await?;
    Ok(Site::new(League::new(store, Clock::system()), bucket, config))
}
