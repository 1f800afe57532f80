//! The page's files, compiled in, and the emojis that the bot uploaded.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use include_dir::{Dir, include_dir};

use crate::shared::Shared;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub async fn index() -> impl IntoResponse {
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(include_str!("../../page/index.html")))
}

pub async fn file(Path(path): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let file = PAGE.get_file(&path).ok_or(StatusCode::NOT_FOUND)?;
    let media_type = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(StatusCode::NOT_FOUND),
    };
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-cache")], file.contents()))
}

pub async fn emoji(
    State(shared): State<Arc<Shared>>,
    Path(id): Path<u64>,
) -> Result<impl IntoResponse, StatusCode> {
    let image = shared.read(|world| {
        let emoji = world.app.emojis.get(&id)?;
        Some((emoji.media_type.clone(), BASE64_STANDARD.decode(&emoji.base64).ok()?))
    });
    let (media_type, bytes) = image.ok_or(StatusCode::NOT_FOUND)?;
    Ok((
        [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "max-age=3600".into())],
        bytes,
    ))
}
