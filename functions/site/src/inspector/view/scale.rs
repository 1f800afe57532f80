//! Round numbers for an axis.

pub struct Scale {
    pub low: i64,
    pub high: i64,
    step: i64,
}

impl Scale {
    /// From `low` to `high` exactly, with about `marks` marks between them.
    pub fn between(low: i64, high: i64, marks: i64) -> Self {
        let steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let step = steps.into_iter().find(|step| step * marks >= high - low).unwrap_or(high - low);
        Self { low, high: high.max(low + 1), step }
    }

    /// Holds zero and every value, and ends on marks.
    pub fn around(values: impl Iterator<Item = f64>, marks: i64) -> Self {
        let (low, high) = values.fold((0.0, 0.0), |(low, high), v| (v.min(low), v.max(high)));
        let Self { low, high, step } = Self::between(low.floor() as i64, high.ceil() as i64, marks);
        Self { low: low.div_euclid(step) * step, high: -(-high).div_euclid(step) * step, step }
    }

    pub fn span(&self) -> i64 {
        self.high - self.low
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.low as f64) / self.span() as f64
    }

    /// Each with its share.
    pub fn marks(&self) -> impl Iterator<Item = (i64, f64)> {
        let steps = -(-self.low).div_euclid(self.step)..=self.high.div_euclid(self.step);
        steps.map(|n| n * self.step).map(|mark| (mark, self.share(mark as f64)))
    }
}

/// 250000 is "250k", so that a label fits beside a phone's chart.
pub fn short(mark: i64) -> String {
    match mark.abs() {
        1_000_000.. if mark % 100_000 == 0 => format!("{}M", mark as f64 / 1e6),
        1_000.. if mark % 100 == 0 => format!("{}k", mark as f64 / 1e3),
        _ => mark.to_string(),
    }
}
