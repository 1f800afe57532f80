use std::cmp::Reverse;

use discord::{
    Member,
    permissions::{self, Permissions},
};
use ids::{ChannelId, MessageId, PlayerId, RoleId, ServerId};
use jiff::Timestamp;
use reqwest::Method;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use crate::{Discord, Error, code, messages::first_id_at};

const TEXT_CHANNEL: u64 = 0;
const PUBLIC_THREAD: u64 = 11;
const ARCHIVE_AFTER_MINUTES: u32 = 24 * 60;

#[derive(Clone, Debug, Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    kind: u64,
    pub name: Option<String>,
    pub parent_id: Option<ChannelId>,
    /// That message may have been deleted since.
    pub last_message_id: Option<MessageId>,
    owner_id: Option<PlayerId>,
    #[serde(default)]
    permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Clone, Debug, Deserialize)]
struct Overwrite {
    /// A role's or a member's.
    id: RoleId,
    #[serde(deserialize_with = "bits")]
    allow: Permissions,
    #[serde(deserialize_with = "bits")]
    deny: Permissions,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Role {
    pub id: RoleId,
    #[serde(default)]
    pub name: String,
    #[serde(deserialize_with = "bits")]
    pub permissions: Permissions,
    #[serde(default)]
    pub position: i64,
    #[serde(default)]
    pub mentionable: bool,
    #[serde(default)]
    pub managed: bool,
}

#[derive(Deserialize)]
struct Threads {
    threads: Vec<Channel>,
}

/// A server's roles, and which of them the bot holds.
#[derive(Clone, Debug)]
pub struct BotRoles {
    everyone: RoleId,
    bot: RoleId,
    held: Vec<RoleId>,
    roles: Vec<Role>,
}

impl Channel {
    pub fn is_text(&self) -> bool {
        self.kind == TEXT_CHANNEL
    }

    pub fn is_thread(&self) -> bool {
        (10..=12).contains(&self.kind)
    }
}

impl BotRoles {
    pub fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// What the bot may do before any channel's overwrites.
    pub fn on_server(&self) -> Permissions {
        self.own_roles().map(|role| role.permissions).collect()
    }

    /// Overwrites apply in turn: @everyone's, those of all held roles together, then the member's.
    pub fn in_channel(&self, channel: &Channel) -> Permissions {
        [&[self.everyone][..], &self.held, &[self.bot]].iter().fold(
            self.on_server(),
            |held, ids| {
                let overwrites = channel.permission_overwrites.iter().flatten();
                let own = overwrites.filter(|o| ids.contains(&o.id));
                (held - own.clone().map(|o| o.deny).collect()) | own.map(|o| o.allow).collect()
            },
        )
    }

    /// Whether Discord would let the bot give this role.
    pub fn can_give(&self, role: &Role) -> bool {
        // Roles can share a position, and then the older one is above.
        let height = |role: &Role| (role.position, Reverse(role.id));
        permissions::lacking(Permissions::MANAGE_ROLES, self.on_server()) == 0
            && !role.managed
            && self.own_roles().any(|own| height(own) > height(role))
    }

    fn own_roles(&self) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(|role| role.id == self.everyone || self.held.contains(&role.id))
    }
}

impl Discord {
    /// False once the bot has been removed.
    pub async fn is_on(&self, server: ServerId) -> Result<bool, Error> {
        match self.call(Method::GET, &format!("/guilds/{server}"), None).await {
            Err(error) if error.is(&[code::UNKNOWN_SERVER, code::MISSING_ACCESS]) => Ok(false),
            other => other.map(|_| true),
        }
    }

    /// If so, the bot may manage channels and roles there only if its owner signs in with two factors.
    /// Its name, and the hash of its icon.
    pub async fn name_and_icon(&self, server: ServerId) -> Result<(String, Option<String>), Error> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
            icon: Option<String>,
        }
        let Named { name, icon } = self.get(&format!("/guilds/{server}")).await?;
        Ok((name, icon))
    }

    pub async fn requires_two_factor(&self, server: ServerId) -> Result<bool, Error> {
        Ok(self.get::<Value>(&format!("/guilds/{server}")).await?["mfa_level"] == 1)
    }

    pub async fn bot_roles(&self, server: ServerId) -> Result<BotRoles, Error> {
        let bot = self.member(server, PlayerId(self.application.0)).await?;
        Ok(BotRoles {
            everyone: RoleId(server.0),
            bot: RoleId(self.application.0),
            held: bot.map(|bot| bot.roles).unwrap_or_default(),
            roles: self.get(&format!("/guilds/{server}/roles")).await?,
        })
    }

    /// Only an interaction tells a member's permissions, so here they are worked out.
    pub async fn is_admin(&self, server: ServerId, member: &Member) -> Result<bool, Error> {
        let whole = self.get::<Value>(&format!("/guilds/{server}")).await?;
        let roles: Vec<Role> = self.get(&format!("/guilds/{server}/roles")).await?;
        let mut held =
            roles.iter().filter(|role| role.id.0 == server.0 || member.roles.contains(&role.id));
        Ok(whole["owner_id"].as_str() == Some(&member.user.id.to_string())
            || held.any(|role| role.permissions.intersects(permissions::ADMIN)))
    }

    /// `None` if they have left the server.
    pub async fn member(&self, server: ServerId, id: PlayerId) -> Result<Option<Member>, Error> {
        match self.get(&format!("/guilds/{server}/members/{id}")).await {
            Err(error) if error.is(&[code::UNKNOWN_MEMBER, code::UNKNOWN_USER]) => Ok(None),
            other => other.map(Some),
        }
    }

    /// Some of those whose name or nickname begins so.
    pub async fn members_called(
        &self,
        server: ServerId,
        start: &str,
    ) -> Result<Vec<Member>, Error> {
        let request = self.request(Method::GET, &format!("/guilds/{server}/members/search"));
        Ok(self.attempt(request.query(&[("query", start), ("limit", "5")])).await?.json().await?)
    }

    pub async fn set_role(
        &self,
        server: ServerId,
        member: PlayerId,
        role: RoleId,
        held: bool,
    ) -> Result<(), Error> {
        let path = format!("/guilds/{server}/members/{member}/roles/{role}");
        self.call(if held { Method::PUT } else { Method::DELETE }, &path, None).await.map(drop)
    }

    pub async fn channel(&self, id: ChannelId) -> Result<Channel, Error> {
        self.get(&format!("/channels/{id}")).await
    }

    /// Whether the channel exists though the bot may not see it.
    pub async fn is_hidden(&self, id: ChannelId) -> Result<bool, Error> {
        match self.channel(id).await {
            Err(error) if error.is(code::FORBIDDEN) => Ok(true),
            Err(error) if error.is(&[code::UNKNOWN_CHANNEL]) => Ok(false),
            other => other.map(|_| false),
        }
    }

    /// Every channel that the bot may see, but no thread.
    pub async fn channels(&self, server: ServerId) -> Result<Vec<Channel>, Error> {
        let listed: Option<_> = self.get(&format!("/guilds/{server}/channels")).await?;
        Ok(listed.unwrap_or_default())
    }

    pub async fn create_channel(&self, server: ServerId, name: &str) -> Result<ChannelId, Error> {
        let (path, body) =
            (format!("/guilds/{server}/channels"), json!({ "name": name, "type": TEXT_CHANNEL }));
        Ok(self.fetch::<Channel>(Method::POST, &path, Some(body)).await?.id)
    }

    pub async fn create_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Error> {
        let body = json!({ "name": name, "type": PUBLIC_THREAD, "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
        let path = format!("/channels/{parent}/threads");
        Ok(self.fetch::<Channel>(Method::POST, &path, Some(body)).await?.id)
    }

    /// The oldest thread of this name that the bot made under `parent` from `since` on.
    pub async fn own_thread(
        &self,
        server: ServerId,
        parent: ChannelId,
        name: &str,
        since: Timestamp,
    ) -> Result<Option<ChannelId>, Error> {
        let is_it = |thread: &Channel| {
            thread.parent_id == Some(parent)
                && thread.owner_id == Some(PlayerId(self.application.0))
                && thread.name.as_deref() == Some(name)
                && thread.id.0 >= first_id_at(since)
        };
        let active = format!("/guilds/{server}/threads/active");
        for path in [active, format!("/channels/{parent}/threads/archived/public")] {
            let threads = self.get::<Threads>(&path).await?.threads;
            if let Some(found) = threads.into_iter().filter(is_it).map(|thread| thread.id).min() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Those that are not archived. A new message brings a thread out of the archive.
    pub async fn active_threads(&self, server: ServerId) -> Result<Vec<Channel>, Error> {
        Ok(self.get::<Threads>(&format!("/guilds/{server}/threads/active")).await?.threads)
    }

    pub async fn unarchive(&self, thread: ChannelId) -> Result<(), Error> {
        self.set_archived(thread, false).await
    }

    pub async fn archive(&self, thread: ChannelId) -> Result<(), Error> {
        self.set_archived(thread, true).await
    }

    async fn set_archived(&self, thread: ChannelId, archived: bool) -> Result<(), Error> {
        let body = json!({ "archived": archived });
        self.call(Method::PATCH, &format!("/channels/{thread}"), Some(body)).await.map(drop)
    }

    pub async fn delete_thread(&self, thread: ChannelId) -> Result<(), Error> {
        self.call(Method::DELETE, &format!("/channels/{thread}"), None).await.map(drop)
    }
}

/// Permissions come as decimal text of any length, and twilight refuses one past the 64th.
fn bits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Permissions, D::Error> {
    let all: u128 = String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)?;
    Ok(Permissions::from_bits_retain(all as u64))
}
