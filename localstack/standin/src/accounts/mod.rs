//! Signing in elsewhere with an account from here: Discord's OAuth2, and Steam's OpenID and Web API.

mod consent;
pub(crate) mod oauth;
pub(crate) mod steam;

use std::collections::{BTreeMap, BTreeSet};

/// Forgotten when the stand-in stops.
#[derive(Default)]
pub(crate) struct Accounts {
    /// As under OAuth2 → Redirects in the developer portal.
    pub redirects: BTreeSet<String>,
    codes: BTreeMap<String, oauth::Code>,
    bearers: BTreeMap<String, u64>,
    /// What Steam has asserted and not yet confirmed, by signature.
    assertions: BTreeMap<String, Fields>,
    /// By Steam id: the game, and the lobby in it.
    pub lobbies: BTreeMap<u64, (u64, u64)>,
}

type Fields = BTreeMap<String, String>;

fn field<'a>(fields: &'a Fields, name: &str) -> &'a str {
    fields.get(name).map_or("", String::as_str)
}

fn random() -> String {
    hex::encode(rand::random::<[u8; 15]>())
}
