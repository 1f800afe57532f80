//! The exports that `serve` keeps of each server by itself.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use bucket::Bucket;
use ids::ServerId;
use jiff::{SignedDuration, Timestamp, civil::DateTime, tz::Offset};
use league::League;

use super::snapshot::{PARTIAL, save, take};
use crate::data::disk;

pub const EVERY: SignedDuration = SignedDuration::from_hours(24);
const KEPT: usize = 7;
/// Also how soon a new server gets its first, and a failed one is tried again.
pub const LOOK_EVERY: Duration = Duration::from_mins(10);
/// A backup's name, after its server's id. A copy of the folder may lose the files' own times.
const NAME: &str = "-%Y-%m-%dT%H%MZ.jsonl";

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("backups")
}

/// Never returns. It writes files without yielding, so it must not share a thread with presses.
pub async fn keep(league: &League, bucket: &Bucket, data: &Path) {
    loop {
        if let Err(error) = catch_up(league, bucket, data).await {
            tracing::error!("could not make the daily backup: {error:#}");
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

/// Backs up each server whose newest backup is a day old.
pub async fn catch_up(league: &League, bucket: &Bucket, data: &Path) -> Result<()> {
    let folder = folder_in(data);
    disk::create_private(&folder)?;
    // Only one host runs on a folder, so these are from one that was killed.
    for name in names(&folder)?.iter().filter(|name| name.ends_with(PARTIAL)) {
        fs::remove_file(folder.join(name))?;
    }
    let mut outcome = Ok(());
    for server in league.store().active_servers().await? {
        outcome = outcome.and(back_up(league, bucket, data, server).await);
    }
    outcome
}

async fn back_up(league: &League, bucket: &Bucket, data: &Path, server: ServerId) -> Result<()> {
    let (folder, earlier) = (folder_in(data), of(data, server, league.now())?);
    if earlier.first().is_some_and(|(at, _)| league.now() < *at + EVERY) {
        return Ok(());
    }
    let mut export = take(league, server, &folder).await?;
    let file = folder.join(format!("{server}{}", export.at.strftime(NAME)));
    save(&mut export, Some(bucket), &file).await?;
    Ok(earlier.iter().skip(KEPT - 1).try_for_each(|(_, file)| fs::remove_file(file))?)
}

/// A server's backups, the newest first. One from a clock that ran ahead must not hold up the next.
pub fn of(data: &Path, server: ServerId, now: Timestamp) -> io::Result<Vec<(Timestamp, PathBuf)>> {
    let folder = folder_in(data);
    let backup = |name: String| {
        let at = DateTime::strptime(NAME, name.strip_prefix(&server.to_string())?).ok()?;
        let at = Offset::UTC.to_timestamp(at).ok()?;
        (at <= now).then(|| (at, folder.join(name)))
    };
    let mut backups = Vec::from_iter(names(&folder)?.into_iter().filter_map(backup));
    backups.sort_by(|a, b| b.cmp(a));
    Ok(backups)
}

fn names(folder: &Path) -> io::Result<Vec<String>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    Ok(fs::read_dir(folder)?.flatten().flat_map(|file| file.file_name().into_string()).collect())
}
