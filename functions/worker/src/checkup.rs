//! Everything about a server's channels and roles that would get in the bot's way.

use std::collections::BTreeSet;

use discord::permissions::{self, POWERS, Permissions};
use discord_rest::{BotRoles, Discord, Error};
use ids::{RoleId, ServerId};
use rules::{Purpose, Settings};
use screens::Trouble;

pub async fn check_up(
    discord: &Discord,
    server: ServerId,
    settings: &Settings,
) -> Result<Vec<Trouble>, Error> {
    let (bot, channels) = (discord.bot_roles(server).await?, discord.channels(server).await?);
    let ping_role = settings.notifications.and_then(|notifications| notifications.role);
    let is_pingable = ping_role.and_then(|id| bot.role(id)).is_none_or(|role| role.mentionable);

    let mut troubles = Vec::new();
    let may_create = permissions::lacking(Permissions::MANAGE_CHANNELS, bot.on_server()) == 0;
    let needed = [
        (Purpose::Gathering, settings.gathering_channel),
        (Purpose::History, settings.history_channel),
    ];
    for (purpose, _) in needed.into_iter().filter(|(_, channel)| channel.is_none()) {
        troubles.push(if may_create {
            Trouble::ChannelGone { purpose }
        } else {
            Trouble::CannotCreateChannel { purpose }
        });
    }
    if !troubles.is_empty() && discord.requires_two_factor(server).await? {
        troubles.push(Trouble::TwoFactor);
    }
    for (purpose, id) in settings.channels() {
        let mut needed = cards::needed_in(purpose);
        if purpose == Purpose::Notifications && !is_pingable {
            needed |= Permissions::MENTION_EVERYONE;
        }
        let permissions = match channels.iter().find(|channel| channel.id == id) {
            Some(channel) => permissions::lacking(needed, bot.in_channel(channel)),
            None if discord.is_hidden(id).await? => Permissions::VIEW_CHANNEL.bits(),
            None => {
                troubles.push(Trouble::ChannelGone { purpose });
                continue;
            }
        };
        troubles.extend((permissions != 0).then_some(Trouble::Lacks { channel: id, permissions }));
    }
    let roles: BTreeSet<_> = settings.rank_roles.into_iter().flatten().chain(ping_role).collect();
    let roles = roles.into_iter().filter(|role| !may_give(&bot, settings, *role));
    troubles.extend(roles.map(|role| Trouble::CannotGiveRole { role }));
    Ok(troubles)
}

/// Members earn or take these roles by themselves, so none may carry any power.
pub fn may_give(bot: &BotRoles, settings: &Settings, role: RoleId) -> bool {
    !settings.moderator_roles.contains(&role)
        && bot
            .role(role)
            .is_some_and(|role| bot.can_give(role) && !role.permissions.intersects(POWERS))
}
