//! Plays a league against the real handlers while everything around them goes wrong, and then has
//! a checker judge the promises from the record alone.
//!
//! A run has one thread, a paused clock, no sockets and one source of chance, so its seed decides
//! every step. docs/reliability.md says what is simulated and what is checked.

mod check;
mod faults;
mod flaws;
mod history;
mod people;
mod story;
mod tally;
mod world;

use std::{ops::Range, sync::Mutex, thread};

pub use check::Finding;
pub use faults::Fault;
pub use flaws::Flaw;
pub use tally::Tally;

/// Unoptimised, the handlers' futures overflow a thread's usual stack.
const STACK_BYTES: usize = 64 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Report {
    pub seed: u64,
    pub findings: Vec<Finding>,
    pub tally: Tally,
}

/// Runs the seeds on this many threads, until `heard` returns false. A traced run prints each step.
pub fn run_all(
    seeds: Range<u64>,
    threads: usize,
    flaw: Option<Flaw>,
    is_traced: bool,
    heard: impl FnMut(Report) -> bool + Send,
) {
    let (seeds, heard) = (Mutex::new(seeds), Mutex::new(heard));
    let next = || world::lock(&seeds).next();
    let work = || {
        while let Some(seed) = next() {
            let report = run(seed, flaw, is_traced);
            if !world::lock(&heard)(report) {
                *world::lock(&seeds) = 0..0;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, work).expect("a thread starts");
        }
    });
}

fn run(seed: u64, flaw: Option<Flaw>, is_traced: bool) -> Report {
    // The SDK draws its pauses from here.
    fastrand::seed(seed);
    // With these two, a chart or a save that is done on another thread is taken up only once all
    // else waits, so how long it took changes nothing.
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.max_blocking_threads(1).global_queue_interval(u32::MAX);
    let runtime = runtime.enable_time().start_paused(true).build().expect("a runtime starts");
    let story =
        runtime.spawn(async move { story::tell(world::Net::new(seed, flaw, is_traced)).await });
    match runtime.block_on(story) {
        Ok(world) => {
            let _paused_clock = runtime.enter();
            let history = story::history(&world);
            Report { seed, findings: check::judge(&history), tally: Tally::of(&history) }
        }
        Err(panic) => {
            let finding = Finding { promise: 0, what: format!("the simulation broke: {panic}") };
            Report { seed, findings: vec![finding], tally: Tally::default() }
        }
    }
}
