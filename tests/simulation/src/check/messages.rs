//! 4. Once things are quiet, every message in Discord shows the stored state.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    ops::Range,
};

use jiff::{SignedDuration, Timestamp};
use screens::Post;
use serde_json::{Value, json};

use super::{Breaches, hold};
use crate::history::{
    Call, Change, Commit, History, Json, Key, Lull, Shown, View, Wanted, action, controls, records,
};

/// The hourly refresh, and the sweep that stands in for its one-shot.
const LEADERBOARD_AGE: SignedDuration = SignedDuration::from_mins(67);
const AUTODELETE: [&str; 2] = ["Autodelete", "Авто"];

pub fn check(history: &History, breaches: &mut Breaches) {
    // Each message that was ever a post's, and that post's row.
    let mut adopted = BTreeMap::new();
    for (_, change) in history.changes("posted") {
        adopted.extend(change.records().1["message"].get(1).map(|id| (id.id(), &change.key)));
    }
    for lull in history.lulls.iter().filter(|lull| lull.is_quiet) {
        for view in &lull.views {
            let mut current = BTreeSet::new();
            for wanted in &view.wanted {
                let posted = lull.rows.get(&Key::new(view.server, "posted", &wanted.id));
                let id = posted.and_then(|row| row.data()["message"].get(1)).map(Json::id);
                current.extend(id);
                let problem = problem(history, lull, view, wanted, id);
                breaches.extend(problem.map(|it| format!("{} on {} {it}", wanted.id, view.server)));
            }
            for message in view.messages.iter().filter(|it| !current.contains(&it.id)) {
                let is_left = is_left_over(history, &adopted, message);
                hold!(
                    breaches,
                    !is_left,
                    "message {} is left over: {}",
                    message.id,
                    look(&message.raw)
                );
                let is_waiting =
                    message.is_loading || message.raw["content"].text().contains("Replaying");
                let is_stuck = is_waiting && !has_a_token_run_out(history, view);
                hold!(breaches, !is_stuck, "message {} is never filled in", message.id);
            }
            timers_have_rung(lull, view, breaches);
            final_tables_are_true(lull, view, breaches);
        }
    }
}

fn problem(
    history: &History,
    lull: &Lull,
    view: &View,
    wanted: &Wanted,
    id: Option<u64>,
) -> Option<String> {
    let look = if matches!(wanted.post, Post::Recap { .. }) { without_pictures } else { look };
    let is_right = |it: &Shown| wanted.drawings.iter().any(|right| look(right) == look(&it.raw));
    let differs = |it: &Shown| {
        format!("shows\n  {}\nand not\n  {}", look(&it.raw), look(&wanted.drawings[0]))
    };
    if let Some(shown) = view.messages.iter().find(|message| Some(message.id) == id) {
        let is_in_place = Some(shown.channel) == wanted.channel;
        let elsewhere = (!is_in_place).then(|| format!("is in {}", shown.channel));
        return (!is_right(shown)).then(|| differs(shown)).or(elsewhere);
    }
    let deleted = id.and_then(|id| history.deleted.get(&id));
    let has_ended = |game| {
        let row = lull.rows.get(&key_of_game(view, "game", game));
        row.is_some_and(|row| row.data()["state"]["is"] != "in_progress")
    };
    match (deleted, wanted.post) {
        // Calls would ping again, and an old card is not worth a new thread.
        (Some((at, _)), Post::Game { number })
            if has_ended(number) || lies_idle(history, view, number, *at..lull.at) =>
        {
            None
        }
        (Some(_), Post::FinalTable { .. }) => None,
        // Its save may be withheld, or its thread gone.
        (_, Post::Recap { .. }) => None,
        (_, post) if !post.is_restored() && was_ever_deleted(history, view, wanted) => None,
        // Discord does not tell the bot, which finds out when it next has something to show.
        (Some((_, last)), _) => {
            (!is_right(last)).then(|| format!("was deleted, {}", differs(last)))
        }
        (None, _) => Some("is missing".to_owned()),
    }
}

fn key_of_game(view: &View, kind: &str, number: impl Display) -> Key {
    Key::new(view.server, kind, &format!("{number:010}"))
}

/// Whether a game was old enough for its card to go stale, and nobody has made a move in it `during`.
fn lies_idle(
    history: &History,
    view: &View,
    number: impl Display,
    during: Range<Timestamp>,
) -> bool {
    let [game, stale] = ["game", "stale"].map(|kind| key_of_game(view, kind, &number));
    let goes_stale =
        |commit: &Commit| commit.of("stale").any(|it| it.key == stale && it.after.is_some());
    let unreminded = |game: &Value| {
        let mut game = game.clone();
        game.pointer_mut("/pauses/current/until/reminded").map(Value::take);
        game
    };
    let is_move = |(commit, change): (&Commit, &Change)| {
        let (before, after) = change.records();
        change.key == game
            && during.contains(&commit.at)
            && !goes_stale(commit)
            && unreminded(before) != unreminded(after)
    };
    history.commits.iter().any(goes_stale) && !history.changes("game").any(is_move)
}

fn was_ever_deleted(history: &History, view: &View, wanted: &Wanted) -> bool {
    let key = Key::new(view.server, "posted", &wanted.id);
    let mut versions = history.changes("posted").filter(|(_, change)| change.key == key);
    // One that is deleted before its id is stored shows only as a count of reposts.
    let is_gone = |posted: &Value| {
        posted["reposts"] != 0 || history.deleted.contains_key(&posted["message"][1].id())
    };
    versions.any(|(_, change)| change.after.as_ref().is_some_and(|row| is_gone(row.data())))
}

/// A post that the state no longer calls for, or a second copy of one.
fn is_left_over(history: &History, adopted: &BTreeMap<u64, &Key>, message: &Shown) -> bool {
    let has_live_button = controls(&message.raw).any(|control| {
        ["mode", "join", "finish", "rematch", "assign", "decide", "vote", "take-seat", "restore"]
            .contains(&action(&control["custom_id"]))
    });
    let nonce = history.nonces.get(&message.id);
    let is_copy = nonce.is_some() && adopted.keys().any(|id| history.nonces.get(id) == nonce);
    // An answered question and a notification stay as they are when their rows expire.
    let stays = |key: &&Key| key.id.starts_with("proposal") || key.id.starts_with("notification");
    match adopted.get(&message.id) {
        _ if message.is_private => false,
        Some(key) => has_live_button || !stays(key),
        None => has_live_button || is_copy,
    }
}

/// A private reply can be reached for 15 minutes only.
fn has_a_token_run_out(history: &History, view: &View) -> bool {
    let runs = history.runs.iter().filter(|run| run.server == Some(view.server));
    runs.flat_map(|run| &run.calls).any(|call| matches!(call, Call::Discord { status: 401, .. }))
}

fn timers_have_rung(lull: &Lull, view: &View, breaches: &mut Breaches) {
    for board in records(&lull.rows, view.server, "leaderboard") {
        let is_fresh = lull.at < board["refreshed_at"].time() + LEADERBOARD_AGE;
        hold!(
            breaches,
            is_fresh,
            "the leaderboard is from {} at {}",
            board["refreshed_at"],
            lull.at
        );
    }
    for gathering in records(&lull.rows, view.server, "gathering") {
        let is_planned = gathering["plan"].is_object()
            && lull.at < gathering["plan"]["time"]["at"].time() + SignedDuration::from_mins(190);
        hold!(breaches, !lull.is_last || is_planned, "gathering {} never expired", gathering["id"]);
    }
    let is_late =
        |at: &Value| at.is_string() && at.time() + SignedDuration::from_mins(10) < lull.at;
    let is_unreminded = |time: &Value| is_late(&time["at"]) && time["reminded"] != 2;
    for gathering in records(&lull.rows, view.server, "gathering") {
        let keeps_waiting = !gathering["reserves"].is_null()
            && gathering["participants"].items().iter().any(|it| is_late(&it["ready_by"]));
        hold!(
            breaches,
            !keeps_waiting && !is_unreminded(&gathering["plan"]["time"]),
            "a timer never rang: {gathering}"
        );
    }
    for game in records(&lull.rows, view.server, "game") {
        let is_open = game["ballots"]["open"]
            .items()
            .iter()
            .any(|it| is_late(&it["until"]) && it["motion"]["is_contested"] != true);
        hold!(
            breaches,
            !is_open && !is_unreminded(&game["pauses"]["current"]["until"]),
            "a timer never rang: {game}"
        );
    }
}

fn final_tables_are_true(lull: &Lull, view: &View, breaches: &mut Breaches) {
    let all = |kind| records(&lull.rows, view.server, kind);
    let figures = |it: &Value| json!([it["player"]["id"], it["rating"], it["wins"], it["games"]]);
    for table in all("final-table") {
        let season = all("past-season").find(|season| season["number"] == table["season"]);
        let standings = all("standing")
            .filter(|it| season.is_some_and(|of| of["generation"] == it["generation"]));
        let true_rows = Vec::from_iter(standings.map(|it| figures(&it["value"])));
        let is_true = table["top"].items().iter().all(|row| true_rows.contains(&figures(row)));
        hold!(breaches, is_true, "a final table is out of date: {table}");
    }
}

/// What a member sees, the same in a message as sent and as Discord returns it.
fn look(message: &Value) -> Value {
    // That line counts from when the card was drawn.
    let text = |value: &Value| {
        let lines = value.text().trim().lines();
        Vec::from_iter(lines.filter(|line| !is_autodelete(line))).join("\n")
    };
    let embeds = message["embeds"].items().iter().map(|embed| {
        let fields = embed["fields"].items().iter().flat_map(|it| [&it["name"], &it["value"]]);
        let parts =
            [&embed["title"], &embed["description"], &embed["url"], &embed["footer"]["text"]];
        json!([Vec::from_iter(parts.into_iter().chain(fields).map(text)), embed["color"]])
    });
    let buttons = controls(message).map(|it| {
        json!([it["custom_id"], it["url"], it["label"], it["style"], it["disabled"] == true])
    });
    json!([text(&message["content"]), Vec::from_iter(embeds), Vec::from_iter(buttons)])
}

/// A recap's words. The worker adds its pictures, or a footnote on what the save lacks.
fn without_pictures(message: &Value) -> Value {
    let embeds = message["embeds"].items().iter().filter(|embed| embed["title"].is_string());
    json!(Vec::from_iter(embeds.map(|it| [it["title"].text(), it["description"].text().trim()])))
}

fn is_autodelete(line: &str) -> bool {
    AUTODELETE.iter().any(|word| line.starts_with(word)) && line.ends_with(":R>")
}
