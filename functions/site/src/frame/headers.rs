//! The headers of every reply.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderValue, header},
    response::Response,
};
use reqwest::Url;

use crate::Site;

/// Steam sends a visitor whose login has lapsed through here, and back.
const STEAM_LOGIN: &str = "https://login.steampowered.com";

/// Another origin that a page's scripts may send requests to.
#[derive(Clone)]
pub struct ConnectsTo(pub String);

pub async fn protect(State(site): State<Arc<Site>>, mut response: Response) -> Response {
    let config = &site.config;
    let connects = response.extensions().get().map(|ConnectsTo(url)| origin(url));
    // Browsers hold the redirects that follow a form to `form-action` too.
    let onward = [config.url.as_ref(), Some(&config.discord_url), Some(&config.steam_url)];
    let onward: String = onward.into_iter().flatten().map(|url| origin(url)).collect();
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'{}; form-action 'self'{onward} {STEAM_LOGIN} steam:; \
         base-uri 'none'; frame-ancestors 'none'",
        connects.unwrap_or_default()
    );
    let nothing = HeaderValue::from_static("default-src 'none'");
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy.try_into().unwrap_or(nothing));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// With a space before it.
fn origin(url: &str) -> String {
    Url::parse(url)
        .map(|url| format!(" {}", url.origin().ascii_serialization()))
        .unwrap_or_default()
}
