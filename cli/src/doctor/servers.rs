//! Each server's channels, permissions and role order.

use anyhow::Result;
use discord::markup;
use ids::ServerId;
use rules::{Language, Settings};
use screens::Trouble;
use text::Text;

use super::report::Finding::{self, Fine, Note, Problem};
use crate::{deployment::Deployment, rate_limits::patiently, register::invite_link};

pub async fn check(bot: &Deployment, only: Option<ServerId>) -> Result<Vec<Finding>> {
    let servers = match only {
        Some(server) => vec![server],
        None => bot.league.store().active_servers().await?,
    };
    let mut findings = Vec::new();
    if servers.is_empty() {
        let invite = invite_link(bot.discord.application_id());
        findings.push(Note(format!("the bot is on no server yet: invite it with {invite}")));
    }
    for server in servers {
        match examine(bot, server).await {
            Ok(found) => findings.extend(found),
            Err(error) => findings.push(Problem(format!("{server}: {error:#}"))),
        }
    }
    Ok(findings)
}

async fn examine(bot: &Deployment, server: ServerId) -> Result<Vec<Finding>> {
    let txn = bot.league.begin(server);
    if league::servers::is_being_restored(&txn).await? {
        return Ok(vec![Problem(crate::deployment::half_restored(server))]);
    }
    let settings = txn.get::<Settings>(()).await?;
    if !patiently(|| bot.discord.is_on(server)).await? {
        let invite = invite_link(bot.discord.application_id());
        return Ok(vec![match settings {
            Some(_) => Note(format!(
                "{server}: the bot was removed, and the data is kept: to go on, invite it with {invite}"
            )),
            None => Problem(format!(
                "{server}: the bot is not on this server: check --guild, or invite it with {invite}"
            )),
        }]);
    }
    let Some(settings) = settings else {
        return Ok(vec![Problem(format!("{server}: not set up: run `/guild setup` there"))]);
    };
    let mut findings = Vec::new();
    for trouble in patiently(|| worker::check_up(&bot.discord, server, &settings)).await? {
        findings.push(Problem(format!("{server}: {}", in_words(bot, server, &trouble).await?)));
    }
    if findings.is_empty() {
        findings.push(Fine(format!("{server}: channels, permissions and roles are in order")));
    }
    Ok(findings)
}

/// What the moderators are told, without the markup that only Discord could draw.
async fn in_words(bot: &Deployment, server: ServerId, trouble: &Trouble) -> Result<String> {
    let words = cards::trouble(Text::new(Language::English), trouble).replace("**", "");
    Ok(match *trouble {
        Trouble::Lacks { channel, .. } => {
            let listed = patiently(|| bot.discord.channels(server)).await?;
            let name = listed.into_iter().find(|it| it.id == channel).and_then(|it| it.name);
            let name = name.unwrap_or_else(|| channel.to_string());
            words.replace(&markup::channel(channel), &format!("#{name}"))
        }
        Trouble::CannotGiveRole { role } => {
            let bot_roles = patiently(|| bot.discord.bot_roles(server)).await?;
            let name = bot_roles.role(role).map_or("a deleted role", |role| &role.name);
            words.replace(&markup::role(role), &format!("{name:?}"))
        }
        _ => words,
    })
}
