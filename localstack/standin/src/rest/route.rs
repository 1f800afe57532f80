//! The table of routes.

use serde_json::Value;

use super::{
    application, channels, guilds, messages,
    payload::Payload,
    request::{Request, id},
    threads, webhooks,
};
use crate::{
    error::{ApiError, ApiResult},
    shared::Shared,
    world::{APPLICATION_ID, BOT, World},
};

pub async fn dispatch(
    shared: &Shared,
    request: &Request,
    payload: &Payload,
) -> ApiResult<(u16, Value)> {
    let path: Vec<_> = request.path.split('/').skip(1).collect();
    let method = request.method.as_str();
    if let ["applications" | "webhooks", app, ..] = path[..]
        && app != "@me"
        && id(app)? != APPLICATION_ID
    {
        return Err(ApiError::MissingAccess);
    }
    if !payload.uploads.is_empty() && path[0] != "webhooks" && !path.contains(&"messages") {
        return Err(ApiError::field("files", "FIELD_NOT_ALLOWED", "Only messages take files"));
    }
    let reply = match (method, &path[..]) {
        ("GET", ["applications", "@me"]) => Ok(application::with_redirects(shared)),
        ("GET", path) => shared.read(|world| read(world, path, request)),
        ("PATCH", ["applications", "@me"]) => application::edit(shared, &payload.body).await,
        (_, path) => shared.change(|world| write(world, method, path, payload)),
    }?;
    let status = match (method, path.last()) {
        _ if reply.is_null() => 204,
        ("POST", Some(&("threads" | "channels" | "emojis"))) => 201,
        _ => 200,
    };
    Ok((status, reply))
}

fn read(world: &World, path: &[&str], request: &Request) -> ApiResult {
    match *path {
        ["channels", channel] => channels::get(world, id(channel)?),
        ["channels", channel, "messages"] => messages::list(world, id(channel)?, request),
        ["channels", channel, "messages", message] => {
            messages::get(world, id(channel)?, id(message)?)
        }
        ["channels", channel, "threads", "archived", "public"] => {
            threads::archived(world, id(channel)?, request)
        }
        ["guilds", guild] => Ok(world.bots_server(id(guild)?)?.json()),
        ["guilds", guild, "roles"] => Ok(world.bots_server(id(guild)?)?.roles_json()),
        ["guilds", guild, "channels"] => channels::list(world, id(guild)?),
        ["guilds", guild, "threads", "active"] => threads::active(world, id(guild)?),
        ["guilds", guild, "members", "search"] => guilds::search(world, id(guild)?, request),
        ["guilds", guild, "members", user] => guilds::member(world, id(guild)?, id(user)?),
        ["users", "@me"] => Ok(guilds::own_user(world)),
        ["users", "@me", "guilds"] => guilds::joined(world, request),
        ["applications", _, "commands"] => Ok(application::commands(world, request)),
        ["applications", _, "emojis"] => Ok(application::emojis(world)),
        ["webhooks", _, token, "messages", message] => webhooks::get(world, token, message),
        _ => Err(ApiError::NoSuchRoute),
    }
}

fn write(world: &mut World, method: &str, path: &[&str], payload: &Payload) -> ApiResult {
    let body = &payload.body;
    match (method, path) {
        ("PATCH", ["channels", channel]) => channels::edit(world, id(channel)?, body),
        ("DELETE", ["channels", channel]) => channels::delete(world, id(channel)?),
        ("POST", ["channels", channel, "messages"]) => {
            messages::create(world, id(channel)?, payload)
        }
        ("PATCH", ["channels", channel, "messages", message]) => {
            messages::edit(world, id(channel)?, id(message)?, payload)
        }
        ("DELETE", ["channels", channel, "messages", message]) => {
            messages::delete(world, id(channel)?, id(message)?)
        }
        ("POST", ["channels", channel, "threads"]) => threads::create(world, id(channel)?, body),
        ("PUT", ["channels", thread, "thread-members", "@me"]) => {
            threads::add_member(world, id(thread)?, BOT)
        }
        ("PUT", ["channels", thread, "thread-members", user]) => {
            threads::add_member(world, id(thread)?, id(user)?)
        }
        ("POST", ["guilds", guild, "channels"]) => channels::create(world, id(guild)?, body),
        ("PUT" | "DELETE", ["guilds", guild, "members", user, "roles", role]) => {
            guilds::set_role(world, id(guild)?, id(user)?, id(role)?, method == "PUT")
        }
        ("POST", ["guilds", guild, "roles"]) => guilds::create_role(world, id(guild)?, body),
        ("DELETE", ["guilds", guild, "roles", role]) => {
            guilds::delete_role(world, id(guild)?, id(role)?)
        }
        ("PUT", ["applications", _, "commands"]) => application::register(world, body),
        ("PUT", ["applications", _, "guilds", guild, "commands"]) => {
            application::register_on(world, id(guild)?, body)
        }
        ("POST", ["applications", _, "emojis"]) => application::add_emoji(world, body),
        ("POST", ["webhooks", _, token]) => webhooks::follow_up(world, token, payload),
        ("PATCH", ["webhooks", _, token, "messages", message]) => {
            webhooks::edit(world, token, message, payload)
        }
        ("DELETE", ["webhooks", _, token, "messages", message]) => {
            webhooks::delete(world, token, message)
        }
        _ => Err(ApiError::NoSuchRoute),
    }
}
