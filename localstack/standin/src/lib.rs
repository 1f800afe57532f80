//! A strict, stateful Discord for the playground and for tests.
//!
//! It signs real HTTP interactions, checks the answers, serves the REST API under `/api/v10` and a
//! client at `/discord`. It shares no types with the bot, so one mistake cannot hide on both sides.
//!
//! Start from [`StandIn`]; a [`Guild`] arranges a server and a [`Member`] acts in it.

mod accounts;
mod config;
mod driver;
mod error;
mod faults;
mod interaction;
mod json;
mod page;
pub mod permissions;
mod quirks;
mod rest;
mod shared;
mod signing;
mod standin;
mod validate;
mod world;

pub use config::{Carrier, Clock, Config, SkipAhead};
pub use driver::{Answer, Button, Choice, Guild, Member, Message, Modal, SelectOption, Thread};
pub use faults::{Fault, Injected};
pub use interaction::Failure;
pub use quirks::Quirk;
pub use shared::Recorded;
pub use standin::StandIn;
pub use world::{APPLICATION_ID, DEMO_GUILD_ID, Pings};
