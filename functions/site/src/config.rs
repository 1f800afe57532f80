//! What the operator tells the site. It starts without any of it, and its pages say what is missing.

use std::{pin::Pin, sync::Arc, time::Duration};

use anyhow::Context;
use ids::{ApplicationId, ServerId, Token};
use league::uploads::Quotas;
use platform::settings::{self, BaseUrl, Setting};
use reqwest::{Request, Response};

/// Takes requests in place of the network. It must keep each one's timeout.
pub type Carrier =
    Arc<dyn Fn(Request) -> Pin<Box<dyn Future<Output = Response> + Send>> + Send + Sync>;

#[derive(Clone)]
pub struct Config {
    /// The server whose games the site shows.
    pub server: Option<ServerId>,
    /// The site's public address, with no trailing slash.
    pub url: Option<String>,
    /// Whether the JSON API answers those who have not signed in.
    pub open_api: bool,
    /// Where a visitor goes to play.
    pub discord_link: Option<String>,
    pub discord_url: String,
    pub application: Option<ApplicationId>,
    pub client_secret: Secret,
    /// Where Steam's OpenID is.
    pub steam_url: String,
    pub steam_api_url: String,
    pub steam_key: Secret,
    pub quotas: Quotas,
    /// How long a page waits for the bot to say whether its visitor is a member.
    pub wait_for_bot: Duration,
    /// The address of a save for a visitor who has none to try. With `?game=248`, it fits that game.
    pub sample_save: Option<String>,
    /// For calls to Discord and Steam, where there is no network.
    pub carrier: Option<Carrier>,
}

#[derive(Clone)]
pub enum Secret {
    Missing,
    Given(Token),
    /// Read each time that it is needed, which is seldom: a new value works at once, and a cold
    /// start does not wait for it.
    InSsm(aws_calls::Aws, String),
}

impl Config {
    /// A job takes about a second to reach the worker, and the function has ten.
    pub const WAIT_FOR_BOT: Duration = Duration::from_secs(4);

    pub fn from_settings() -> Result<Self, settings::Error> {
        let url = |setting: Setting| Ok(setting.optional()?.map(|BaseUrl(url)| url));
        let usual = Quotas::default();
        Ok(Self {
            server: settings::SITE_GUILD_ID.optional()?,
            url: url(settings::SITE_URL)?,
            open_api: settings::SITE_OPEN_API.optional()?.unwrap_or(false),
            discord_link: url(settings::INVITE_URL)?,
            discord_url: settings::discord_url()?,
            application: settings::APPLICATION_ID.optional()?,
            client_secret: Secret::from_setting(settings::CLIENT_SECRET)?,
            steam_url: url(settings::STEAM_URL)?.unwrap_or("https://steamcommunity.com".into()),
            steam_api_url: url(settings::STEAM_API_URL)?
                .unwrap_or("https://api.steampowered.com".into()),
            steam_key: Secret::from_setting(settings::STEAM_API_KEY)?,
            quotas: Quotas {
                per_address: settings::UPLOADS_PER_ADDRESS.optional()?.unwrap_or(usual.per_address),
                anonymous: settings::ANONYMOUS_UPLOADS.optional()?.unwrap_or(usual.anonymous),
                per_account: settings::UPLOADS_PER_ACCOUNT.optional()?.unwrap_or(usual.per_account),
            },
            wait_for_bot: Self::WAIT_FOR_BOT,
            sample_save: None,
            carrier: None,
        })
    }

    /// The names of the settings that signing in still needs.
    pub fn missing(&self) -> Vec<&'static str> {
        let needed = [
            (settings::SITE_GUILD_ID, self.server.is_none()),
            (settings::SITE_URL, self.url.is_none()),
            (settings::APPLICATION_ID, self.application.is_none()),
            (settings::CLIENT_SECRET, matches!(self.client_secret, Secret::Missing)),
        ];
        needed.into_iter().filter(|(_, missing)| *missing).map(|(wanted, _)| wanted.name).collect()
    }

    /// `path` at the public address.
    pub fn address(&self, path: &str) -> String {
        format!("{}{path}", self.url.as_deref().unwrap_or_default())
    }
}

impl Secret {
    fn from_setting(setting: Setting) -> Result<Self, settings::Error> {
        let given = setting.optional::<settings::Secret>()?;
        Ok(given.map_or(Self::Missing, |secret| Self::Given(Token::new(secret.0))))
    }

    pub fn or_in_ssm(self, ssm: &aws_calls::Aws, parameter: Option<String>) -> Self {
        match (self, parameter) {
            (Self::Missing, Some(parameter)) => Self::InSsm(ssm.clone(), parameter),
            (secret, _) => secret,
        }
    }

    pub async fn read(&self) -> anyhow::Result<Option<Token>> {
        let (ssm, name) = match self {
            Self::Missing => return Ok(None),
            Self::Given(token) => return Ok(Some(token.clone())),
            Self::InSsm(ssm, name) => (ssm, name),
        };
        let found = Box::pin(ssm.parameter(name, true)).await;
        let found = found.with_context(|| format!("cannot read the SSM parameter {name}"))?;
        Ok(found.map(|found| Token::new(found.value.trim())))
    }
}
