//! `civbot export` and `civbot restore`: on the embedded store, and through a throttled table.

use std::{fs, time::Instant};

use anyhow::{Result, ensure};
use harness::Aws;
use tempfile::TempDir;

use crate::{
    figures::Verdict,
    imported::{self, SERVER},
    usage::{Used, run},
};

const RATIO_TARGET: f64 = 12.0;
const MEGABYTES_TARGET: f64 = 200.0;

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
