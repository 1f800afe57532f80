//! Keeping the seasons' results, and all that follows from them, in the table.
//!
//! A season points at one generation: its results, page by page, and the [`Book`] that they add up
//! to. A finish adds to that generation in one transaction. Anything else is a [`Rewrite`]: it
//! replays into a new generation that nothing reads yet, and then switches to it in one
//! transaction. Each game's row holds a copy of its rating changes, which [`catch_up`] brings in
//! step afterwards.

mod catch_up;
mod rewrite;
mod rows;

pub use catch_up::{catch_up, take_stale};
pub use rewrite::{Replayed, ReplayedSeason, Rewrite, discard, rewrite};
pub(crate) use rows::{append, read};
