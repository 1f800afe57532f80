//! The global rate limit, and what a reply's headers say of limits.

use axum::http::{HeaderName, HeaderValue};
use serde_json::Value;

use super::request::Request;
use crate::{error::ApiResult, shared::Shared, world::Bucket};

pub fn spend_global(shared: &Shared, request: &Request) -> ApiResult<()> {
    if !shared.config.rate_limits || request.has_own_token() {
        return Ok(());
    }
    shared.change(|world| world.limiter.spend(&[Bucket::Global], 0, world.now))
}

pub fn headers(
    shared: &Shared,
    request: &Request,
    reply: &Value,
) -> Vec<(HeaderName, HeaderValue)> {
    let mut headers = Vec::new();
    if let Some(wait) = reply["retry_after"].as_f64() {
        let is_global = reply["global"] == true;
        headers.push(("retry-after", wait.ceil().to_string()));
        headers.push(("x-ratelimit-scope", if is_global { "global" } else { "user" }.to_owned()));
        headers.extend(is_global.then(|| ("x-ratelimit-global", "true".to_owned())));
    } else if let Some((uses, seconds)) = left(shared, request) {
        headers.push(("x-ratelimit-remaining", uses.to_string()));
        headers.push(("x-ratelimit-reset-after", seconds.to_string()));
    }
    let typed =
        |(name, value): (_, String)| Some((HeaderName::from_static(name), value.try_into().ok()?));
    headers.into_iter().filter_map(typed).collect()
}

/// The limit on editing old messages comes with no warning.
fn left(shared: &Shared, request: &Request) -> Option<(usize, f64)> {
    let path: Vec<_> = request.path.split('/').skip(1).collect();
    let (bucket, channel) = match (request.method.as_str(), &path[..]) {
        ("POST", ["channels", channel, "messages"]) => (Bucket::Send, channel),
        ("PATCH", ["channels", channel, "messages", _]) => (Bucket::Edit, channel),
        _ => return None,
    };
    let channel = channel.parse().ok()?;
    shared.read(|world| world.limiter.left(bucket, channel, world.now))
}
