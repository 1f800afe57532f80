//! The `resolved` maps that describe the users, roles, channels and files a member picked.

use serde_json::{Value, json};

use super::ask::{Failure, refuse};
use crate::{
    json::Json,
    permissions::VIEW_CHANNEL,
    world::{BOT, Channel, World},
};

#[derive(Clone, Copy)]
pub enum Entity {
    User,
    Role,
    Channel,
    File,
}

pub struct Resolver<'a> {
    world: &'a World,
    pub here: &'a Channel,
    user: u64,
    maps: Value,
}

impl<'a> Resolver<'a> {
    pub fn new(world: &'a World, channel: u64, user: u64) -> Result<Self, Failure> {
        let Ok(here) = world.channel(channel) else { return refuse("the channel is deleted") };
        Ok(Self { world, here, user, maps: Value::Null })
    }

    /// Describes `picked`, if the option or menu `picker` could have offered it, and returns its id.
    pub fn pick(
        &mut self,
        entity: Entity,
        picked: &Value,
        picker: &Value,
    ) -> Result<String, Failure> {
        let found = picked.id().and_then(|id| self.describe(entity, id, picker));
        found.map(Ok).unwrap_or_else(|| match entity {
            Entity::File => refuse("that type of file is not taken here"),
            _ => refuse(format!("{picked} is not on offer")),
        })
    }

    fn describe(&mut self, entity: Entity, id: u64, picker: &Value) -> Option<String> {
        let (world, server, key) = (self.world, self.here.server, id.to_string());
        match entity {
            Entity::User => {
                world.users.get(&id)?;
                self.maps["users"][&key] = world.user_json(id);
                if let Some(member) = world.partial_member_json(server, id) {
                    let permissions = world.permissions(self.here, id).to_string();
                    self.maps["members"][&key] = member.with(json!({ "permissions": permissions }));
                }
            }
            Entity::Role => {
                self.maps["roles"][&key] = world.servers.get(&server)?.roles.get(&id)?.json()
            }
            Entity::File => {
                let (file, kinds) = (world.uploads.get(&id)?, picker["file_types"].items());
                let name = file.filename.to_lowercase();
                let fits = |kind: &Value| name.ends_with(&kind.text().to_lowercase());
                (kinds.is_empty() || kinds.iter().any(fits)).then_some(())?;
                self.maps["attachments"][&key] = world.upload_json(file, None);
            }
            Entity::Channel => {
                let kinds = picker["channel_types"].items();
                let channel = world.channels.get(&id).filter(|channel| {
                    channel.server == server
                        && world.can(channel, self.user, VIEW_CHANNEL)
                        && (kinds.is_empty() || kinds.contains(&json!(channel.kind)))
                })?;
                let bots =
                    json!({ "app_permissions": world.permissions(channel, BOT).to_string() });
                self.maps["channels"][&key] = channel_for(world, channel, self.user).with(bots);
            }
        }
        Some(key)
    }

    /// Adds `resolved` to an interaction's data, if anything was picked.
    pub fn attach(self, data: Value) -> Value {
        if self.maps.is_null() { data } else { data.with(json!({ "resolved": self.maps })) }
    }
}

/// The partial channel of an interaction: the member's permissions in place of the overwrites.
pub fn channel_for(world: &World, channel: &Channel, user: u64) -> Value {
    let mut partial = world.channel_json(channel);
    if let Some(fields) = partial.as_object_mut() {
        fields.remove("permission_overwrites");
    }
    partial.with(json!({ "permissions": world.permissions(channel, user).to_string() }))
}
