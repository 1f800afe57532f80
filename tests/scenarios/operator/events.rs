//! Each sample in `events/`, fed to its handler as Lambda would feed it.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use aws_sdk_dynamodb::types::AttributeValue;
use aws_sdk_sqs::config::{BehaviorVersion, Credentials, Region};
use axum::{Json, Router, body::to_bytes, http::StatusCode, routing::post};
use bucket::{Folder, Object};
use civbot::data::TABLE;
use harness::{Bot, Options, TableFault, hours};
use ids::{ServerId, UploadId};
use interactions::Interactions;
use league::{
    League,
    uploads::{self, Quotas, Sender},
};
use platform::Clock;
use serde_json::{Value, from_str, json};
use tokio::process::Command;
use tower::ServiceExt;
use worker::aws::{Delivery, Forwarder, work_batch};

use super::program::{has_panel, in_checkout, listen, run};

fn sample(name: &str) -> String {
    fs::read_to_string(in_checkout(&format!("events/{name}.json"))).unwrap()
}

async fn signed(name: &str) -> String {
    let file = in_checkout(&format!("events/{name}.json"));
    run(Command::new(env!("CARGO_BIN_EXE_civbot")).arg("sign-event").arg(file)).await.success()
}

/// The status, and the redirect's target or else the body.
async fn request(function: Router, event: &str) -> (StatusCode, String) {
    let reply = function.oneshot(lambda_http::request::from_str(event).unwrap()).await.unwrap();
    let (head, body) = reply.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap();
    let said = head.headers.get("location").map_or(&body[..], |target| target.as_bytes());
    (head.status, String::from_utf8_lossy(said).into_owned())
}

/// A client for an SQS that keeps the messages sent to it.
async fn sqs(sent: Arc<Mutex<Vec<Value>>>) -> aws_sdk_sqs::Client {
    let keep = async move |body: String| {
        sent.lock().unwrap().push(from_str(&body).unwrap());
        Json(json!({}))
    };
    let config = aws_sdk_sqs::Config::builder()
        .behavior_version(BehaviorVersion::latest())
        .http_client(aws_smithy_http_client::Builder::new().build_http())
        .endpoint_url(listen(Router::new().route("/", post(keep))).await)
        .region(Region::new("test"))
        .credentials_provider(Credentials::new("test", "test", None, None, "test"));
    aws_sdk_sqs::Client::from_conf(config.build())
}

#[test]
fn no_sample_goes_untested() {
    for file in fs::read_dir(in_checkout("events")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap().replace(".json", "");
        assert!(include_str!("events.rs").contains(&format!("\"{name}\"")), "{name} has no test");
    }
}

#[tokio::test]
async fn the_http_samples_are_answered_once_they_are_signed() {
    let bot = Bot::start(Options::default()).await;
    let function = Interactions {
        league: League::new(bot.data.store(), Clock::system()),
        public_key: bot.discord.public_key().parse().unwrap(),
        cdn_url: String::new(),
        deadline: Options::default().deadline,
    };
    let function = function.router();
    assert_eq!(request(function.clone(), &sample("interactions-ping")).await.0, 401);
    for (name, status, part) in [
        ("interactions-ping", 200, r#"{"type":1}"#),
        ("interactions-command", 200, "/guild setup"),
        ("interactions-events-ping", 204, ""),
        ("interactions-events-authorized", 204, ""),
        ("interactions-steam", 307, "steam://joinlobby/8930/"),
    ] {
        let (got, said) = request(function.clone(), &signed(name).await).await;
        assert!(got == status && said.contains(part), "{name}: {got} {said}");
    }
    assert_eq!(bot.pending_jobs().await, 1, "the new server's set-up");

    let site = bot.site(civbot::playground::site_config(&bot.discord, &bot.discord_url, &bot.url));
    let (status, page) = request(site.router(), &sample("site-home")).await;
    assert!(status == 200 && page.contains("Civilization V"));
}

#[tokio::test]
async fn the_stream_sample_becomes_the_queue_sample_which_sets_the_server_up() {
    let bot = Bot::start(Options::default()).await;
    let guild = bot.discord.seed_demo();
    let stream: Value = from_str(&sample("worker-stream")).unwrap();
    let mut put = bot.data.client().put_item().table_name(TABLE);
    for (name, value) in stream["Records"][0]["dynamodb"]["NewImage"].as_object().unwrap() {
        let text = |kind: &str| value[kind].as_str().map(str::to_owned);
        let value = text("S").map(AttributeValue::S).or(text("N").map(AttributeValue::N));
        put = put.item(name, value.unwrap());
    }
    put.send().await.unwrap();

    let sent = Arc::default();
    let (jobs_url, failed_jobs_url) = ("jobs".to_owned(), "failed".to_owned());
    let forwarder = Forwarder { client: sqs(Arc::clone(&sent)).await, jobs_url, failed_jobs_url };
    let Ok(Delivery::Stream(rows)) = serde_json::from_value(stream) else { panic!("not a stream") };
    assert_eq!(forwarder.forward(rows.clone(), bot.now()).await.batch_item_failures, []);
    forwarder.forward(rows, bot.now() - hours(1)).await;

    let Ok(Delivery::Queue(batch)) = from_str(&sample("worker-queue")) else { panic!("not SQS") };
    let message = |delay| json!({ "QueueUrl": "jobs", "MessageBody": batch.records[0].body, "DelaySeconds": delay });
    assert_eq!(*sent.lock().unwrap(), [message(0), message(900)]);
    assert_eq!(work_batch(&bot.host.worker, batch).await.batch_item_failures, []);
    assert!(guild.channel("civ-gathering").is_some());
}

#[tokio::test]
async fn a_message_that_cannot_be_worked_is_left_for_the_queue_to_bring_back() {
    let bot = Bot::start(Options::default()).await;
    let Ok(Delivery::Queue(batch)) = from_str(&sample("worker-queue")) else { panic!("not SQS") };
    let id = batch.records[0].message_id.clone().unwrap();
    bot.spoil("GetItem", TableFault::Throttled, 99);
    let failures = work_batch(&bot.host.worker, batch).await.batch_item_failures;
    assert_eq!(failures.iter().map(|it| &it.item_identifier).collect::<Vec<_>>(), [&id]);
}

#[tokio::test]
async fn the_timer_samples_refresh_the_leaderboard_and_the_panel() {
    let bot = Bot::start(Options::default()).await;
    let guild = bot.discord.seed_demo();
    guild.authorize().await;
    bot.work().await;
    let general = guild.channel("general").unwrap();
    guild.member("Alex").unwrap().command(general, "leaderboard show", json!({})).await;
    bot.wait(hours(1) / 2).await;
    let ring = async |name| {
        timers::handle(bot.host.league(), from_str(&sample(name)).unwrap()).await.unwrap();
    };

    guild.delete_message(guild.messages(guild.channel("civ-gathering").unwrap())[0].id);
    ring("timers-sweep").await;
    bot.work().await;
    assert!(has_panel(&guild));

    bot.clock.move_to(bot.now() + hours(1));
    let before = bot.pending_jobs().await;
    ring("timers-one-shot").await;
    assert!(bot.pending_jobs().await > before);
}

#[tokio::test]
async fn the_arrival_sample_has_its_file_read() {
    let bot = Bot::start(Options::default()).await;
    let (reader, league) = (&bot.s3.reader, bot.host.league());
    let file = Object { folder: Folder::Incoming, server: ServerId(1), upload: UploadId(0xa1) };
    let txn = league.begin(file.server);
    let (sender, quotas) = (Sender::Address("somewhere".to_owned()), Quotas::default());
    uploads::begin_inspection(&txn, file.upload, "game", &sender, quotas).await.unwrap().unwrap();
    txn.commit().await.unwrap();
    let save = sample_save::Game::new([sample_save::Player::new("Olha", "POLAND")]).turn(5);
    reader.bucket.put(&file, save.file()).await.unwrap();

    let encoded = sample("save-reader-arrival").replace("incoming/", "incoming%2F");
    let mut event: Value = from_str(&encoded).unwrap();
    let trial = json!({ "body": r#"{"Service":"Amazon S3","Event":"s3:TestEvent"}"# });
    event["Records"].as_array_mut().unwrap().insert(0, trial);
    save_reader::aws::handle(reader, serde_json::from_value(event).unwrap()).await.unwrap();
    let summary = reader.bucket.summary(&Object { folder: Folder::Inspected, ..file }).await;
    assert_eq!(summary.unwrap().unwrap().slots[0].nick, "Olha");
}
