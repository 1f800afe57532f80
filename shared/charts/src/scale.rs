//! From values to places on the page.

/// Maps one range onto another, in proportion.
#[derive(Clone, Copy)]
pub struct Scale {
    pub values: (i64, i64),
    pub places: (f64, f64),
}

impl Scale {
    pub fn place(self, value: i64) -> f64 {
        let share = (value - self.values.0) as f64 / (self.values.1 - self.values.0) as f64;
        crate::frame::short(self.places.0 + share * (self.places.1 - self.places.0))
    }
}

/// 1, 2, 5, 10, 20, 50 and so on.
pub fn round_steps() -> impl Iterator<Item = i64> {
    (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)))
}

/// The multiples of a round step that enclose `low..=high`: at least two, and at most `most`.
pub fn round_ticks(low: i64, high: i64, most: i64) -> Vec<i64> {
    let ends = |step: i64| (low / step, ((high + step - 1) / step).max(low / step + 1));
    let step = round_steps().find(|&step| ends(step).1 - ends(step).0 < most).unwrap_or(high);
    let (first, last) = ends(step);
    (first..=last).map(|multiple| multiple * step).collect()
}
