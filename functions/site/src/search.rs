//! The header's field: a number leads to its game, and a name to its player.

use axum::{
    Json, Router,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use league::players;
use maud::html;
use rules::{Game, GameNumber, Player};
use serde_json::{Value, json};
use store::Txn;

use crate::{
    Routes,
    frame::{Params, Result, Viewer},
    parts,
};

pub const SUGGESTIONS: usize = 8;
pub const RESULTS: usize = 30;

pub fn routes() -> Routes {
    Router::new().route("/search", get(page)).route("/search/suggestions", get(suggestions))
}

/// The only one who was found, or the only one with just this name.
pub fn meant<'a>(typed: &str, found: &'a [Player]) -> Option<&'a Player> {
    match found {
        [only] => Some(only),
        _ => Player::find(typed, found).ok(),
    }
}

async fn page(me: Viewer, params: Params) -> Result<Response> {
    let typed = typed(params)?;
    let (game, players) = look(&me.txn, &typed, RESULTS).await?;
    let player = meant(&typed, &players).map(|player| parts::profile_url(player.id));
    if let Some(url) = game.map(|game| parts::game_url(game.number)).or(player) {
        return Ok(Redirect::to(&url).into_response());
    }
    let title = say!(me, "search-heading");
    let content = html! {
        h1 { (title) @if !typed.is_empty() { ": " bdi { (typed) } } }
        section.card {
            @if players.is_empty() {
                @let nothing = match number(&typed) {
                    Some(number) => say!(me, "search-no-game", number = number),
                    None if typed.is_empty() => say!(me, "search-nothing-typed"),
                    None => say!(me, "search-nobody", typed = &typed),
                };
                (parts::empty(&nothing, say!(me, "search-advice")))
            } @else {
                ul.found.card-body {
                    @for player in &players { li { (parts::player(player)) (parts::imported_mark(&me, player)) } }
                }
                @if players.len() == RESULTS { footer { (say!(me, "search-type-more")) } }
            }
        }
    };
    Ok(me.page(&title, content).into_response())
}

async fn suggestions(me: Viewer, params: Params) -> Result<Json<Vec<Value>>> {
    let (game, players) = look(&me.txn, &typed(params)?, SUGGESTIONS).await?;
    let game = game.map(|game| {
        let label = format!("#{} {}", game.number, me.text.game_kind(&game));
        json!({ "label": label, "url": parts::game_url(game.number) })
    });
    let players = players.iter().map(|player| {
        json!({ "label": player.name, "url": parts::profile_url(player.id), "player": player.id })
    });
    Ok(Json(game.into_iter().chain(players).collect()))
}

fn typed(mut params: Params) -> Result<String> {
    Ok(params.text("q")?.unwrap_or_default())
}

async fn look(txn: &Txn, typed: &str, limit: usize) -> Result<(Option<Game>, Vec<Player>)> {
    let game = match number(typed) {
        Some(number) => txn.get(number).await?,
        None => None,
    };
    let players =
        if typed.is_empty() { Vec::new() } else { players::search(txn, typed, limit).await? };
    Ok((game, players))
}

fn number(typed: &str) -> Option<GameNumber> {
    typed.trim_start_matches(['#', '№', ' ']).parse().ok()
}
