//! 2. What was acknowledged is never lost, and a repeated delivery changes nothing.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{Breaches, hold};
use crate::history::{
    self, Cause, Commit, Delivery, History, Json, Key, Restore, controls, records, request,
};

/// The rows that hold what players and moderators have done.
const THE_LEAGUES: [&str; 9] = [
    "gathering",
    "game",
    "settings",
    "season",
    "counter",
    "notifications",
    "proposal",
    "request",
    "conduct",
];
const GATHERING_LASTS: SignedDuration = SignedDuration::from_hours(3);
/// A press reads the clock before its commit lands.
const SLACK: SignedDuration = SignedDuration::from_secs(10);

pub fn check(history: &History, breaches: &mut Breaches) {
    let mut commits = BTreeMap::<&Cause, Vec<&Commit>>::new();
    for commit in history.commits.iter().filter(|commit| !only_renews_a_consent(commit)) {
        if let Some(cause @ (Cause::Interaction(_) | Cause::Form(_))) = history.cause(commit) {
            commits.entry(cause).or_default().push(commit);
        }
    }
    let of = |run: usize| commits.get(&history.runs[run].cause).map_or(&[][..], Vec::as_slice);
    for delivery in &history.deliveries {
        let (run, name) = (delivery.run, request(&delivery.interaction).0);
        let times = of(run).len();
        hold!(breaches, times <= 1, "#{run}: one {name} was carried out {times} times");
        let is_stored = is_stored(delivery, of(run).first().copied());
        hold!(
            breaches,
            is_stored != Some(false),
            "#{run} acknowledged a {name} that is not stored"
        );
    }
    // Asking for an upload again is another attempt.
    for visit in history.visits.iter().filter(|visit| !visit.path.ends_with("/uploads")) {
        let (run, path, times) = (visit.run, &visit.path, of(visit.run).len());
        hold!(breaches, times <= 1, "#{run}: one form to {path} was carried out {times} times");
        let winner = visit.fields.iter().find(|(name, _)| name == "winner");
        if let Some((_, winner)) = winner.filter(|_| visit.status == 303) {
            let is_stored = of(run).first().is_some_and(|it| is_finish(it, visit.player, winner));
            hold!(breaches, is_stored, "#{run} acknowledged a result that is not stored");
        }
    }
    accounts_are_stored(history, breaches);
    nothing_is_overwritten_unseen(history, breaches);
    no_gathering_expires_early(history, breaches);
    all_work_is_done(history, breaches);
    history.restore.iter().for_each(|restore| restore_loses_nothing(history, restore, breaches));
}

/// "Link Steam" has no receipt, so after a lost reply it stores its one consent again.
fn only_renews_a_consent(commit: &Commit) -> bool {
    let is_renewed = commit.of("consent").any(|it| it.before.is_some() && it.after.is_some());
    is_renewed && commit.changes.len() == 1
}

/// `None` unless the answer says that something was done.
fn is_stored(delivery: &Delivery, commit: Option<&Commit>) -> Option<bool> {
    let (interaction, answer) = (&*delivery.interaction, &delivery.answer.as_ref()?.1);
    let (me, (name, options)) = (&interaction["member"]["user"]["id"], request(interaction));
    let id = Vec::from_iter(interaction["data"]["custom_id"].text().split(':'));
    let (said, is_update) = (answer["data"]["content"].text(), answer["type"] == 7);
    let has_buttons = controls(&answer["data"]).next().is_some();
    let change = |kind| commit?.of(kind).next().map(|change| change.records());
    let pressed = || {
        commit?.of("gathering").find(|it| id.get(2) == Some(&&*it.key.id)).map(|it| it.records())
    };
    // A plan's first reminder takes the ready marks off.
    let has_reminded = || pressed().is_some_and(|(before, after)| before["plan"] != after["plan"]);
    // Only the presser's own entry may change, apart from what reserves and timers do.
    let own_entry = || {
        let (before, after) = pressed()?;
        let [(mine, others), (mine_now, others_now)] = [before, after].map(|gathering| {
            let all = gathering["participants"].items().iter().chain(gathering["reserves"].items());
            all.partition::<Vec<_>, _>(|entry| entry["player"]["id"] == *me)
        });
        let moves_by_itself = !before["reserves"].is_null()
            || !before["plan"].is_null()
            || before["mode"]["customs"]["ready_minutes"].id() > 0;
        (others == others_now || moves_by_itself)
            .then(|| (mine.first().copied(), mine_now.first().copied()))
    };
    let flips = |of: &dyn Fn(&Value) -> bool| matches!(own_entry(), Some((Some(before), Some(after))) if of(before) != of(after));
    let game_is = |state| change("game").is_some_and(|(_, game)| game["state"]["is"] == state);
    Some(match &*name {
        "join" if is_update => own_entry().is_some_and(|(a, b)| a.is_some() != b.is_some()),
        "ready" if is_update => flips(&|entry| entry["ready"] == true) || has_reminded(),
        "wait" if is_update => own_entry().is_some_and(|(_, after)| after.is_some()),
        "vote" | "scrap-form" | "game quit" if said.starts_with("Your vote is counted") => {
            change("game").is_some_and(|(_, game)| {
                game["ballots"]["open"].items().iter().any(|it| it["ayes"].items().contains(me))
            })
        }
        "take-seat" if said.starts_with("You have a seat") => {
            change("game").is_some_and(|(_, game)| {
                game["slots"].items().iter().any(|it| it["seat"]["player"]["id"] == *me)
            })
        }
        "ban" if is_update && has_buttons => {
            flips(&|entry| entry["bans"].items().iter().any(|nation| nation == id[4]))
        }
        "cancel" if is_update => pressed().is_some_and(|(_, after)| after.is_null()),
        "draft" | "start" if is_update => game_is("in_progress"),
        "take" if is_update => change("game").is_some_and(|(_, game)| {
            let mut slots = game["slots"].items().iter();
            slots.any(|slot| slot["seat"]["player"]["id"] == *me && slot["nation"] == id[3])
        }),
        "decide" if is_update => change("proposal").is_some(),
        "next-place" | "last-place" if said == "Done!" => game_is("finished"),
        "scrap-form" if said.ends_with("is scrapped.") => game_is("scrapped"),
        "finish-form" | "game finish" if said == "Done!" => {
            let typed = options.iter().find(|option| option["name"] == "winner");
            let chosen = &interaction["data"]["components"][0]["component"]["values"][0];
            let winner = typed.map_or(chosen, |option| &option["value"]);
            commit.is_some_and(|commit| is_finish(commit, me.id(), winner.text()))
        }
        "confirm" if said.contains("Replaying") || said.contains("has started") => {
            change("request").is_some_and(|(before, after)| before["progress"] != after["progress"])
        }
        _ => return None,
    })
}

fn is_finish(commit: &Commit, reporter: u64, winner: &str) -> bool {
    commit.of("game").any(|change| {
        let game = change.records().1;
        let waiting = &game["ballots"]["open"][0]["motion"]["result"];
        (history::winners(game).any(|id| id == winner)
            && game["state"]["result"]["reported_by"].id() == reporter)
            || waiting["reported_by"].id() == reporter
    })
}

/// A browser that is sent on from Discord's or Steam's answer has its session, or its Steam id.
fn accounts_are_stored(history: &History, breaches: &mut Breaches) {
    for visit in history.visits.iter().filter(|visit| visit.status == 303) {
        let kind = match visit.path.split_once('?') {
            Some(("/login/callback", _)) => "session",
            Some(("/account/steam/callback", query))
                if query.contains("id_res") && visit.location.starts_with("/players/") =>
            {
                "steam-account"
            }
            _ => continue,
        };
        let (run, player) = (visit.run, visit.player.to_string());
        let is_stored = history.changes(kind).any(|(commit, change)| {
            commit.run == Some(run) && change.after.is_some() && change.key.id.contains(&player)
        });
        hold!(breaches, is_stored, "#{run} acknowledged a {kind} that is not stored");
    }
}

/// A writer that has not seen a row's last change would take it back.
fn nothing_is_overwritten_unseen(history: &History, breaches: &mut Breaches) {
    for (commit, change) in THE_LEAGUES.iter().flat_map(|kind| history.changes(kind)) {
        let (Some(run), Some(before)) = (commit.run, &change.before) else { continue };
        let is_seen = history.runs[run].seen.contains(before.text("rev"));
        hold!(breaches, is_seen, "#{run} replaced {:?} without having seen it", change.key);
    }
}

fn no_gathering_expires_early(history: &History, breaches: &mut Breaches) {
    let mut pressed = BTreeMap::<_, Timestamp>::new();
    for (commit, change) in history.changes("gathering") {
        let is_press = |run| {
            let mut deliveries = history.deliveries.iter().filter(|it| it.run == run);
            deliveries.any(|it| it.interaction["data"]["custom_id"].text().contains(&change.key.id))
        };
        match (history.cause(commit), &change.after, pressed.get(&change.key)) {
            (Some(Cause::Timer), None, Some(last)) => {
                let is_due = commit.at + SLACK >= *last + GATHERING_LASTS;
                hold!(breaches, is_due, "{:?} expired though pressed at {last}", change.key);
            }
            _ if commit.run.is_some_and(is_press) => drop(pressed.insert(&change.key, commit.at)),
            _ => {}
        }
    }
}

fn all_work_is_done(history: &History, breaches: &mut Breaches) {
    for (commit, change) in history.changes("job") {
        let Some(job) = change.after.as_ref().filter(|job| job.text("duty") == "failed") else {
            continue;
        };
        let (run, cause) = (commit.run.unwrap_or_default(), job.text("cause"));
        hold!(breaches, !history.is_ordinary(run), "#{run} gave up {}: {cause}", job.data());
    }
    for (commit, change) in history.changes("request") {
        let (before, after) = change.records();
        if after["progress"] == "done" && before != after && after["subject"]["is"] == "game" {
            let mut games = commit.of("game").map(|game| game.records());
            let is_ruled = games.any(|(a, b)| b["audit"].items().len() > a["audit"].items().len());
            hold!(breaches, is_ruled, "a correction is marked done without its game: {after}");
        }
    }
    let at_home = history.lulls.iter();
    for lull in at_home.chain(history.restore.iter().map(|restore| &restore.lull)) {
        hold!(breaches, lull.is_quiet, "jobs were still waiting at {}", lull.at);
        for request in lull.views.iter().flat_map(|it| records(&lull.rows, it.server, "request")) {
            hold!(breaches, request["progress"] != "confirmed", "never carried out: {request}");
        }
    }
}

/// Each row comes back as it was at some moment of the export.
fn restore_loses_nothing(history: &History, restore: &Restore, breaches: &mut Breaches) {
    let (owner, meanwhile) = (restore.export.server.to_string(), &restore.export.commits);
    let mut versions = BTreeMap::<&Key, Vec<&Value>>::new();
    for (index, commit) in history.commits[..meanwhile.end].iter().enumerate() {
        let changes = THE_LEAGUES.iter().flat_map(|kind| commit.of(kind));
        for change in changes.filter(|change| change.key.owner() == owner) {
            let known = versions.entry(&change.key).or_insert_with(|| vec![&Value::Null]);
            if index < meanwhile.start {
                known.clear();
            }
            known.push(change.records().1);
        }
    }
    for (key, versions) in versions {
        let row = restore.written.get(&Key::new(restore.server, key.kind(), &key.id));
        let restored = row.map_or(&Value::Null, |row| row.data());
        hold!(breaches, versions.contains(&restored), "{key:?} was restored as {restored}");
    }
}
