//! `cargo bench --bench league [NAME…]`. Each benchmark prints its figures, and fails if they miss
//! its target. docs/performance.md has the last results.

mod ledger;
mod pages;

use anyhow::{Result, ensure};
use futures::{FutureExt, future::LocalBoxFuture};

type Benchmark = fn() -> LocalBoxFuture<'static, Result<()>>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("replay", || ledger::replay().boxed_local()),
    ("import", || ledger::import().boxed_local()),
    ("site", || pages::site().boxed_local()),
];

#[tokio::main]
async fn main() -> Result<()> {
    // Cargo adds `--bench`.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
    ensure!(wanted.iter().all(|name| names.contains(&&**name)), "choose from {}", names.join(", "));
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
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}
