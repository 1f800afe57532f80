//! Everything Discord remembers, and the rules that guard it. No I/O happens here.

mod access;
mod attachments;
mod demo;
mod file;
mod limiter;
mod mentions;
mod model;
mod posts;
mod servers;
mod uploads;
mod wire;

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::{demo::DEMO_GUILD_ID, model::Pings};
pub(crate) use self::{
    file::Attachment,
    limiter::{Bucket, Limiter},
    mentions::{Mention, mentions},
    model::*,
    uploads::LARGEST_UPLOAD,
};
use crate::error::{ApiError, ApiResult};

/// The id of the one application, and of its bot user.
pub const APPLICATION_ID: u64 = 1_475_915_179_626_164_156;
pub(crate) const BOT: u64 = APPLICATION_ID;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct World {
    /// Read from the clock once per operation.
    #[serde(skip)]
    pub now: Timestamp,
    #[serde(skip)]
    pub limiter: Limiter,
    /// Where links to members' files lead.
    #[serde(skip)]
    pub cdn_url: Option<String>,
    #[serde(skip)]
    pub uploads: BTreeMap<u64, Attachment>,
    #[serde(skip)]
    pub quirks: Vec<crate::Quirk>,
    last_id: u64,
    pub app: Application,
    pub users: BTreeMap<u64, User>,
    pub servers: BTreeMap<u64, Server>,
    pub channels: BTreeMap<u64, Channel>,
    pub posts: BTreeMap<u64, Post>,
    pub tokens: BTreeMap<String, Token>,
    pub nonces: BTreeMap<String, Nonce>,
}

impl World {
    pub fn new() -> Self {
        let bot = User::new(BOT, "CivBot");
        Self { users: BTreeMap::from([(BOT, bot)]), ..Self::default() }
    }

    /// A snowflake for this moment that is above all earlier ones, whatever the clock does.
    pub fn next_id(&mut self) -> u64 {
        let elapsed = u64::try_from(self.now.as_millisecond() - DISCORD_EPOCH_MS).unwrap_or(0);
        self.last_id = (self.last_id + 1).max(elapsed << 22);
        self.last_id
    }

    pub fn channel(&self, id: u64) -> ApiResult<&Channel> {
        self.channels.get(&id).ok_or(ApiError::UnknownChannel)
    }

    pub fn channel_mut(&mut self, id: u64) -> ApiResult<&mut Channel> {
        self.channels.get_mut(&id).ok_or(ApiError::UnknownChannel)
    }

    pub fn channels_of(&self, server: u64) -> impl Iterator<Item = &Channel> {
        self.channels.values().filter(move |channel| channel.server == server)
    }

    pub fn thread_mut(&mut self, id: u64) -> Option<&mut ThreadState> {
        self.channels.get_mut(&id)?.thread.as_mut()
    }

    pub fn post(&self, id: u64) -> ApiResult<&Post> {
        self.posts.get(&id).ok_or(ApiError::UnknownMessage)
    }

    /// A channel's messages, oldest first: the public ones, and the private ones of `viewer`.
    pub fn posts_in(
        &self,
        channel: u64,
        viewer: Option<u64>,
    ) -> impl DoubleEndedIterator<Item = &Post> {
        self.posts.values().filter(move |post| {
            post.channel == channel && (post.only_for.is_none() || post.only_for == viewer)
        })
    }

    pub fn membership(&self, server: u64, user: u64) -> Option<&Membership> {
        self.servers.get(&server)?.members.get(&user)
    }

    pub fn display_name(&self, server: u64, user: u64) -> &str {
        let nick = self.membership(server, user).and_then(|member| member.nick.as_deref());
        nick.or(self.users.get(&user).map(|user| user.name.as_str())).unwrap_or("unknown-user")
    }
}
