//! What every playground's league begins with.

use anyhow::{Context, Result};
use ids::{ChannelId, InteractionId, PlayerId, RoleId, ServerId};
use jiff::Timestamp;
use league::{servers, standings};
use rules::{Actor, Language, Player, Rights};
use standin::Guild;
use store::{Job, Txn};

use crate::{host::Host, rate_limits::patiently};

pub async fn members(host: &Host, guild: &Guild) -> Result<Vec<Actor>> {
    let mut members = Vec::new();
    for id in guild.members().iter().map(|member| PlayerId(member.id())) {
        let member = patiently(|| host.worker.discord.member(ServerId(guild.id()), id)).await?;
        let player = Player { id, name: member.context("a member has left")?.name().to_owned() };
        members.push(Actor::new(player, Rights::Member));
    }
    Ok(members)
}

pub async fn channels(txn: &Txn, guild: &Guild) -> Result<()> {
    let [gathering, history] =
        ["civ-gathering", "civ-history"].map(|name| Some(ChannelId(guild.add_channel(name))));
    servers::set_up(txn, gathering, history, Language::English).await?;
    Ok(())
}

/// Puts up the notice, the panel and the leaderboard, and hands out the rank roles.
pub async fn open_doors(txn: &Txn, guild: &Guild, admin: &Actor, notice: &str) -> Result<()> {
    let general = guild.channel("general").context("the demo server has no #general")?;
    guild.members()[0].say(general, notice)?;
    servers::configure(txn, |settings| {
        settings.moderator_roles.extend(guild.role("Moderator").map(RoleId));
        for (stars, role) in settings.rank_roles.iter_mut().enumerate() {
            *role = guild.role(&format!("Rank {stars}")).map(RoleId);
        }
    })
    .await?;
    let by = InteractionId(id_at(txn.now()));
    let settings = servers::settings(txn).await?;
    standings::post_leaderboard(txn, admin, ChannelId(general), by, (settings.main_mode(), ""))?;
    txn.enqueue(Job::DrawLive);
    Ok(txn.commit().await?)
}

/// The id that Discord would give an interaction at this time.
pub fn id_at(time: Timestamp) -> u64 {
    const DISCORD_EPOCH_MILLIS: i64 = 1_420_070_400_000;
    (time.as_millisecond() - DISCORD_EPOCH_MILLIS).unsigned_abs() << 22
}
