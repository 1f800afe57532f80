//! The read-only JSON API. Its types are its own, so nothing that is stored shows here by accident.

mod games;
mod keys;
mod modes;
mod players;
mod reader;
mod records;
mod standings;

use axum::{Json, Router, routing::get};
pub use games::Game;
pub use players::Profile;
use utoipa::OpenApi;

use crate::Routes;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "CivBot",
        version = "1",
        description = "One Civilization V league's games, players and standings. Unless the \
            league is public or the operator has opened the API, send the cookies of a browser that has signed in."
    ),
    paths(
        games::list,
        games::one,
        modes::list,
        players::find,
        players::one,
        records::list,
        standings::all_seasons,
        standings::list
    )
)]
struct Description;

pub fn routes() -> Routes {
    Router::new()
        .route("/api/v1/openapi.json", get(description))
        .route("/api/v1/games", get(games::list))
        .route("/api/v1/games/{number}", get(games::one))
        .route("/api/v1/modes", get(modes::list))
        .route("/api/v1/players", get(players::find))
        .route("/api/v1/players/{id}", get(players::one))
        .route("/api/v1/records", get(records::list))
        .route("/api/v1/seasons", get(standings::all_seasons))
        .route("/api/v1/standings", get(standings::list))
}

async fn description() -> Json<utoipa::openapi::OpenApi> {
    let mut description = Description::openapi();
    // utoipa makes one up from the crate's, which is empty.
    description.info.license = None;
    Json(description)
}
