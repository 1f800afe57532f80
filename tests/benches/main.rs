//! `cargo bench --bench league [NAME…]`. Each benchmark prints its figures, and fails if they miss
//! its target. docs/performance.md has the last results.

mod backup;
mod cost;
mod figures;
mod function;
mod history;
mod imported;
mod ledger;
mod load;
mod pages;
mod press;
#[allow(dead_code, clippy::unwrap_used, reason = "it is the scenarios', which use all of it")]
#[path = "../scenarios/operator/program.rs"]
mod program;
mod recap;
mod served;
mod usage;

use anyhow::{Result, ensure};
use futures::{FutureExt, future::LocalBoxFuture};

type Benchmark = fn() -> LocalBoxFuture<'static, Result<()>>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    // First, since it measures this process's memory.
    ("recap", || recap::recap().boxed_local()),
    ("cold", || function::cold().boxed_local()),
    ("warm", || function::warm().boxed_local()),
    ("steady", || load::steady().boxed_local()),
    ("burst", || load::burst().boxed_local()),
    ("highest", || load::highest().boxed_local()),
    ("replay", || ledger::replay().boxed_local()),
    ("import", || ledger::import().boxed_local()),
    ("backup", || backup::backup().boxed_local()),
    ("throttled", || backup::throttled().boxed_local()),
    ("history", || history::history().boxed_local()),
    ("site", || pages::site().boxed_local()),
    ("cost", || cost::cost().boxed_local()),
];

#[tokio::main]
async fn main() -> Result<()> {
    // Cargo adds `--bench`.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    ensure!(wanted.iter().all(|name| names.contains(&&**name)), "choose from {}", names.join(", "));
    // A run that was cut short has left its own.
    imported::forget()?;
    let mut failed = Vec::new();
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("{name}");
            if let Err(error) = run().await {
                println!("  FAILED: {error:#}");
                failed.push(*name);
            }
        }
    }
    imported::forget()?;
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}
