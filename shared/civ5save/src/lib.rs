//! Reads Civilization V saves: settings, players, winner, events, turn-by-turn series and the map.
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let save = civ5save::read(&std::fs::read("game.Civ5Save")?)?;
//! for player in &save.slots {
//!     println!("{} plays {}: {:?}", player.nick, player.nation(), player.series.get("SCORE"));
//! }
//! for missing in &save.missing {
//!     println!("{missing}");
//! }
//! # Ok(())
//! # }
//! ```
//!
//! A file whose header and players can be read is a [`Save`]. Each later part is either certain
//! or left out and named in [`Save::missing`].
//!
//! Passwords, e-mail addresses, folders and chat are stepped over, never copied. Every string that
//! is kept came from the file, so escape it before showing it.

#![warn(missing_docs)]

mod body;
mod cursor;
mod error;
mod front;
mod limits;
mod model;
pub mod names;
mod players;
mod read;
mod spreadsheet;

pub use error::{Error, Flaw, Section};
pub use limits::{Limits, MAX_FILE_BYTES};
pub use model::*;
pub use read::{read, read_within};
