use std::{
    net::Ipv4Addr,
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::Router;
use civbot::{
    data::{self, Data},
    host::{Host, MovableClock, OneShots, S3},
    register::register,
};
use discord_rest::Discord;
use ids::{ApplicationId, Token};
use jiff::{SignedDuration, Timestamp};
use league::League;
use serde_json::{Value, json};
use standin::StandIn;
use store::Store;
use tempfile::TempDir;
use tokio::net::TcpListener;
use worker::Files;

use crate::{
    openapi,
    table::{Call, Table, TableFault},
};

/// Long enough that a busy machine fails no test.
pub(crate) const PATIENT: Duration = Duration::from_secs(120);

pub fn seconds(seconds: i64) -> SignedDuration {
    SignedDuration::from_secs(seconds)
}

pub fn minutes(minutes: i64) -> SignedDuration {
    SignedDuration::from_mins(minutes)
}

pub fn hours(hours: i64) -> SignedDuration {
    SignedDuration::from_hours(hours)
}

#[derive(Clone, Copy)]
pub struct Options {
    /// Whether `register` has uploaded the emojis and the public address.
    pub registered: bool,
    /// Discord's rate limits refill only as a test moves the clock.
    pub rate_limits: bool,
    pub deadline: Duration,
    /// For tests of jobs that are meant to be given up.
    pub jobs_may_fail: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { registered: false, rate_limits: false, deadline: PATIENT, jobs_may_fail: false }
    }
}

/// One bot and its Discord.
pub struct Bot {
    pub discord: StandIn,
    pub discord_url: String,
    pub host: Arc<Host>,
    pub clock: MovableClock,
    /// Of the bot's own routes.
    pub url: String,
    pub http: reqwest::Client,
    /// The embedded database, past the proxy.
    pub data: Data,
    /// It reads no upload until a test calls [`S3::catch_up`].
    pub s3: Arc<S3>,
    pub s3_folder: TempDir,
    table: Table,
    options: Options,
}

impl Bot {
    pub async fn start(options: Options) -> Arc<Self> {
        static START: LazyLock<Timestamp> =
            LazyLock::new(|| "2026-09-12T18:00:00Z".parse().unwrap());
        let clock = MovableClock::stopped_at(*START);
        let reader = clock.clone();
        let discord = StandIn::new(standin::Config {
            clock: Arc::new(move || reader.now()),
            answer_deadline: PATIENT * 2,
            rate_limits: options.rate_limits,
            ..standin::Config::default()
        })
        .unwrap();
        // These calls are all plain HTTP, and loading the system's certificates is slow.
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]);
        let http = http.redirect(reqwest::redirect::Policy::none()).build().unwrap();

        let data = Data::in_memory().await.unwrap();
        let table = Table::before(data.url(), http.clone()).on(clock.clone());
        let store = Store::new(data::client_for(&serve(table.router()).await), data::TABLE);
        let (application, token) =
            (ApplicationId(discord.application_id()), Token::new(discord.bot_token()));
        let discord_url = serve(discord.router()).await;
        let rest = Discord::new(&discord_url, application, token).unwrap();
        let one_shots = OneShots::open(data.client()).await.unwrap();
        let (league, s3_folder) = (League::new(store, clock.reader()), TempDir::new().unwrap());
        let s3 = S3::open(s3_folder.path(), league.clone(), PATIENT).await.unwrap();
        discord.set_cdn_url(&discord_url);
        let files =
            Files { cdn_url: discord_url.clone(), time_limit: PATIENT, bucket: Some(s3.bucket()) };
        let host = Host::new(league, rest.clone(), one_shots, files);
        let (key, cdn) =
            (discord.public_key().parse().unwrap(), "https://cdn.discordapp.com".to_owned());
        let url = serve(host.router(key, cdn, options.deadline)).await;

        if options.registered {
            register(&rest, host.league(), Some(&url)).await.unwrap();
        } else {
            rest.set_commands(cards::commands::definitions()).await.unwrap();
            discord.set_endpoints(format!("{url}/interactions"), format!("{url}/events"));
        }
        Arc::new(Self {
            discord,
            discord_url,
            host,
            clock,
            url,
            http,
            data,
            s3,
            s3_folder,
            table,
            options,
        })
    }

    /// The `site` function, on this bot's table. Most tests want [`Server::site`](crate::Server::site).
    pub fn site(&self, config: site::Config) -> site::Site {
        site::Site::new(self.host.league().clone(), self.s3.bucket(), config)
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Runs the jobs that are due now.
    pub async fn work(&self) {
        // Boxed, or each press would make its test's future larger.
        Box::pin(self.wait(SignedDuration::ZERO)).await;
    }

    /// Lets time pass, with its jobs and one-shots but without the sweep.
    pub async fn wait(&self, span: SignedDuration) {
        self.host.skip_to(&self.clock, self.now() + span).await.unwrap();
        let store = self.data.store();
        if let Some(failed) =
            store.failed_jobs().await.unwrap().first().filter(|_| !self.options.jobs_may_fail)
        {
            panic!("a job was given up: {:?}", store.job(&failed.job).await);
        }
    }

    /// Answers the site's questions about its visitors, and runs no other job.
    pub(crate) async fn check_members(&self) {
        let store = self.data.store();
        for ticket in store.jobs_due(self.now()).await.unwrap() {
            let row = store.job(&ticket.job).await.unwrap();
            if row.is_some_and(|row| matches!(row.job, Ok(store::Job::CheckMember { .. }))) {
                self.host.worker.work(&ticket).await.unwrap();
            }
        }
    }

    /// Runs the sweep if five minutes have passed since the last, and the jobs it makes.
    pub async fn sweep(&self) {
        self.host.sweep_if_due().await.unwrap();
        self.work().await;
    }

    /// How many jobs are still to run, now or later.
    pub async fn pending_jobs(&self) -> usize {
        self.data.store().jobs_due(Timestamp::MAX).await.unwrap().len()
    }

    /// Every row of the table, in DynamoDB's own JSON.
    pub async fn rows(&self) -> Vec<Value> {
        let (mut rows, mut scan) = (Vec::new(), json!({ "TableName": data::TABLE }));
        loop {
            let mut page = self.table.call("Scan", &scan).await;
            rows.append(page["Items"].as_array_mut().unwrap());
            let Some(last) = page.get("LastEvaluatedKey") else { return rows };
            scan["ExclusiveStartKey"] = last.clone();
        }
    }

    /// Writes a row as it is given, past the bot's own types.
    pub async fn put_row(&self, row: &Value) {
        self.table.call("PutItem", &json!({ "TableName": data::TABLE, "Item": row })).await;
    }

    /// The calls to the table since this was last asked.
    pub fn table_calls(&self) -> Vec<Call> {
        std::mem::take(&mut self.table.calls.lock().unwrap())
    }

    /// Spoils the next calls of `operation`. The SDK itself tries each call three times.
    pub fn spoil(&self, operation: &str, fault: TableFault, times: usize) {
        self.table.faults.lock().unwrap().extend(vec![(operation.to_owned(), fault); times]);
    }

    /// Takes back what is left of [`Bot::spoil`].
    pub fn mend_table(&self) {
        self.table.faults.lock().unwrap().clear();
    }

    /// Does `meanwhile` between the arrival of a [`TableFault::Held`] call and its effect.
    pub async fn while_held(&self, meanwhile: impl Future<Output = ()>) {
        tokio::time::timeout(PATIENT, self.table.gate.wait()).await.expect("no call was held");
        meanwhile.await;
        self.table.gate.wait().await;
    }

    /// Posts `body` to one of the bot's routes, signed as Discord would.
    pub async fn post_signed(&self, route: &str, body: &[u8]) -> reqwest::Response {
        let (timestamp, signature) = self.discord.sign(body);
        (self.http.post(format!("{}{route}", self.url)).body(body.to_vec()))
            .header("X-Signature-Timestamp", timestamp)
            .header("X-Signature-Ed25519", signature)
            .send()
            .await
            .unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.discord.violations(), [""; 0], "the bot broke Discord's contract");
            assert_eq!(
                openapi::breaches(&self.discord),
                [""; 0],
                "the bot broke Discord's OpenAPI"
            );
        }
    }
}

pub(crate) async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    (listener, url)
}

async fn serve(routes: Router) -> String {
    let (listener, url) = listen().await;
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}
