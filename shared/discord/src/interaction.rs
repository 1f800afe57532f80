use std::{collections::HashMap, str::FromStr};

use ids::{ChannelId, InteractionId, MessageId, PlayerId, RoleId, ServerId, Token};
use serde::Deserialize;
use serde_json::Value;

use crate::{Attachment, Said, User, message::EPHEMERAL};

#[derive(Debug, Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    #[serde(rename = "type")]
    pub kind: InteractionKind,
    pub token: Token,
    pub guild_id: Option<ServerId>,
    pub member: Option<Member>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    channel_id: Option<ChannelId>,
    channel: Option<Channel>,
    app_permissions: Option<String>,
    message: Option<Source>,
    data: Option<Data>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "u64")]
pub enum InteractionKind {
    Ping,
    Command,
    Component,
    Autocomplete,
    Form,
    Unknown,
}

impl From<u64> for InteractionKind {
    fn from(code: u64) -> Self {
        match code {
            1 => Self::Ping,
            2 => Self::Command,
            3 => Self::Component,
            4 => Self::Autocomplete,
            5 => Self::Form,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Member {
    pub user: User,
    nick: Option<String>,
    avatar: Option<String>,
    #[serde(default)]
    pub roles: Vec<RoleId>,
    permissions: Option<String>,
}

#[derive(Debug, Deserialize)]
struct Channel {
    id: ChannelId,
    #[serde(rename = "type")]
    kind: Option<u64>,
    app_permissions: Option<String>,
}

/// The message that was pressed. It may be stale, so nothing is read from its content.
#[derive(Debug, Deserialize)]
struct Source {
    id: MessageId,
    flags: Option<u64>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Data {
    name: String,
    options: Vec<CommandOption>,
    custom_id: String,
    values: Vec<String>,
    components: Vec<Field>,
    resolved: Option<Resolved>,
    target_id: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct CommandOption {
    name: String,
    #[serde(rename = "type")]
    kind: u64,
    value: Value,
    focused: bool,
    options: Vec<CommandOption>,
}

/// A form's label, row or input.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Field {
    custom_id: String,
    value: Value,
    values: Vec<String>,
    component: Option<Box<Field>>,
    components: Vec<Field>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<PlayerId, User>,
    members: HashMap<PlayerId, NamedMember>,
    channels: HashMap<ChannelId, Channel>,
    messages: HashMap<MessageId, Said>,
    attachments: HashMap<String, Attachment>,
}

#[derive(Debug, Deserialize)]
struct NamedMember {
    nick: Option<String>,
    #[serde(default)]
    roles: Vec<RoleId>,
    permissions: Option<String>,
}

impl Interaction {
    pub fn channel(&self) -> Option<ChannelId> {
        self.channel.as_ref().map(|channel| channel.id).or(self.channel_id)
    }

    /// False in a thread, a forum or a voice channel.
    pub fn is_in_text_channel(&self) -> bool {
        matches!(self.channel.as_ref().and_then(|channel| channel.kind), None | Some(0 | 5))
    }

    /// What the bot may do in this channel or in one that was picked, if Discord said.
    pub fn bot_permissions(&self, channel: ChannelId) -> Option<u64> {
        let picked = self.resolved().and_then(|resolved| resolved.channels.get(&channel));
        let here = self.app_permissions.as_ref().filter(|_| self.channel() == Some(channel));
        picked.and_then(|picked| picked.app_permissions.as_ref()).or(here)?.parse().ok()
    }

    /// The pressed message, if everyone can see it.
    pub fn public_message(&self) -> Option<MessageId> {
        let message = self.message.as_ref()?;
        (message.flags.unwrap_or(0) & EPHEMERAL == 0).then_some(message.id)
    }

    pub fn custom_id(&self) -> &str {
        self.data.as_ref().map_or("", |data| &data.custom_id)
    }

    /// What was chosen in a menu; values that are not a `T` are left out.
    pub fn chosen<T: FromStr>(&self) -> Vec<T> {
        let values = self.data.iter().flat_map(|data| &data.values);
        values.filter_map(|value| value.parse().ok()).collect()
    }

    /// A form's text input or single choice; empty if it was left blank.
    pub fn field(&self, custom_id: &str) -> &str {
        let mut fields = self.data.iter().flat_map(|data| &data.components);
        fields.find_map(|field| field.find(custom_id)).unwrap_or_default()
    }

    /// The command with its subcommands, such as `guild notifications configure`.
    pub fn command(&self) -> String {
        self.invocation().0.join(" ")
    }

    /// What a command from the Apps menu was chosen on.
    pub fn target<T: FromStr>(&self) -> Option<T> {
        self.data.as_ref()?.target_id.as_ref()?.parse().ok()
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        self.option(option)?.as_str()
    }

    pub fn integer(&self, option: &str) -> Option<i64> {
        // During autocomplete, integers arrive as the text typed so far.
        self.option(option)?.as_i64().or_else(|| self.parsed(option))
    }

    pub fn is_on(&self, option: &str) -> bool {
        self.flag(option).unwrap_or_default()
    }

    pub fn flag(&self, option: &str) -> Option<bool> {
        self.option(option)?.as_bool()
    }

    pub fn parsed<T: FromStr>(&self, option: &str) -> Option<T> {
        self.text(option)?.trim().parse().ok()
    }

    /// The option being typed, and its text so far.
    pub fn focused(&self) -> Option<(&str, &str)> {
        let option = self.invocation().1.iter().find(|option| option.focused)?;
        Some((&option.name, option.value.as_str().unwrap_or_default()))
    }

    /// A user that an option or a menu named, with the name they go by on this server.
    pub fn user(&self, id: PlayerId) -> Option<(&User, &str)> {
        let resolved = self.resolved()?;
        let user = resolved.users.get(&id)?;
        let nick = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        Some((user, nick.unwrap_or(user.name())))
    }

    /// Whether someone whom an option named is an admin, and their roles. `None` if they are not on
    /// the server.
    pub fn powers_of(&self, id: PlayerId) -> Option<(bool, &[RoleId])> {
        let member = self.resolved()?.members.get(&id)?;
        Some((is_admin(member.permissions.as_deref()), &member.roles))
    }

    /// The file whose id an option or a form's field holds.
    pub fn attachment(&self, id: &str) -> Option<&Attachment> {
        self.resolved()?.attachments.get(id)
    }

    /// The message that a command from the Apps menu was chosen on.
    pub fn target_message(&self) -> Option<&Said> {
        self.resolved()?.messages.get(&self.target()?)
    }

    fn resolved(&self) -> Option<&Resolved> {
        self.data.as_ref()?.resolved.as_ref()
    }

    fn option(&self, name: &str) -> Option<&Value> {
        self.invocation().1.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn invocation(&self) -> (Vec<&str>, &[CommandOption]) {
        let Some(data) = &self.data else { return (Vec::new(), &[]) };
        let (mut path, mut options) = (vec![data.name.as_str()], data.options.as_slice());
        // 1 is a subcommand and 2 a group of them.
        while let [inner @ CommandOption { kind: 1 | 2, .. }] = options {
            path.push(&inner.name);
            options = &inner.options;
        }
        (path, options)
    }
}

impl Field {
    fn find(&self, custom_id: &str) -> Option<&str> {
        if self.custom_id == custom_id {
            return self.value.as_str().or(self.values.first().map(String::as_str));
        }
        let mut inner = self.component.as_deref().into_iter().chain(&self.components);
        inner.find_map(|field| field.find(custom_id))
    }
}

impl Member {
    pub fn name(&self) -> &str {
        self.nick.as_deref().unwrap_or(self.user.name())
    }

    pub fn is_admin(&self) -> bool {
        is_admin(self.permissions.as_deref())
    }

    pub fn avatar_url(&self, cdn: &str, server: ServerId) -> String {
        let id = self.user.id;
        match (&self.avatar, &self.user.avatar) {
            (Some(hash), _) => format!("{cdn}/guilds/{server}/users/{id}/avatars/{hash}.png"),
            (None, Some(hash)) => format!("{cdn}/avatars/{id}/{hash}.png"),
            (None, None) => format!("{cdn}/embed/avatars/{}.png", (id.0 >> 22) % 6),
        }
    }
}

fn is_admin(held: Option<&str>) -> bool {
    held.and_then(|bits| bits.parse::<u128>().ok())
        .is_some_and(|held| held & u128::from(crate::permissions::ADMIN.bits()) != 0)
}
