use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Attachment;

pub const TEXT_CHANNEL: u8 = 0;
pub const CATEGORY: u8 = 4;
pub const PUBLIC_THREAD: u8 = 11;
pub const PRIVATE_THREAD: u8 = 12;

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;

const TOKEN_LIFE: SignedDuration = SignedDuration::from_mins(15);

#[derive(Default, Serialize, Deserialize)]
pub struct Application {
    pub interactions_url: Option<String>,
    pub events_url: Option<String>,
    pub lacks_message_content: bool,
    pub commands: Vec<Value>,
    /// By server. The stand-in offers only the user and message commands among them.
    #[serde(default)]
    pub guild_commands: BTreeMap<u64, Vec<Value>>,
    pub emojis: BTreeMap<u64, Emoji>,
}

#[derive(Serialize, Deserialize)]
pub struct Emoji {
    pub name: String,
    pub media_type: String,
    pub base64: String,
}

#[derive(Serialize, Deserialize)]
pub struct User {
    pub id: u64,
    pub name: String,
    pub locale: String,
    /// A made-up person, whom the page's helpers may act for.
    pub generated: bool,
}

impl User {
    pub fn new(id: u64, name: &str) -> Self {
        Self { id, name: name.into(), locale: "en-US".into(), generated: false }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Server {
    pub id: u64,
    pub name: String,
    pub locale: String,
    pub owner: Option<u64>,
    /// `@everyone` is the role with the server's own id.
    pub roles: BTreeMap<u64, Role>,
    pub bot_role: u64,
    pub members: BTreeMap<u64, Membership>,
    /// Messages with lower ids were generated, and no visitor had a part in them.
    #[serde(default)]
    pub history_ends: u64,
    #[serde(default)]
    pub requires_two_factor: bool,
    #[serde(default)]
    pub icon: Option<super::Attachment>,
}

#[derive(Serialize, Deserialize)]
pub struct Membership {
    pub nick: Option<String>,
    pub roles: BTreeSet<u64>,
    pub joined: Timestamp,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Role {
    pub id: u64,
    pub name: String,
    pub permissions: u64,
    pub position: usize,
    pub color: u32,
    pub mentionable: bool,
    pub managed: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Channel {
    pub id: u64,
    pub server: u64,
    pub kind: u8,
    pub name: String,
    pub topic: Option<String>,
    /// A channel's category, or a thread's channel.
    pub parent: Option<u64>,
    /// By role or user id.
    pub overwrites: BTreeMap<u64, Overwrite>,
    pub last_message: Option<u64>,
    pub thread: Option<ThreadState>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Overwrite {
    pub allow: u64,
    pub deny: u64,
}

#[derive(Serialize, Deserialize)]
pub struct ThreadState {
    pub owner: u64,
    pub created: Timestamp,
    pub last_active: Timestamp,
    pub archive_after_minutes: i64,
    pub archived_by_hand: Option<Timestamp>,
    pub locked: bool,
    pub members: BTreeSet<u64>,
}

impl ThreadState {
    /// Worked out on demand, so that it follows a clock that jumps.
    pub fn archived_at(&self, now: Timestamp) -> Option<Timestamp> {
        let due = self.last_active + SignedDuration::from_mins(self.archive_after_minutes);
        self.archived_by_hand.or((due <= now).then_some(due))
    }

    pub fn is_archived(&self, now: Timestamp) -> bool {
        self.archived_at(now).is_some()
    }

    pub fn wake(&mut self, now: Timestamp) {
        self.archived_by_hand = None;
        self.last_active = now;
    }
}

/// A stored message.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Post {
    pub id: u64,
    pub server: u64,
    pub channel: u64,
    pub author: u64,
    pub created: Timestamp,
    pub edited: Option<Timestamp>,
    pub content: String,
    pub embeds: Vec<Value>,
    pub components: Vec<Value>,
    #[serde(default)]
    pub attachments: Vec<Attachment>,
    pub flags: u64,
    /// The one member who sees an ephemeral message.
    pub only_for: Option<u64>,
    /// Whom the present text mentions.
    pub mentioned: Pings,
    /// Who was notified when it was sent. Edits notify nobody.
    pub pinged: Pings,
    pub cause: Option<Cause>,
}

/// The interaction that a message answers.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cause {
    pub id: u64,
    pub kind: u8,
    pub user: u64,
    pub command: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Token {
    pub cause: Cause,
    pub channel: u64,
    pub issued: Timestamp,
    /// False until the first answer is processed, and for ever if that was late or invalid.
    pub answered: bool,
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
}

impl Token {
    pub fn is_live(&self, now: Timestamp) -> bool {
        now.duration_since(self.issued) < TOKEN_LIFE
    }
}

#[derive(Serialize, Deserialize)]
pub struct Nonce {
    pub message: u64,
    pub used: Timestamp,
}

/// Who a message notifies, in order of mention.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pings {
    pub users: Vec<u64>,
    pub roles: Vec<u64>,
    /// Through `@everyone` or `@here`.
    pub everyone: bool,
}

impl Pings {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
