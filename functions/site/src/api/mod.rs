//! The read-only JSON API. Its types are its own, so nothing that is stored shows here by accident.

mod games;
mod keys;
mod players;
mod standings;

use axum::{Json, Router, extract::FromRequestParts, http::request::Parts, routing::get};
pub use games::Game;
use jiff::Timestamp;
use league::servers;
pub use players::Profile;
use store::Txn;
use utoipa::{IntoResponses, OpenApi};

use crate::{
    Routes,
    frame::{Error, Result, Visitor},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "CivBot",
        version = "1",
        description = "One Civilization V league's games, players and standings. Unless the \
            operator has opened the API, send the cookies of a browser that has signed in."
    ),
    paths(
        games::list,
        games::one,
        players::find,
        players::one,
        standings::all_seasons,
        standings::list
    )
)]
struct Description;

/// A wrong parameter (400), no sign-in (401), a members' filter (403), or no such thing (404).
#[derive(IntoResponses)]
#[response(status = "4XX")]
#[expect(dead_code, reason = "it describes what the frame sends")]
struct Problem {
    /// The cause, in the language of `Accept-Language`.
    error: String,
}

pub fn routes() -> Routes {
    Router::new()
        .route("/api/v1/openapi.json", get(description))
        .route("/api/v1/games", get(games::list))
        .route("/api/v1/games/{number}", get(games::one))
        .route("/api/v1/players", get(players::find))
        .route("/api/v1/players/{id}", get(players::one))
        .route("/api/v1/seasons", get(standings::all_seasons))
        .route("/api/v1/standings", get(standings::list))
}

async fn description() -> Json<utoipa::openapi::OpenApi> {
    let mut description = Description::openapi();
    // utoipa makes one up from the crate's, which is empty.
    description.info.license = None;
    Json(description)
}

/// Someone who has signed in or, if the operator has opened the API, anyone.
pub struct Reader {
    visitor: Visitor,
    txn: Txn,
}

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self> {
        let mut visitor = Visitor::from_request_parts(request, state).await?;
        let config = &visitor.site.config;
        let txn = match config.server.filter(|_| config.open_api) {
            Some(server) => visitor.site.league.begin(server),
            None => visitor.signed_in()?.txn,
        };
        visitor.zone = servers::settings(&txn).await?.zone();
        Ok(Self { visitor, txn })
    }
}

pub fn time(at: Timestamp) -> String {
    format!("{at:.0}")
}
