//! The site that `register` has linked the bot to, as far as a visitor could tell.

use anyhow::{Result, bail};
use discord_rest::Application;
use reqwest::{Method, Url, header::LOCATION};
use screens::SiteAddress;

use super::{
    application::{assets, probe},
    report::Finding::{self, Fine, Note},
};
use crate::deployment::Deployment;

pub async fn check(bot: &Deployment, application: &Application) -> Result<Vec<Finding>> {
    let Some(SiteAddress { url, .. }) = assets(bot).await?.site else { return Ok(Vec::new()) };
    let mut findings = vec![sign_in(bot, application, &url).await?];
    if bot.stack.as_ref().is_some_and(|stack| stack.output::<String>("SavesBucket").is_err()) {
        findings.push(Note(
            "the bot cannot take saves in Discord: deploy it with SavesBucket set to the site's output BucketName"
                .to_owned(),
        ));
    }
    Ok(findings)
}

/// Beginning a sign-in takes the site's settings, its secret and the table.
async fn sign_in(bot: &Deployment, application: &Application, url: &str) -> Result<Finding> {
    let page = format!("{url}/login");
    let Ok(answer) = probe(Method::GET, &page).await else {
        let register = bot.location.command("register");
        bail!("nothing answers at {url}: start the site, or correct SITE_URL and run {register}");
    };
    let onward = answer.headers().get(LOCATION).and_then(|to| Url::parse(to.to_str().ok()?).ok());
    let asked = |name: &str| {
        let mut pairs = onward.as_ref()?.query_pairs();
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    };
    let Some((client, back)) = asked("client_id").zip(asked("redirect_uri")) else {
        bail!("nobody can sign in (status {}): open {page} to see why", answer.status());
    };
    if client != application.id.to_string() {
        let setting = bot.location.either("DISCORD_APPLICATION_ID", "its DiscordApplicationId");
        bail!("the site signs in to application {client}: set {setting} to {}", application.id);
    }
    if application.redirect_uris.as_ref().is_some_and(|known| !known.contains(&back)) {
        bail!(
            "Discord refuses sign-ins: add {back} under OAuth2, Redirects in the developer portal"
        );
    }
    Ok(Fine(format!("sign-in begins at {page}")))
}
