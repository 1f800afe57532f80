//! The league's website. Pages are drawn on the server, and everything they need is compiled in.
//!
//! Each area is a module with its `routes`, its texts in `locales/*/{area}.ftl` and its own files
//! in `assets/`. It builds on [`frame`], and draws with [`parts`] and the classes of `assets/site/`.

mod config;
pub mod frame;
mod game;
mod home;
pub mod parts;
mod showcase;
mod sign_in;
pub mod steam;

use std::sync::Arc;

use axum::Router;
pub use config::{Config, Secret};
use league::League;

pub struct Site {
    pub league: League,
    pub config: Config,
}

type Routes = Router<Arc<Site>>;

impl Site {
    pub fn new(league: League, config: Config) -> Self {
        Self { league, config }
    }

    pub fn router(self) -> Router {
        let areas = [
            // One to a line.
            game::routes(),
            home::routes(),
            sign_in::routes(),
            steam::routes(),
        ];
        frame::around(areas.into_iter().fold(Router::new(), Router::merge), Arc::new(self))
    }
}
