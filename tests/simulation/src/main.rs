use std::{num::NonZero, process::ExitCode, thread::available_parallelism, time::Instant};

use clap::Parser;
use simulation::Tally;

/// Of a seed's findings, the first few tell the story.
const SHOWN: usize = 3;

/// Plays seeded leagues under faults, and checks CivBot's promises.
#[derive(Parser)]
struct Args {
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many seeds to run
    #[arg(long, default_value_t = 1)]
    seeds: u64,
    /// Print every call, change and fault
    #[arg(long, conflicts_with = "seeds")]
    trace: bool,
    /// The default is one for each core
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

fn main() -> ExitCode {
    let (args, began) = (Args::parse(), Instant::now());
    let threads = args.threads.or(available_parallelism().ok()).map_or(1, NonZero::get);
    let (mut tally, mut done, mut failed) = (Tally::default(), 0_u64, 0_u64);
    let seeds = args.seed..args.seed.saturating_add(args.seeds);
    simulation::run_all(seeds, threads, None, args.trace, |report| {
        for finding in report.findings.iter().take(SHOWN) {
            println!("seed {}: {finding}", report.seed);
        }
        failed += u64::from(!report.findings.is_empty());
        done += 1;
        if done % 500 == 0 {
            eprintln!("{done} seeds, {failed} failed, {} s", began.elapsed().as_secs());
        }
        tally.add(report.tally);
        true
    });
    println!("{tally}{done} seeds in {} s, {failed} failed", began.elapsed().as_secs());
    if failed == 0 {
        return ExitCode::SUCCESS;
    }
    println!("To see each step of one: cargo run --bin simulate -- --trace --seed NUMBER");
    ExitCode::FAILURE
}
