//! Public saves, against the values that a separate reader found in them.

use std::{collections::BTreeMap, fs};

use civ5save::{Error, Limits};
use serde_json::{Map, Value, json};

use super::inspect_path;

/// Facts of the file's bytes, which the model does not keep.
const NOT_IN_THE_MODEL: [&str; 8] = [
    "sha256",
    "size",
    "mode_byte",
    "body_offset",
    "inflated_size",
    "inflated_sha256",
    "sqlite_size",
    "series_blocks",
];

pub fn expectations() -> Vec<(std::path::PathBuf, Value)> {
    let Some(path) = harness::shared_file("saves/expected.json") else { return Vec::new() };
    let files: Map<_, _> = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert!(files.len() >= 29);
    files.into_iter().map(|(name, expected)| (path.with_file_name(name), expected)).collect()
}

#[test]
fn every_public_save_has_its_expected_values() {
    for (path, mut expected) in expectations() {
        let found = serde_json::from_str(&inspect_path(&path, &["--json"]).success()).unwrap();
        expected.as_object_mut().unwrap().retain(|key, _| !NOT_IN_THE_MODEL.contains(&&**key));
        expected["map"] = expected["map"].as_str().unwrap().rsplit(['\\', '/']).next().into();
        assert_has(&digest(found), &expected, &path.display().to_string());
    }
}

#[test]
fn every_public_body_inflates_to_its_expected_size() {
    for (path, expected) in expectations() {
        let Some(size) = expected["inflated_size"].as_u64() else { continue };
        let file = fs::read(&path).unwrap();
        let within = |limit| {
            civ5save::read_within(&file, Limits { inflated_bytes: limit, ..Limits::default() })
                .err()
        };
        let size = size as usize;
        assert_eq!(within(size), None, "{path:?}");
        assert_eq!(within(size - 1), Some(Error::BodyTooLarge { limit: size - 1 }), "{path:?}");
    }
}

#[test]
fn every_owner_in_a_public_save_has_a_name() {
    for (path, _) in expectations() {
        let save = super::read(&fs::read(&path).unwrap());
        let plots = save.grid.iter().flat_map(|grid| &grid.plots).filter_map(|plot| plot.owner);
        let owners = plots.chain(save.events().iter().filter_map(|event| event.slot));
        for slot in owners.collect::<std::collections::BTreeSet<_>>() {
            assert!(
                save.owner_name(slot).is_some_and(|name| name != "City-state"),
                "{path:?} {slot}"
            );
        }
    }
}

/// Our records may have more fields, but lists and tables must be equal.
fn assert_has(found: &Value, expected: &Value, at: &str) {
    let is_table = ["options", ".series", "by_kind"].iter().any(|name| at.ends_with(name));
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) if !is_table => {
            for (key, expected) in expected {
                let found = found.get(key).unwrap_or_else(|| panic!("{at} has no {key}"));
                assert_has(found, expected, &format!("{at}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
                assert_has(found, expected, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(found, expected, "{at}"),
    }
}

/// Adds up events, plots and points, as the expected values do.
fn digest(mut save: Value) -> Value {
    save["city_states_alive"] = count(&save["city_states"], |state| state["alive"] == true).into();
    for slot in save["slots"].as_array_mut().unwrap() {
        let totals = ["SCORE", "POPULATION", "TOTALGOLD"].into_iter().filter_map(|name| {
            let points = slot["series"].get(name)?.as_array()?;
            let (first, last) = (points.first()?, points.last()?);
            let sum: i64 = points.iter().map(|point| point[1].as_i64().unwrap()).sum();
            let totals = json!({
                "points": points.len(), "first_turn": first[0], "last_turn": last[0],
                "last": last[1], "sum": sum,
            });
            Some((name, totals))
        });
        slot["series"] = totals.collect();
        if slot["last_human_handicap"].is_null() {
            slot["last_human_handicap"] = json!(-1);
        }
    }
    if let Some(log) = save["messages"].as_object_mut() {
        digest_log(log);
    }
    if let Some(grid) = save["grid"].as_object_mut() {
        let plots = grid.remove("plots").unwrap();
        let terrains = ["grass", "plains", "desert", "tundra", "snow", "coast", "ocean"];
        let owned = count(&plots, |plot| plot.get("owner").is_some());
        let totals = json!({
            "land_plots": count(&plots, |plot| plot["relief"] != "water"),
            "owned_plots": owned,
            "counted_owned": owned,
            "cities": count(&plots, |plot| plot.get("city").is_some()),
            "terrain_counts": terrains.map(|kind| count(&plots, |plot| plot["terrain"] == kind)),
        });
        grid.extend(totals.as_object().unwrap().clone());
    }
    save
}

fn digest_log(log: &mut Map<String, Value>) {
    let events = log.remove("events").unwrap();
    let kinds = [
        "major",
        "city_founded",
        "territory",
        "city_captured",
        "city_razed",
        "religion",
        "pantheon",
    ];
    let public = kinds.map(|kind| count(&events, |event| event["kind"] == kind));
    let chat = log["count"].as_u64().unwrap() as usize - count(&events, |_| true);
    let by_kind = public.into_iter().chain([chat]).enumerate().filter(|&(_, count)| count > 0);
    log.insert("by_kind".into(), json!(by_kind.collect::<BTreeMap<_, _>>()));
    let first = events.as_array().unwrap().iter().find(|event| event["kind"] == "city_founded");
    log.insert("first_city".into(), json!(first));
}

fn count(list: &Value, is_counted: impl Fn(&Value) -> bool) -> usize {
    list.as_array().unwrap().iter().filter(|item| is_counted(item)).count()
}
