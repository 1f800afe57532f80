//! 3. However presses race: no overfull gathering, no doubly banned nation, one start, one number,
//!    one thread, one result, one game for a match, and no place for a suspended member.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Breaches, hold};
use crate::history::{History, Json, Key, records};

pub fn check(history: &History, breaches: &mut Breaches) {
    for (_, change) in history.changes("gathering") {
        let gathering = change.records().1;
        let seats = gathering["participants"].items();
        let [places, bans] = [1, 2].map(|rule| gathering["mode"]["rules"][rule].id() as usize);
        let fits = seats.len() <= places && seats.iter().all(|it| it["bans"].items().len() <= bans);
        hold!(breaches, fits, "overfull: {gathering}");
        let reserves = gathering["reserves"].items();
        hold!(
            breaches,
            are_distinct(players(seats).chain(players(reserves))),
            "someone is in twice: {gathering}"
        );
        hold!(
            breaches,
            reserves.is_empty() || seats.len() == places,
            "a reserve waits beside a free place: {gathering}"
        );
        let banned = seats.iter().flat_map(|seat| seat["bans"].items());
        hold!(breaches, are_distinct(banned), "a nation is banned twice: {gathering}");
    }
    starts(history, breaches);
    results(history, breaches);
    threads(history, breaches);
    matches(history, breaches);
    suspensions(history, breaches);
    super::votes::check(history, breaches);
}

/// A match is sent to a second game only by a moderator, unless the first has no claim to it.
fn matches(history: &History, breaches: &mut Breaches) {
    let name = |save: &Value| {
        let nations = save["facts"]["players"].items().iter().map(|player| &player["civ"]);
        json!([save["facts"]["map_seed"], Vec::from_iter(nations)])
    };
    let (mut saves, mut scrapped) = (BTreeMap::<&Key, &Value>::new(), BTreeSet::new());
    for commit in &history.commits {
        let is_players = commit.of("submission").any(|it| it.records().1["is_moderator"] == false);
        for change in commit.of("saves") {
            let (before, after) = change.records();
            let had = Vec::from_iter(before["saves"].items().iter().map(name));
            for new in
                after["saves"].items().iter().map(name).filter(|it| is_players && !had.contains(it))
            {
                let has_it = |of: &Value| {
                    of["saves"].items().iter().any(|it| name(it) == new && it["fit"] == "whole")
                };
                let rival = saves.iter().find(|(key, of)| {
                    key.owner() == change.key.owner()
                        && !scrapped.contains(&(key.owner(), &key.id))
                        && has_it(of)
                });
                hold!(
                    breaches,
                    rival.is_none(),
                    "{:?} took the match of {:?}",
                    change.key,
                    rival.map(|it| it.0)
                );
            }
            saves.insert(&change.key, after);
        }
        let ended = commit.of("game").filter(|it| it.records().1["state"]["is"] == "scrapped");
        scrapped.extend(ended.map(|it| (it.key.owner(), &it.key.id)));
    }
}

fn suspensions(history: &History, breaches: &mut Breaches) {
    for lull in history.lulls.iter().filter(|lull| lull.is_quiet) {
        for view in &lull.views {
            let all = |kind| records(&lull.rows, view.server, kind);
            for suspension in all("suspension").filter(|it| lull.at < it["until"].time()) {
                let has_them = |it: &Value| {
                    players(it["participants"].items())
                        .chain(players(it["reserves"].items()))
                        .any(|id| *id == suspension["player"]["id"])
                };
                hold!(breaches, !all("gathering").any(has_them), "still gathering: {suspension}");
            }
        }
    }
}

fn starts(history: &History, breaches: &mut Breaches) {
    let (mut started, mut highest) = (BTreeSet::new(), BTreeMap::<_, u64>::new());
    for commit in &history.commits {
        let mut games = commit
            .of("game")
            .filter(|it| it.after.is_some() && it.records().1["imported"].is_null());
        let new = games.find(|it| it.records().0["started_at"] != it.records().1["started_at"]);
        if let Some(new) = new {
            let (before, game) = new.records();
            let last = highest.get(new.key.owner()).copied().unwrap_or_default();
            let is_next = before.is_null() && game["number"].id() == last + 1;
            hold!(breaches, is_next, "game {} follows game {last}", game["number"]);

            let ended = commit.of("gathering").find(|it| it.after.is_none());
            let seats = ended.map_or(&[][..], |it| it.records().0["participants"].items());
            let seated = game["slots"].items().iter().map(|slot| &slot["seat"]["player"]["id"]);
            let is_same =
                BTreeSet::from_iter(seated.map(Json::id)) == players(seats).map(Json::id).collect();
            let is_ready = seats.iter().all(|seat| seat["ready"] == true);
            let is_first = ended.is_some_and(|it| started.insert(&it.key));
            hold!(breaches, is_same && is_ready && is_first, "not one ready gathering's: {game}");
        }
        // An import takes a range of numbers, whose games follow.
        for counter in commit.of("counter") {
            // Undoing it gives them back.
            let is_import = commit.of("import").next().is_some();
            if new.is_some() || is_import {
                let last = highest.entry(counter.key.owner()).or_default();
                *last = if is_import { counter.records().1["last_game"].id() } else { *last + 1 };
            }
        }
    }
}

fn results(history: &History, breaches: &mut Breaches) {
    for (commit, change) in history.changes("game") {
        let (before, game) = change.records();
        if game.is_null() {
            let is_undone = commit
                .of("undoing")
                .any(|it| it.records().0["import"] == before["imported"]["by_import"]);
            hold!(breaches, is_undone, "{:?} was deleted", change.key);
            continue;
        }
        let slots = game["slots"].items();
        let seats = Vec::from_iter(slots.iter().map(|slot| slot["seat"].clone()));
        hold!(breaches, are_distinct(players(&seats)), "someone has two seats: {game}");
        let dealt = slots.iter().flat_map(|slot| slot["offers"].items());
        let banned = seats.iter().flat_map(|seat| seat["bans"].items());
        hold!(breaches, are_distinct(dealt.chain(banned)), "a nation is dealt twice: {game}");

        let teams = game["mode"]["rules"][7].id() as usize;
        let size_of = |side| seats.iter().filter(|seat| seat["side"] == side).count();
        hold!(
            breaches,
            (0..teams).all(|side| size_of(side) * teams == seats.len()),
            "uneven teams: {game}"
        );
        let outcome = |game: &Value| {
            let (state, result) = (&game["state"]["is"], &game["state"]["result"]);

            (
                state.clone(),
                result["places"].clone(),
                result["victory"].clone(),
                result["turns"].clone(),
            )
        };
        let was_open = before.is_null() || before["state"]["is"] == "in_progress";
        let is_ruled = game["audit"].items().len() > before["audit"].items().len();
        let stands = was_open || is_ruled || outcome(before) == outcome(game);
        hold!(breaches, stands, "a second result for {:?}", change.key);
    }
}

fn threads(history: &History, breaches: &mut Breaches) {
    for (lull, view) in history.lulls.iter().flat_map(|it| it.views.iter().map(move |v| (it, v))) {
        for game in records(&lull.rows, view.server, "game").filter(|it| it["imported"].is_null()) {
            let name = format!("{} — ", game["number"]);
            let count = view.threads.iter().filter(|it| it.name.starts_with(&name)).count();
            let mut deleted = history.deleted_threads.iter();
            let was_deleted = deleted.any(|it| {
                it.name.starts_with(&name) && view.channels.iter().any(|(id, _)| *id == it.parent)
            });
            let is_one = count == 1 || (count == 0 && was_deleted);
            hold!(breaches, is_one, "game {name}on {} has {count} threads", view.server);
        }
        let names = view.channels.iter().map(|(_, name)| name).filter(|it| it.starts_with("civ-"));
        let names = Vec::from_iter(names);
        let is_one_each = BTreeSet::from_iter(&names).len() == names.len();
        hold!(breaches, is_one_each, "set-up made {names:?} on {}", view.server);
    }
}

fn players(seats: &[Value]) -> impl Iterator<Item = &Value> {
    seats.iter().map(|seat| &seat["player"]["id"])
}

fn are_distinct<'a>(mut values: impl Iterator<Item = &'a Value>) -> bool {
    let mut seen = BTreeSet::new();
    values.all(|value| seen.insert(value.text()))
}
