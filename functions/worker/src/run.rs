//! What a job's handler has to work with.

use std::time::Duration;

use bucket::Bucket;
use cards::Cards;
use discord_rest::Discord;
use ids::ServerId;
use jiff::{SignedDuration, Timestamp};
use league::{League, servers};
use rules::Settings;
use screens::Assets;
use sha2::{Digest, Sha256};
use store::{Job, Key, Record, Txn};

use crate::{
    Scheduler,
    error::{JobError, Result},
};

/// How far our clock may be ahead of Discord's.
pub const CLOCK_SKEW: SignedDuration = SignedDuration::from_secs(30);

pub struct Run<'a> {
    pub league: &'a League,
    pub discord: &'a Discord,
    pub scheduler: &'a dyn Scheduler,
    pub files: &'a Files,
    pub server: ServerId,
    pub job_id: &'a str,
    pub first_due: Timestamp,
    /// When this try began.
    pub began: Timestamp,
}

/// Where saves come from, and where they go.
#[derive(Clone)]
pub struct Files {
    pub cdn_url: String,
    /// The longest that fetching one may take.
    pub time_limit: Duration,
    /// The site's. A bot can be deployed without one.
    pub bucket: Option<Bucket>,
}

impl Files {
    pub fn new(cdn_url: String, bucket: Option<Bucket>) -> Self {
        Self { cdn_url, time_limit: Duration::from_secs(15), bucket }
    }
}

/// Whether a drawing has more to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Again,
    Done,
}

/// A fresh, consistent look at a server that the bot is on.
pub struct Scene {
    pub txn: Txn,
    pub settings: Settings,
    assets: Assets,
}

impl Scene {
    pub fn cards(&self) -> Cards<'_> {
        Cards::new(self.txn.server(), &self.settings, &self.assets, self.txn.now())
    }
}

impl Run<'_> {
    /// Reads the settings, the assets and `also` in one round trip.
    pub async fn scene(&self, also: Vec<Key>) -> Result<Scene> {
        let txn = self.league.begin(self.server);
        txn.load(also.into_iter().chain([Settings::key(()), Assets::key(())])).await?;
        let settings = txn.get::<Settings>(()).await?.filter(|settings| settings.active);
        Ok(Scene {
            settings: settings.ok_or(JobError::Removed)?,
            assets: servers::assets(&txn).await?,
            txn,
        })
    }

    pub async fn transact<T, F>(&self, work: impl Fn(Txn) -> F) -> Result<T>
    where
        F: Future<Output = league::Result<T>>,
    {
        Ok(self.league.transact(self.server, work).await?)
    }

    pub async fn enqueue_at(&self, job: &Job, due: Timestamp) -> Result {
        self.transact(|txn| async move {
            txn.enqueue_at(job.clone(), due);
            Ok(())
        })
        .await
    }

    /// Discord takes nonces of up to 25 characters.
    pub fn nonce(&self, of: &str) -> String {
        hex::encode(&Sha256::digest(format!("{}/{of}", self.server))[..12])
    }
}
