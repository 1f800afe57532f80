use std::{fmt, sync::Arc};

use serde_json::Value;

use crate::{
    Pings,
    json::{Json, controls},
    shared::Shared,
    world::{Attachment, LOADING, Post, World},
};

/// A message as it stood when it was read.
#[derive(Clone)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub author: u64,
    /// Discord's message object.
    pub raw: Value,
    /// Who was really notified when it was sent.
    pub pinged: Pings,
    pub(crate) only_for: Option<u64>,
    text: String,
    picture: Option<Vec<u8>>,
    files: Vec<crate::world::Attachment>,
    shared: Arc<Shared>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Empty on a button with only an emoji.
    pub label: String,
    /// The emoji itself, or a custom one's name.
    pub emoji: Option<String>,
    /// 1 blurple, 2 grey, 3 green, 4 red, 5 link.
    pub style: u64,
    pub disabled: bool,
    pub custom_id: Option<String>,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub default: bool,
}

impl Message {
    pub(crate) fn new(shared: &Arc<Shared>, world: &World, post: &Post) -> Self {
        Self {
            id: post.id,
            channel: post.channel,
            author: post.author,
            raw: world.post_json(post),
            pinged: post.pinged.clone(),
            only_for: post.only_for,
            text: world.spell_out(post.server, &lines(post).join("\n")),
            files: post.attachments.clone(),
            picture: post
                .embeds
                .iter()
                .find_map(|it| post.file_of(&it["image"]))
                .map(Attachment::bytes),
            shared: shared.clone(),
        }
    }

    pub(crate) fn find(shared: &Arc<Shared>, id: u64) -> Option<Self> {
        shared.read(|world| world.posts.get(&id).map(|post| Self::new(shared, world, post)))
    }

    /// The message as it is now, or `None` once it is deleted.
    pub fn reread(&self) -> Option<Self> {
        Self::find(&self.shared, self.id)
    }

    /// The content, then each embed's author, title, description, fields and footer, each on its
    /// own lines. Mentions read `@Name` and `#name`, custom emojis `:name:`; other markup stays.
    pub fn text(&self) -> String {
        self.text.clone()
    }

    /// The upload that an embed shows as its image; the first, if there are several.
    pub fn picture(&self) -> Option<&[u8]> {
        self.picture.as_deref()
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.files.iter().find(|file| file.filename == name).map(|file| file.bytes())
    }

    pub fn is_private(&self) -> bool {
        self.only_for.is_some()
    }

    /// Whether this is still the "thinking…" of a deferred answer.
    pub fn is_loading(&self) -> bool {
        self.raw["flags"].id().is_some_and(|flags| flags & LOADING != 0)
    }

    /// The rows of buttons. Rows that hold a menu are left out.
    pub fn buttons(&self) -> Vec<Vec<Button>> {
        let rows = self.raw["components"].items().iter().map(|row| row["components"].items());
        rows.filter(|row| row.iter().all(|control| control["type"] == 2))
            .map(|row| row.iter().map(Button::new).collect())
            .collect()
    }

    /// The button with this label or emoji.
    pub fn button(&self, name: &str) -> Option<Button> {
        self.buttons()
            .into_iter()
            .flatten()
            .find(|it| it.label == name || it.emoji.as_deref() == Some(name))
    }

    /// The options of all string menus, in order.
    pub fn options(&self) -> Vec<SelectOption> {
        controls(&self.raw)
            .flat_map(|menu| menu["options"].items())
            .map(SelectOption::new)
            .collect()
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Message")
            .field("id", &self.id)
            .field("text", &self.text)
            .finish_non_exhaustive()
    }
}

impl Button {
    fn new(raw: &Value) -> Self {
        Self {
            label: raw["label"].text().into(),
            emoji: optional(&raw["emoji"]["name"]),
            style: raw["style"].as_u64().unwrap_or_default(),
            disabled: raw["disabled"] == true,
            custom_id: optional(&raw["custom_id"]),
            url: optional(&raw["url"]),
        }
    }
}

impl SelectOption {
    pub(super) fn new(raw: &Value) -> Self {
        Self {
            label: raw["label"].text().into(),
            value: raw["value"].text().into(),
            description: optional(&raw["description"]),
            default: raw["default"] == true,
        }
    }
}

fn optional(text: &Value) -> Option<String> {
    text.as_str().map(String::from)
}

fn lines(post: &Post) -> Vec<&str> {
    let mut lines = vec![post.content.as_str()];
    for embed in &post.embeds {
        let head = [&embed["author"]["name"], &embed["title"], &embed["description"]];
        let fields =
            embed["fields"].items().iter().flat_map(|field| [&field["name"], &field["value"]]);
        lines.extend(
            head.into_iter()
                .chain(fields)
                .chain([&embed["footer"]["text"]])
                .map(|it| it.text().trim()),
        );
    }
    lines.retain(|line| !line.is_empty());
    lines
}
