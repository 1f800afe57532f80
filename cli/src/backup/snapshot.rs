//! Reads a server as it was at one moment, and saves that to a file.

use std::{io::Write, path::Path};

use anyhow::{Context, Result, bail};
use bucket::Bucket;
use ids::ServerId;
use league::League;
use store::backup::Snapshot;
use tempfile::NamedTempFile;

use super::{file::Export, rows::Rows};
use crate::{data::disk::Sparing, deployment::half_restored, progress};

pub const PARTIAL: &str = ".partial";
/// Each is overtaken by a game that starts or ends, and for as long as games are being re-rated.
const ATTEMPTS: usize = 30;
const PAUSE: std::time::Duration = std::time::Duration::from_millis(500);

/// The rows wait in the folder `scratch`.
pub async fn take(league: &League, server: ServerId, scratch: &Path) -> Result<Export> {
    for _ in 0..ATTEMPTS {
        let (at, bar) = (league.now(), progress::counter("Reading rows"));
        let mut rows = Rows::new_in(scratch)?;
        let keep = |row| rows.push(&row).inspect(|()| bar.inc(1));
        match league.store().snapshot(server, keep).await? {
            Snapshot::Taken => return Ok(Export { server, at, rows }),
            Snapshot::Overtaken => tokio::time::sleep(PAUSE).await,
            Snapshot::HalfRestored => bail!(half_restored(server)),
        }
    }
    bail!(
        "games kept starting, ending or being re-rated during {ATTEMPTS} attempts: export at a quieter time"
    )
}

pub async fn save(export: &mut Export, bucket: Option<&Bucket>, file: &Path) -> Result<()> {
    let partial = Partial::of(file)?;
    let written = export.write_with_saves(partial.writer(), bucket).await;
    partial.keep(written)
}

/// An earlier export stays until the new one is whole. Only its owner can read either.
pub struct Partial<'a> {
    file: &'a Path,
    written: NamedTempFile,
}

impl<'a> Partial<'a> {
    pub fn of(file: &'a Path) -> Result<Self> {
        let mut name = file.file_name().unwrap_or_default().to_owned();
        name.push(".");
        let written =
            tempfile::Builder::new().prefix(&name).suffix(PARTIAL).tempfile_in(folder_of(file));
        Ok(Self { file, written: written.with_context(|| unwritable(file))? })
    }

    pub fn writer(&self) -> impl Write + Send {
        Sparing::buffered(self.written.as_file(), folder_of(self.file))
    }

    /// Unless the writing has failed.
    pub fn keep<T>(self, writing: Result<T>) -> Result<T> {
        let kept = writing.and_then(|outcome| {
            self.written.as_file().sync_all()?;
            self.written.persist(self.file)?;
            Ok(outcome)
        });
        kept.with_context(|| unwritable(self.file))
    }
}

fn unwritable(file: &Path) -> String {
    format!("cannot write {}", file.display())
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
