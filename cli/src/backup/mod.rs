//! `civbot export` and `civbot restore`: a whole server to and from one file.

pub mod daily;
mod file;
mod line;
mod results;
mod rows;
mod saves;
mod snapshot;
mod steam_links;

use std::{
    env,
    fs::File,
    io::{self, BufReader, BufWriter, Read},
    path::Path,
};

use anstream::{eprintln, println};
use anyhow::{Context, Result, bail, ensure};
pub use file::Export;
use ids::ServerId;
use league::League;
use platform::Clock;
pub use rows::Rows;
use rules::Settings;
pub use snapshot::take;
use snapshot::{folder_of, save};
use store::{
    Store,
    backup::{Restored, Restoring},
};

use crate::{
    data::disk,
    deployment::{Location, must_not_be_playground, server_in},
    progress::{self, count},
    stack,
};

/// With no file, writes to standard output. With a `table` on AWS, the rows are read from that, and
/// only the saves from `location`, if it is a stack.
pub async fn export(
    (location, table): (&Location, Option<&str>),
    guild: Option<ServerId>,
    file: Option<&Path>,
) -> Result<()> {
    let sheet =
        file.filter(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")));
    let start = sheet.map_or(file::START.to_owned(), |_| sheets::write::start());
    file.map_or(Ok(()), |file| must_be_replaceable(file, &start))?;
    let (source, league) = match table {
        Some(name) => (format!("the table {name}"), league_in(name).await?),
        None => {
            location.must_exist()?;
            (location.to_string(), location.league().await?)
        }
    };
    let server = server_in(&source, &league, guild).await?;
    if let Some(file) = sheet {
        ensure!(
            is_in_use(&league, server).await?,
            "{source} has nothing of server {server}: check --guild"
        );
        let games = count(results::save(&league, server, file).await?, "game");
        println!(
            "Exported the results of server {server} to {}: {games}. For a backup, name a .jsonl file.",
            file.display()
        );
        return Ok(());
    }
    let scratch = file.map_or_else(env::temp_dir, |file| folder_of(file).to_owned());
    let mut export = take(&league, server, &scratch).await?;
    ensure!(export.rows.count > 0, "{source} has nothing of server {server}: check --guild");
    if table.is_some() && matches!(location, Location::Folder(_)) && !export.rows.saves.is_empty() {
        let saves = count(std::mem::take(&mut export.rows.saves).len(), "save");
        eprintln!(
            "The export lacks the files of {saves}: name a stack that has their bucket with --stack."
        );
    }
    let bucket = saves::bucket_for(&export, location, &league).await?;
    let Some(file) = file else {
        disk::make_output_private();
        return export.write_with_saves(BufWriter::new(io::stdout()), bucket.as_ref()).await;
    };
    save(&mut export, bucket.as_ref(), file).await?;
    println!("Exported server {server} to {}: {}.", file.display(), contents(&export));
    Ok(())
}

/// A table that belongs to no stack: a recovered one, or one that has outlived its stack.
async fn league_in(table: &str) -> Result<League> {
    let client = stack::dynamodb(&stack::aws().await?);
    let found = client.describe_table().table_name(table).send().await.map_err(stack::cause);
    found
        .with_context(|| format!("check --table and AWS_REGION: cannot open the table {table}"))?;
    Ok(League::new(Store::new(client, table), Clock::system()))
}

pub async fn restore(location: &Location, guild: Option<ServerId>, file: &Path) -> Result<()> {
    let read = || Export::read(BufReader::new(File::open(file)?), &env::temp_dir());
    let (mut export, checksum) =
        read().with_context(|| format!("cannot restore {}", file.display()))?;
    let server = export.server;
    if let Some(guild) = guild.filter(|guild| *guild != server) {
        bail!("this export is of server {server}, and its channels and roles are not on {guild}");
    }
    if let Location::Folder(folder) = location {
        must_not_be_playground(folder)?;
    }
    let league = location.league().await?;
    let interrupted = "the restore was interrupted, and can be run again";
    let is_in_use = is_in_use(&league, server).await?;
    if is_in_use && !export.rows.has_settings {
        return steam_links::add(&league, &mut export).await.context(interrupted);
    }
    // Before the rows, so that no game ever lacks its save.
    if !is_in_use && let Some(bucket) = saves::bucket_for(&export, location, &league).await? {
        export.restore_saves(file, &bucket).await.context(interrupted)?;
    }
    let bar = progress::bar("Restoring rows", export.rows.count);
    let (rows, written) = ((&*checksum, export.rows.read()?), |rows| bar.inc(rows as u64));
    let restored = league.store().restore(server, league.now(), rows, &written).await;
    let restored = restored.context(interrupted)?;
    drop(bar);
    ensure!(
        restored == Restored::Done,
        "server {server} already has data in {location}: restore into a new folder or stack"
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
    let Rows { count: rows, games, saves, .. } = &export.rows;
    let rows = format!("{} in {}", count(*games, "game"), count(*rows, "row"));
    match saves.len() {
        0 => rows,
        saves => format!("{rows}, and {}", count(saves, "save")),
    }
}

/// A slip of the hand must not cost the operator their spreadsheet.
fn must_be_replaceable(file: &Path, own_start: &str) -> Result<()> {
    let mut start = Vec::new();
    if file.is_file() {
        File::open(file)?.take(own_start.len() as u64).read_to_end(&mut start)?;
    }
    ensure!(
        own_start.as_bytes().starts_with(&start) && (file.is_file() || !file.exists()),
        "{} is there already, and is not an export: choose another name",
        file.display()
    );
    Ok(())
}
