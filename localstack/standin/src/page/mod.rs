//! The client at `/discord`, and the JSON API behind it.

mod actions;
mod assets;
mod helpers;
mod id;
mod rejection;
mod view;

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Path, Request},
    http::{HeaderMap, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};

use self::rejection::Rejection;
use crate::{shared::Shared, world::LARGEST_UPLOAD};

/// An upload in Base64, and the rest of its request.
const LARGEST_ACTION: usize = LARGEST_UPLOAD / 3 * 4 + 4096;

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/discord/api/state", get(view::state))
        .route(
            "/discord/api/{action}",
            post(actions::act).layer(DefaultBodyLimit::max(LARGEST_ACTION)),
        )
        .route_layer(middleware::from_fn(same_origin_only))
        .route("/discord", get(assets::index))
        .route("/discord/", get(assets::index))
        .route("/channels/{guild}/{channel}", get(open_channel))
        .route("/discord/assets/{*path}", get(assets::file))
        .route("/discord/emojis/{id}", get(assets::emoji))
}

/// Where a link to a channel from outside Discord leads.
async fn open_channel(Path((_, channel)): Path<(u64, u64)>) -> Redirect {
    Redirect::to(&format!("/discord#channel={channel}"))
}

/// The API has no sign-in, so other sites open in the same browser must be kept out. Writes also
/// need a JSON content type, which a browser never sends across sites without asking first.
async fn same_origin_only(request: Request, next: Next) -> Response {
    if is_cross_site(request.headers()) {
        return Rejection(StatusCode::FORBIDDEN, "Requests from other sites are refused".into())
            .into_response();
    }
    next.run(request).await
}

fn is_cross_site(headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST.as_str());
    text("sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"))
        || text("origin").is_some_and(|origin| {
            origin.split_once("://").is_none_or(|(_, from)| Some(from) != host)
        })
}
