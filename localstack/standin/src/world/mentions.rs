//! Mention markup: finding it, deciding whom it notifies, and spelling it out.

use std::ops::Range;

use serde_json::Value;

use super::{Pings, Post, World};
use crate::{json::Json, permissions::MENTION_EVERYONE};

#[derive(Clone, Copy)]
pub enum Mention<'a> {
    User(u64),
    Role(u64),
    Channel(u64),
    Emoji(&'a str),
    Command(&'a str),
}

impl<'a> Mention<'a> {
    /// Reads what stands between `<` and `>`.
    fn parse(inner: &'a str) -> Option<Self> {
        let (head, id) = inner.split_at(inner.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let id = id.parse().ok()?;
        match head {
            "@" | "@!" => Some(Self::User(id)),
            "@&" => Some(Self::Role(id)),
            "#" => Some(Self::Channel(id)),
            _ => {
                let name = head.strip_suffix(':')?;
                let emoji = name.strip_prefix(':').or(name.strip_prefix("a:")).map(Self::Emoji);
                emoji.or(name.strip_prefix('/').map(Self::Command))
            }
        }
    }
}

pub fn mentions(text: &str) -> impl Iterator<Item = (Range<usize>, Mention<'_>)> {
    text.match_indices('<').filter_map(|(start, _)| {
        let rest = &text[start + 1..];
        let inner = &rest[..rest.find(['<', '>'])?];
        let closed = rest[inner.len()..].starts_with('>');
        Some((start..start + inner.len() + 2, Mention::parse(inner).filter(|_| closed)?))
    })
}

impl World {
    /// The mentions in a message's content that `allowed_mentions` and permissions let through.
    pub(super) fn effective_mentions(&self, post: &Post, allowed: &Value) -> Pings {
        let mut pings = Pings::default();
        let Some(server) = self.servers.get(&post.server) else { return pings };
        let parses = |kind: &str| allowed["parse"].items().iter().any(|parsed| parsed == kind);
        let allows = |kind: &str, id: u64| {
            parses(kind) || allowed[kind].items().iter().any(|listed| listed.id() == Some(id))
        };
        let loud =
            self.channel(post.channel).is_ok_and(|at| self.can(at, post.author, MENTION_EVERYONE));

        for (_, mention) in mentions(&post.content) {
            let (list, id) = match mention {
                Mention::User(id) if allows("users", id) && server.members.contains_key(&id) => {
                    (&mut pings.users, id)
                }
                Mention::Role(id)
                    if allows("roles", id)
                        && server.roles.get(&id).is_some_and(|role| role.mentionable || loud) =>
                {
                    (&mut pings.roles, id)
                }
                _ => continue,
            };
            if !list.contains(&id) {
                list.push(id);
            }
        }
        let shouts = ["@everyone", "@here"].iter().any(|word| post.content.contains(word));
        pings.everyone = shouts && loud && parses("everyone");
        pings
    }

    /// Replaces mention markup with names: `@Olha`, `#general`, `:rome:`, `/game finish`.
    pub fn spell_out(&self, server: u64, text: &str) -> String {
        let (mut plain, mut copied) = (String::new(), 0);
        for (range, mention) in mentions(text) {
            plain += &text[copied..range.start];
            plain += &match mention {
                Mention::User(id) => format!("@{}", self.display_name(server, id)),
                Mention::Role(id) => {
                    let role = self.servers.get(&server).and_then(|server| server.roles.get(&id));
                    format!(
                        "@{}",
                        role.map_or("unknown-role", |role| role.name.trim_start_matches('@'))
                    )
                }
                Mention::Channel(id) => {
                    format!("#{}", self.channel(id).map_or("unknown", |channel| &channel.name))
                }
                Mention::Emoji(name) => format!(":{name}:"),
                Mention::Command(name) => format!("/{name}"),
            };
            copied = range.end;
        }
        plain + &text[copied..]
    }
}
