//! `civbot export` and `civbot restore`: on the embedded store, and through a throttled table.

use std::{
    fs,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use harness::Aws;
use tempfile::TempDir;

use crate::{
    figures::Verdict,
    imported::{self, SERVER},
};

const RATIO_TARGET: f64 = 12.0;
const MEGABYTES_TARGET: f64 = 200.0;
/// Of the times in /proc.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy)]
struct Used {
    cpu_seconds: f64,
    megabytes: f64,
}

pub async fn backup() -> Result<()> {
    let most = imported::most_games()?;
    let mut runs = Vec::new();
    for games in [most / 10, most, most / 10] {
        let folder = TempDir::new()?;
        let (folder, server) = (folder.path(), SERVER.to_string());
        imported::copy_to(&folder.join("old"), games).await?;
        let export = run(folder, &["export", "file", "--data", "old", "--guild", &server]).await?;
        let restore = run(folder, &["restore", "file", "--data", "new"]).await?;
        println!("  {games} games in {} MB", fs::metadata(folder.join("file"))?.len() / 1_000_000);
        for (name, Used { cpu_seconds, megabytes }) in [("export", export), ("restore", restore)] {
            println!("    {name}: {cpu_seconds:.2} CPU-seconds, {megabytes:.0} MB");
        }
        runs.push([export, restore]);
    }
    let mut verdict = Verdict::default();
    for (at, name) in ["export", "restore"].into_iter().enumerate() {
        let [before, large, after] = [0, 1, 2].map(|run| runs[run][at]);
        let ratio = large.cpu_seconds / before.cpu_seconds.midpoint(after.cpu_seconds);
        verdict = verdict
            .at_most(&format!("{name} of ten times the games"), ratio, RATIO_TARGET, "times")
            .at_most(&format!("{name}'s memory"), large.megabytes, MEGABYTES_TARGET, "MB");
    }
    verdict.end()
}

/// Imports a season into one stack, and moves it to another.
pub async fn throttled() -> Result<()> {
    let (folder, games) = (TempDir::new()?, imported::most_games()?);
    fs::write(folder.path().join("results.csv"), imported::spreadsheet(games)?)?;
    let (old, new) = (Aws::start().await, Aws::start().await);
    for (aws, command, file) in [
        (&old, "import", "results.csv"),
        (&old, "export", "old"),
        (&new, "restore", "old"),
        (&new, "export", "new"),
    ] {
        let mut civbot = tokio::process::Command::new(env!("CARGO_BIN_EXE_civbot"));
        civbot.args([command, file, "--stack", "civbot", "--guild", &SERVER.to_string()]);
        let (start, before) = (Instant::now(), aws.refusals());
        let ended = civbot.current_dir(&folder).env_clear().envs(aws.settings()).output().await?;
        ensure!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        println!("  {command}: {:.0?}, {} calls refused", start.elapsed(), aws.refusals() - before);
    }
    let arrived = fs::read_to_string(folder.path().join("new"))?;
    let arrived = arrived.matches(r#"{"row":{"kind":"game","#).count();
    Verdict::default().at_least("moved", arrived as f64, games.into(), "games").end()
}

async fn run(folder: &Path, arguments: &[&str]) -> Result<Used> {
    let mut civbot = std::process::Command::new(env!("CARGO_BIN_EXE_civbot"));
    let mut civbot = civbot.args(arguments).current_dir(folder).stdout(Stdio::null()).spawn()?;
    let (process, mut kibibytes) = (format!("/proc/{}", civbot.id()), 0.0);
    // A process that has ended shows its times until it is waited for, but not its memory.
    let ticks = loop {
        let status = fs::read_to_string(format!("{process}/status"))?;
        if let Some(peak) = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1) {
            kibibytes = peak.parse()?;
        }
        let stat = fs::read_to_string(format!("{process}/stat"))?;
        let fields = Vec::from_iter(stat.rsplit(") ").next().context("no state")?.split(' '));
        if fields[0] == "Z" {
            break fields[11].parse::<f64>()? + fields[12].parse::<f64>()?;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    };
    ensure!(civbot.wait()?.success(), "{} failed", arguments[0]);
    Ok(Used { cpu_seconds: ticks / TICKS_PER_SECOND, megabytes: kibibytes * 1024.0 / 1e6 })
}
