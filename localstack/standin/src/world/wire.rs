//! The world's objects in the shapes that Discord sends.

use serde_json::{Value, json};

use super::{APPLICATION_ID, BOT, Channel, Emoji, Post, Role, Server, World};
use crate::json::{Json, ids, time};

impl Role {
    pub fn json(&self) -> Value {
        let role = json!({
            "id": self.id.to_string(), "name": self.name, "permissions": self.permissions.to_string(),
            "position": self.position, "color": self.color,
            "colors": { "primary_color": self.color, "secondary_color": null, "tertiary_color": null },
            "managed": self.managed, "mentionable": self.mentionable,
            "hoist": false, "flags": 0, "icon": null, "unicode_emoji": null, "description": null,
        });
        if self.managed {
            role.with(json!({ "tags": { "bot_id": BOT.to_string() } }))
        } else {
            role
        }
    }
}

impl Server {
    pub fn roles_json(&self) -> Value {
        self.roles.values().map(Role::json).collect()
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "name": self.name, "preferred_locale": self.locale,
            "owner_id": self.owner.unwrap_or(self.id).to_string(), "roles": self.roles_json(),
            "features": ["COMMUNITY"], "icon": self.icon.as_ref().map(|icon| format!("{:032x}", icon.id)), "description": null, "emojis": [], "stickers": [],
            "system_channel_id": null, "verification_level": 1, "premium_tier": 0,
            "mfa_level": u8::from(self.requires_two_factor),
        })
    }
}

impl Emoji {
    pub fn json(&self, id: u64) -> Value {
        json!({
            "id": id.to_string(), "name": self.name, "animated": self.media_type == "image/gif",
            "roles": [], "require_colons": true, "managed": false, "available": true,
        })
    }
}

impl World {
    pub fn user_json(&self, id: u64) -> Value {
        let name = self.users.get(&id).map_or("Deleted User", |user| &user.name);
        let user = json!({ "id": id.to_string(), "avatar": null, "public_flags": 0, "primary_guild": null });
        user.with(if id == BOT {
            json!({ "username": name, "global_name": null, "discriminator": "4821", "bot": true })
        } else {
            let username = name.to_lowercase().replace(' ', "_");
            json!({ "username": username, "global_name": name, "discriminator": "0" })
        })
    }

    /// A member as `resolved` holds it: without the user.
    pub fn partial_member_json(&self, server: u64, user: u64) -> Option<Value> {
        let member = self.membership(server, user)?;
        Some(json!({
            "nick": member.nick, "roles": ids(&member.roles), "joined_at": time(member.joined),
            "avatar": null, "banner": null, "flags": 0, "pending": false,
            "premium_since": null, "communication_disabled_until": null,
        }))
    }

    pub fn member_json(&self, server: u64, user: u64) -> Option<Value> {
        let rest = json!({ "user": self.user_json(user), "deaf": false, "mute": false });
        Some(self.partial_member_json(server, user)?.with(rest))
    }

    pub fn channel_json(&self, channel: &Channel) -> Value {
        let common = json!({
            "id": channel.id.to_string(), "guild_id": channel.server.to_string(), "type": channel.kind,
            "name": channel.name, "parent_id": channel.parent.map(|id| id.to_string()),
            "last_message_id": channel.last_message.map(|id| id.to_string()),
            "flags": 0, "rate_limit_per_user": 0,
        });
        common.with(match &channel.thread {
            Some(thread) => json!({
                "owner_id": thread.owner.to_string(), "member_count": thread.members.len(),
                "thread_metadata": {
                    "archived": thread.is_archived(self.now), "locked": thread.locked,
                    "auto_archive_duration": thread.archive_after_minutes,
                    "archive_timestamp": time(thread.archived_at(self.now).unwrap_or(thread.created)),
                    "create_timestamp": time(thread.created),
                },
            }),
            None => json!({
                "topic": channel.topic, "nsfw": false, "permission_overwrites": self.overwrites_json(channel),
                "position": self.channels_of(channel.server).filter(|it| it.thread.is_none() && it.id < channel.id).count(),
            }),
        })
    }

    fn overwrites_json(&self, channel: &Channel) -> Value {
        let overwrites = channel.overwrites.iter().map(|(id, bits)| {
            json!({
                "id": id.to_string(), "type": u8::from(self.users.contains_key(id)),
                "allow": bits.allow.to_string(), "deny": bits.deny.to_string(),
            })
        });
        overwrites.collect()
    }

    pub fn post_json(&self, post: &Post) -> Value {
        let mentions: Value = post.mentioned.users.iter().map(|&id| self.user_json(id)).collect();
        let message = json!({
            "id": post.id.to_string(), "channel_id": post.channel.to_string(), "type": 0,
            "author": self.user_json(post.author), "flags": post.flags,
            "content": post.content, "embeds": post.embeds_json(), "components": post.components,
            "timestamp": time(post.created), "edited_timestamp": post.edited.map(time),
            "mentions": mentions, "mention_roles": ids(&post.mentioned.roles),
            "mention_everyone": post.mentioned.everyone,
            "attachments": post.attachments_json(self), "pinned": false, "tts": false,
        });
        let Some(cause) = &post.cause else { return message };
        let mut metadata = json!({
            "id": cause.id.to_string(), "type": cause.kind, "user": self.user_json(cause.user),
            "authorizing_integration_owners": { "0": post.server.to_string() },
        });
        if let Some(command) = &cause.command {
            metadata["name"] = json!(command);
        }
        message.with(json!({
            "type": if cause.command.is_some() { 20 } else { 19 }, "interaction_metadata": metadata,
            "application_id": APPLICATION_ID.to_string(), "webhook_id": APPLICATION_ID.to_string(),
        }))
    }
}
