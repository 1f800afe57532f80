//! Which lobby a game's players are in, by Steam's Web API.

use rules::SteamLink;
use serde::Deserialize;

use crate::{Config, frame::outside};

const CIVILIZATION_V: &str = "8930";

#[derive(Deserialize)]
struct Reply {
    response: Summaries,
}

#[derive(Deserialize)]
struct Summaries {
    players: Vec<Summary>,
}

/// A private profile shows neither game nor lobby.
#[derive(Deserialize)]
struct Summary {
    steamid: String,
    gameid: Option<String>,
    lobbysteamid: Option<String>,
}

/// The lobby that holds most of these players; of equals, the `saved` one. `None` without a key,
/// and when Steam fails.
pub async fn find(config: &Config, players: &[u64], saved: Option<SteamLink>) -> Option<SteamLink> {
    let links = links_of(config, players).await.unwrap_or_else(|error| {
        tracing::warn!("Steam named no lobby: {error:#}");
        Vec::new()
    });
    let crowd = |link| links.iter().filter(|other| is_same(link, Some(**other))).count();
    links.iter().copied().max_by_key(|&link| (crowd(link), is_same(link, saved)))
}

/// Each member of a lobby has a link of their own to it.
pub fn is_same(link: SteamLink, other: Option<SteamLink>) -> bool {
    let lobby = |link: SteamLink| link.path().split('/').nth(1).map(str::to_owned);
    other.is_some_and(|other| lobby(link) == lobby(other))
}

async fn links_of(config: &Config, players: &[u64]) -> anyhow::Result<Vec<SteamLink>> {
    let key = if players.is_empty() { None } else { config.steam_key.read().await? };
    let Some(key) = key else { return Ok(Vec::new()) };
    let url = format!("{}/ISteamUser/GetPlayerSummaries/v2/", config.steam_api_url);
    let ids = players.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    let request =
        outside::client(&url)?.get(url).query(&[("key", key.expose()), ("steamids", &ids)]);
    let reply =
        async { outside::send(config, request).await?.error_for_status()?.json::<Reply>().await };
    // The URL holds the key, and the error goes to the log.
    let Reply { response } = reply.await.map_err(reqwest::Error::without_url)?;
    let link = |Summary { steamid, gameid, lobbysteamid }| {
        let game = gameid.filter(|game| game == CIVILIZATION_V)?;
        SteamLink::from_path(&format!("{game}/{}/{steamid}", lobbysteamid?))
    };
    Ok(response.players.into_iter().filter_map(link).collect())
}
