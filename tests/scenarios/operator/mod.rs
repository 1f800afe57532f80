//! Deploying and running the bot.

mod doctor;
mod events;
mod install;
mod mistakes;
mod program;
mod serve;
mod template;
