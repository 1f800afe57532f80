use std::sync::Arc;

use serde_json::json;

use super::{Member, Message};
use crate::{
    shared::Shared,
    world::{APPLICATION_ID, BOT, Overwrite, PRIVATE_THREAD, Role, Server, World},
};

/// A server, with the powers of its owner. Changes to things that no longer exist do nothing.
#[derive(Clone)]
pub struct Guild {
    shared: Arc<Shared>,
    id: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub id: u64,
    pub parent: u64,
    pub name: String,
    pub private: bool,
    pub archived: bool,
    pub locked: bool,
    /// The people in it, without the bot.
    pub members: Vec<u64>,
}

impl Guild {
    pub(crate) fn new(shared: &Arc<Shared>, id: u64) -> Self {
        Self { shared: shared.clone(), id }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn set_locale(&self, locale: &str) {
        self.change(|server| server.locale = locale.into());
    }

    /// Makes the messages so far the past: the page counts none as a step taken or a new mention.
    pub fn end_history(&self) {
        self.shared.change(|world| world.server_mut(self.id).history_ends = world.next_id());
    }

    pub fn add_member(&self, name: &str) -> Member {
        self.join(self.shared.change(|world| world.add_user(name)))
    }

    /// For a member whose id is already in the bot's data.
    pub fn add_member_as(&self, id: u64, name: &str) -> Member {
        self.shared.change(|world| world.users.insert(id, crate::world::User::new(id, name)));
        self.join(id)
    }

    /// Adds an administrator. The first one owns the server.
    pub fn add_admin(&self, name: &str) -> Member {
        let admin = self.add_member(name);
        self.shared.change(|world| world.make_admin(self.id, admin.id()));
        admin
    }

    /// Lets in someone who left, or who is a member of another server.
    pub fn admit(&self, member: &Member) -> Member {
        self.join(member.id())
    }

    pub fn remove_member(&self, user: u64) {
        self.change(|server| server.members.remove(&user));
    }

    /// Everyone but the bot, in the order they were created.
    pub fn members(&self) -> Vec<Member> {
        self.shared.read(|world| {
            let people = world.servers[&self.id].members.keys().filter(|&&id| id != BOT);
            people.map(|&id| Member::new(&self.shared, self.id, id)).collect()
        })
    }

    pub fn member(&self, name: &str) -> Option<Member> {
        self.members().into_iter().find(|member| member.name() == name)
    }

    /// Adds a role below the bot's. As on Discord, it is not mentionable at first.
    pub fn add_role(&self, name: &str) -> u64 {
        self.shared.change(|world| world.add_role(self.id, name).id)
    }

    pub fn role(&self, name: &str) -> Option<u64> {
        self.shared.read(|world| world.servers[&self.id].role_named(name))
    }

    pub fn set_mentionable(&self, role: u64, mentionable: bool) {
        self.change_role(role, |role| role.mentionable = mentionable);
    }

    pub fn set_role_permissions(&self, role: u64, bits: u64) {
        self.change_role(role, |role| role.permissions = bits);
    }

    /// Puts a role out of the bot's reach.
    pub fn raise_above_bot(&self, role: u64) {
        let bots = self.shared.read(|world| world.servers[&self.id].top_position(BOT));
        self.change_role(role, |role| role.position = bots + 1);
    }

    /// Gives a role the position of the bot's own, as Discord may until someone reorders them.
    pub fn level_with_bot(&self, role: u64) {
        let bots = self.shared.read(|world| world.servers[&self.id].top_position(BOT));
        self.change_role(role, |role| role.position = bots);
    }

    /// Puts the bot's role at the bottom, where Discord puts every new role.
    pub fn lower_bot(&self) {
        let role = self.shared.read(|world| world.servers[&self.id].bot_role);
        self.change_role(role, |role| role.position = 1);
    }

    pub fn role_names(&self) -> Vec<String> {
        self.change(|server| server.roles.values().map(|role| role.name.clone()).collect())
    }

    /// From now on the bot can neither create channels nor give roles.
    pub fn require_two_factor(&self) {
        self.change(|server| server.requires_two_factor = true);
    }

    pub fn set_icon(&self, png: &[u8]) {
        let icon = crate::world::Attachment::new(png.len() as u64, "icon.png".to_owned(), png);
        self.change(|server| server.icon = Some(icon));
    }

    pub fn delete_role(&self, role: u64) {
        self.change(|server| server.delete_role(role));
    }

    pub fn add_channel(&self, name: &str) -> u64 {
        self.shared.change(|world| world.add_channel(self.id, name).id)
    }

    /// Finds a channel, category or thread.
    pub fn channel(&self, name: &str) -> Option<u64> {
        self.channels().into_iter().find(|(_, known)| known == name).map(|(id, _)| id)
    }

    /// The id and name of every channel, category and thread, oldest first.
    pub fn channels(&self) -> Vec<(u64, String)> {
        self.shared
            .read(|world| world.channels_of(self.id).map(|it| (it.id, it.name.clone())).collect())
    }

    /// Deletes a thread, or a channel with its threads.
    pub fn delete_channel(&self, channel: u64) {
        self.shared.change(|world| world.delete_channel(channel));
    }

    /// The public messages, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Message> {
        self.shared.read(|world| {
            world
                .posts_in(channel, None)
                .map(|post| Message::new(&self.shared, world, post))
                .collect()
        })
    }

    pub fn delete_message(&self, message: u64) {
        self.shared.change(|world| world.posts.remove(&message));
    }

    /// Oldest first, archived ones included.
    pub fn threads(&self) -> Vec<Thread> {
        self.shared.read(|world| {
            let threads = world.channels_of(self.id).filter_map(|channel| {
                let thread = channel.thread.as_ref()?;
                Some(Thread {
                    id: channel.id,
                    parent: channel.parent?,
                    name: channel.name.clone(),
                    private: channel.kind == PRIVATE_THREAD,
                    archived: thread.is_archived(world.now),
                    locked: thread.locked,
                    members: thread.members.iter().copied().filter(|&id| id != BOT).collect(),
                })
            });
            threads.collect()
        })
    }

    pub fn archive_thread(&self, thread: u64) {
        self.shared.change(|world| {
            let now = world.now;
            if let Some(thread) = world.thread_mut(thread) {
                thread.archived_by_hand = Some(now);
            }
        });
    }

    pub fn lock_thread(&self, thread: u64) {
        self.shared.change(|world| {
            if let Some(thread) = world.thread_mut(thread) {
                thread.locked = true;
            }
        });
    }

    /// Denies the bot [permissions](crate::permissions) in a channel and its threads.
    pub fn deny_bot(&self, channel: u64, bits: u64) {
        self.overwrite(channel, |old| Overwrite {
            allow: old.allow & !bits,
            deny: old.deny | bits,
        });
    }

    pub fn allow_bot(&self, channel: u64, bits: u64) {
        self.overwrite(channel, |old| Overwrite {
            allow: old.allow | bits,
            deny: old.deny & !bits,
        });
    }

    /// Takes permissions from the bot on the whole server. People keep theirs: what `@everyone`
    /// has to give up moves to a new role, "People".
    pub fn revoke_bot(&self, bits: u64) {
        self.shared.change(|world| world.revoke_from_bot(self.id, bits));
    }

    pub fn grant_bot(&self, bits: u64) {
        let role = self.shared.read(|world| world.servers[&self.id].bot_role);
        self.change_role(role, |role| role.permissions |= bits);
    }

    /// Kicks the bot. As on Discord, it is not told.
    pub fn remove_bot(&self) {
        self.remove_member(BOT);
    }

    /// Adds the bot if it was removed, and sends it `APPLICATION_AUTHORIZED`. Returns the HTTP
    /// status, or 0 if no reply came in time.
    pub async fn authorize(&self) -> u16 {
        let (url, event) = self.shared.change(|world| {
            world.join(self.id, BOT);
            (world.app.events_url.clone(), self.authorized_event(world))
        });
        let Some(url) = url else { return 0 };
        let reply = self.shared.post(&url, &self.shared.sign(event)).await;
        let status = reply.and_then(Result::ok).map_or(0, |(status, _)| status);
        if status != 204 {
            self.shared
                .violation(format!("APPLICATION_AUTHORIZED needs 204 in time, and got {status}"));
        }
        status
    }

    fn authorized_event(&self, world: &World) -> String {
        let server = &world.servers[&self.id];
        let data = json!({
            "integration_type": 0, "scopes": ["applications.commands", "bot"],
            "user": world.user_json(server.owner.unwrap_or(server.id)), "guild": server.json(),
        });
        let timestamp = world.now.strftime("%Y-%m-%dT%H:%M:%S.%6f").to_string();
        let event =
            json!({ "type": "APPLICATION_AUTHORIZED", "timestamp": timestamp, "data": data });
        json!({ "version": 1, "application_id": APPLICATION_ID.to_string(), "type": 1, "event": event }).to_string()
    }

    fn join(&self, user: u64) -> Member {
        self.shared.change(|world| world.join(self.id, user));
        Member::new(&self.shared, self.id, user)
    }

    fn change<T>(&self, act: impl FnOnce(&mut Server) -> T) -> T {
        self.shared.change(|world| act(world.server_mut(self.id)))
    }

    fn change_role(&self, role: u64, act: impl FnOnce(&mut Role)) {
        self.change(|server| server.roles.get_mut(&role).map(act));
    }

    fn overwrite(&self, channel: u64, update: impl FnOnce(Overwrite) -> Overwrite) {
        self.shared.change(|world| {
            if let Ok(channel) = world.channel_mut(channel) {
                let overwrite = channel.overwrites.entry(BOT).or_default();
                *overwrite = update(*overwrite);
            }
        });
    }
}
