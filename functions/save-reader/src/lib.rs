//! Reads an uploaded save: a summary goes to the bucket, or a cause to the upload's record. The
//! file holds passwords and private chat, so it is kept no longer than that takes.

pub mod aws;
mod cause;

use std::time::Duration;

use anyhow::Result;
use bucket::{Bucket, Folder, Place};
use civ5save::{Limits, Save};
use league::{League, uploads};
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
        let Some(file) = Place::from_key(key).filter(|place| place.folder == Folder::Incoming)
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

    async fn read(&self, upload: &Upload, file: Place, bytes: Vec<u8>) -> Result<()> {
        let reading = match self.parse(bytes).await {
            Ok(save) => {
                let folder = match upload.purpose {
                    Purpose::Inspection => Folder::Inspected,
                };
                self.bucket.put_summary(&Place { folder, ..file }, &save).await?;
                Reading::Done
            }
            Err(cause) => Reading::Failed { cause },
        };
        tracing::info!(?reading, "read a save");
        let conclude = |txn| async move { uploads::conclude(&txn, file.upload, reading).await };
        Ok(self.league.transact(file.server, conclude).await?)
    }

    async fn parse(&self, bytes: Vec<u8>) -> Result<Save, Unreadable> {
        let limits = Limits { time: self.time_limit, ..Limits::default() };
        match tokio::task::spawn_blocking(move || civ5save::read_within(&bytes, limits)).await {
            Ok(read) => read.map_err(cause::of),
            // A panic would only happen again.
            Err(_) => Err(Unreadable::Damaged),
        }
    }
}
