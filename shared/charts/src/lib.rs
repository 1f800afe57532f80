//! Draws rating charts, score charts, heat maps and a replay's captions as SVG. Every word is passed in, and stays text.
//!
//! A *picture* stands alone on its own dark ground, which suits both of Discord's themes, and is
//! legible 340 px wide. An *inline* chart is part of a page. Neither uses `style`, which a strict
//! Content-Security-Policy forbids.

mod captions;
mod dates;
mod frame;
mod heat_map;
mod rating;
mod scale;
mod scores;

pub use captions::{Captions, Runner};
pub use heat_map::HeatMap;
pub use rating::{Point, RatingChart};
pub use scale::Scale;
pub use scores::{ScoreChart, ScoreLine};
