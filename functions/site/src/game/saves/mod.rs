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

use axum::{
    Router,
    routing::{get, post},
};
use rules::{Game, GameNumber};

use crate::{Routes, frame::SignedIn, parts::game_url};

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

/// Whether the visitor has a seat, and the game is neither closed nor scrapped.
pub fn may_handle(me: &SignedIn, game: &Game) -> bool {
    game.may_handle_saves(&me.actor()).is_ok()
}

/// Whether the visitor has a seat, and the game has a use for another save.
pub fn may_send(me: &SignedIn, game: &Game) -> bool {
    game.may_send_save(&me.actor()).is_ok()
}

fn under(game: GameNumber, route: &str) -> String {
    format!("{}/{route}", game_url(game))
}
