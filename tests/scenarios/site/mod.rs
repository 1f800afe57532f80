//! The website, as visitors and players use it.

mod access;
mod account;
mod api;
mod figures;
mod frame;
mod from_discord;
mod game_actions;
mod game_page;
mod game_saves;
mod games;
mod inspector;
mod members_only;
mod names;
mod overview;
mod reach;
mod records;
mod sign_in;
mod steam;
pub mod support;
mod texts;
