//! Files on messages, and the embeds that show them as `attachment://name`.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{BOT, Post, World};
use crate::{
    error::{ApiError, ApiResult},
    json::Json,
    validate,
};

pub(super) const CDN: &str = "https://cdn.discordapp.com";
const PICTURES: [&str; 2] = ["image", "thumbnail"];
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

#[derive(Clone, Serialize, Deserialize)]
pub struct Attachment {
    pub id: u64,
    pub filename: String,
    description: Option<String>,
    size: usize,
    /// Width and height, if it is a PNG: the one kind of picture that the stand-in knows.
    pixels: Option<(u32, u32)>,
    base64: String,
}

impl Attachment {
    pub fn new(id: u64, filename: String, bytes: &[u8]) -> Self {
        let pixels = bytes.strip_prefix(PNG_START).and_then(|header| {
            let (width, rest) = header.split_first_chunk()?;
            Some((u32::from_be_bytes(*width), u32::from_be_bytes(*rest.first_chunk()?)))
        });
        let base64 = BASE64_STANDARD.encode(bytes);
        Self { id, filename, description: None, size: bytes.len(), pixels, base64 }
    }

    pub fn bytes(&self) -> Vec<u8> {
        BASE64_STANDARD.decode(&self.base64).unwrap_or_default()
    }

    pub fn media_type(&self) -> Option<&'static str> {
        self.pixels.map(|_| "image/png")
    }

    fn can_be_embedded(&self) -> bool {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        self.pixels.is_some()
            && self.filename.ends_with(".png")
            && self.filename.chars().all(is_plain)
    }

    pub fn listed(&self) -> Value {
        json!({ "id": self.id.to_string(), "filename": self.filename, "size": self.size })
    }

    /// What an attachment and an embed's picture have in common.
    fn json(&self, channel: u64) -> Value {
        let url = format!("{CDN}/attachments/{channel}/{}/{}", self.id, self.filename);
        let (width, height) = self.pixels.unzip();
        json!({
            "url": url, "proxy_url": url, "width": width, "height": height,
            "content_type": self.media_type(), "description": self.description,
        })
    }
}

impl World {
    /// Gives `post` the files that `body` lists: new ones by their part's number, and those it
    /// keeps by their id. A body with no list leaves them alone.
    pub(super) fn attach(
        &mut self,
        post: &mut Post,
        body: &Value,
        uploads: &[Attachment],
    ) -> ApiResult<()> {
        let listed = body["attachments"].items();
        if let Some(upload) =
            uploads.iter().find(|up| listed.iter().all(|it| it["id"].id() != Some(up.id)))
        {
            let why = format!("files[{}] is not listed", upload.id);
            return Err(ApiError::field("attachments", "ATTACHMENT_NOT_LISTED", why));
        }
        if body.get("attachments").is_some() {
            let files = listed.iter().map(|entry| self.listed_file(post, entry, uploads));
            post.attachments = files.collect::<ApiResult<_>>()?;
        }
        validate::check(body, |body| {
            for embed in body.get("embeds").list(0..=10) {
                for picture in PICTURES.map(|key| embed.get(key)) {
                    let is_sound = uploaded_name(picture.value).is_none()
                        || post.file_of(picture.value).is_some_and(Attachment::can_be_embedded);
                    let why = "Must name an attached PNG, in ASCII letters, digits, _, - and .";
                    picture.get("url").ensure(is_sound, "ATTACHMENT_NOT_FOUND", why);
                }
            }
        })
    }

    fn listed_file(
        &mut self,
        post: &Post,
        entry: &Value,
        uploads: &[Attachment],
    ) -> ApiResult<Attachment> {
        let is_named = |file: &&Attachment| entry["id"].id() == Some(file.id);
        let Some(upload) = uploads.iter().find(is_named) else {
            return post.attachments.iter().find(is_named).cloned().ok_or_else(|| {
                let why = format!("{} is neither uploaded nor on the message", entry["id"]);
                ApiError::field("attachments", "ATTACHMENT_NOT_FOUND", why)
            });
        };
        Ok(Attachment {
            id: self.next_id(),
            filename: entry["filename"].as_str().unwrap_or(&upload.filename).into(),
            description: entry["description"].as_str().map(String::from),
            ..upload.clone()
        })
    }
}

impl Post {
    /// The file that an embed's image or thumbnail names.
    pub fn file_of(&self, picture: &Value) -> Option<&Attachment> {
        let name = uploaded_name(picture)?;
        self.attachments.iter().find(|file| file.filename == name)
    }

    pub(super) fn attachments_json(&self, world: &World) -> Value {
        let files = self.attachments.iter().map(|file| match self.author {
            BOT => file.json(self.channel).with(file.listed()),
            _ => world.upload_json(file, Some(self.channel)),
        });
        files.collect()
    }

    /// The embeds, with the CDN's address in place of each `attachment://`.
    pub(super) fn embeds_json(&self) -> Value {
        let mut embeds = self.embeds.clone();
        for embed in &mut embeds {
            for key in PICTURES {
                if uploaded_name(&embed[key]).is_some() {
                    embed[key] =
                        json!(self.file_of(&embed[key]).map(|file| file.json(self.channel)));
                }
            }
        }
        embeds.into()
    }
}

fn uploaded_name(picture: &Value) -> Option<&str> {
    picture["url"].text().strip_prefix("attachment://")
}
