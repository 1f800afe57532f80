//! Everything one member's client shows, in one reply.

use std::sync::Arc;

use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{helpers, rejection::Rejection};
use crate::{
    interaction::command,
    json::{Json, ids},
    permissions::{MANAGE_CHANNELS, MANAGE_MESSAGES, MANAGE_THREADS, VIEW_CHANNEL},
    shared::Shared,
    world::{BOT, CATEGORY, Channel, Post, Server, World},
};

const HISTORY: usize = 150;

/// A member or channel that is absent or gone gives way to the first one there is.
#[derive(Deserialize)]
pub struct Viewpoint {
    member: Option<u64>,
    channel: Option<u64>,
    /// The version that the client has. While it is current, only the time is sent.
    since: Option<u64>,
}

pub async fn state(
    State(shared): State<Arc<Shared>>,
    Query(at): Query<Viewpoint>,
) -> Result<axum::Json<Value>, Rejection> {
    shared.read(|world| {
        let pulse = json!({ "version": shared.version(), "now": world.now.as_millisecond() });
        if at.since == Some(shared.version()) {
            return Ok(axum::Json(pulse));
        }
        let view = view(world, &at)
            .ok_or_else(|| Rejection::new("There is no server with members yet"))?;
        Ok(axum::Json(
            view.with(pulse).with(json!({ "can_skip": shared.config.skip_ahead.is_some() })),
        ))
    })
}

fn view(world: &World, at: &Viewpoint) -> Option<Value> {
    let of_channel = at.channel.and_then(|id| world.servers.get(&world.channels.get(&id)?.server));
    let of_member = || {
        world.servers.values().find(|it| at.member.is_some_and(|id| it.members.contains_key(&id)))
    };
    let server = of_channel.or_else(of_member).or_else(|| world.servers.values().next())?;
    let mut people =
        at.member.into_iter().chain(server.owner).chain(server.members.keys().copied());
    let me = people.find(|id| *id != BOT && server.members.contains_key(id))?;

    let visible: Vec<_> =
        world.channels_of(server.id).filter(|it| world.can(it, me, VIEW_CHANNEL)).collect();
    let readable = || visible.iter().copied().filter(|it| it.kind != CATEGORY);
    let open = readable().find(|it| Some(it.id) == at.channel).or_else(|| readable().next());
    let mut messages: Vec<_> =
        open.iter().flat_map(|it| world.posts_in(it.id, Some(me)).rev().take(HISTORY)).collect();
    messages.reverse();
    let commands = world
        .app
        .commands
        .iter()
        .filter(|it| open.is_some_and(|open| command::is_offered(world, open, me, it)));

    Some(json!({
        "guild": { "id": server.id.to_string(), "name": server.name, "locale": server.locale },
        "me": me.to_string(),
        "channel": open.map(|it| it.id.to_string()),
        "members": server.members.keys().map(|&id| member(world, server, id)).collect::<Value>(),
        "roles": server.roles_json(),
        "channels": visible.iter().map(|it| channel(world, it, me)).collect::<Value>(),
        "messages": messages.iter().map(|post| message(world, post, me)).collect::<Value>(),
        "commands": commands.collect::<Vec<_>>(),
        "user_commands": open.map_or_else(Vec::new, |open| command::on_users(world, open, me)),
        "message_commands": open.map_or_else(Vec::new, |open| command::on_messages(world, open, me)),
        "progress": progress(world, server.id, me),
    }))
}

fn member(world: &World, server: &Server, id: u64) -> Value {
    let roles = &server.members[&id].roles;
    let colored =
        roles.iter().filter_map(|role| server.roles.get(role)).filter(|role| role.color != 0);
    let user = &world.users[&id];
    json!({
        "id": id.to_string(), "name": world.display_name(server.id, id), "locale": user.locale,
        "bot": id == BOT, "generated": user.generated, "roles": ids(roles),
        "color": colored.max_by_key(|role| role.position).map(|role| role.color),
    })
}

fn channel(world: &World, channel: &Channel, me: u64) -> Value {
    let manage = if channel.thread.is_some() { MANAGE_THREADS } else { MANAGE_CHANNELS };
    let news = world.posts_in(channel.id, None).filter(|post| is_news(world, post));
    let pings = news.filter(|post| pings(world, post, me)).map(|post| &post.id);
    world.channel_json(channel).with(json!({
        "last_message_id": world.posts_in(channel.id, None).next_back().map(|post| post.id.to_string()),
        "can_send": world.check_can_send(channel.id, me).is_ok(),
        "can_delete": world.can(channel, me, manage),
        "pings": ids(pings),
    }))
}

fn message(world: &World, post: &Post, me: u64) -> Value {
    // Without their links, which change with the clock.
    let files = post.attachments.iter().filter(|_| post.author != BOT);
    world.post_json(post).with(json!({
        "attachments": files.map(|file| file.listed()).collect::<Value>(),
        "pings_me": pings(world, post, me),
        "can_delete": may_delete(world, post, me),
        "helper": helpers::offered(world, post),
    }))
}

pub fn may_delete(world: &World, post: &Post, me: u64) -> bool {
    match post.only_for {
        Some(viewer) => viewer == me,
        None => post.author == me || world.reach(post.channel, me, MANAGE_MESSAGES).is_ok(),
    }
}

fn pings(world: &World, post: &Post, me: u64) -> bool {
    let holds =
        |role| world.membership(post.server, me).is_some_and(|member| member.roles.contains(role));
    post.pinged.everyone || post.pinged.users.contains(&me) || post.pinged.roles.iter().any(holds)
}

fn is_news(world: &World, post: &Post) -> bool {
    post.id > world.servers[&post.server].history_ends
}

/// Signs of how far a newcomer has come, for the first-steps hint.
fn progress(world: &World, server: u64, me: u64) -> Value {
    let public = || {
        world.posts.values().rev().filter(|post| post.server == server && post.only_for.is_none())
    };
    let posts = || public().filter(|post| is_news(world, post));
    let channel_of = |post: &Post| post.channel.to_string();
    let with_button = |name| posts().find(|post| helpers::action(post, name).is_some());
    let gathering = with_button("join");
    // A cancelled game can be neither cancelled nor played again.
    let counts =
        |post: &Post| ["scrap", "rematch"].iter().any(|it| helpers::action(post, it).is_some());
    let game = posts().find(|post| {
        post.pinged.users.contains(&me)
            && world.channels[&post.channel].thread.is_some()
            && counts(post)
    });
    json!({
        "has_history": world.servers[&server].history_ends > 0,
        "panel": public().find(|post| helpers::action(post, "mode").is_some()).map(channel_of),
        "gathering": gathering.map(channel_of),
        "gathered": gathering.is_some_and(|card| helpers::seats(card).len() >= helpers::capacity(card)),
        "game": game.map(channel_of),
        "finished": with_button("rematch").is_some(),
        "leaderboard": posts().any(helpers::is_leaderboard),
    })
}
