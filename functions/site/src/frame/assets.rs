//! The files of `assets/`. Those in `assets/site/` are served together, as `site.css`.

use std::{
    borrow::Cow,
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{
    Router,
    extract::{Path, RawQuery},
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use include_dir::{Dir, include_dir};

use crate::{Routes, parts};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// What a link shows when its page has no picture of its own.
pub(super) const PREVIEW: &str = "/preview.png";
pub const PREVIEW_PNG: &[u8] = include_bytes!("../../preview.png");

struct Asset {
    body: Cow<'static, str>,
    /// The query that names this very content.
    version: String,
}

static ASSETS: LazyLock<HashMap<&str, Asset>> = LazyLock::new(|| {
    let shared = FOLDER.get_dir("site").into_iter().flat_map(files_in);
    let shared = shared.map(|(_, body)| body).collect::<String>();
    let files = files_in(&FOLDER).map(|(name, body)| (name, Cow::from(body)));
    let versioned = |(name, body): (_, Cow<'static, str>)| {
        let mut hasher = DefaultHasher::new();
        body.hash(&mut hasher);
        (name, Asset { body, version: format!("v={:x}", hasher.finish()) })
    };
    files
        .chain([("site.css", (shared + &parts::nation_styles() + &parts::map_styles()).into())])
        .map(versioned)
        .collect()
});

/// In the order of their names, and without what an editor has left there.
fn files_in(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = folder.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
    files.filter(|(name, _)| [".css", ".js", ".svg"].iter().any(|kind| name.ends_with(kind)))
}

/// An address that changes with the file, so browsers may keep it for good.
pub fn asset_url(name: &str) -> String {
    format!("/assets/{name}?{}", ASSETS.get(name).map_or("", |asset| &asset.version))
}

pub fn routes() -> Routes {
    let headers =
        [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "public, max-age=86400")];
    Router::new().route("/assets/{*name}", get(file)).route(PREVIEW, get((headers, PREVIEW_PNG)))
}

async fn file(
    Path(name): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<impl IntoResponse, StatusCode> {
    let asset = ASSETS.get(&*name).ok_or(StatusCode::NOT_FOUND)?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let is_versioned = query.as_ref() == Some(&asset.version);
    let keep = if is_versioned { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, keep)], &*asset.body))
}
