//! The checker. It reads the record of a run, and shares no rule with the bot: it has its own
//! limits and its own rating table, and reads rows as raw JSON. Only the look of a card is the bot's.

mod acknowledged;
mod answers;
mod breaches;
mod formats;
mod isolation;
mod messages;
mod races;
mod ratings;
mod reads;
mod users_text;
mod votes;

use std::fmt;

use self::breaches::{Breaches, hold};
use crate::history::History;

#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    /// As numbered in docs/reliability.md.
    pub promise: usize,
    pub what: String,
}

pub fn judge(history: &History) -> Vec<Finding> {
    let promises: [fn(&History, &mut Breaches); 9] = [
        answers::check,
        acknowledged::check,
        races::check,
        messages::check,
        ratings::check,
        isolation::check,
        users_text::check,
        reads::check,
        formats::check,
    ];
    let mut findings = Vec::new();
    for (check, promise) in promises.into_iter().zip(1..) {
        let mut breaches = Vec::new();
        check(history, &mut breaches);
        breaches.dedup();
        findings.extend(breaches.into_iter().map(|what| Finding { promise, what }));
    }
    findings
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "promise {}: {}", self.promise, self.what)
    }
}
