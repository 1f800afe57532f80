//! A league's results as spreadsheets: reading them in the shapes that leagues keep them in,
//! telling what an import comes to, and writing them out again.

#[macro_use]
mod phrase;

mod columns;
mod dates;
mod differences;
mod file;
mod finish;
mod formats;
mod games;
mod grouping;
mod guard;
mod habits;
mod header;
mod headings;
mod limits;
mod own_ids;
mod players;
mod problems;
mod read;
pub mod report;
mod row;
mod seats;
mod spread;
mod words;
pub mod write;

pub use formats::NeededMode;
pub use limits::Limits;
pub use phrase::{Phrase, Voice};
pub use problems::Problems;
pub use read::{File, Reading, read};
