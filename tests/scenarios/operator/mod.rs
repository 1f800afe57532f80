//! Deploying and running the bot.

mod doctor;
mod events;
mod install;
mod mistakes;
mod playground;
mod program;
mod serve;
mod site_link;
mod template;
