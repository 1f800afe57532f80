//! The statistics that can be asked for.

use crate::{Point, Rating, Standing, Tally, keyed};

keyed! {
    Period { Season, #[strum(serialize = "30-days")] Month, AllTime }
}

/// One player's figures in one mode and period.
#[derive(Clone, Debug, Default)]
pub struct PlayerStats {
    /// In the current season, whatever the period.
    pub standing: Option<Standing>,
    /// The standing's place, and how many players the board has. `None` while they are off it.
    pub place: Option<(u32, u32)>,
    pub tally: Tally,
    /// The rating in each season of the period, oldest first. Empty for an unrated mode.
    pub curves: Vec<Vec<Point>>,
    pub peak: Option<Rating>,
    /// In every mode and season.
    pub quits: u32,
}
