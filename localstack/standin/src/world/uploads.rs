//! Members' files, and the signed links that lead to them.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::{APPLICATION_ID, Attachment, World, file::CDN};
use crate::json::Json;

/// As with Nitro. Without it, Discord allows 10 MiB.
pub const LARGEST_UPLOAD: usize = 50 << 20;
const LINK_LIFE: SignedDuration = SignedDuration::from_hours(24);
/// Older ones are dropped, unless a message holds them.
const UPLOADS_KEPT: usize = 30;

impl World {
    /// Takes a file from a member's client, to be named in a message, an option or a form.
    pub fn upload(&mut self, name: &str, bytes: &[u8]) -> u64 {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        let id = self.next_id();
        self.uploads.insert(id, Attachment::new(id, name.replace(|c| !is_plain(c), "_"), bytes));
        if self.uploads.len() > UPLOADS_KEPT {
            self.uploads.pop_first();
        }
        id
    }

    /// A member's file: on a message in `channel` or, without one, in an interaction.
    pub fn upload_json(&self, file: &Attachment, channel: Option<u64>) -> Value {
        let folder = match channel {
            Some(channel) => format!("attachments/{channel}"),
            None => format!("ephemeral-attachments/{APPLICATION_ID}"),
        };
        let (issued, expires) = (self.now.as_second(), (self.now + LINK_LIFE).as_second());
        let (cdn, signature) =
            (self.cdn_url.as_deref().unwrap_or(CDN), signature(file.id, expires));
        let url = format!(
            "{cdn}/{folder}/{}/{}?ex={expires:x}&is={issued:x}&hm={signature}&",
            file.id, file.filename
        );
        file.listed().with(json!({ "url": url, "proxy_url": url }))
    }

    /// Whether these are the `ex` and `hm` of a link to the file that has not expired.
    pub fn honours_link(&self, file: u64, expires: &str, given: &str) -> bool {
        i64::from_str_radix(expires, 16).is_ok_and(|expires| {
            self.now.as_second() < expires && given == signature(file, expires)
        })
    }
}

/// It keeps no secret: it only shows whether a link has come back as it was given.
fn signature(file: u64, expires: i64) -> String {
    let mut hasher = DefaultHasher::new();
    (file, expires).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
