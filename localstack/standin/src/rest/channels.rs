//! Text channels and categories.

use std::collections::BTreeMap;

use serde_json::Value;

use super::threads;
use crate::{
    Quirk,
    error::{ApiError, ApiResult},
    json::Json,
    permissions::{ADMINISTRATOR, MANAGE_CHANNELS, MANAGE_ROLES, MANAGE_THREADS, VIEW_CHANNEL},
    validate::{Node, check},
    world::{BOT, Bucket, CATEGORY, Channel, Overwrite, TEXT_CHANNEL, World},
};

pub fn get(world: &World, id: u64) -> ApiResult {
    let has = |quirk| world.quirks.contains(&quirk);
    let channel = world.reach(id, BOT, 0).map_err(|error| match error {
        ApiError::MissingAccess if has(Quirk::HiddenChannelIsUnknown) => ApiError::UnknownChannel,
        ApiError::UnknownChannel if has(Quirk::DeletedChannelIsHidden) => ApiError::MissingAccess,
        other => other,
    });
    Ok(world.channel_json(channel?))
}

pub fn list(world: &World, server: u64) -> ApiResult {
    world.bots_server(server)?;
    let is_listed = |it: &&Channel| it.thread.is_none() && world.can(it, BOT, VIEW_CHANNEL);
    let channels = world.channels_of(server).filter(is_listed);
    Ok(channels.map(|channel| world.channel_json(channel)).collect())
}

pub fn create(world: &mut World, server: u64, body: &Value) -> ApiResult {
    world.bots_server(server)?.let_bot_manage(MANAGE_CHANNELS)?;
    check(body, |body| {
        body.get("name").required();
        body.get("type").one_of(&[TEXT_CHANNEL.into(), CATEGORY.into()]);
        settings(world, server, body);
    })?;
    let overwrites = grantable_overwrites(world, server, body)?;
    let channel = world.add_channel(server, "");
    channel.kind = if body["type"] == CATEGORY { CATEGORY } else { TEXT_CHANNEL };
    apply(channel, body, overwrites);
    let id = channel.id;
    Ok(world.channel_json(world.channel(id)?))
}

pub fn edit(world: &mut World, id: u64, body: &Value) -> ApiResult {
    let channel = world.reach(id, BOT, 0)?;
    if channel.thread.is_some() {
        return threads::edit(world, id, body);
    }
    check(body, |body| settings(world, channel.server, body))?;
    let overwrites = grantable_overwrites(world, channel.server, body)?;
    world.reach(id, BOT, MANAGE_CHANNELS | if overwrites.is_some() { MANAGE_ROLES } else { 0 })?;
    if body["name"].is_string() {
        world.limiter.spend(&[Bucket::Rename], id, world.now)?;
    }
    apply(world.channel_mut(id)?, body, overwrites);
    Ok(world.channel_json(world.channel(id)?))
}

pub fn delete(world: &mut World, id: u64) -> ApiResult {
    let needed = if world.channel(id)?.thread.is_some() { MANAGE_THREADS } else { MANAGE_CHANNELS };
    let deleted = world.channel_json(world.reach(id, BOT, needed)?);
    world.delete_channel(id);
    Ok(deleted)
}

fn settings(world: &World, server: u64, body: &Node) {
    body.get("name").text(1..=100);
    body.get("topic").text(0..=1024);
    let parent = body.get("parent_id");
    if let Some(id) = parent.id() {
        let exists = world.channel(id).is_ok_and(|it| it.server == server && it.kind == CATEGORY);
        parent.ensure(exists, "CHANNEL_PARENT_INVALID", "Category does not exist");
    }
    for overwrite in body.get("permission_overwrites").list(0..=100) {
        overwrite.get("id").required().id();
        overwrite.get("type").required().one_of(&[0, 1]);
        overwrite.get("allow").id();
        overwrite.get("deny").id();
    }
}

/// The bot can only allow or deny what it holds itself, and Manage Roles only as an administrator.
fn grantable_overwrites(
    world: &World,
    server: u64,
    body: &Value,
) -> ApiResult<Option<BTreeMap<u64, Overwrite>>> {
    let Some(listed) = body["permission_overwrites"].as_array() else { return Ok(None) };
    let mut overwrites = BTreeMap::new();
    for overwrite in listed {
        let [id, allow, deny] = ["id", "allow", "deny"].map(|key| overwrite[key].id().unwrap_or(0));
        let needed = if (allow | deny) & MANAGE_ROLES == 0 { allow | deny } else { ADMINISTRATOR };
        world.bots_server(server)?.require(BOT, needed)?;
        overwrites.insert(id, Overwrite { allow, deny });
    }
    Ok(Some(overwrites))
}

fn apply(channel: &mut Channel, body: &Value, overwrites: Option<BTreeMap<u64, Overwrite>>) {
    if let Some(name) = body["name"].as_str() {
        channel.name = match channel.kind {
            CATEGORY => name.trim().into(),
            _ => name.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-"),
        };
    }
    if let Some(topic) = body.get("topic") {
        channel.topic = topic.as_str().map(String::from);
    }
    if let Some(parent) = body.get("parent_id") {
        channel.parent = parent.id();
    }
    if let Some(overwrites) = overwrites {
        channel.overwrites = overwrites;
    }
}
