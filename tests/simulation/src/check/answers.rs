//! 1. Every interaction gets a valid first answer within 3 s.

use std::time::Duration;

use super::{Breaches, hold};
use crate::history::{History, Json, request};

const DEADLINE: Duration = Duration::from_secs(3);
/// How the apology for a bug begins, in each language.
const FAULTS: [&str; 3] = ["Something went wrong", "У бота щось", "У бота что-то"];
const BUSY: [&str; 3] = ["The bot is busy", "Бот зайнятий", "Бот занят"];
/// As many attempts of 500 ms as begin within 2 s: one slow call must not cost a player their press.
const TRIES_BEFORE_BUSY: usize = 4;

pub fn check(history: &History, breaches: &mut Breaches) {
    for delivery in history.deliveries.iter().filter(|it| !history.runs[it.run].crashed) {
        let (run, took, name) = (delivery.run, delivery.took, request(&delivery.interaction).0);
        hold!(breaches, took <= DEADLINE, "#{run} took {took:?} to answer {name}");
        let Some((200, answer)) = &delivery.answer else {
            breaches.push(format!("#{run} answered {name} with {:?}", delivery.answer));
            continue;
        };
        let said = answer["data"]["content"].text();
        let is_apology = FAULTS.iter().any(|fault| said.starts_with(fault));
        hold!(breaches, !(is_apology && history.is_ordinary(run)), "#{run} {name}: {said}");
        let (is_busy, sent) = (BUSY.iter().any(|it| said.starts_with(it)), history.runs[run].sent);
        hold!(breaches, !is_busy || sent >= TRIES_BEFORE_BUSY, "#{run} gave up after {sent} calls");
    }
    for (run, record) in history.runs.iter().enumerate() {
        hold!(breaches, !record.panicked, "#{run} panicked in {:?}", record.cause);
    }
    // Refusing an event is how the bot asks for it again.
    let invalid = history.violations.iter().filter(|it| !it.starts_with("APPLICATION_AUTHORIZED"));
    breaches.extend(invalid.cloned());
}
