//! All that knows of earlier formats. A row is upgraded each time it is read, and stays as it is
//! in the table until something writes it, so there is no migration to run or to interrupt.

use rules::ModeKey;
use serde_json::{Value, json};

/// The row of this kind, as today's format has it.
pub fn row(format: u32, kind: &str, data: &str) -> serde_json::Result<Value> {
    let mut row = serde_json::from_str(data)?;
    if format < 2 {
        to_2(kind, &mut row).ok_or_else(|| serde::de::Error::custom("it is not in format 1"))?;
    }
    Ok(row)
}

/// What the sort key of a ladder's row or post says of its mode. Format 1 had only FFA's, and did
/// not name it.
pub fn ladder_mark(mode: ModeKey) -> String {
    if mode.key() == "ffa" { String::new() } else { format!("@{mode}") }
}

/// The two modes as format 1 played them, whatever the presets have become.
fn modes_of_1() -> [Value; 2] {
    let types = ["vanilla", "patch", "kek"];
    [
        json!({ "key": "ffa", "name": "FFA", "rules": [3, 6, 2, 3, types, 330, false], "rating": "stakes" }),
        json!({ "key": "duel", "name": "Duel", "rules": [2, 2, 3, 3, types, 330, true], "rating": null }),
    ]
}

fn to_2(kind: &str, row: &mut Value) -> Option<()> {
    match kind {
        "settings" | "season" | "past-season" => set(row, "modes", json!(modes_of_1())),
        "gathering" | "notifications" => copy_mode(row),
        "game" => game(row),
        "ledger" => each(row, "/value/entries", entry),
        "standing" | "ladder" => of_ffa(row.get_mut("value")?),
        "leaderboard" => each(row, "/top", of_ffa).and(of_ffa(row)),
        "final-table" => each(row, "/top", of_ffa),
        "posted" => post(row.get_mut("post")?),
        "places" => set(row, "value", json!(["ffa", row["value"]])),
        "career" => careers(row),
        "job" => job(row),
        _ => Some(()),
    }
}

fn copy_mode(of: &mut Value) -> Option<()> {
    set(of, "mode", modes_of_1().into_iter().find(|mode| mode["key"] == of["mode"])?)
}

fn of_ffa(of: &mut Value) -> Option<()> {
    set(of, "mode", json!("ffa"))
}

fn post(post: &mut Value) -> Option<()> {
    if post["is"] == "leaderboard" { of_ffa(post) } else { Some(()) }
}

/// Each slot becomes a side.
fn game(game: &mut Value) -> Option<()> {
    let mut holders = Vec::new();
    each(game, "/slots", |slot| {
        let (seat, side) = (slot.get_mut("seat")?, json!(holders.len()));
        holders.push(seat["player"]["id"].clone());
        if seat["starter"].is_object() {
            set(&mut seat["starter"], "side", side.clone())?;
        }
        set(seat, "side", side)
    })?;
    // Which seat they had was not kept, and nothing follows from it.
    each(game, "/former_substitutes", |seat| set(seat, "side", json!(0)))?;
    if let Some(result) = game.pointer_mut("/state/result") {
        places(result, &holders)?;
    }
    each(game, "/audit", audit)?;
    copy_mode(game)
}

fn entry(entry: &mut Value) -> Option<()> {
    let mut holders = Vec::new();
    each(entry, "/parts", |part| {
        part.as_array_mut()?.push(json!(holders.len()));
        holders.push(part[0]["id"].clone());
        Some(())
    })?;
    places(entry, &holders)
}

fn places(result: &mut Value, holders: &[Value]) -> Option<()> {
    let side = holders.iter().position(|holder| *holder == result["winner"])?;
    set(result, "places", json!([[side]]))
}

fn audit(audit: &mut Value) -> Option<()> {
    let ruling = audit.get_mut("ruling")?.as_object_mut()?;
    ruling.values_mut().filter(|field| field.get("winner").is_some()).try_for_each(outcome)
}

fn outcome(outcome: &mut Value) -> Option<()> {
    set(outcome, "places", json!([[outcome["winner"]]]))
}

fn careers(row: &mut Value) -> Option<()> {
    let mut both = row.get_mut("value")?.take();
    let (mut careers, player) = (Vec::new(), both["player"].clone());
    for (mode, curve) in [
        ("ffa", both["curve"].clone()),
        ("duel", json!({ "points": [], "halvings": 0, "peak": null })),
    ] {
        let mut tally = both.get_mut(mode)?.take();
        each(&mut tally, "/recent", |line| {
            let beaten_by = line.get_mut(5)?;
            let won = beaten_by.is_null();
            *beaten_by = json!(Vec::from_iter(beaten_by.as_str()));
            line.as_array_mut()?.push(json!(won));
            Some(())
        })?;
        if tally["games"] != 0 {
            careers.push(json!({ "mode": mode, "player": player, "tally": tally, "curve": curve }));
        }
    }
    set(row, "player", player)?;
    set(row, "careers", Value::Array(careers))
}

fn job(job: &mut Value) -> Option<()> {
    if job["do"] == "restar" {
        *job = json!({ "do": "follow_ratings", "ranks": [], "stars": job["players"] });
    } else if job["do"] == "refile" {
        job["do"] = json!("reenter");
    }
    each(job, "/posts", post)?;
    let Some(said) = job.get_mut("announcement") else { return Some(()) };
    match said["is"].as_str()? {
        "log" => copy_mode(said).and(said.pointer_mut("/event/audit").map_or(Some(()), audit)),
        "ruled" => audit(said.get_mut("audit")?),
        "finished" => outcome(said.get_mut("outcome")?),
        "contradicted" => game(said.get_mut("game")?),
        _ => Some(()),
    }
}

/// A list that is missing is empty.
fn each(of: &mut Value, list: &str, change: impl FnMut(&mut Value) -> Option<()>) -> Option<()> {
    of.pointer_mut(list)
        .map_or(Some(()), |list| list.as_array_mut()?.iter_mut().try_for_each(change))
}

fn set(of: &mut Value, field: &str, to: Value) -> Option<()> {
    of.as_object_mut()?.insert(field.to_owned(), to);
    Some(())
}
