//! Calls to Discord and Steam, and addresses with a query.

use std::time::Duration;

use reqwest::{Client, RequestBuilder, Response, header::USER_AGENT, redirect::Policy};

use crate::Config;

/// A sign-in makes two calls, and the function has ten seconds.
const PATIENCE: Duration = Duration::from_secs(4);
const AGENT: &str = concat!(
    "DiscordBot (https://discord.com/developers/docs, ",
    env!("CARGO_PKG_VERSION"),
    ") CivBot"
);

/// A client for calls to `url`. Few requests need one, so a cold start does not build it.
pub fn client(url: &str) -> reqwest::Result<Client> {
    let client = Client::builder().redirect(Policy::none());
    // Loading the system's certificates is slow.
    if url.starts_with("http://") { client.tls_certs_only([]).no_proxy() } else { client }.build()
}

pub async fn send(config: &Config, request: RequestBuilder) -> reqwest::Result<Response> {
    let request = request.header(USER_AGENT, AGENT).timeout(PATIENCE);
    match &config.carrier {
        Some(carrier) => Ok(carrier(request.build()?).await),
        None => request.send().await,
    }
}

pub fn with_query(address: &str, pairs: &[(&str, &str)]) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    format!("{address}?{}", query.extend_pairs(pairs).finish())
}
