//! Files on messages, and the embeds that show them as `attachment://name`.

use serde_json::{Value, json};

use super::{Attachment, BOT, Post, World};
use crate::{
    error::{ApiError, ApiResult},
    json::Json,
    validate,
};

const PICTURES: [&str; 2] = ["image", "thumbnail"];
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
                    let why = "Must name an attached picture, in ASCII letters, digits, _, - and .";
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
        Ok(upload.listed_as(self.next_id(), entry))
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
