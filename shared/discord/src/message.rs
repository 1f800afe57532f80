use ids::{PlayerId, RoleId};
use serde::Serialize;
use serde_json::{Value, json};
use twilight_model::channel::message::{
    Component, Embed,
    component::{ActionRow, Label},
    embed::EmbedFooter,
};

pub(crate) const EPHEMERAL: u64 = 1 << 6;

/// A whole message. Every part is always sent, so that an edit leaves nothing of the old one.
/// It pings nobody unless told to.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<Embed>,
    components: Vec<Component>,
    attachments: Vec<File>,
    allowed_mentions: Pings,
}

/// A file that travels beside its message, as the part `files[id]`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct File {
    pub id: String,
    pub filename: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    description: String,
    #[serde(skip)]
    pub media_type: &'static str,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct Pings {
    /// Kinds of mention that ping wherever they appear: never any.
    parse: [(); 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<PlayerId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<RoleId>,
}

impl Message {
    /// Adds a line to its text.
    pub fn and_line(mut self, line: &str) -> Self {
        self.content = format!("{}\n{line}", self.content);
        self
    }

    pub fn text(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn embed(mut self, embed: Embed) -> Self {
        self.embeds.push(embed);
        self
    }

    /// Shows a PNG as the image of the last embed, which there must be. Screen readers say the
    /// `description`. Only REST carries files: an inline [`Response`] cannot.
    pub fn picture(self, png: Vec<u8>, description: impl Into<String>) -> Self {
        let last = self.embeds.len().saturating_sub(1);
        self.image(last, ("png", "image/png"), png, description.into())
    }

    /// Shows a GIF as the image of the first embed.
    pub fn animation(self, gif: Vec<u8>, description: impl Into<String>) -> Self {
        self.image(0, ("gif", "image/gif"), gif, description.into())
    }

    /// Attaches text to be downloaded.
    pub fn file(mut self, (filename, media_type): (String, &'static str), text: String) -> Self {
        let (id, bytes) = (self.attachments.len().to_string(), text.into_bytes());
        self.attachments.push(File { id, filename, description: String::new(), media_type, bytes });
        self
    }

    fn image(
        mut self,
        embed: usize,
        (extension, media_type): (&str, &'static str),
        bytes: Vec<u8>,
        description: String,
    ) -> Self {
        let id = self.attachments.len().to_string();
        let filename = format!("picture-{id}.{extension}");
        if let Some(embed) = self.embeds.get_mut(embed) {
            let url = format!("attachment://{filename}");
            // The type has no default, and all else in it is for Discord to fill in.
            embed.image = serde_json::from_value(json!({ "url": url })).ok();
        }
        self.attachments.push(File { id, filename, description, media_type, bytes });
        self
    }

    /// Ends the first embed with a line of small print.
    pub fn with_footnote(mut self, text: String) -> Self {
        if let Some(embed) = self.embeds.first_mut() {
            embed.footer = Some(EmbedFooter { text, icon_url: None, proxy_icon_url: None });
        }
        self
    }

    pub fn without_files(mut self) -> Self {
        self.attachments.clear();
        for embed in &mut self.embeds {
            embed.image.take_if(|image| image.url.starts_with("attachment://"));
        }
        self
    }

    pub fn files(&self) -> &[File] {
        &self.attachments
    }

    /// Adds a row, unless it would be empty.
    pub fn row<C: Into<Component>>(mut self, components: impl IntoIterator<Item = C>) -> Self {
        let components: Vec<_> = components.into_iter().map(Into::into).collect();
        if !components.is_empty() {
            self.components.push(ActionRow { id: None, components }.into());
        }
        self
    }

    pub fn pinging(mut self, users: &[PlayerId], roles: &[RoleId]) -> Self {
        self.allowed_mentions = Pings { parse: [], users: users.to_vec(), roles: roles.to_vec() };
        self
    }

    pub fn silent(self) -> Self {
        self.pinging(&[], &[])
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Form {
    pub custom_id: String,
    pub title: String,
    pub components: Vec<Component>,
}

impl Form {
    pub fn field(mut self, label: impl Into<String>, input: impl Into<Component>) -> Self {
        let component = Box::new(input.into());
        let label = Label { id: None, label: label.into(), description: None, component };
        self.components.push(label.into());
        self
    }
}

/// The first answer to an interaction.
#[derive(Clone, Debug)]
pub enum Response {
    Pong,
    /// A new message that only the presser sees.
    Private(Message),
    /// A private "thinking…" that a job fills in.
    Later,
    /// A "thinking…" that everyone sees.
    LaterInPublic,
    /// Acknowledges a press and shows nothing.
    Nothing,
    /// Replaces the pressed message.
    Update(Message),
    /// Suggestions for a command's option, as names and values.
    Suggest(Vec<(String, String)>),
    Form(Form),
}

impl Response {
    pub fn into_json(self) -> Value {
        match self {
            Self::Pong => json!({ "type": 1 }),
            Self::Private(message) => {
                let mut data = json!(message);
                data["flags"] = EPHEMERAL.into();
                json!({ "type": 4, "data": data })
            }
            Self::Later => json!({ "type": 5, "data": { "flags": EPHEMERAL } }),
            Self::LaterInPublic => json!({ "type": 5 }),
            Self::Nothing => json!({ "type": 6 }),
            Self::Update(message) => json!({ "type": 7, "data": message.silent() }),
            Self::Suggest(choices) => {
                let choices = choices.into_iter().take(crate::limits::CHOICES);
                let choices: Vec<_> =
                    choices.map(|(name, value)| json!({ "name": name, "value": value })).collect();
                json!({ "type": 8, "data": { "choices": choices } })
            }
            Self::Form(form) => json!({ "type": 9, "data": form }),
        }
    }
}
