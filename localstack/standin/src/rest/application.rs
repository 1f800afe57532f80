//! The application's endpoints, commands and emojis.

use std::net::IpAddr;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::request::Request;
use crate::{
    error::{ApiError, ApiResult},
    json::Json,
    shared::{Shared, lock},
    signing,
    validate::{self, check},
    world::{APPLICATION_ID, BOT, Emoji, World},
};

/// `GATEWAY_MESSAGE_CONTENT_LIMITED`: the intent as the portal's switch grants it.
const MESSAGE_CONTENT: u64 = 1 << 19;
const MAX_EMOJIS: usize = 2000;
const MAX_EMOJI_BYTES: usize = 256 * 1024;
const IMAGE_TYPES: [(&str, &[u8]); 4] = [
    ("image/png", b"\x89PNG\r\n\x1a\n"),
    ("image/gif", b"GIF8"),
    ("image/jpeg", b"\xff\xd8"),
    ("image/webp", b"RIFF"),
];

pub fn with_redirects(shared: &Shared) -> Value {
    let redirects = json!({ "redirect_uris": lock(&shared.accounts).redirects });
    shared.read(get).with(redirects)
}

fn get(world: &World) -> Value {
    let app = &world.app;
    json!({
        "id": APPLICATION_ID.to_string(), "name": "CivBot", "description": "", "icon": null,
        "bot": world.user_json(BOT), "bot_public": true, "bot_require_code_grant": false,
        "verify_key": signing::public_key(),
        "flags": if app.lacks_message_content { 0 } else { MESSAGE_CONTENT },
        "interactions_endpoint_url": app.interactions_url, "event_webhooks_url": app.events_url,
        "event_webhooks_status": if app.events_url.is_some() { 2 } else { 1 },
    })
}

pub async fn edit(shared: &Shared, body: &Value) -> ApiResult {
    const INTERACTIONS: &str = "interactions_endpoint_url";
    const EVENTS: &str = "event_webhooks_url";
    check(body, |body| {
        body.get(INTERACTIONS).url(2048, &["http", "https"]);
        body.get(EVENTS).url(2048, &["http", "https"]);
        body.get("event_webhooks_status").one_of(&[1, 2]);
    })?;
    for (field, ping) in [(INTERACTIONS, 1), (EVENTS, 0)] {
        if let Some(url) = body[field].as_str() {
            probe(shared, url, ping)
                .await
                .map_err(|why| ApiError::field(field, "APPLICATION_ENDPOINT_URL_INVALID", why))?;
        }
    }
    Ok(shared.change(|world| {
        for (field, saved) in
            [(INTERACTIONS, &mut world.app.interactions_url), (EVENTS, &mut world.app.events_url)]
        {
            if let Some(url) = body.get(field) {
                *saved = url.as_str().map(String::from);
            }
        }
        get(world)
    }))
}

/// An endpoint must answer a PING, whose type differs between the two, and refuse a forged one.
async fn probe(shared: &Shared, url: &str, ping_type: u8) -> Result<(), &'static str> {
    if !is_loopback(url) {
        return Err("The stand-in only calls loopback addresses");
    }
    let mut ping =
        json!({ "type": ping_type, "version": 1, "application_id": APPLICATION_ID.to_string() });
    if ping_type == 1 {
        let id = shared.change(World::next_id).to_string();
        ping = ping.with(json!({ "id": id, "token": "ping", "authorizing_integration_owners": {}, "entitlements": [] }));
    }
    let ping = shared.sign(ping.to_string());
    let answered = match shared.post(url, &ping).await {
        Some(Ok((200, body))) if ping_type == 1 => {
            serde_json::from_str::<Value>(&body).is_ok_and(|pong| pong["type"] == 1)
        }
        Some(Ok((204, _))) => ping_type == 0,
        _ => false,
    };
    if !answered {
        return Err("The endpoint did not answer a PING");
    }
    match shared.post(url, &ping.spoiled()).await {
        Some(Ok((401, _))) => Ok(()),
        _ => Err("The endpoint did not answer a bad signature with 401"),
    }
}

fn is_loopback(url: &str) -> bool {
    let Ok(url) = reqwest::Url::parse(url) else { return false };
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

pub fn commands(world: &World, request: &Request) -> Value {
    let mut commands = json!(world.app.commands);
    if request.query.get("with_localizations").is_none_or(|wanted| wanted != "true") {
        drop_localizations(&mut commands);
    }
    commands
}

fn drop_localizations(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_localizations),
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("_localizations"));
            fields.values_mut().for_each(drop_localizations);
        }
        _ => {}
    }
}

/// Replaces all commands. One that keeps its name and type keeps its id.
pub fn register(world: &mut World, body: &Value) -> ApiResult {
    let before = world.app.commands.clone();
    world.app.commands = renewed(world, &before, body)?;
    Ok(json!(world.app.commands))
}

/// [`register`], for one server that the bot is on.
pub fn register_on(world: &mut World, server: u64, body: &Value) -> ApiResult {
    world.bots_server(server).map_err(|_| ApiError::MissingAccess)?;
    let before = world.app.guild_commands.get(&server).cloned().unwrap_or_default();
    let commands = renewed(world, &before, body)?;
    world.app.guild_commands.insert(server, commands.clone());
    Ok(json!(commands))
}

fn renewed(world: &mut World, before: &[Value], body: &Value) -> ApiResult<Vec<Value>> {
    validate::commands(body)?;
    let mut commands = Vec::new();
    for command in body.items() {
        let kind = command["type"].as_u64().unwrap_or(1);
        let version = json!(world.next_id().to_string());
        let known = before.iter().find(|old| old["name"] == command["name"] && old["type"] == kind);
        commands.push(command.clone().with(json!({
            "id": known.map_or(&version, |old| &old["id"]), "version": version, "type": kind,
            "application_id": APPLICATION_ID.to_string(),
        })));
    }
    Ok(commands)
}

pub fn emojis(world: &World) -> Value {
    json!({ "items": world.app.emojis.iter().map(|(&id, emoji)| emoji.json(id)).collect::<Value>() })
}

pub fn add_emoji(world: &mut World, body: &Value) -> ApiResult {
    check(body, |body| {
        let name = body.get("name").required();
        let text = name.text(2..=32);
        let plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        name.ensure(plain, "STRING_TYPE_REGEX", "Only letters, digits and _ are allowed");
        let free = world.app.emojis.values().all(|emoji| emoji.name != text);
        name.ensure(
            free,
            "APPLICATION_EMOJI_NAME_ALREADY_TAKEN",
            "An emoji with this name already exists",
        );
        body.ensure(
            world.app.emojis.len() < MAX_EMOJIS,
            "MAX_EMOJIS",
            "Maximum number of emojis reached",
        );
    })?;
    let (media_type, base64) = image(body["image"].text())
        .map_err(|why| ApiError::field("image", "IMAGE_INVALID", why))?;
    let emoji = Emoji {
        name: body["name"].text().into(),
        media_type: media_type.into(),
        base64: base64.into(),
    };
    let id = world.next_id();
    Ok(world.app.emojis.entry(id).or_insert(emoji).json(id))
}

fn image(uri: &str) -> Result<(&str, &str), &'static str> {
    let (media_type, base64) = uri
        .strip_prefix("data:")
        .and_then(|rest| rest.split_once(";base64,"))
        .ok_or("Must be a data URI")?;
    let bytes = BASE64_STANDARD.decode(base64).map_err(|_| "Invalid base64")?;
    if bytes.len() > MAX_EMOJI_BYTES {
        return Err("File cannot be larger than 256 KiB");
    }
    let genuine =
        IMAGE_TYPES.iter().any(|(name, magic)| *name == media_type && bytes.starts_with(magic));
    if genuine { Ok((media_type, base64)) } else { Err("Invalid image data") }
}
