//! Re-rating and importing, on the embedded store in a temporary folder.

use std::{
    fmt::Write,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use civbot::data::Data;
use ids::{InteractionId, PlayerId, ServerId};
use jiff::{SignedDuration, Timestamp};
use league::{League, corrections, games, ledger, requests, seasons};
use platform::Clock;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rules::{Actor, Correction, Nation, Player, Report, Rights, Victory};
use tempfile::TempDir;

pub const SERVER: ServerId = ServerId(1);
pub const FIRST_PLAYER: u64 = 812_345_678_901_234_001;
const PLAYERS: usize = 300;
const REPLAY_TARGET: Duration = Duration::from_secs(5);
const IMPORT_RATIO_TARGET: f64 = 12.0;

/// A moderator gives the first of 5,000 games another winner, three times over.
pub async fn replay() -> Result<()> {
    let folder = TempDir::new()?;
    import_games(folder.path(), 5_000).await?;
    let league = &League::new(Data::open(folder.path()).await?.store(), Clock::system());
    let player = Player { id: PlayerId(1), name: "Admin".to_owned() };
    let admin = &Actor { player, avatar_url: String::new(), rights: Rights::Admin };
    let mut times = Vec::new();
    for id in [1, 2, 3].map(InteractionId) {
        let before = games::get(&league.begin(SERVER), 1).await?;
        let won = before.result().context("game 1 has no result")?.winner;
        let winner = before.players().into_iter().find(|id| *id != won).context("no loser")?;
        let report = Report { winner, victory: Victory::Science, turns: 100 };
        let confirm = |txn| async move {
            requests::ask_correction(&txn, admin, id, 1, Correction::Result { report }, None)
                .await?;
            requests::confirm(&txn, admin, id).await
        };
        let request = league.transact(SERVER, confirm).await?;
        let rerated = corrections::preview(league, SERVER, &request).await?.rerated;

        let start = Instant::now();
        corrections::carry_out(league, SERVER, id).await?;
        let switched = start.elapsed();
        while ledger::catch_up(league, SERVER).await?.is_some() {}
        times.push(start.elapsed());
        println!(
            "  new standings after {switched:.2?}; {rerated} re-rated games stored after {:.2?}",
            start.elapsed()
        );
        let after = games::get(&league.begin(SERVER), 1).await?;
        ensure!(after.result().is_some_and(|result| result.winner == winner), "nothing changed");
    }
    times.sort();
    ensure!(times[1] <= REPLAY_TARGET, "the median is over {REPLAY_TARGET:?}");
    Ok(())
}

/// The small import runs before and after the large one, to even out a machine's moods.
pub async fn import() -> Result<()> {
    let mut seconds = Vec::new();
    for games in [5_000, 50_000, 5_000] {
        let taken = import_games(TempDir::new()?.path(), games).await?;
        println!("  {games} games in {taken:.1?}");
        seconds.push(taken.as_secs_f64());
    }
    let ratio = seconds[1] / seconds[0].midpoint(seconds[2]);
    println!("  ten times the games take {ratio:.1} times as long");
    ensure!(ratio <= IMPORT_RATIO_TARGET, "that is over {IMPORT_RATIO_TARGET}");
    Ok(())
}

/// How long `civbot import` runs, until every game can be looked up.
pub async fn import_games(folder: &Path, count: u32) -> Result<Duration> {
    let file = folder.join("results.csv");
    std::fs::write(&file, spreadsheet(count)?)?;
    let mut import = tokio::process::Command::new(env!("CARGO_BIN_EXE_civbot"));
    import.arg("import").arg(file).arg("--data").arg(folder).args(["--guild", &SERVER.to_string()]);
    let start = Instant::now();
    let ended = import.output().await?;
    let taken = start.elapsed();
    ensure!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let txn = League::new(Data::open(folder).await?.store(), Clock::system()).begin(SERVER);
    ensure!(seasons::current(&txn).await?.results == count, "games are missing");
    games::get(&txn, count).await?;
    Ok(taken)
}

/// One season of six-player FFA games, half an hour apart until now, with random seats and winners.
fn spreadsheet(games: u32) -> Result<String> {
    let mut text = "game,date,player,player_id,winner,nation,victory,turns\n".to_owned();
    let (rng, now) = (&mut StdRng::seed_from_u64(5), Clock::system().now());
    let first = Timestamp::from_second(now.as_second() - 1800 * i64::from(games + 1))?;
    for game in 1..=games {
        let date = first + SignedDuration::from_mins(30 * i64::from(game));
        let (players, turns) =
            (rand::seq::index::sample(rng, PLAYERS, 6), rng.random_range(60..300));
        let seats = players.into_iter().zip(Nation::ALL.choose_multiple(rng, 6));
        for (slot, (player, nation)) in seats.enumerate() {
            let (id, won) = (FIRST_PLAYER + player as u64, slot == 0);
            writeln!(text, "{game},{date},Player {player},{id},{won},{nation},science,{turns}")?;
        }
    }
    Ok(text)
}
