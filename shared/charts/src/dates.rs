//! The ticks of a time axis. They are found on the wall clock and then placed in real time, so a
//! day of 23 or 25 hours moves none of them off its round hour or its midnight.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime, Weekday},
    tz::{AmbiguousOffset, TimeZone},
};

use crate::scale::round_steps;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

pub struct Tick {
    pub at: Timestamp,
    pub label: String,
    /// The day of an hour, or the year of a day or month. Only given where it changes.
    pub within: Option<String>,
}

pub struct Calendar<'a> {
    pub zone: &'a TimeZone,
    pub months: &'a [String; 12],
}

#[derive(Clone, Copy)]
enum Step {
    Hours(i64),
    Days(i64),
    Weeks(i64),
    Months(i64),
    Years(i64),
}

impl Calendar<'_> {
    /// Round times from `from` to `to`, about `apart` seconds or more from each other.
    pub fn ticks(&self, from: Timestamp, to: Timestamp, apart: i64) -> Vec<Tick> {
        let step = Step::at_least(apart);
        let [first, last] = [from, to].map(|at| self.zone.to_datetime(at).date());
        let times = step.times_from(first).take_while(|time| time.date() <= last);
        let mut previous = None;
        let ticks = times.filter_map(|time| {
            let at = self.zone.to_ambiguous_timestamp(time);
            // An hour that the clocks skip has no tick, but a day that starts at 01:00 has.
            let is_skipped =
                matches!((step, at.offset()), (Step::Hours(_), AmbiguousOffset::Gap { .. }));
            let at = at.compatible().ok().filter(|at| !is_skipped && (from..=to).contains(at))?;
            let (label, within) = self.words(step, time);
            let changed = within.clone().filter(|_| within != previous);
            previous = within;
            Some(Tick { at, label, within: changed })
        });
        ticks.collect()
    }

    /// Such as "7 Mar 2026 19:30".
    pub fn moment(&self, at: Timestamp) -> String {
        let time = self.zone.to_datetime(at);
        format!("{} {}", self.day(time), time.strftime("%Y %H:%M"))
    }

    fn words(&self, step: Step, time: DateTime) -> (String, Option<String>) {
        let year = time.year().to_string();
        match step {
            Step::Hours(_) => (time.strftime("%H:%M").to_string(), Some(self.day(time))),
            Step::Days(_) | Step::Weeks(_) => (self.day(time), Some(year)),
            Step::Months(_) => (self.month(time).to_owned(), Some(year)),
            Step::Years(_) => (year, None),
        }
    }

    fn day(&self, time: DateTime) -> String {
        format!("{} {}", time.day(), self.month(time))
    }

    fn month(&self, time: DateTime) -> &str {
        &self.months[usize::from(time.month().unsigned_abs()) - 1]
    }
}

impl Step {
    fn at_least(seconds: i64) -> Self {
        let mut steps = ([1, 2, 3, 6, 12].map(Self::Hours).into_iter())
            .chain([1, 2, 3].map(Self::Days))
            .chain([1, 2].map(Self::Weeks))
            .chain([1, 2, 3, 6].map(Self::Months))
            .chain(round_steps().map(Self::Years));
        steps.find(|step| step.seconds() >= seconds).unwrap_or(Self::Years(1))
    }

    fn seconds(self) -> i64 {
        match self {
            Self::Hours(n) => n * HOUR,
            Self::Days(n) => n * DAY,
            Self::Weeks(n) => n * 7 * DAY,
            Self::Months(n) => n * 30 * DAY,
            Self::Years(n) => n * 365 * DAY,
        }
    }

    /// The round times of this step, starting on or around `day`.
    fn times_from(self, day: Date) -> impl Iterator<Item = DateTime> {
        let (start, span, every) = match self {
            Self::Hours(n) => (day, n.hours(), 1),
            Self::Days(n) => (day, n.days(), 1),
            Self::Weeks(n) => (day.nth_weekday(1, Weekday::Monday).unwrap_or(day), n.weeks(), 1),
            Self::Months(n) => (day.first_of_year(), n.months(), 1),
            Self::Years(n) => (day.first_of_year(), 1.year(), n),
        };
        DateTime::from(start).series(span).filter(move |time| i64::from(time.year()) % every == 0)
    }
}
