//! Embedded stores with an imported season in them. Each size is imported once in a run.

use std::{
    fmt::Write,
    fs::{self, File},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use civbot::data::{self, Data};
use harness::examples;
use ids::ServerId;
use jiff::{SignedDuration, Timestamp};
use league::{League, catalogue, seasons};
use platform::Clock;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tempfile::TempDir;

use crate::usage;

pub const SERVER: ServerId = ServerId(1);
pub const FIRST_PLAYER: u64 = 812_345_678_901_234_001;
pub const PLAYERS: usize = 300;

/// 50,000, unless `CIVBOT_GAMES` asks for a quicker run.
pub fn most_games() -> Result<u32> {
    Ok(std::env::var("CIVBOT_GAMES").map_or(Ok(50_000), |games| games.parse())?)
}

/// How long `civbot import` runs, until every game can be looked up, and in how many megabytes.
pub async fn import(count: u32) -> Result<(Duration, f64)> {
    let temporary = TempDir::new()?;
    let (folder, file) = (temporary.path(), temporary.path().join("results.csv"));
    fs::write(&file, spreadsheet(count)?)?;
    let start = Instant::now();
    let used = usage::run(
        folder,
        &["import", "results.csv", "--data", ".", "--guild", &SERVER.to_string()],
    )
    .await?;
    let taken = start.elapsed();
    let txn = League::new(Data::open(folder).await?.store(), Clock::system()).begin(SERVER);
    ensure!(seasons::current(&txn).await?.results == count, "games are missing");
    catalogue::game(&txn, count).await?;
    copy(folder, &kept().join(count.to_string()))?;
    Ok((taken, used.megabytes))
}

/// Makes `folder` a store of `count` games.
pub async fn copy_to(folder: &Path, count: u32) -> Result<()> {
    let original = kept().join(count.to_string());
    if !original.exists() {
        import(count).await?;
    }
    copy(&original, folder)
}

/// Deletes the stores that were kept for copying.
pub fn forget() -> Result<()> {
    if kept().exists() {
        fs::remove_dir_all(kept())?;
    }
    Ok(())
}

fn kept() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("imported")
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for name in data::files().iter().filter(|name| from.join(name).exists()) {
        fs::copy(from.join(name), to.join(name))?;
        // Otherwise the disk would still be writing it while something is timed.
        File::open(to.join(name))?.sync_all()?;
    }
    Ok(())
}

/// One season of six-player FFA games, half an hour apart until now, with random seats and winners.
pub fn spreadsheet(games: u32) -> Result<String> {
    let mut text = "game,date,player,player_id,winner,nation,victory,turns\n".to_owned();
    let (rng, now) = (&mut StdRng::seed_from_u64(5), Clock::system().now());
    let first = Timestamp::from_second(now.as_second() - 1800 * i64::from(games + 1))?;
    for game in 1..=games {
        let date = first + SignedDuration::from_mins(30 * i64::from(game));
        let (players, turns) =
            (rand::seq::index::sample(rng, PLAYERS, 6), rng.random_range(60..300));
        let seats = players.into_iter().zip(examples::nations().choose_multiple(rng, 6));
        for (slot, (player, nation)) in seats.enumerate() {
            let (id, won) = (FIRST_PLAYER + player as u64, slot == 0);
            writeln!(text, "{game},{date},Player {player},{id},{won},{nation},science,{turns}")?;
        }
    }
    Ok(text)
}
