//! What a run of `civbot` takes, as /proc tells it.

use std::{fs, path::Path, process::Stdio, time::Duration};

use anyhow::{Context, Result, ensure};

/// Of the times in /proc.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Used {
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

pub async fn run(folder: &Path, arguments: &[&str]) -> Result<Used> {
    let mut civbot = std::process::Command::new(env!("CARGO_BIN_EXE_civbot"));
    let mut civbot = civbot.args(arguments).current_dir(folder).stdout(Stdio::null()).spawn()?;
    let (process, mut megabytes) = (format!("/proc/{}", civbot.id()), 0.0);
    // A process that has ended shows its times until it is waited for, but not its memory.
    let ticks = loop {
        megabytes = peak_megabytes(&process).unwrap_or(megabytes);
        let stat = fs::read_to_string(format!("{process}/stat"))?;
        let fields = Vec::from_iter(stat.rsplit(") ").next().context("no state")?.split(' '));
        if fields[0] == "Z" {
            break fields[11].parse::<f64>()? + fields[12].parse::<f64>()?;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    };
    ensure!(civbot.wait()?.success(), "{} failed", arguments[0]);
    Ok(Used { cpu_seconds: ticks / TICKS_PER_SECOND, megabytes })
}

/// `process` is its folder in /proc.
pub fn peak_megabytes(process: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("{process}/status")).ok()?;
    let kibibytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1)?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
