//! An uploaded file.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(super) const CDN: &str = "https://cdn.discordapp.com";
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

#[derive(Clone, Serialize, Deserialize)]
pub struct Attachment {
    pub id: u64,
    pub filename: String,
    description: Option<String>,
    size: usize,
    /// Width and height, if it is a PNG or a GIF.
    pixels: Option<(u32, u32)>,
    base64: String,
}

impl Attachment {
    pub fn new(id: u64, filename: String, bytes: &[u8]) -> Self {
        let pixels = bytes.strip_prefix(PNG_START).and_then(|header| {
            let (width, rest) = header.split_first_chunk()?;
            Some((u32::from_be_bytes(*width), u32::from_be_bytes(*rest.first_chunk()?)))
        });
        let pixels = pixels.or_else(|| {
            let (width, rest) = bytes.strip_prefix(b"GIF89a")?.split_first_chunk()?;
            Some((
                u16::from_le_bytes(*width).into(),
                u16::from_le_bytes(*rest.first_chunk()?).into(),
            ))
        });
        let base64 = BASE64_STANDARD.encode(bytes);
        Self { id, filename, description: None, size: bytes.len(), pixels, base64 }
    }

    /// As it is stored when a message's `entry` lists it.
    pub(super) fn listed_as(&self, id: u64, entry: &Value) -> Self {
        Self {
            id,
            filename: entry["filename"].as_str().unwrap_or(&self.filename).into(),
            description: entry["description"].as_str().map(String::from),
            ..self.clone()
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&self.base64).unwrap_or_default()
    }

    pub fn media_type(&self) -> Option<&'static str> {
        self.pixels.map(|_| if self.filename.ends_with(".gif") { "image/gif" } else { "image/png" })
    }

    pub(super) fn can_be_embedded(&self) -> bool {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        self.pixels.is_some()
            && [".png", ".gif"].iter().any(|end| self.filename.ends_with(end))
            && self.filename.chars().all(is_plain)
    }

    pub fn listed(&self) -> Value {
        json!({ "id": self.id.to_string(), "filename": self.filename, "size": self.size })
    }

    /// What an attachment and an embed's picture have in common.
    pub(super) fn json(&self, channel: u64) -> Value {
        let url = format!("{CDN}/attachments/{channel}/{}/{}", self.id, self.filename);
        let (width, height) = self.pixels.unzip();
        json!({
            "url": url, "proxy_url": url, "width": width, "height": height,
            "content_type": self.media_type(), "description": self.description,
        })
    }
}
