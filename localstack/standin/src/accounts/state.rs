//! What Discord and Steam remember of sign-ins.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

/// Forgotten when the stand-in stops.
#[derive(Default)]
pub(crate) struct Accounts {
    /// As under OAuth2 → Redirects in the developer portal.
    pub redirects: BTreeSet<String>,
    pub codes: BTreeMap<String, Code>,
    pub bearers: BTreeMap<String, u64>,
    /// What Steam has asserted and not yet confirmed, by signature.
    pub assertions: BTreeMap<String, Fields>,
    /// By Steam id: the game, and the lobby in it.
    pub lobbies: BTreeMap<u64, (u64, u64)>,
}

pub struct Code {
    pub user: u64,
    pub redirect: String,
    pub until: Timestamp,
}

pub type Fields = BTreeMap<String, String>;

pub fn field<'a>(fields: &'a Fields, name: &str) -> &'a str {
    fields.get(name).map_or("", String::as_str)
}

pub fn random() -> String {
    hex::encode(rand::random::<[u8; 15]>())
}
