//! `civbot export` and `civbot restore`: a whole server to and from one file.

mod file;
mod saves;

use std::{
    fs::{self, File},
    io::{self, BufReader, BufWriter, Read},
    path::Path,
};

use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use bucket::Bucket;
pub use file::Export;
use ids::ServerId;
use league::League;
use rules::{Game, Settings};
use store::{
    Record,
    backup::{Restored, Restoring, Snapshot},
};

use crate::{
    deployment::{Place, must_not_be_playground},
    progress::{self, count},
};

/// Each is overtaken by a game that starts or ends, and for as long as games are being re-rated.
const ATTEMPTS: usize = 30;
const PAUSE: std::time::Duration = std::time::Duration::from_millis(500);

/// With no file, writes to standard output.
pub async fn export(place: &Place, guild: Option<ServerId>, file: Option<&Path>) -> Result<()> {
    place.must_exist()?;
    file.map_or(Ok(()), must_be_replaceable)?;
    let league = place.league().await?;
    let export = take(&league, place.server(&league, guild).await?).await?;
    let server = export.server;
    ensure!(!export.rows.is_empty(), "{place} has nothing of server {server}: check --guild");
    let bucket = saves::bucket_for(&export, place, &league).await?;
    let Some(file) = file else {
        return export.write_with_saves(BufWriter::new(io::stdout()), bucket.as_ref()).await;
    };
    let saved = save(&export, bucket.as_ref(), file).await;
    saved.with_context(|| format!("cannot write {}", file.display()))?;
    println!("Exported server {server} to {}: {}.", file.display(), contents(&export));
    Ok(())
}

pub async fn take(league: &League, server: ServerId) -> Result<Export> {
    for _ in 0..ATTEMPTS {
        let (at, bar) = (league.now(), progress::counter("Reading rows"));
        match league.store().snapshot(server, &|rows| bar.inc(rows as u64)).await? {
            Snapshot::Taken(rows) => return Ok(Export { server, at, rows }),
            Snapshot::Overtaken => tokio::time::sleep(PAUSE).await,
            Snapshot::HalfRestored => {
                bail!("server {server} is only half restored: run `civbot restore` again first")
            }
        }
    }
    bail!(
        "games kept starting, ending or being re-rated during {ATTEMPTS} attempts: export at a quieter time"
    )
}

pub async fn restore(place: &Place, guild: Option<ServerId>, file: &Path) -> Result<()> {
    let read = || Export::read(BufReader::new(File::open(file)?));
    let (export, checksum) =
        read().with_context(|| format!("cannot restore {}", file.display()))?;
    let server = export.server;
    if let Some(guild) = guild.filter(|guild| *guild != server) {
        bail!("this export is of server {server}, and its channels and roles are not on {guild}");
    }
    if let Place::Folder(folder) = place {
        must_not_be_playground(folder)?;
    }
    let league = place.league().await?;
    let interrupted = "the restore was interrupted, and can be run again";
    // Before the rows, so that no game ever lacks its save.
    if !is_in_use(&league, server).await?
        && let Some(bucket) = saves::bucket_for(&export, place, &league).await?
    {
        export.restore_saves(file, &bucket).await.context(interrupted)?;
    }
    let bar = progress::bar("Restoring rows", export.rows.len());
    let progress = |rows| bar.inc(rows as u64);
    let restored =
        league.store().restore(server, league.now(), (&checksum, &export.rows), &progress);
    let restored = restored.await.context(interrupted)?;
    drop(bar);
    ensure!(
        restored == Restored::Done,
        "server {server} already has data in {place}: restore into a new folder or stack"
    );
    let at = export.at.strftime("%Y-%m-%d %H:%M UTC");
    println!("Restored server {server} as it was at {at}: {}.", contents(&export));
    Ok(())
}

async fn is_in_use(league: &League, server: ServerId) -> Result<bool> {
    let txn = league.begin(server);
    Ok(txn.get::<Settings>(()).await?.is_some() && txn.get::<Restoring>(()).await?.is_none())
}

fn contents(export: &Export) -> String {
    let games = export.rows.iter().filter(|row| row.kind == Game::KIND).count();
    let rows = format!("{} in {}", count(games, "game"), count(export.rows.len(), "row"));
    match export.saves().len() {
        0 => rows,
        saves => format!("{rows}, and {}", count(saves, "save")),
    }
}

/// A slip of the hand must not cost the operator their spreadsheet.
fn must_be_replaceable(file: &Path) -> Result<()> {
    let mut start = Vec::new();
    if file.is_file() {
        File::open(file)?.take(file::START.len() as u64).read_to_end(&mut start)?;
    }
    ensure!(
        file::START.as_bytes().starts_with(&start) && (file.is_file() || !file.exists()),
        "{} is there already, and is not an export: choose another name",
        file.display()
    );
    Ok(())
}

/// An earlier export stays until the new one is whole.
async fn save(export: &Export, bucket: Option<&Bucket>, file: &Path) -> Result<()> {
    let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
    let out = File::create_new(&partial)?;
    let saved = export.write_with_saves(BufWriter::new(&out), bucket).await.and_then(|()| {
        out.sync_all()?;
        Ok(fs::rename(&partial, file)?)
    });
    saved.inspect_err(|_| drop(fs::remove_file(&partial)))
}
