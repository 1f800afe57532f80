use serde_json::{Value, json};

use super::request::Request;
use crate::{
    Quirk,
    error::{ApiError, ApiResult},
    json::Json,
    permissions::MANAGE_ROLES,
    validate::check,
    world::{BOT, World},
};

pub fn member(world: &World, server: u64, user: u64) -> ApiResult {
    world.bots_server(server)?;
    world.member_json(server, user).ok_or(ApiError::UnknownMember)
}

/// The members whose name or nickname begins with `query`.
pub fn search(world: &World, server: u64, request: &Request) -> ApiResult {
    let start = request.query.get("query").map(|query| query.to_lowercase()).unwrap_or_default();
    let members =
        world.bots_server(server)?.members.keys().filter_map(|id| world.member_json(server, *id));
    let found = members.filter(|member| {
        let names = [&member["nick"], &member["user"]["username"], &member["user"]["global_name"]];
        names.iter().any(|name| name.text().to_lowercase().starts_with(&start))
    });
    Ok(found.take(request.limit(1, 1000)?).collect())
}

/// The servers that the bot is in.
pub fn joined(world: &World, request: &Request) -> ApiResult {
    let after = request.number("after")?.unwrap_or(0);
    let servers = world
        .servers
        .values()
        .filter(|server| server.id > after && server.members.contains_key(&BOT));
    let page = servers.take(request.limit(200, 200)?).map(|server| {
        json!({
            "id": server.id.to_string(), "name": server.name, "icon": null, "banner": null, "owner": false,
            "permissions": server.permissions(BOT).to_string(), "features": ["COMMUNITY"],
        })
    });
    Ok(page.collect())
}

pub fn own_user(world: &World) -> Value {
    let id = if world.quirks.contains(&Quirk::OtherUserId) { BOT + 1 } else { BOT };
    world.user_json(BOT).with(json!({ "id": id.to_string() }))
}

/// At the bottom, with no permissions.
pub fn create_role(world: &mut World, id: u64, body: &Value) -> ApiResult {
    world.bots_server(id)?.let_bot_manage(MANAGE_ROLES)?;
    check(body, |body| {
        body.get("name").required().text(1..=100);
        body.get("permissions").required().one_of(&[0]);
    })?;
    let role = world.add_role(id, body["name"].text());
    role.position = 1;
    Ok(role.json())
}

pub fn delete_role(world: &mut World, id: u64, role: u64) -> ApiResult {
    must_reach(world, id, role)?;
    world.server_mut(id).delete_role(role);
    Ok(Value::Null)
}

pub fn set_role(world: &mut World, id: u64, user: u64, role: u64, held: bool) -> ApiResult {
    world.bots_server(id)?.members.get(&user).ok_or(ApiError::UnknownMember)?;
    must_reach(world, id, role)?;
    world.server_mut(id).set_role(user, role, held);
    Ok(Value::Null)
}

fn must_reach(world: &World, id: u64, role: u64) -> ApiResult<()> {
    let server = world.bots_server(id)?;
    let target = server.roles.get(&role).filter(|_| role != id).ok_or(ApiError::UnknownRole)?;
    server.let_bot_manage(MANAGE_ROLES)?;
    let is_reversed = world.quirks.contains(&Quirk::NewerRoleIsAbove)
        && server.top_position(BOT) == target.position;
    if target.managed || server.outranks(BOT, target) == is_reversed {
        return Err(ApiError::MissingPermissions);
    }
    Ok(())
}
