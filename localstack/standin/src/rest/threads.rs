use jiff::Timestamp;
use serde_json::{Value, json};

use super::request::Request;
use crate::{
    error::{ApiError, ApiResult},
    json::Json,
    permissions::*,
    validate::{Node, check},
    world::{BOT, Bucket, PRIVATE_THREAD, PUBLIC_THREAD, TEXT_CHANNEL, ThreadState, World},
};

pub fn create(world: &mut World, parent: u64, body: &Value) -> ApiResult {
    let is_public = body["type"] == PUBLIC_THREAD;
    let channel = world.reach(
        parent,
        BOT,
        if is_public { CREATE_PUBLIC_THREADS } else { CREATE_PRIVATE_THREADS },
    )?;
    if channel.kind != TEXT_CHANNEL {
        return Err(ApiError::WrongChannelType);
    }
    check(body, |body| {
        body.get("name").required();
        body.get("type").one_of(&[PUBLIC_THREAD.into(), PRIVATE_THREAD.into()]);
        settings(body);
    })?;
    let (server, now) = (channel.server, world.now);
    let thread = world.add_channel(server, body["name"].text().trim());
    thread.kind = if is_public { PUBLIC_THREAD } else { PRIVATE_THREAD };
    thread.parent = Some(parent);
    thread.thread = Some(ThreadState {
        owner: BOT,
        created: now,
        last_active: now,
        archive_after_minutes: body["auto_archive_duration"].as_i64().unwrap_or(4320),
        archived_by_hand: None,
        locked: false,
        members: [BOT].into(),
    });
    let id = thread.id;
    Ok(world.channel_json(world.channel(id)?))
}

pub fn edit(world: &mut World, id: u64, body: &Value) -> ApiResult {
    check(body, settings)?;
    let channel = world.reach(id, BOT, if body["locked"] == true { MANAGE_THREADS } else { 0 })?;
    world.check_unlocked(channel, BOT)?;
    if body["archived"] != false {
        world.check_unarchived(channel)?;
    }
    let now = world.now;
    if let Some(name) = body["name"].as_str().map(str::trim).filter(|name| *name != channel.name) {
        world.limiter.spend(&[Bucket::Rename], id, now)?;
        world.channel_mut(id)?.name = name.into();
    }
    let thread = world.thread_mut(id).ok_or(ApiError::WrongChannelType)?;
    thread.locked = body["locked"].as_bool().unwrap_or(thread.locked);
    if let Some(minutes) = body["auto_archive_duration"].as_i64() {
        thread.archive_after_minutes = minutes;
        thread.wake(now);
    }
    match body["archived"].as_bool() {
        Some(true) => thread.archived_by_hand = Some(now),
        Some(false) if thread.is_archived(now) => thread.wake(now),
        _ => {}
    }
    Ok(world.channel_json(world.channel(id)?))
}

pub fn add_member(world: &mut World, id: u64, user: u64) -> ApiResult {
    let channel = world.reach(id, BOT, SEND_MESSAGES_IN_THREADS)?;
    world.check_unarchived(channel)?;
    world.membership(channel.server, user).ok_or(ApiError::UnknownMember)?;
    world.thread_mut(id).ok_or(ApiError::WrongChannelType)?.members.insert(user);
    Ok(Value::Null)
}

pub fn active(world: &World, server: u64) -> ApiResult {
    world.bots_server(server)?;
    let mut threads: Vec<_> = world
        .channels_of(server)
        .filter(|it| it.thread.as_ref().is_some_and(|thread| !thread.is_archived(world.now)))
        .filter(|it| world.can(it, BOT, VIEW_CHANNEL))
        .map(|it| world.channel_json(it))
        .collect();
    threads.reverse();
    Ok(json!({ "threads": threads, "members": [] }))
}

/// The most recently archived come first.
pub fn archived(world: &World, parent: u64, request: &Request) -> ApiResult {
    let server = world.reach(parent, BOT, READ_MESSAGE_HISTORY)?.server;
    let limit = request.limit(50, 100)?;
    let before = request.query.get("before").map(|text| text.parse::<Timestamp>()).transpose();
    let before = before.map_err(|_| {
        ApiError::field("before", "DATE_TIME_TYPE_PARSE", "Must be an ISO 8601 time")
    })?;
    let mut threads: Vec<_> = world
        .channels_of(server)
        .filter(|it| it.parent == Some(parent) && it.kind == PUBLIC_THREAD)
        .filter_map(|it| Some((it.thread.as_ref()?.archived_at(world.now)?, it)))
        .filter(|(at, _)| before.is_none_or(|before| *at < before))
        .collect();
    threads.sort_by_key(|(at, it)| std::cmp::Reverse((*at, it.id)));
    let page: Value = threads.iter().take(limit).map(|(_, it)| world.channel_json(it)).collect();
    Ok(json!({ "threads": page, "members": [], "has_more": threads.len() > limit }))
}

fn settings(body: &Node) {
    body.get("name").text(1..=100);
    body.get("auto_archive_duration").one_of(&[60, 1440, 4320, 10080]);
    body.get("archived").flag();
    body.get("locked").flag();
}
