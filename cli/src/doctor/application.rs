//! The application as Discord's developer portal has it.

use std::time::Duration;

use anyhow::{Result, bail};
use discord_rest::Application;
use ids::ServerId;
use league::servers;
use reqwest::{Method, Response, StatusCode, redirect::Policy};
use screens::Assets;

use super::report::Finding::{self, Fine, Note};
use crate::{badges, deployment::Deployment, rate_limits::patiently, register::is_key_of};

const PROBE_TIMEOUT: Duration = Duration::from_secs(15);

pub fn public_key(bot: &Deployment, application: &Application) -> Result<[Finding; 1]> {
    if !is_key_of(application, &bot.public_key()?) {
        bail!(bot.location.wrong_key());
    }
    Ok([Fine("matches the application's".to_owned())])
}

pub async fn endpoints(bot: &Deployment, application: &Application) -> Result<[Finding; 1]> {
    let register = bot.location.command("register");
    // `register --url` may have put a domain in front of the stack's own address.
    let (own, registered) = (bot.url.clone(), assets(bot).await?.public_url);
    let Some(url) = bot.location.either(own.clone().or(registered.clone()), registered.or(own))
    else {
        bail!("the bot's public address is unknown: set SITE_URL, then run {register}");
    };
    let endpoints = [
        ("interactions", &application.interactions_endpoint_url),
        ("events", &application.event_webhooks_url),
    ];
    for (route, set) in endpoints {
        let wanted = format!("{url}/{route}");
        if set.as_ref() != Some(&wanted) {
            let set = set.as_deref().unwrap_or("no address");
            bail!("Discord sends {route} to {set}, not {wanted}: run {register}");
        }
    }
    if !application.sends_events() {
        bail!("webhook events are off, so new servers are not set up: run {register}");
    }
    // The bot turns down a request that has no signature, and that is the sign of life.
    let answer = probe(Method::POST, &format!("{url}/interactions")).await;
    let answer = match answer.map(|answer| answer.status()) {
        Ok(StatusCode::UNAUTHORIZED) => return Ok([Fine(format!("the bot answers at {url}"))]),
        Ok(status) => format!("status {status}"),
        Err(_) => "no answer".to_owned(),
    };
    let mend = bot.location.either(
        "start `civbot serve`, and check the tunnel or proxy",
        "read the log of the interactions function",
    );
    bail!("the bot is not at {url} ({answer}): {mend}")
}

pub async fn emojis(bot: &Deployment) -> Result<[Finding; 1]> {
    let (known, uploaded) = (assets(bot).await?.emojis, patiently(|| bot.discord.emojis()).await?);
    let is_usable =
        |name: &str| known.get(name).is_some_and(|ours| uploaded.iter().any(|e| e.id == ours.id));
    match badges::all().filter(|(name, _)| !is_usable(name)).count() {
        0 => Ok([Fine("all are uploaded".to_owned())]),
        missing => bail!("{missing} are missing: run {}", bot.location.command("register")),
    }
}

pub fn intent(application: &Application) -> Finding {
    if application.reads_message_content() {
        return Fine("the message content intent is on".to_owned());
    }
    Note(
        "the bot cannot see saves and Steam links in members' messages: to let it, switch on Message Content Intent on the Bot page of the developer portal"
            .to_owned(),
    )
}

pub async fn probe(method: Method, url: &str) -> reqwest::Result<Response> {
    let http = reqwest::Client::builder().timeout(PROBE_TIMEOUT).redirect(Policy::none());
    // A proxy from the environment could not reach this machine's loopback.
    let is_local = ["http://127.", "http://localhost"].iter().any(|start| url.starts_with(start));
    let http = if is_local { http.no_proxy() } else { http }.build()?;
    let body = if method == Method::POST { "{}" } else { "" };
    http.request(method, url).body(body).send().await
}

pub async fn assets(bot: &Deployment) -> Result<Assets> {
    // Assets belong to no server, so any id reaches them.
    Ok(servers::assets(&bot.league.begin(ServerId(0))).await?)
}
