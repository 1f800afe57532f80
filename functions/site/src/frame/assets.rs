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

use crate::{Routes, parts};

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

struct Asset {
    body: Cow<'static, str>,
    /// The query that names this very content.
    version: String,
}

static ASSETS: LazyLock<HashMap<&str, Asset>> = LazyLock::new(|| {
    let (shared, own): (Vec<_>, Vec<_>) =
        FILES.iter().copied().partition(|(name, _)| name.starts_with("site/"));
    let shared = shared.into_iter().map(|(_, body)| body).collect::<String>();
    let files = own.into_iter().map(|(name, body)| (name, Cow::from(body)));
    let versioned = |(name, body): (_, Cow<'static, str>)| {
        let mut hasher = DefaultHasher::new();
        body.hash(&mut hasher);
        (name, Asset { body, version: format!("v={:x}", hasher.finish()) })
    };
    files.chain([("site.css", (shared + &parts::nation_styles()).into())]).map(versioned).collect()
});

/// An address that changes with the file, so browsers may keep it for good.
pub fn asset_url(name: &str) -> String {
    format!("/assets/{name}?{}", ASSETS.get(name).map_or("", |asset| &asset.version))
}

pub fn routes() -> Routes {
    Router::new().route("/assets/{*name}", get(file)).route(
        "/robots.txt",
        get(async || "User-agent: *\nAllow: /$\nAllow: /assets/\nDisallow: /\n"),
    )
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
