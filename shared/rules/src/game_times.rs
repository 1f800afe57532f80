//! When a server's games start.

use jiff::{Timestamp, tz::TimeZone};

/// Starts by weekday, Monday first, and by the hour that the local clock showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Starts {
    /// An IANA name.
    pub time_zone: String,
    pub counts: [[u32; 24]; 7],
}

/// The starts as `/gametime` last counted them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTimes {
    pub starts: Starts,
    pub counted_at: Timestamp,
}

impl Starts {
    pub fn none(time_zone: String) -> Self {
        Self { time_zone, counts: [[0; 24]; 7] }
    }

    pub fn add(&mut self, start: Timestamp) {
        *self.hour_of(start) += 1;
    }

    pub fn remove(&mut self, start: Timestamp) {
        let count = self.hour_of(start);
        *count = count.saturating_sub(1);
    }

    fn hour_of(&mut self, start: Timestamp) -> &mut u32 {
        let local = TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC).to_datetime(start);
        let day = local.weekday().to_monday_zero_offset().unsigned_abs();
        &mut self.counts[usize::from(day)][usize::from(local.hour().unsigned_abs())]
    }

    pub fn games(&self) -> u32 {
        self.counts.as_flattened().iter().sum()
    }

    /// The weekday and hour with the most starts; the earliest, if several have as many.
    pub fn busiest(&self) -> Option<(usize, usize)> {
        let hours = self.counts.as_flattened().iter().enumerate().rev();
        let (at, _) =
            hours.filter(|(_, starts)| **starts > 0).max_by_key(|(_, starts)| **starts)?;
        Some((at / 24, at % 24))
    }
}
