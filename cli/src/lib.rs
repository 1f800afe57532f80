//! The operator's commands, and the embedded host that runs all the functions in one process.

mod badges;
pub mod data;
mod demo;
pub mod deployment;
pub mod doctor;
pub mod host;
pub mod inspect;
pub mod playground;
pub mod register;
pub mod serve;
pub mod sign_event;
pub mod site_link;
mod stack;
