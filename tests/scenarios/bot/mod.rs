//! The manual and the spec, rule by rule.

pub mod support;

mod autodelete;
mod bans;
mod config;
mod creating;
mod endings;
mod event_log;
mod expiry;
mod finish;
mod gathering;
mod kick;
mod leaderboard;
mod moderators;
mod nations;
mod notifications;
mod one_member;
mod panel;
mod quits;
mod rank_roles;
mod rating;
mod redraft;
mod rematch;
mod scrap;
mod server_bans;
mod setup;
mod start;
mod steam;
mod substitutes;
mod suspensions;
mod swaps;
mod thread;
