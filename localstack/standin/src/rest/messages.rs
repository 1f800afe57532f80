//! Messages by channel, under the bot's token.

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::{payload::Payload, request::Request};
use crate::{
    Quirk,
    error::{ApiError, ApiResult},
    json::Json,
    permissions::{ATTACH_FILES, EMBED_LINKS, MANAGE_MESSAGES, READ_MESSAGE_HISTORY},
    validate,
    world::{BOT, Bucket, Nonce, Post, World},
};

const NONCE_WINDOW: SignedDuration = SignedDuration::from_mins(2);
const OLD_MESSAGE: SignedDuration = SignedDuration::from_hours(1);

pub fn create(world: &mut World, channel: u64, payload: &Payload) -> ApiResult {
    let body = &payload.body;
    world.check_can_send(channel, BOT)?;
    check_parts_allowed(world, channel, payload)?;
    validate::message(body, &world.app, false)?;
    let now = world.now;
    world.limiter.spend(&[Bucket::Send], channel, now)?;

    world.nonces.retain(|_, nonce| now.duration_since(nonce.used) < NONCE_WINDOW);
    let nonce = body.get("nonce").filter(|nonce| !nonce.is_null());
    let key = nonce.map(|nonce| nonce.as_str().map_or_else(|| nonce.to_string(), String::from));
    let earlier = key
        .as_ref()
        .and_then(|key| world.nonces.get(key))
        .filter(|_| body["enforce_nonce"] == true)
        .filter(|_| !world.quirks.contains(&Quirk::NonceIsForgotten));
    let id = match earlier {
        Some(earlier) => earlier.message,
        None => {
            let message = world.create_post(channel, BOT, body, &payload.uploads, None)?;
            world.nonces.extend(key.map(|key| (key, Nonce { message, used: now })));
            message
        }
    };
    let message = world.post_json(world.post(id)?);
    Ok(message.with(nonce.map_or(Value::Null, |nonce| json!({ "nonce": nonce }))))
}

pub fn get(world: &World, channel: u64, id: u64) -> ApiResult {
    world.reach(channel, BOT, READ_MESSAGE_HISTORY).map_err(|error| match error {
        ApiError::MissingPermissions => ApiError::MissingAccess,
        other => other,
    })?;
    Ok(as_the_bot_sees(world, find(world, channel, id)?))
}

/// Newest first. With `after`, the page is the one that starts right after that message.
pub fn list(world: &World, channel: u64, request: &Request) -> ApiResult {
    let limit = request.limit(50, 100)?;
    let (after, before) = (request.number("after")?, request.number("before")?);
    if !world.can(world.reach(channel, BOT, 0)?, BOT, READ_MESSAGE_HISTORY) {
        return Ok(json!([]));
    }
    let posts =
        world.posts_in(channel, None).filter(|post| before.is_none_or(|before| post.id < before));
    let mut page: Vec<_> = match after {
        Some(after) if world.quirks.contains(&Quirk::AfterGivesTheNewest) => {
            posts.rev().filter(|post| post.id > after).take(limit).collect()
        }
        Some(after) => posts.filter(|post| post.id > after).take(limit).collect(),
        None => posts.rev().take(limit).collect(),
    };
    page.sort_by_key(|post| std::cmp::Reverse(post.id));
    Ok(page.into_iter().map(|post| as_the_bot_sees(world, post)).collect())
}

pub fn edit(world: &mut World, channel: u64, id: u64, payload: &Payload) -> ApiResult {
    let post = find(world, channel, id)?;
    if post.author != BOT {
        return Err(ApiError::NotTheAuthor);
    }
    world.check_unlocked(world.channel(channel)?, BOT)?;
    check_parts_allowed(world, channel, payload)?;
    let is_old = world.now.duration_since(post.created) > OLD_MESSAGE;
    let buckets: &[_] = if is_old { &[Bucket::OldEdit, Bucket::Edit] } else { &[Bucket::Edit] };
    world.limiter.spend(buckets, channel, world.now)?;
    world.edit_post(id, &payload.body, &payload.uploads)?;
    Ok(world.post_json(world.post(id)?))
}

pub fn delete(world: &mut World, channel: u64, id: u64) -> ApiResult {
    if find(world, channel, id)?.author != BOT {
        world.reach(channel, BOT, MANAGE_MESSAGES)?;
    }
    world.posts.remove(&id);
    Ok(Value::Null)
}

/// Ephemeral messages do not exist as far as channel routes go.
fn find(world: &World, channel: u64, id: u64) -> ApiResult<&Post> {
    world.reach(channel, BOT, 0)?;
    let post =
        world.posts.get(&id).filter(|post| post.channel == channel && post.only_for.is_none());
    post.ok_or(ApiError::UnknownMessage)
}

fn check_parts_allowed(world: &World, channel: u64, payload: &Payload) -> ApiResult<()> {
    let for_embeds = if payload.body["embeds"].items().is_empty() { 0 } else { EMBED_LINKS };
    let for_files = if payload.uploads.is_empty() { 0 } else { ATTACH_FILES };
    world.reach(channel, BOT, for_embeds | for_files).map(drop)
}

fn as_the_bot_sees(world: &World, post: &Post) -> Value {
    let message = world.post_json(post);
    let concerns_the_bot = post.author == BOT || post.mentioned.users.contains(&BOT);
    if world.app.lacks_message_content && !concerns_the_bot {
        message.with(json!({ "content": "", "attachments": [] }))
    } else {
        message
    }
}
