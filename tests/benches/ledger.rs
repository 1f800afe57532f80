//! Re-rating and importing, on the embedded store in a temporary folder.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use civbot::data::Data;
use harness::examples;
use ids::{InteractionId, PlayerId};
use league::{League, catalogue, corrections, ledger, requests};
use platform::Clock;
use rules::{Actor, Amendment, Correction, Player, Rights};
use tempfile::TempDir;

use crate::{
    figures::Verdict,
    imported::{self, SERVER},
};

const REPLAY_TARGET: Duration = Duration::from_secs(5);
const IMPORT_RATIO_TARGET: f64 = 12.0;
const IMPORT_MEGABYTES_TARGET: f64 = 300.0;

/// A moderator gives the first of 5,000 games another winner, three times over.
pub async fn replay() -> Result<()> {
    let mut verdict = Verdict::default();
    for &system in rules::RatingSystem::ALL {
        verdict = verdict.time(
            &format!("the median under {system}"),
            replay_under(system).await?,
            REPLAY_TARGET,
        );
    }
    verdict.end()
}

async fn replay_under(system: rules::RatingSystem) -> Result<Duration> {
    let folder = TempDir::new()?;
    imported::copy_to(folder.path(), 5_000).await?;
    let league = &League::new(Data::open(folder.path()).await?.store(), Clock::system());
    let player = Player { id: PlayerId(1), name: "Admin".to_owned() };
    let admin = &Actor::new(player, Rights::Admin);
    if system != rules::RatingSystem::Stakes {
        let (id, key) = (InteractionId(4), Some(examples::ffa().key));
        let options = &rules::ModeOptions { rating: Some(Some(system)), ..Default::default() };
        let edit = |txn| async move {
            league::modes::save(&txn, admin, id, key, options).await?;
            requests::confirm(&txn, admin, id).await
        };
        league.transact(SERVER, edit).await?;
        corrections::carry_out(league, SERVER, id).await?;
        while ledger::catch_up(league, SERVER).await?.is_some() {}
    }
    let mut times = Vec::new();
    for id in [1, 2, 3].map(InteractionId) {
        let before = catalogue::game(&league.begin(SERVER), 1).await?;
        let won = examples::winner(&before).context("game 1 has no result")?;
        let winner = before.players().into_iter().find(|id| *id != won).context("no loser")?;
        let amendment = Amendment { winner: Some(winner), ..Amendment::default() };
        let correction = &Correction::Result { amendment };
        let confirm = |txn| async move {
            requests::ask_correction(&txn, admin, id, 1, correction.clone(), None).await?;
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
        let after = catalogue::game(&league.begin(SERVER), 1).await?;
        ensure!(examples::winner(&after) == Some(winner), "nothing changed");
    }
    times.sort();
    Ok(times[1])
}

/// The small import runs before and after the large one, to even out a machine's moods.
pub async fn import() -> Result<()> {
    let mut runs = Vec::new();
    for games in [5_000, 50_000, 5_000] {
        let (taken, megabytes) = imported::import(games).await?;
        println!("  {games} games in {taken:.1?} and {megabytes:.0} MB");
        runs.push((taken.as_secs_f64(), megabytes));
    }
    let ratio = runs[1].0 / runs[0].0.midpoint(runs[2].0);
    Verdict::default()
        .at_most("50,000 against 5,000", ratio, IMPORT_RATIO_TARGET, "times")
        .at_most("the memory for 50,000", runs[1].1, IMPORT_MEGABYTES_TARGET, "MB")
        .end()
}
