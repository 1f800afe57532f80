//! Times ahead that players have agreed on.

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use crate::{Refusal, limits, when};

/// A time that players are reminded of an hour before, and when it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appointment {
    pub at: Timestamp,
    /// How many of its two reminders are behind.
    pub reminded: usize,
}

impl Appointment {
    pub fn new(at: Timestamp, now: Timestamp) -> Self {
        let mut new = Self { at, reminded: 0 };
        new.advance(now);
        new
    }

    pub fn next_reminder(&self) -> Option<Timestamp> {
        self.reminders().get(self.reminded).copied()
    }

    pub fn has_come(&self) -> bool {
        self.next_reminder().is_none()
    }

    /// Whether a reminder is due. If both are, the first is left out.
    pub(crate) fn advance(&mut self, now: Timestamp) -> bool {
        let due = self.reminders().iter().filter(|at| **at <= now).count();
        let is_due = due > self.reminded;
        self.reminded = self.reminded.max(due);
        is_due
    }

    fn reminders(&self) -> [Timestamp; 2] {
        [self.at - limits::REMINDER, self.at]
    }
}

/// What makes a gathering a planned one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub time: Appointment,
    pub title: Option<String>,
    /// Its time on the server's clocks, until it has handed its series on to next week's.
    pub weekly: Option<DateTime>,
}

impl Plan {
    pub fn new(
        (typed, zone, now): (&str, &TimeZone, Timestamp),
        title: &str,
        is_weekly: bool,
    ) -> Result<Self, Refusal> {
        let at = when::read(typed, zone, now)?;
        let title = Refusal::one_line(title, limits::TITLE_CHARS)?;
        Ok(Self {
            time: Appointment::new(at, now),
            title,
            weekly: is_weekly.then(|| zone.to_datetime(at)),
        })
    }
}
