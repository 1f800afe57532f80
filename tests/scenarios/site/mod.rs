//! The website, as visitors and players use it.

mod frame;
mod from_discord;
mod game_actions;
mod game_page;
mod inspector;
mod sign_in;
mod steam;
mod texts;
