//! An axis: its round numbers, and where a value lies on it.

#[derive(Clone, Copy)]
pub struct Scale {
    pub low: i64,
    pub high: i64,
    step: i64,
    /// Where `low` and `high` are on the page.
    pub(crate) places: (f64, f64),
}

impl Scale {
    pub(crate) fn new(low: i64, high: i64, step: i64) -> Self {
        Self { low, high: high.max(low + 1), step, places: (0.0, 1.0) }
    }

    /// From `low` to `high` exactly, with about `marks` marks between them.
    pub fn between(low: i64, high: i64, marks: i64) -> Self {
        let step = round_steps().find(|step| step.saturating_mul(marks) >= high - low);
        Self::new(low, high, step.unwrap_or(high - low))
    }

    /// Holds zero and every value, and ends on marks.
    pub fn around(values: impl Iterator<Item = f64>, marks: i64) -> Self {
        let (low, high) = values.fold((0.0, 0.0), |(low, high), v| (v.min(low), v.max(high)));
        Self::between(low.floor() as i64, high.ceil() as i64, marks).widened()
    }

    /// Holds `low..=high` and ends on marks, of which it has at most `most`.
    pub(crate) fn enclosing(low: i64, high: i64, most: i64) -> Option<Self> {
        let mut scales = round_steps().map(|step| Self::new(low, high, step).widened());
        scales.find(|scale| scale.span() / scale.step < most)
    }

    fn widened(self) -> Self {
        let down = |value: i64| value.div_euclid(self.step) * self.step;
        Self { low: down(self.low), high: -down(-self.high), ..self }
    }

    pub(crate) fn onto(self, from: f64, to: f64) -> Self {
        Self { places: (from, to), ..self }
    }

    pub fn span(self) -> i64 {
        self.high - self.low
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low as f64) / self.span() as f64
    }

    pub(crate) fn place(self, value: i64) -> f64 {
        let (from, to) = self.places;
        crate::frame::short(from + self.share(value as f64) * (to - from))
    }

    pub fn marks(self) -> impl Iterator<Item = i64> {
        let steps = -(-self.low).div_euclid(self.step)..=self.high.div_euclid(self.step);
        steps.map(move |n| n * self.step)
    }
}

/// 1, 2, 5, 10, 20, 50 and so on.
pub fn round_steps() -> impl Iterator<Item = i64> {
    (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)))
}
