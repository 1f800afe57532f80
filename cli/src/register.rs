//! `civbot register`: tells Discord about the bot. Safe to repeat.

use std::collections::BTreeMap;

use anstream::println;
use anyhow::{Context, Result};
use discord::{PublicKey, permissions};
use discord_rest::{Application, Discord};
use ids::ApplicationId;
use league::{League, servers};
use screens::Emoji;

use crate::{badges, deployment::Deployment, rate_limits::patiently, site_link};

/// What `register` did.
pub struct Registered {
    pub new_emojis: usize,
}

/// The command. `url` overrides the deployment's own address. What the bot knows of the site stays
/// as it is, unless the settings name one or there is to be `no_site`.
pub async fn run(deployment: &Deployment, url: Option<String>, no_site: bool) -> Result<()> {
    let site = if no_site { None } else { site_link::from_settings()? };
    deployment.application().await?;
    let url = url.or_else(|| deployment.url.clone());
    let done = register(&deployment.discord, &deployment.league, url.as_deref()).await?;
    println!(
        "Uploaded the commands and {} new emojis for {}.",
        done.new_emojis, deployment.location
    );
    match url {
        Some(url) => println!("Discord now sends interactions to {url}/interactions"),
        None => {
            println!("The endpoint URLs are unchanged: set SITE_URL or pass --url to set them.")
        }
    }
    if no_site || site.is_some() {
        let has_command = site_link::set(&deployment.discord, &deployment.league, site.as_ref());
        match (has_command.await?, &site) {
            (_, None) => println!("Discord no longer leads to a site."),
            (true, Some(site)) => println!("Server {} now leads to {}", site.server, site.url),
            (false, Some(site)) => println!(
                "The bot is not on server {} yet: invite it, then register again for \"Profile on site\".",
                site.server
            ),
        }
    }
    println!("Invite the bot: {}", invite_link(deployment.discord.application_id()));
    Ok(())
}

/// `public_url` is where Discord can reach the bot; without it the endpoint URLs stay as they are.
pub async fn register(
    discord: &Discord,
    league: &League,
    public_url: Option<&str>,
) -> Result<Registered> {
    patiently(|| discord.set_commands(cards::commands::definitions()))
        .await
        .context("could not upload the commands")?;

    let mut uploaded = patiently(|| discord.emojis()).await.context("could not list the emojis")?;
    let known = uploaded.len();
    for (name, picture) in badges::all() {
        if uploaded.iter().all(|emoji| emoji.name != name) {
            let image = picture.data_uri()?;
            let created = patiently(|| discord.create_emoji(&name, &image)).await;
            uploaded.push(created.with_context(|| format!("could not upload the emoji {name}"))?);
        }
    }
    let emojis: BTreeMap<_, _> = uploaded
        .iter()
        .map(|e| (e.name.clone(), Emoji { id: e.id, animated: e.animated }))
        .collect();
    servers::publish(league, |assets| assets.emojis = emojis.clone()).await?;

    if let Some(url) = public_url {
        let (interactions, events) = (format!("{url}/interactions"), format!("{url}/events"));
        patiently(|| discord.set_endpoints(&interactions, &events)).await.with_context(|| {
            format!("Discord did not accept {interactions}: the bot must be running there, with this application's public key")
        })?;
        servers::publish(league, |assets| assets.public_url = Some(url.to_owned())).await?;
    }
    Ok(Registered { new_emojis: uploaded.len() - known })
}

/// Discord's word on the public key; an application that shows none is given the benefit.
pub(crate) fn is_key_of(application: &Application, key: &PublicKey) -> bool {
    application.verify_key.as_ref().is_none_or(|theirs| theirs.parse().as_ref() == Ok(key))
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={}&integration_type=0",
        permissions::INVITE.bits()
    )
}
