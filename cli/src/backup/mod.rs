//! `civbot export` and `civbot restore`: a whole server to and from one file.

mod file;

use std::{
    fs::{self, File},
    io::{self, BufReader, BufWriter, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
pub use file::Export;
use ids::ServerId;
use league::League;
use rules::Game;
use store::{
    Record,
    backup::{Restored, Snapshot},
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
    let Some(file) = file else { return export.write(BufWriter::new(io::stdout().lock())) };
    save(&export, file).with_context(|| format!("cannot write {}", file.display()))?;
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
    let bar = progress::bar("Restoring rows", export.rows.len());
    let progress = |rows| bar.inc(rows as u64);
    let restored =
        league.store().restore(server, league.now(), (&checksum, &export.rows), &progress);
    let restored = restored.await.context("the restore was interrupted, and can be run again")?;
    drop(bar);
    ensure!(
        restored == Restored::Done,
        "server {server} already has data in {place}: restore into a new folder or stack"
    );
    let at = export.at.strftime("%Y-%m-%d %H:%M UTC");
    println!("Restored server {server} as it was at {at}: {}.", contents(&export));
    Ok(())
}

fn contents(export: &Export) -> String {
    let games = export.rows.iter().filter(|row| row.kind == Game::KIND).count();
    format!("{} in {}", count(games, "game"), count(export.rows.len(), "row"))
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
fn save(export: &Export, file: &Path) -> Result<()> {
    let partial = file.with_added_extension(format!("{}.partial", std::process::id()));
    let out = File::create_new(&partial)?;
    let saved = export.write(BufWriter::new(&out)).and_then(|()| {
        out.sync_all()?;
        Ok(fs::rename(&partial, file)?)
    });
    saved.inspect_err(|_| drop(fs::remove_file(&partial)))
}
