//! Deploying and running the bot.

mod doctor;
mod events;
mod install;
mod mistakes;
mod playground;
pub mod program;
mod serve;
mod site_link;
mod template;
