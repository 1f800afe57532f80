//! The story of a game. A save's log has every change of a plot's owner, so one save holds them all.

mod colours;
mod painting;
mod palette;
mod points;
mod replay;

pub use colours::{COLOURS, Colour, Look, MINOR, Rgb, ground, hex, look_of};
pub use painting::Canvas;
pub use palette::Palette;
pub use points::{most_behind, score_on, turning_points};
pub use replay::{Board, Change, Deed, Lack, Replay};
