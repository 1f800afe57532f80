//! Messages by interaction token, the only way to reach an ephemeral one.

use serde_json::Value;

use super::{payload::Payload, request::id};
use crate::{
    error::{ApiError, ApiResult},
    world::{BOT, LOADING, Token, World},
};

pub fn get(world: &World, token: &str, message: &str) -> ApiResult {
    Ok(world.post_json(world.post(find(world, token, message)?)?))
}

pub fn edit(world: &mut World, token: &str, message: &str, payload: &Payload) -> ApiResult {
    world.edit_post(find(world, token, message)?, &payload.body, &payload.uploads)?;
    get(world, token, message)
}

pub fn delete(world: &mut World, token: &str, message: &str) -> ApiResult {
    let id = find(world, token, message)?;
    world.posts.remove(&id).map(|_| Value::Null).ok_or(ApiError::UnknownMessage)
}

pub fn follow_up(world: &mut World, key: &str, payload: &Payload) -> ApiResult {
    let token = live(world, key)?.clone();
    // The first follow-up to "thinking…" takes its place, and so its visibility.
    if token
        .original
        .and_then(|id| world.posts.get(&id))
        .is_some_and(|post| post.flags & LOADING != 0)
    {
        return edit(world, key, "@original", payload);
    }
    let id = world.create_post(
        token.channel,
        BOT,
        &payload.body,
        &payload.uploads,
        Some(&token.cause),
    )?;
    world.tokens.entry(key.into()).and_modify(|token| token.follow_ups.push(id));
    Ok(world.post_json(world.post(id)?))
}

fn live<'a>(world: &'a World, key: &str) -> ApiResult<&'a Token> {
    let token = world
        .tokens
        .get(key)
        .filter(|token| token.is_live(world.now))
        .ok_or(ApiError::InvalidToken)?;
    if token.answered { Ok(token) } else { Err(ApiError::UnknownWebhook) }
}

fn find(world: &World, key: &str, message: &str) -> ApiResult<u64> {
    let token = live(world, key)?;
    let found = match message {
        "@original" => token.original,
        _ => Some(id(message)?)
            .filter(|id| token.original == Some(*id) || token.follow_ups.contains(id)),
    };
    found.ok_or(ApiError::UnknownMessage)
}
