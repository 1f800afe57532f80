//! How much the runs did, so that a simulation that has gone tame shows.

use std::{collections::BTreeMap, fmt};

use crate::history::{Call, Cause, History, Json, request};

/// Counts by group and name, such as `("fault", "Crash")`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<(&'static str, String), u64>);

impl Tally {
    pub(crate) fn of(history: &History) -> Self {
        let mut tally = Self::default();
        for (fault, times) in &history.struck {
            tally.0.insert(("fault", format!("{fault:?}")), *times);
        }
        let mut count = |group, name: &str| *tally.0.entry((group, name.into())).or_default() += 1;
        for delivery in &history.deliveries {
            count("total", "interactions");
            count("interaction", &request(&delivery.interaction).0);
        }
        history.exports.iter().for_each(|_| count("total", "exports"));
        history.restore.iter().for_each(|_| count("total", "restores"));
        for visit in &history.visits {
            let path = visit.path.split('?').next().unwrap_or_default().split('/');
            let is_id = |part: &str| part.len() > 20 || part.parse::<u64>().is_ok();
            let route = Vec::from_iter(path.map(|part| if is_id(part) { "_" } else { part }));
            if matches!(visit.status, 200 | 303) {
                count("site", &route.join("/"));
            }
        }
        for run in &history.runs {
            if let Cause::Job(kind) = &run.cause {
                count("total", "job runs");
                count("job", kind);
            }
            for call in &run.calls {
                let to = match call {
                    Call::Table { .. } => "table calls",
                    Call::Bucket { .. } => "bucket calls",
                    Call::Discord { .. } => "Discord calls",
                };
                count("total", to);
            }
        }
        for (before, after) in history.changes("game").map(|(_, change)| change.records()) {
            let states = [before, after].map(|game| game["state"]["is"].as_str().unwrap_or("none"));
            if states[0] != states[1] {
                count("game", &states.join(" to "));
            }
            for audit in after["audit"].items().iter().skip(before["audit"].items().len()) {
                count("ruling", audit["ruling"]["is"].text());
            }
        }
        tally
    }

    pub fn add(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, count)| *self.0.entry(key).or_default() += count);
    }

    pub fn count(&self, group: &'static str, name: &str) -> u64 {
        self.0.get(&(group, name.to_owned())).copied().unwrap_or_default()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = Vec::from_iter(&self.0);
        for group in all.chunk_by(|a, b| a.0.0 == b.0.0) {
            let counts = group.iter().map(|((_, name), count)| format!("{name} {count}"));
            writeln!(f, "{}: {}", group[0].0.0, Vec::from_iter(counts).join(", "))?;
        }
        Ok(())
    }
}
