//! Wraps what a member asks in everything Discord adds, and issues its token.

use rand::distr::{Alphanumeric, SampleString};
use serde_json::{Value, json};

use super::{
    ask::{AUTOCOMPLETE, Ask, COMMAND, Failure, refuse},
    command,
    resolved::channel_for,
};
use crate::{
    json::Json,
    world::{APPLICATION_ID, BOT, Cause, Token, World},
};

const TOKEN_LENGTH: usize = 210;

pub struct Envelope {
    pub url: String,
    pub key: String,
    pub token: Token,
    pub payload: Value,
}

pub fn issue(world: &mut World, user: u64, ask: &Ask) -> Result<Envelope, Failure> {
    let Ok(channel) = world.reach(ask.channel, user, 0) else {
        return refuse("the channel is deleted, or hidden from this member");
    };
    if world.bots_server(channel.server).is_err() {
        return refuse("the bot is not in this server");
    }
    let Some(url) = world.app.interactions_url.clone() else {
        return refuse("the application has no interactions endpoint");
    };

    // A client reopens an archived thread before it acts there, unless the thread is locked.
    let (now, may_reopen) =
        (world.now, world.check_unlocked(channel, user).is_ok() && ask.kind != AUTOCOMPLETE);
    if let Some(thread) =
        world.thread_mut(ask.channel).filter(|thread| may_reopen && thread.is_archived(now))
    {
        thread.wake(now);
    }

    let command = (ask.kind == COMMAND).then(|| command::path(&ask.data));
    let cause = Cause { id: world.next_id(), kind: ask.kind, user, command };
    let key = Alphanumeric.sample_string(&mut rand::rng(), TOKEN_LENGTH);
    let payload = payload(world, ask, &cause, &key)
        .ok_or_else(|| Failure::Refused("unknown member".into()))?;
    let token = Token {
        cause,
        channel: ask.channel,
        issued: now,
        answered: false,
        original: None,
        follow_ups: Vec::new(),
    };
    world.tokens.retain(|_, token| token.is_live(now));
    world.tokens.insert(key.clone(), token.clone());
    Ok(Envelope { url, key, token, payload })
}

fn payload(world: &World, ask: &Ask, cause: &Cause, token: &str) -> Option<Value> {
    let channel = world.channels.get(&ask.channel)?;
    let server = world.servers.get(&channel.server)?;
    let guild_id = server.id.to_string();
    let permissions = json!({ "permissions": world.permissions(channel, cause.user).to_string() });
    let mut payload = json!({
        "id": cause.id.to_string(), "application_id": APPLICATION_ID.to_string(), "version": 1,
        "type": ask.kind, "token": token, "data": ask.data,
        "guild_id": guild_id, "guild_locale": server.locale,
        "guild": { "id": guild_id, "locale": server.locale, "features": ["COMMUNITY"] },
        "channel_id": channel.id.to_string(), "channel": channel_for(world, channel, cause.user),
        "member": world.member_json(server.id, cause.user)?.with(permissions),
        "locale": world.users.get(&cause.user)?.locale,
        "app_permissions": world.permissions(channel, BOT).to_string(),
        "context": 0, "authorizing_integration_owners": { "0": guild_id },
        "attachment_size_limit": 10 * 1024 * 1024, "entitlements": [], "entitlement_sku_ids": [],
    });
    if let Some(message) = &ask.message {
        payload["message"] = message.clone();
    }
    Some(payload)
}
