//! The one test binary. Select tests by name: `cargo test whole_games`.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is the report")]

mod bot;
mod evenings;
mod frozen;
mod ledger;
mod looks;
mod modes;
mod operator;
mod promises;
mod saves;
mod site;
mod thread;
mod whole_games;
