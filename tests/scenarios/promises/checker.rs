//! The simulation's checker can fail: in a world with a flaw, it reports the promise that is lost.

use simulation::Flaw;

/// Those that keep every promise without a flaw, as `simulated` shows. Any change to the bot deals
/// the dice anew, so a test takes the first that shows its breach.
const SEEDS: std::ops::Range<u64> = 0..20;

#[track_caller]
fn assert_reported(flaw: Flaw, promise: usize, words: &str) {
    let mut is_reported = false;
    simulation::run_all(SEEDS, 1, Some(flaw), false, |report| {
        let mut findings = report.findings.iter();
        is_reported = findings.any(|it| it.promise == promise && it.what.contains(words));
        !is_reported
    });
    assert!(is_reported, "with {flaw:?}, no breach of promise {promise} says {words:?}");
}

#[test]
fn a_late_answer_is_reported() {
    assert_reported(Flaw::SlowStart, 1, "to answer");
}

#[test]
fn a_press_that_counts_twice_is_reported() {
    assert_reported(Flaw::Forgets("receipt"), 2, "was carried out 2 times");
}

#[test]
fn a_lost_update_is_reported() {
    assert_reported(Flaw::IgnoresConditions, 2, "without having seen it");
}

#[test]
fn a_second_thread_is_reported() {
    assert_reported(Flaw::DoublesThreads, 3, "has 2 threads");
}

#[test]
fn a_stale_card_is_reported() {
    assert_reported(Flaw::DropsEdits, 4, "and not");
}

#[test]
fn standings_that_differ_from_a_replay_are_reported() {
    assert_reported(Flaw::Forgets("standing"), 5, "'s standing is");
}

#[test]
fn a_leak_between_servers_is_reported() {
    assert_reported(Flaw::MixesServers, 6, "of server");
}

#[test]
fn live_markup_is_reported() {
    assert_reported(Flaw::Unescapes, 7, "live markup");
}

#[test]
fn a_read_that_grows_with_the_history_is_reported() {
    assert_reported(Flaw::IgnoresLimits, 8, "read all of");
}

#[test]
fn an_overwritten_row_of_a_newer_release_is_reported() {
    assert_reported(Flaw::HidesFormats, 9, "a newer release wrote");
}
