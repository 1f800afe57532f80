//! Writing an export back. The bot takes a server without settings for one that is not set up, so
//! they are written once all else is there.

use ids::ServerId;
use jiff::Timestamp;
use rules::Settings;
use serde::{Deserialize, Serialize};

use super::{EXPORTED, JOB, Progress, Row};
use crate::{Error, Job, Record, Store, Txn, format::stored_as_is};

const ROWS_AT_ONCE: usize = 500;

stored_as_is!(Restoring);

/// Marks a restore that has not ended, whose rows therefore do not count as the server's data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Restoring {
    /// The export's checksum.
    export: String,
    /// Whether the settings are in, after which the bot may have changed any row.
    is_live: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Restored {
    Done,
    /// Nothing was written.
    ServerHasData,
}

impl Row {
    /// Whether this release can read it.
    pub fn check(&self, server: ServerId) -> Result<(), Error> {
        self.item(server).map(drop)
    }
}

impl Store {
    /// Safe to run again after an interruption.
    pub async fn restore(
        &self,
        server: ServerId,
        now: Timestamp,
        (export, rows): (&str, &[Row]),
        progress: Progress<'_>,
    ) -> Result<Restored, Error> {
        let begin = || self.begin(server, now, rand::random());
        let mark = |is_live| Restoring { export: export.to_owned(), is_live };
        let txn = begin();
        let earlier = txn.get::<Restoring>(()).await?;
        if !earlier.as_ref().is_some_and(|earlier| earlier.is_live && earlier.export == export) {
            if self.has_data(server, earlier.as_ref()).await? {
                return Ok(Restored::ServerHasData);
            }
            if earlier.is_some_and(|earlier| earlier.export != export) {
                self.wipe(server, &begin()).await?;
            }
            txn.put(&mark(false));
            txn.commit().await?;
            let quiet = rows.iter().filter(|row| ![JOB, Settings::KIND].contains(&&*row.kind));
            put_all(&begin(), quiet, progress).await?;

            let txn = begin();
            if let Some(settings) = rows.iter().find(|row| row.kind == Settings::KIND) {
                txn.put(&settings.item(server)?.read::<Settings>()?);
            }
            txn.overwrite(&mark(true));
            txn.commit().await?;
        }
        put_all(&begin(), rows.iter().filter(|row| row.kind == JOB), progress).await?;
        let txn = begin();
        // Discord's messages have moved on since the export.
        txn.enqueue(Job::DrawLive);
        txn.delete::<Restoring>(());
        txn.commit().await?;
        Ok(Restored::Done)
    }

    async fn has_data(&self, server: ServerId, earlier: Option<&Restoring>) -> Result<bool, Error> {
        let is_halfway = earlier.is_some_and(|earlier| !earlier.is_live);
        for kind in EXPORTED.iter().filter(|kind| !is_halfway || kind.name == Settings::KIND) {
            if self.has_any(server, kind.name).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Removes what an unfinished restore of another export has left.
    async fn wipe(&self, server: ServerId, bulk: &Txn) -> Result<(), Error> {
        for kind in EXPORTED {
            for row in self.rows(server, kind.name, &|_| ()).await? {
                bulk.stage_raw(row.address(server), None);
            }
            bulk.write_in_bulk().await?;
        }
        Ok(())
    }
}

async fn put_all(
    bulk: &Txn,
    rows: impl Iterator<Item = &Row>,
    progress: Progress<'_>,
) -> Result<(), Error> {
    for batch in Vec::from_iter(rows).chunks(ROWS_AT_ONCE) {
        for row in batch {
            bulk.stage_raw(row.address(bulk.server()), Some(row.item(bulk.server())?));
        }
        bulk.write_in_bulk().await?;
        progress(batch.len());
    }
    Ok(())
}
