//! A game's saves on its page: attaching them, who is who in them, and closing.

mod actions;
pub mod closing;
pub mod list;
pub mod matching;
mod names;
pub mod outcome;
pub mod pairs;
pub mod reading;
mod upload;

pub use actions::may_send;
use axum::{
    Router,
    routing::{get, post},
};

use crate::Routes;

pub fn routes() -> Routes {
    Router::new()
        .route("/games/{number}/uploads", post(upload::grant))
        .route("/games/{number}/uploads/{id}", get(upload::progress))
        .route("/games/{number}/choice", post(actions::choose))
        .route("/games/{number}/take-back", post(actions::take_back))
        .route("/games/{number}/matching", post(actions::pair))
        .route("/games/{number}/substitution", post(actions::decide))
        .route("/games/{number}/save", get(reading::page))
        .route("/games/{number}/save/chart", get(reading::chart))
        .route("/games/{number}/save/series.csv", get(reading::csv))
}
