//! Part of 3: a game whose mode wants a vote ends only with the votes, or the time, that it takes.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Breaches, hold};
use crate::history::{History, Json, request};

pub fn check(history: &History, breaches: &mut Breaches) {
    for (commit, change) in history.changes("game") {
        let (before, after) = change.records();
        let is_ruled = after["audit"].items().len() > before["audit"].items().len();
        if before["state"]["is"] != "in_progress"
            || after["state"]["is"] == "in_progress"
            || after.is_null()
            || is_ruled
        {
            continue;
        }
        let press = history
            .deliveries
            .iter()
            .find(|it| Some(it.run) == commit.run)
            .map(|it| &it.interaction);
        let presser = press.map_or(&Value::Null, |it| &it["member"]["user"]["id"]);
        let seats = Vec::from_iter(before["slots"].items().iter().map(|slot| &slot["seat"]));
        let is_moderators = press.is_some_and(|it| {
            request(it).0 == "moderator uphold"
                || seats.iter().all(|seat| seat["player"]["id"] != *presser)
        });
        let (customs, is_scrap) = (&before["mode"]["customs"], after["state"]["is"] == "scrapped");
        let is_its = |it: &&Value| it["motion"]["is"] == if is_scrap { "scrap" } else { "result" };
        let ballot = before["ballots"]["open"].items().iter().rfind(is_its).unwrap_or(&Value::Null);
        let is_contested = ballot["motion"]["is_contested"] == true;
        let winners = &after["state"]["result"]["places"][0][0];
        let has_a_say =
            |seat: &&Value| seat["quit"] == false && !(is_contested && seat["side"] == *winners);
        let voters = Vec::from_iter(seats.into_iter().filter(has_a_say));
        let agrees = |id: &Value| id == presser || ballot["ayes"].items().contains(id);
        let ayes = Vec::from_iter(voters.iter().filter(|seat| agrees(&seat["player"]["id"])));
        let sides = BTreeSet::from_iter(ayes.iter().map(|seat| seat["side"].id())).len();
        let (ayes, voters) = (ayes.len(), voters.len());
        let has_waited = || ballot["until"].is_string() && ballot["until"].time() <= commit.at;
        let is_carried =
            match (is_scrap, customs[if is_scrap { "scrap" } else { "confirm" }].text()) {
                (true, "two-thirds") => 3 * ayes >= 2 * voters,
                (true, "everyone") => ayes == voters,
                (false, _) if is_contested => 2 * ayes > voters,
                (false, "opponent") => sides > 1 || has_waited(),
                (false, "majority") => (sides > 1 && 2 * ayes > voters) || has_waited(),
                _ => true,
            };
        hold!(
            breaches,
            is_carried || is_moderators,
            "it ended with {ayes} ayes of {voters}: {before}"
        );
    }
}
