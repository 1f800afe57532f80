//! The embedded DynamoDB: dynoxide on SQLite, reached through the real SDK.

mod direct;
pub mod disk;

use std::{
    fs::{File, TryLockError},
    net::{Ipv4Addr, TcpListener},
    path::Path,
    sync::OnceLock,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use aws_sdk_dynamodb::{
    Client, Config,
    config::{BehaviorVersion, Builder, Credentials, Region, retry::RetryConfig},
};
use direct::Direct;
use dynoxide::Database;
use store::Store;
use tokio::runtime::Handle;

pub const TABLE: &str = "civbot-league";
const DATABASE_FILE: &str = "civbot.db";
pub(crate) const BUCKET_FOLDER: &str = "bucket";
/// How far a playground's clock has been skipped, in milliseconds. It also marks the folder as one.
pub(crate) const CLOCK_FILE: &str = "playground-clock";
const LOCK_FILE: &str = "host.lock";
/// Nothing depends on an expired row being gone; this only saves disk.
const EXPIRE_EVERY: Duration = Duration::from_secs(60 * 60);

/// A running embedded database with the bot's table in it.
pub struct Data {
    database: Database,
    pub(crate) direct: Client,
    runtime: Handle,
    url: OnceLock<String>,
}

impl Data {
    /// Several processes may have one folder open, so operator commands work beside `serve`.
    pub async fn open(folder: &Path) -> Result<Self> {
        create_folder(folder)?;
        let file = folder.join(DATABASE_FILE);
        // SQLite gives its journals the permissions of the database.
        disk::create_file(&file).with_context(|| unusable(folder))?;
        for name in files().iter().map(String::as_str).chain([BUCKET_FOLDER]) {
            disk::make_private(&folder.join(name));
        }
        let opened = Database::new(&file.to_string_lossy()).map_err(anyhow::Error::from);
        let started = async { Self::start(opened?, Some(folder)).await }.await;
        if started.is_err() && disk::is_full(folder) {
            bail!(disk::full(folder));
        }
        started.with_context(|| {
            format!(
                "cannot use {}: restore it from a backup, or choose another folder with --data",
                file.display()
            )
        })
    }

    pub async fn in_memory() -> Result<Self> {
        Self::start(Database::memory()?, None).await
    }

    pub fn exists_in(folder: &Path) -> bool {
        folder.join(DATABASE_FILE).exists()
    }

    /// Opens the database on a loopback port, with no authentication. `civbot` itself never does.
    ///
    /// # Panics
    /// If no port is to be had.
    pub fn url(&self) -> &str {
        self.url.get_or_init(|| self.listen().expect("a loopback port is free"))
    }

    /// For any operation, by way of [`Self::url`].
    pub fn client(&self) -> Client {
        client_for(self.url())
    }

    pub fn store(&self) -> Store {
        Store::new(self.direct.clone(), TABLE)
    }

    async fn start(database: Database, folder: Option<&Path>) -> Result<Self> {
        let config = config("http://embedded.invalid");
        let config = config.http_client(Direct::to(database.clone(), folder)?.http_client());
        let direct = Client::from_conf(config.build());
        let data = Self { database, direct, runtime: Handle::current(), url: OnceLock::new() };
        data.store().create_table().await?;
        tokio::spawn(expire_rows(data.database.clone()));
        Ok(data)
    }

    fn listen(&self) -> Result<String> {
        let _entered = self.runtime.enter();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let url = format!("http://{}", listener.local_addr()?);
        tokio::spawn(dynoxide::server::serve_on(listener.try_into()?, self.database.clone()));
        Ok(url)
    }
}

/// The database's files in its folder, SQLite's journals included.
pub fn files() -> [String; 3] {
    ["-wal", "-shm", ""].map(|suffix| format!("{DATABASE_FILE}{suffix}"))
}

/// A client that reads nothing from the environment, so it can reach only `url`.
pub fn client_for(url: &str) -> Client {
    let http = aws_smithy_http_client::Builder::new().build_http();
    Client::from_conf(config(url).http_client(http).build())
}

fn config(url: &str) -> Builder {
    Config::builder()
        .behavior_version(BehaviorVersion::latest())
        .endpoint_url(url)
        .region(Region::new("embedded"))
        .credentials_provider(Credentials::new("embedded", "embedded", None, None, "civbot"))
        .retry_config(RetryConfig::standard().with_initial_backoff(Duration::from_millis(25)))
}

/// Held for as long as a host runs on the folder; the system lets go of it however the host ends.
pub fn lock(folder: &Path) -> Result<File> {
    create_folder(folder)?;
    let file = File::create(folder.join(LOCK_FILE)).with_context(|| unusable(folder))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another civbot is already running on {}: stop it, or choose another folder with --data",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(|| unusable(folder)),
    }
}

fn create_folder(folder: &Path) -> Result<()> {
    disk::create_folder(folder).with_context(|| unusable(folder))
}

fn unusable(folder: &Path) -> String {
    if disk::is_full(folder) {
        return disk::full(folder);
    }
    format!(
        "cannot use {} as the data folder: make it a writable folder, or choose another with --data",
        folder.display()
    )
}

/// dynoxide applies TTL only when asked.
async fn expire_rows(database: Database) {
    loop {
        tokio::time::sleep(EXPIRE_EVERY).await;
        let database = database.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || database.sweep_ttl()).await {
            tracing::warn!(%error, "could not delete expired rows");
        }
    }
}

pub fn is_playground(folder: &Path) -> bool {
    folder.join(CLOCK_FILE).exists()
}
