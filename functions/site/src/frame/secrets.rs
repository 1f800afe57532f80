//! Random secrets, the hashes that the table keeps of them, and form tokens.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

pub const LENGTH: usize = 48;

pub fn random() -> String {
    hex::encode(rand::random::<[u8; LENGTH / 2]>())
}

pub fn hash(secret: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(secret))
}

/// Only the session's holder can make one. Each is different, so it can name one submission, and
/// the size of a compressed page gives nothing of it away.
pub fn form_token(session_secret: &str) -> String {
    let nonce = hex::encode(rand::random::<[u8; 12]>());
    format!("{nonce}.{}", hex::encode(mac(session_secret, &nonce).finalize().into_bytes()))
}

pub fn is_form_token(session_secret: &str, token: &str) -> bool {
    token.split_once('.').is_some_and(|(nonce, tag)| {
        hex::decode(tag).is_ok_and(|tag| mac(session_secret, nonce).verify_slice(&tag).is_ok())
    })
}

fn mac(key: &str, nonce: &str) -> Hmac<Sha256> {
    let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes());
    mac.expect("HMAC takes a key of any length").chain_update(nonce)
}
