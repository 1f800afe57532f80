//! The recap's GIF, of the longest public save.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use story::Replay;
use worker::film::Film;

use crate::{figures::Verdict, usage};

const TIME_TARGET: Duration = Duration::from_secs(5);
const GIF_MEGABYTES_TARGET: f64 = 4.0;
/// Half of the worker's.
const MEGABYTES_TARGET: f64 = 256.0;

pub async fn recap() -> Result<()> {
    let path =
        harness::shared_file("saves/bnw-single-t496.Civ5Save").context("it needs that save")?;
    let save = civ5save::read(&fs::read(path)?)?;
    // This resets the process's peak memory.
    fs::write("/proc/self/clear_refs", "5")?;
    let start = Instant::now();
    let cast = save.slots.iter().map(|it| (it.slot, it.nation(), false)).collect();
    let film = Film { title: "Game 1 · FFA".into(), turn: &|turn| format!("Turn {turn}"), cast };
    let gif = film.gif(&save, &Replay::of(&save).map_err(|lack| anyhow!("it lacks {lack:?}"))?)?;
    let (taken, megabytes) =
        (start.elapsed(), usage::peak_megabytes("/proc/self").context("no peak")?);
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join("recap.gif");
    fs::write(&kept, &gif)?;
    println!("  it is in {}", kept.display());
    Verdict::default()
        .time("making it", taken, TIME_TARGET)
        .at_most("its size", gif.len() as f64 / 1e6, GIF_MEGABYTES_TARGET, "MB")
        .at_most("the process's memory", megabytes, MEGABYTES_TARGET, "MB")
        .end()
}
