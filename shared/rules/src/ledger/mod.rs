//! A season's results in finishing order, and everything that follows from them.
//!
//! [`Book::enter`] is the only thing that moves a rating or a statistic. A finish runs it once, on
//! the part of the book that the game touches; a correction runs it over the whole season, from an
//! empty book. So the two cannot disagree.

mod book;
mod career;
mod entry;
mod records;
mod renaming;
mod totals;

pub use book::{Book, Ladder, LadderCounts};
pub use career::{Career, Curve, Line, Point, Rivalry, Score, Tally};
pub use entry::{Entry, Part};
pub use records::{Best, Feat, Records};
pub use renaming::Renaming;
pub use totals::{Day, KindTotals, NationScore, Totals};
