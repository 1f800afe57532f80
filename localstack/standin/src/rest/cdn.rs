//! Uploaded files, at the paths that Discord's CDN gives them.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{StatusCode, header},
    response::IntoResponse,
};

use crate::shared::Shared;

/// A file goes with its message, or with the edit that no longer lists it.
pub async fn attachment(
    State(shared): State<Arc<Shared>>,
    Path((channel, id, filename)): Path<(u64, u64, String)>,
) -> Result<impl IntoResponse, StatusCode> {
    let file = shared.read(|world| {
        let posts = world.posts.values().filter(|post| post.channel == channel);
        let mut files = posts.flat_map(|post| &post.attachments);
        files.find(|file| file.id == id && file.filename == filename).cloned()
    });
    let file = file.ok_or(StatusCode::NOT_FOUND)?;
    let headers = [
        (header::CONTENT_TYPE, file.media_type().unwrap_or("application/octet-stream")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    Ok((headers, file.bytes()))
}
