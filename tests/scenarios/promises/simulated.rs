//! The quick set of the simulation. docs/reliability.md says how to run more.

use std::ops::Range;

use simulation::{Fault, Report, Tally};

fn reports(seeds: Range<u64>) -> Vec<Report> {
    let mut reports = Vec::new();
    simulation::run_all(seeds, 1, None, false, |report| {
        reports.push(report);
        true
    });
    reports
}

#[test]
fn the_promises_hold_under_every_kind_of_fault() {
    let mut tally = Tally::default();
    let unmet =
        |tally: &Tally| Fault::all().find(|it| tally.count("fault", &format!("{it:?}")) == 0);
    // Any change to the bot deals the dice anew, so a rare fault may take a few more seeds.
    for seed in 0..60 {
        if seed >= 20 && unmet(&tally).is_none() {
            break;
        }
        let Report { findings, tally: more, .. } = reports(seed..seed + 1).remove(0);
        let again = format!("cargo run --bin simulate -- --trace --seed {seed}");
        assert!(findings.is_empty(), "{}\nTo see each step: {again}", findings[0]);
        tally.add(more);
    }
    assert_eq!(unmet(&tally), None, "a fault never struck:\n{tally}");
    assert!(tally.count("game", "in_progress to finished") >= 5, "it has gone tame:\n{tally}");
    assert!(tally.count("job", "correct") >= 5, "it has gone tame:\n{tally}");
}

#[test]
fn a_seed_repeats_its_run() {
    assert_eq!(reports(1..3), reports(1..3));
}
