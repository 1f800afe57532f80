//! The use cases that bot, site and CLI share. Each loads what it needs through a [`Txn`], applies
//! a rule, and stages the new state with the jobs it calls for; [`League::transact`] commits them
//! together. They return outcomes, never words.
//!
//! No two files import each other: use cases call `write_game` and the queries, never the reverse.

pub mod adjourning;
pub mod ballots;
pub mod boards;
pub mod catalogue;
pub mod conduct;
pub mod contests;
pub mod corrections;
pub mod erasure;
pub mod final_tables;
pub mod games;
pub mod gatherings;
pub mod identities;
pub mod import;
mod league;
pub mod ledger;
pub mod members;
mod merging;
pub mod moderation;
pub mod modes;
pub mod players;
pub mod posts;
pub mod proposals;
mod purge;
pub mod queue;
pub mod records;
pub mod requests;
pub mod results;
mod review;
pub mod save_checks;
pub mod saves;
pub mod seasons;
pub mod servers;
pub mod sessions;
pub mod sharing;
pub mod standings;
pub mod start;
pub mod stats;
pub mod steam;
pub mod suspensions;
pub mod timers;
pub mod upgrade;
pub mod uploads;
pub mod watches;
mod write_game;
mod write_gathering;

pub use league::{Error, League, Result};
