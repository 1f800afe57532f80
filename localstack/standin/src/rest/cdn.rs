//! Uploaded files, at the paths that Discord's CDN gives them.

use std::sync::Arc;

use axum::{
    extract::{Path, Query, State},
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use serde::Deserialize;

use crate::{
    shared::Shared,
    world::{Attachment, BOT},
};

/// Members' files need one. The bot's own pictures are served without.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Signature {
    ex: String,
    hm: String,
}

/// A file goes with its message, or with the edit that no longer lists it.
pub async fn attachment(
    State(shared): State<Arc<Shared>>,
    Path((channel, id, filename)): Path<(u64, u64, String)>,
    Query(Signature { ex, hm }): Query<Signature>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let file = shared.read(|world| {
        let is_signed = world.honours_link(id, &ex, &hm);
        let posts = world.posts.values().filter(|post| post.channel == channel);
        let posts = posts.filter(|post| post.author == BOT || is_signed);
        let mut files = posts.flat_map(|post| &post.attachments);
        files.find(|file| file.id == id && file.filename == filename).cloned()
    });
    serve(&shared, &headers, file)
}

/// A file from a command's option or a form.
pub async fn ephemeral(
    State(shared): State<Arc<Shared>>,
    Path((_, id, filename)): Path<(u64, u64, String)>,
    Query(Signature { ex, hm }): Query<Signature>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let file = shared.read(|world| {
        let file = world.uploads.get(&id).filter(|file| file.filename == filename);
        file.filter(|_| world.honours_link(id, &ex, &hm)).cloned()
    });
    serve(&shared, &headers, file)
}

pub async fn icon(
    State(shared): State<Arc<Shared>>,
    Path((server, filename)): Path<(u64, String)>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let icon = shared.read(|world| world.servers.get(&server)?.icon.clone());
    serve(&shared, &headers, icon.filter(|icon| filename == format!("{:032x}.png", icon.id)))
}

fn serve(
    shared: &Shared,
    asked: &HeaderMap,
    file: Option<Attachment>,
) -> Result<impl IntoResponse + use<>, StatusCode> {
    if asked.contains_key(header::AUTHORIZATION) {
        shared.violation("a token was sent to the CDN".to_owned());
    }
    let file = file.ok_or(StatusCode::NOT_FOUND)?;
    let headers = [
        (header::CONTENT_TYPE, file.media_type().unwrap_or("application/octet-stream")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    Ok((headers, file.bytes()))
}
