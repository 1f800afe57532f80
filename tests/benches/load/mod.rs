//! Many presses against `civbot serve`. Each run has a new process and a new store.

mod crowd;

use std::time::Duration;

use anyhow::{Result, ensure};
use crowd::{Crowd, GATHERINGS, Schedule};
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::figures::{Times, Verdict};

/// An FFA, and two teams of six.
const SIZES: [usize; 2] = [6, LARGEST];
const LARGEST: usize = rules::limits::PLAYERS;
const STEADY_RATE: u32 = 50;
const STEADY_P99_TARGET: Duration = Duration::from_millis(50);
const BURST: usize = 20;
const BURST_P99_TARGET: Duration = Duration::from_millis(500);
const RATE_TARGET: u32 = 200;
/// A rate at which presses take longer than this is not sustained.
const SUSTAINED_P99: Duration = Duration::from_millis(500);

pub async fn steady() -> Result<()> {
    let mut verdict = Verdict::default();
    for seats in SIZES {
        let times = in_full(seats, &at_random(seats, STEADY_RATE, 30)).await?;
        verdict = verdict.time(&format!("p99 with {seats} players"), times.p99, STEADY_P99_TARGET);
    }
    verdict.end()
}

/// Each gathering in turn. All 20 change it, so each is a rival of all the others.
pub async fn burst() -> Result<()> {
    let mut verdict = Verdict::default();
    for seats in SIZES {
        let on = |gathering: usize| {
            let due = BURST_P99_TARGET * gathering as u32;
            (0..BURST).map(move |press| (due, gathering * seats + press % seats))
        };
        let times = in_full(seats, &(0..GATHERINGS).flat_map(on).collect()).await?;
        verdict = verdict.time(&format!("p99 with {seats} players"), times.p99, BURST_P99_TARGET);
    }
    verdict.end()
}

/// Short runs double the rate and then close in on it. It counts only once a long run bears it out.
pub async fn highest() -> Result<()> {
    let (mut held, mut failed) = (0, None);
    while failed.is_none_or(|failed| failed - held > (held / 8).max(10)) {
        let rate = failed.map_or((held * 2).max(RATE_TARGET), |failed: u32| failed.midpoint(held));
        let crowd = Crowd::gather(LARGEST).await?;
        let run = crowd.run(&at_random(LARGEST, rate, 8)).await;
        match run.and_then(|run| must_keep_up(run.times)) {
            Ok(times) => {
                println!("  {rate} a second for 8 s: {times}");
                held = rate;
            }
            Err(error) => {
                println!("  {rate} a second for 8 s: {error:#}");
                failed = Some(rate);
            }
        }
    }
    while held > 0 {
        println!("  {held} a second for 60 s:");
        let crowd = Crowd::gather(LARGEST).await?;
        match crowd.run(&at_random(LARGEST, held, 60)).await.and_then(|run| {
            must_keep_up(run.times)?;
            Ok(run)
        }) {
            // A lost press is a failure at any rate, and no reason to try a lower one.
            Ok(run) => {
                crowd.must_have_lost_none(&run).await?;
                println!("  {run}");
                break;
            }
            Err(error) => println!("  {error:#}"),
        }
        held = held * 17 / 200 * 10;
    }
    Verdict::default().at_least("sustained", held.into(), RATE_TARGET.into(), "a second").end()
}

async fn in_full(seats: usize, schedule: &Schedule) -> Result<Times> {
    let crowd = Crowd::gather(seats).await?;
    let run = crowd.run(schedule).await?;
    crowd.must_have_lost_none(&run).await?;
    println!("  {run}");
    Ok(run.times)
}

fn must_keep_up(times: Times) -> Result<Times> {
    ensure!(times.p99 <= SUSTAINED_P99, "too slow: {times}");
    Ok(times)
}

/// Any player at any moment, so that presses bunch and collide as real ones would.
fn at_random(seats: usize, rate: u32, seconds: u32) -> Schedule {
    let (mut rng, span) = (StdRng::seed_from_u64(9), Duration::from_secs(seconds.into()));
    let press = |_| (span.mul_f64(rng.random()), rng.random_range(0..GATHERINGS * seats));
    let mut schedule: Schedule = (0..rate * seconds).map(press).collect();
    schedule.sort();
    schedule
}
