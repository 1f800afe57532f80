//! The page's files, compiled in, and the emojis that the bot uploaded.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse},
};
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::shared::Shared;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! files {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../page/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "bot.svg",
    "css/base.css",
    "css/composer.css",
    "css/consent.css",
    "css/controls.css",
    "css/layout.css",
    "css/markdown.css",
    "css/messages.css",
    "css/sidebars.css",
    "js/apps.js",
    "js/bar.js",
    "js/commands.js",
    "js/composer.js",
    "js/controls.js",
    "js/dialogs.js",
    "js/dom.js",
    "js/embed.js",
    "js/entities.js",
    "js/files.js",
    "js/guide.js",
    "js/icons.js",
    "js/links.js",
    "js/listbox.js",
    "js/main.js",
    "js/markdown.js",
    "js/memory.js",
    "js/menu.js",
    "js/message.js",
    "js/option-field.js",
    "js/pictures.js",
    "js/sidebars.js",
    "js/status.js",
    "js/store.js",
    "js/suggestions.js",
    "js/time.js",
    "js/timeline.js",
];

pub async fn index() -> impl IntoResponse {
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(include_str!("../../page/index.html")))
}

pub async fn file(Path(path): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == path).ok_or(StatusCode::NOT_FOUND)?;
    let media_type = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-cache")], *text))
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
