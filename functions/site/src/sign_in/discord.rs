//! Discord's side of a sign-in. The access token is used once, and never kept.

use anyhow::bail;
use ids::{ApplicationId, PlayerId, ServerId, Token};
use platform::settings;
use rules::Player;
use serde::Deserialize;

use crate::{
    Config,
    frame::{Error, Result, outside},
};

/// The operator registers this under OAuth2 → Redirects.
pub const CALLBACK: &str = "/login/callback";

pub struct Application<'a> {
    pub server: ServerId,
    id: ApplicationId,
    secret: Token,
    config: &'a Config,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Grant {
    Given { access_token: Token },
    Refused { error: String },
}

#[derive(Deserialize)]
struct User {
    id: PlayerId,
    username: String,
    global_name: Option<String>,
}

impl<'a> Application<'a> {
    pub async fn of(config: &'a Config) -> Result<Self> {
        let (Some(server), Some(id), Some(_)) = (config.server, config.application, &config.url)
        else {
            return Err(Error::Missing(config.missing()));
        };
        let secret = config.client_secret.read().await?;
        let secret = secret.ok_or(Error::Missing(vec![settings::CLIENT_SECRET.name]))?;
        Ok(Self { server, id, secret, config })
    }

    pub fn consent_url(&self, state: &str) -> String {
        let query = [
            ("response_type", "code"),
            ("client_id", &self.id.to_string()),
            ("scope", "identify"),
            ("redirect_uri", &self.config.address(CALLBACK)),
            ("state", state),
        ];
        outside::with_query(&format!("{}/oauth2/authorize", self.config.discord_url), &query)
    }

    /// Whose code this is; `None` if it is used, old or made up.
    pub async fn identify(&self, code: &str) -> anyhow::Result<Option<Player>> {
        let api = format!("{}/api/v10", self.config.discord_url);
        let http = outside::client(&api)?;
        let form = [
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", &self.config.address(CALLBACK)),
        ];
        let exchange = http.post(format!("{api}/oauth2/token")).form(&form);
        let exchange = exchange.basic_auth(self.id, Some(self.secret.expose()));
        let token = match outside::send(self.config, exchange).await?.json().await? {
            Grant::Given { access_token } => access_token,
            Grant::Refused { error } if error == "invalid_grant" => return Ok(None),
            Grant::Refused { error } => bail!("Discord said {error}: check the client secret"),
        };
        let user = http.get(format!("{api}/users/@me")).bearer_auth(token.expose());
        let user = outside::send(self.config, user).await?;
        let User { id, username, global_name } = user.error_for_status()?.json().await?;
        Ok(Some(Player { id, name: global_name.unwrap_or(username) }))
    }
}
