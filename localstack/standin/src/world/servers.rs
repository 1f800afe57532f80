//! Making and removing servers, members, roles and channels.

use std::collections::{BTreeMap, BTreeSet};

use super::{BOT, Channel, Membership, Role, Server, User, World};
use crate::permissions::{ADMINISTRATOR, EVERYONE, INVITE, MANAGE_CHANNELS, MANAGE_ROLES};

/// High enough that every role added later sits below the bot's.
const BOT_POSITION: usize = 200;
/// Holds what was taken from `@everyone` in order to take it from the bot.
const PEOPLE_ROLE: &str = "People";

impl Server {
    pub fn role_named(&self, name: &str) -> Option<u64> {
        self.roles.values().find(|role| role.name == name).map(|role| role.id)
    }

    pub fn delete_role(&mut self, role: u64) {
        self.roles.remove(&role);
        for member in self.members.values_mut() {
            member.roles.remove(&role);
        }
    }

    pub fn set_role(&mut self, user: u64, role: u64, held: bool) {
        let Some(member) = self.members.get_mut(&user) else { return };
        if held {
            member.roles.insert(role);
        } else {
            member.roles.remove(&role);
        }
    }
}

impl World {
    /// # Panics
    /// On an unknown id. Servers are never deleted, so no handle can hold one.
    pub fn server_mut(&mut self, id: u64) -> &mut Server {
        self.servers.get_mut(&id).expect("servers are never deleted")
    }

    pub fn add_server(&mut self, id: u64, name: &str) {
        let everyone =
            Role { id, name: "@everyone".into(), permissions: EVERYONE, ..Role::default() };
        let bots = Role {
            id: self.next_id(),
            name: "CivBot".into(),
            permissions: INVITE | MANAGE_CHANNELS | MANAGE_ROLES,
            position: BOT_POSITION,
            managed: true,
            ..Role::default()
        };
        let server = Server {
            history_ends: 0,
            requires_two_factor: false,
            icon: None,
            id,
            name: name.into(),
            locale: "en-US".into(),
            owner: None,
            bot_role: bots.id,
            roles: BTreeMap::from([(id, everyone), (bots.id, bots)]),
            members: BTreeMap::new(),
        };
        self.servers.insert(id, server);
        self.join(id, BOT);
        self.add_channel(id, "general");
    }

    pub fn add_user(&mut self, name: &str) -> u64 {
        let id = self.next_id();
        self.users.insert(id, User::new(id, name));
        id
    }

    pub fn join(&mut self, server: u64, user: u64) {
        let joined = self.now;
        let server = self.server_mut(server);
        let role = if user == BOT { Some(server.bot_role) } else { server.role_named(PEOPLE_ROLE) };
        let roles = BTreeSet::from_iter(role);
        server.members.entry(user).or_insert(Membership { nick: None, roles, joined });
    }

    /// The first admin also owns the server.
    pub fn make_admin(&mut self, server: u64, user: u64) {
        let role = self.role_or_new(server, "Admin");
        (role.permissions, role.position, role.color) = (ADMINISTRATOR, BOT_POSITION + 1, 0xf0b232);
        let role = role.id;
        let server = self.server_mut(server);
        server.set_role(user, role, true);
        server.owner.get_or_insert(user);
    }

    pub fn add_role(&mut self, server: u64, name: &str) -> &mut Role {
        let id = self.next_id();
        let roles = &mut self.server_mut(server).roles;
        let role = Role { id, name: name.into(), position: roles.len() - 1, ..Role::default() };
        roles.entry(id).or_insert(role)
    }

    fn role_or_new(&mut self, server: u64, name: &str) -> &mut Role {
        let known = self.server_mut(server).role_named(name);
        let id = known.unwrap_or_else(|| self.add_role(server, name).id);
        self.server_mut(server).roles.entry(id).or_default()
    }

    /// The bot inherits from `@everyone`, so what that role grants moves to a role for people.
    pub fn revoke_from_bot(&mut self, id: u64, bits: u64) {
        let server = self.server_mut(id);
        let inherited = server.roles.get(&id).map_or(0, |everyone| everyone.permissions & bits);
        for role in [id, server.bot_role] {
            server.roles.entry(role).and_modify(|role| role.permissions &= !bits);
        }
        if inherited != 0 {
            let people = self.role_or_new(id, PEOPLE_ROLE);
            people.permissions |= inherited;
            let people = people.id;
            for (_, member) in
                self.server_mut(id).members.iter_mut().filter(|(user, _)| **user != BOT)
            {
                member.roles.insert(people);
            }
        }
    }

    pub fn add_channel(&mut self, server: u64, name: &str) -> &mut Channel {
        let id = self.next_id();
        self.channels.entry(id).or_insert(Channel {
            id,
            server,
            name: name.into(),
            ..Channel::default()
        })
    }

    /// Threads go with their channel; channels outlive their category.
    pub fn delete_channel(&mut self, id: u64) {
        self.channels.retain(|_, other| {
            other.id != id && !(other.thread.is_some() && other.parent == Some(id))
        });
        for orphan in self.channels.values_mut().filter(|other| other.parent == Some(id)) {
            orphan.parent = None;
        }
        self.posts.retain(|_, post| self.channels.contains_key(&post.channel));
    }
}
