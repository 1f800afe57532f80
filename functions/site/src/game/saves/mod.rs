//! A game's saves on its page: attaching them, who is who in them, and closing.

mod actions;
pub mod closing;
pub mod list;
pub mod matching;
pub mod outcome;
pub mod reading;
mod upload;

use axum::{
    Router,
    routing::{get, post},
};
use rules::{Game, GameNumber, GameSaves, SavedPlayer};

use crate::{
    Routes,
    frame::{SignedIn, Visitor},
    parts::game_url,
};

pub fn routes() -> Routes {
    Router::new()
        .route("/games/{number}/uploads", post(upload::grant))
        .route("/games/{number}/uploads/{id}", get(upload::progress))
        .route("/games/{number}/choice", post(actions::choose))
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

fn under(game: GameNumber, route: &str) -> String {
    format!("{}/{route}", game_url(game))
}

/// A save names its nations in English, and a mod may have added some.
fn civ_name(visitor: &Visitor, civ: &str) -> String {
    civ.parse().map_or_else(|_| civ.to_owned(), |nation| visitor.words.bot().nation(nation))
}

/// Even a save that was attached after an erasure must not name the erased player.
fn nickname<'a>(game: &'a Game, saves: &GameSaves, player: &'a SavedPlayer) -> &'a str {
    let seat = saves.seat_of(game, player.slot);
    let mut members = seat.into_iter().flat_map(|seat| [&seat.player, &seat.loser().player]);
    members.find(|member| member.id.is_anonymous()).map_or(player.nick.trim(), |to| &to.name)
}
