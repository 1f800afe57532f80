//! Steam's OpenID 2.0: <https://steamcommunity.com/dev>.

use std::collections::BTreeMap;

use crate::{Config, frame::outside};

const OPENID: &str = "http://specs.openid.net/auth/2.0";
const ANYONE: &str = "http://specs.openid.net/auth/2.0/identifier_select";
const IDENTITY: &str = "https://steamcommunity.com/openid/id/";
/// What we rely on, which Steam's signature must therefore cover.
const SIGNED: [&str; 5] = ["op_endpoint", "claimed_id", "identity", "return_to", "response_nonce"];

/// The query that the visitor brings back.
pub type Assertion = BTreeMap<String, String>;

fn endpoint(config: &Config) -> String {
    format!("{}/openid/login", config.steam_url)
}

pub fn consent_url(config: &Config, return_to: &str) -> String {
    let query = [
        ("openid.ns", OPENID),
        ("openid.mode", "checkid_setup"),
        ("openid.identity", ANYONE),
        ("openid.claimed_id", ANYONE),
        ("openid.realm", &config.address("/")),
        ("openid.return_to", return_to),
    ];
    outside::with_query(&endpoint(config), &query)
}

/// The Steam id, if Steam confirms that it made this assertion for `return_to`.
pub async fn verify(
    config: &Config,
    assertion: &Assertion,
    return_to: &str,
) -> reqwest::Result<Option<u64>> {
    let field = |name: &str| assertion.get(&format!("openid.{name}")).map_or("", String::as_str);
    let is_ours = field("mode") == "id_res"
        && field("op_endpoint") == endpoint(config)
        && field("return_to") == return_to
        && field("identity") == field("claimed_id")
        && SIGNED.iter().all(|name| field("signed").split(',').any(|signed| signed == *name))
        // The signature is over lines of text, so a line end could pass one field off as another.
        && assertion.values().all(|value| !value.contains(char::is_control));
    let id = field("claimed_id").strip_prefix(IDENTITY).and_then(|id| id.parse().ok());
    let Some(id) = id.filter(|_| is_ours) else { return Ok(None) };

    let names = SIGNED.iter().chain(&["ns", "assoc_handle", "signed", "sig"]);
    let mut question: Vec<_> = names.map(|name| (format!("openid.{name}"), field(name))).collect();
    question.push(("openid.mode".to_owned(), "check_authentication"));
    let request = outside::client(&config.steam_url)?.post(endpoint(config)).form(&question);
    let answer = outside::send(config, request).await?.error_for_status()?.text().await?;
    Ok(answer.lines().any(|line| line == "is_valid:true").then_some(id))
}
