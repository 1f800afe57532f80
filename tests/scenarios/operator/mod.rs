//! Deploying and running the bot.

mod aws_calls;
mod backup;
mod daily;
mod doctor;
mod events;
#[cfg(unix)]
mod folder;
#[cfg(target_os = "linux")]
mod full_disk;
mod import;
mod install;
mod mistakes;
mod playground;
pub mod program;
mod serve;
mod site_link;
mod stack;
pub mod template;
mod trial;
