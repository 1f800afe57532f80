//! Reads an uploaded save: a summary goes to the bucket, or a cause to the upload's record. The
//! file holds passwords and private chat, so it is kept only if a game accepts it.

pub mod aws;
mod cause;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use bucket::{Bucket, Folder, Object};
use civ5save::{Limits, Save};
use league::{
    League,
    saves::{self, facts},
    uploads,
};
use rules::{Judgement, SaveFacts};
use store::{Purpose, Reading, Unreadable, Upload};

/// The longest that reading one file may take.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Reader {
    pub league: League,
    pub bucket: Bucket,
    pub time_limit: Duration,
}

impl Reader {
    /// Deals with an object that was put in the bucket. It is safe to run twice, even at once.
    pub async fn arrived(&self, key: &str) -> Result<()> {
        let Some(file) = Object::from_key(key).filter(|object| object.folder == Folder::Incoming)
        else {
            tracing::warn!(key, "not an upload");
            return Ok(());
        };
        let Some(bytes) = self.bucket.get(&file).await?.filter(|bytes| !bytes.is_empty()) else {
            return Ok(());
        };
        let upload = uploads::find(&self.league.begin(file.server), file.upload).await?;
        if let Some(upload) = upload.filter(|upload| upload.reading == Reading::Awaited) {
            self.read(&upload, file, bytes).await?;
        }
        // Emptied rather than deleted: with nothing in its place, the permit would work again.
        Ok(self.bucket.put(&file, Vec::new()).await?)
    }

    async fn read(&self, upload: &Upload, file: Object, bytes: Vec<u8>) -> Result<()> {
        let (id, bytes) = (file.upload, Arc::<[u8]>::from(bytes));
        let (reading, facts) = match (self.parse(bytes.clone()).await, upload.purpose) {
            (Err(cause), _) => (Reading::Failed { cause }, None),
            (Ok(save), Purpose::Inspection) => {
                self.bucket
                    .put_summary(&Object { folder: Folder::Inspected, ..file }, &save)
                    .await?;
                (Reading::Done, None)
            }
            (Ok(save), Purpose::Game) => {
                (Reading::Done, Some(self.keep(file, &bytes, &save).await?))
            }
        };
        tracing::info!(?reading, "read a save");
        let facts = &facts;
        let conclude = |txn| async move {
            if let Some((facts, is_kept)) = facts {
                let judgement = saves::judge(&txn, id, facts.clone()).await?;
                // Its game has changed since the trial.
                if *is_kept && !matches!(judgement, Some(Judgement::Accepted { .. })) {
                    saves::files::delete_later(&txn, vec![facts.hash.clone()]);
                }
            }
            uploads::conclude(&txn, id, reading).await
        };
        Ok(self.league.transact(file.server, conclude).await?)
    }

    /// Keeps a file that its game is going to accept, so that no accepted save lacks its summary.
    async fn keep(&self, file: Object, bytes: &[u8], save: &Save) -> Result<(SaveFacts, bool)> {
        let facts = facts::of(save, facts::hash(bytes));
        let trial =
            saves::judge(&self.league.begin(file.server), file.upload, facts.clone()).await?;
        let is_kept = matches!(trial, Some(Judgement::Accepted { .. }));
        if is_kept {
            let object =
                |folder| Object::of_save(folder, file.server, &facts.hash).context("bad hash");
            self.bucket.put(&object(Folder::Saves)?, bytes.to_vec()).await?;
            self.bucket.put_summary(&object(Folder::Summaries)?, save).await?;
        }
        Ok((facts, is_kept))
    }

    async fn parse(&self, bytes: Arc<[u8]>) -> Result<Save, Unreadable> {
        let limits = Limits { time: self.time_limit, ..Limits::default() };
        match tokio::task::spawn_blocking(move || civ5save::read_within(&bytes, limits)).await {
            Ok(read) => read.map_err(cause::of),
            // A panic would only happen again.
            Err(_) => Err(Unreadable::Damaged),
        }
    }
}
