//! Writing an export back. The bot takes a server without settings for one that is not set up, so
//! they are written once all else is there.

use ids::ServerId;
use jiff::Timestamp;
use rules::Settings;

use super::{EXPORTED, JOB, Progress, Restoring, Row};
use crate::{Error, Job, Record, Store, Txn, item::Item};

const ROWS_AT_ONCE: usize = 500;
/// Careers are large, and each row is copied several times on its way to the table.
const BYTES_AT_ONCE: usize = 1 << 20;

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
    /// Safe to run again after an interruption. `export` is the checksum of the rows' file.
    pub async fn restore<E: From<Error>>(
        &self,
        server: ServerId,
        now: Timestamp,
        (export, rows): (&str, impl Iterator<Item = Result<Row, E>>),
        progress: Progress<'_>,
    ) -> Result<Restored, E> {
        let begin = || self.begin(server, now, rand::random());
        let mark = |is_live| Restoring { export: export.to_owned(), is_live };
        let txn = begin();
        let earlier = txn.get::<Restoring>(()).await?;
        let is_live = earlier.as_ref().is_some_and(|it| it.is_live && it.export == export);
        if !is_live {
            // Guards the commit against a set-up that lands first.
            let is_set_up = txn.get::<Settings>(()).await?.is_some();
            txn.delete::<Settings>(());
            if is_set_up || self.has_data(server, earlier.as_ref()).await? {
                return Ok(Restored::ServerHasData);
            }
            if earlier.is_some_and(|earlier| earlier.export != export) {
                self.wipe(server, &begin()).await?;
            }
            txn.put(&mark(false));
            txn.commit().await?;
        }

        let (mut settings, mut jobs, mut batch) = (None, Vec::new(), Vec::new());
        let mut bytes = 0;
        for row in rows {
            match row? {
                row if row.kind == JOB => jobs.push(row),
                _ if is_live => progress(1),
                row if row.kind == Settings::KIND => settings = Some(row),
                row => {
                    bytes += row.data.len();
                    batch.push(row);
                }
            }
            if batch.len() == ROWS_AT_ONCE || bytes >= BYTES_AT_ONCE {
                bytes = 0;
                put_all(&begin(), std::mem::take(&mut batch), progress).await?;
            }
        }
        if !is_live {
            put_all(&begin(), batch, progress).await?;
            let txn = begin();
            if let Some(settings) = settings {
                txn.put(&settings.item(server)?.read::<Settings>()?);
            }
            txn.overwrite(&mark(true));
            txn.commit().await?;
        }
        put_all(&begin(), jobs, progress).await?;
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
            let mut pages = self.all_of(server, kind.name).into_paginator().send();
            while let Some(page) = pages.try_next().await? {
                for item in page.items.into_iter().flatten() {
                    bulk.stage_raw(Item(item).address(), None);
                }
                bulk.write_in_bulk().await?;
            }
        }
        Ok(())
    }
}

async fn put_all(bulk: &Txn, rows: Vec<Row>, progress: Progress<'_>) -> Result<(), Error> {
    for row in &rows {
        bulk.stage_raw(row.address(bulk.server()), Some(row.item(bulk.server())?));
    }
    bulk.write_in_bulk().await?;
    progress(rows.len());
    Ok(())
}
