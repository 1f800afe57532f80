//! The league's website. Pages are drawn on the server, and everything they need is compiled in.
//!
//! Each area is a module with its `routes`, its texts in `locales/*/{area}.ftl` and its own files
//! in `assets/`. It builds on [`frame`], and draws with [`parts`] and the classes of `assets/site/`.

// Nearly every file uses `say!`.
#[macro_use]
extern crate text;

mod account;
mod api;
mod config;
pub mod frame;
mod game;
mod games;
mod home;
pub mod inspector;
mod leaderboard;
mod nations;
mod overview;
pub mod parts;
mod profile;
mod records;
mod search;
mod showcase;
mod sign_in;
mod site;
mod spreadsheets;
pub mod steam;

use std::sync::Arc;

use axum::Router;
pub use config::{Config, Secret};
use site::Routes;
pub use site::Site;

impl Site {
    pub fn router(self) -> Router {
        let areas = [
            // One to a line.
            account::routes(),
            api::routes(),
            game::routes(),
            games::routes(),
            home::routes(),
            inspector::routes(),
            leaderboard::routes(),
            nations::routes(),
            overview::routes(),
            profile::routes(),
            records::routes(),
            search::routes(),
            sign_in::routes(),
            spreadsheets::routes(),
            steam::routes(),
        ];
        frame::around(areas.into_iter().fold(Router::new(), Router::merge), Arc::new(self))
    }
}
