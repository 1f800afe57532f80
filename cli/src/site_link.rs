//! Tells the bot which server has the site, so that Discord leads there.

use anyhow::{Context, Result};
use discord_rest::{Discord, code};

use league::{League, servers};
use platform::settings::{self, BaseUrl};
use screens::SiteAddress;
use serde_json::json;

use crate::rate_limits::patiently;

/// `None` unless `SITE_GUILD_ID` is set.
pub fn from_settings() -> Result<Option<SiteAddress>> {
    let Some(server) = settings::SITE_GUILD_ID.optional()? else { return Ok(None) };
    let BaseUrl(url) = settings::SITE_URL.required()?;
    Ok(Some(SiteAddress { server, url }))
}

/// Replaces any earlier site. Returns whether the new one's server has its Apps commands, which
/// Discord allows only once the bot is on it.
pub async fn set(discord: &Discord, league: &League, site: Option<&SiteAddress>) -> Result<bool> {
    let upload = async |server, commands: serde_json::Value| match patiently(|| {
        discord.set_server_commands(server, commands.clone())
    })
    .await
    {
        Err(error) if error.is(&[code::MISSING_ACCESS]) => Ok(false),
        done => done.map(|()| true).context("could not upload the site's command"),
    };
    let server = site.map(|site| site.server);
    let earlier = servers::published(league).await?.site;
    if let Some(earlier) = earlier.filter(|earlier| Some(earlier.server) != server) {
        upload(earlier.server, json!([])).await?;
    }
    servers::publish(league, |assets| assets.site = site.cloned()).await?;
    let Some(server) = server else { return Ok(false) };
    upload(server, cards::site::commands()).await
}
