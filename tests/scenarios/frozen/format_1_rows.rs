//! The way back to format 1, written apart from the upgrade, to show that the upgrade loses nothing.

use super::*;

pub fn written_as_1(kind: &str, mut row: Value) -> Value {
    match kind {
        "places" => row["value"] = row["value"][1].take(),
        "career" => row["value"] = careers(&row),
        "job" if row["do"] == "reenter" => row["do"] = json!("refile"),
        "job" if row["stars"].is_array() => {
            row = json!({ "do": "restar", "players": row["stars"] })
        }
        _ => {}
    }
    back(&mut row);
    row
}

fn back(value: &mut Value) {
    if let Some(key) = value.pointer("/mode/key").cloned() {
        value["mode"] = key;
    }
    if let Some(won) = value.pointer("/state/result/places/0/0") {
        let slot = value["slots"].as_array().unwrap().iter().find(|it| it["seat"]["side"] == *won);
        value["state"]["result"]["winner"] = slot.unwrap()["seat"]["player"]["id"].clone();
    } else if let Some(won) = value.pointer("/places/0/0").cloned() {
        if let Some(parts) = value["parts"].as_array() {
            value["winner"] = parts.iter().find(|part| part[3] == won).unwrap()[0]["id"].clone();
        } else if won.is_object() {
            value["winner"] = won;
        }
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(back),
        Value::Object(fields) => fields.values_mut().for_each(back),
        _ => {}
    }
}

fn careers(row: &Value) -> Value {
    let tally =
        json!({ "games": 0, "wins": 0, "streak": 0, "nations": {}, "opponents": {}, "recent": [] });
    let curve = json!({ "points": [], "halvings": 0, "peak": null });
    let mut both = json!({ "player": row["player"], "ffa": tally, "duel": tally, "curve": curve });
    for mut career in row["careers"].as_array().unwrap().clone() {
        for line in career["tally"]["recent"].as_array_mut().unwrap() {
            line[5] = line[5][0].clone();
        }
        both[career["mode"].as_str().unwrap()] = career["tally"].clone();
        if career["mode"] == "ffa" {
            both["curve"] = career["curve"].take();
        }
    }
    both
}
