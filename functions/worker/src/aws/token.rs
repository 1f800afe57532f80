//! The bot token, which lives in SSM.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use aws_calls::{Aws, Parameter};
use discord_rest::Discord;
use ids::{ApplicationId, Token};
use platform::{
    Clock,
    settings::{self, Secret, Setting},
};
use tokio::sync::Mutex;

/// The sweep keeps the worker warm for hours, and a reset token must not wait for a cold start.
const READ_AGAIN_AFTER: Duration = Duration::from_secs(60);

/// A Discord client that follows changes of the token.
pub struct Connection {
    ssm: Aws,
    parameter: String,
    url: String,
    application: ApplicationId,
    last: Mutex<Option<Connected>>,
}

struct Connected {
    at: Instant,
    /// `None` for a token from the environment.
    version: Option<String>,
    discord: Discord,
}

impl Connection {
    pub fn from_settings(ssm: Aws) -> Result<Self, settings::Error> {
        Ok(Self {
            ssm,
            parameter: Setting::from_template("DISCORD_BOT_TOKEN_PARAMETER").required()?,
            url: settings::discord_url()?,
            application: settings::APPLICATION_ID.required()?,
            last: Mutex::default(),
        })
    }

    pub async fn discord(&self) -> Result<Discord> {
        let mut last = self.last.lock().await;
        if let Some(last) = last.as_ref().filter(|last| last.at.elapsed() < READ_AGAIN_AFTER) {
            return Ok(last.discord.clone());
        }
        let given = settings::BOT_TOKEN.optional()?.map(|Secret(token)| Token::new(token));
        // KMS bills each decryption, so the token itself is read only when it has changed.
        let version = match given {
            Some(_) => None,
            None => Some(fetch(&self.ssm, &self.parameter, false).await?.version),
        };
        let discord = match last.take().filter(|last| last.version == version) {
            Some(unchanged) => unchanged.discord,
            None => {
                let token = match given {
                    Some(token) => token,
                    None => read_token(&self.ssm, &self.parameter).await?,
                };
                let clock = Clock::system();
                Discord::new(&self.url, self.application, token)?
                    .minding_limits(move || clock.now())
            }
        };
        *last = Some(Connected { at: Instant::now(), version, discord: discord.clone() });
        Ok(discord)
    }
}

pub async fn read_token(ssm: &Aws, parameter: &str) -> Result<Token> {
    let value = fetch(ssm, parameter, true).await?.value;
    let malformed = |_| anyhow!("the bot token is malformed: {}", mend(parameter));
    let Secret(token) = value.trim().parse().map_err(malformed)?;
    Ok(Token::new(token))
}

async fn fetch(ssm: &Aws, parameter: &str, decrypted: bool) -> Result<Parameter> {
    let found = ssm.parameter(parameter, decrypted).await;
    let found = found.with_context(|| format!("cannot read the SSM parameter {parameter}"))?;
    found.with_context(|| format!("there is no bot token: {}", mend(parameter)))
}

fn mend(parameter: &str) -> String {
    format!("put the bot token in the SSM parameter {parameter}, as a SecureString")
}
