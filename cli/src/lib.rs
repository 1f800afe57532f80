//! The operator's commands, and the embedded host that runs all the functions in one process.

#![warn(clippy::print_stdout, clippy::print_stderr, reason = "use anstream's")]

pub mod backup;
mod badges;
pub mod data;
mod demo;
pub mod deployment;
pub mod doctor;
pub mod generated_save;
pub mod host;
pub mod import;
pub mod inspect;
pub mod playground;
mod progress;
mod rate_limits;
pub mod register;
pub mod serve;
pub mod settings;
pub mod sign_event;
pub mod site_link;
mod stack;
