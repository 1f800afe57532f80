//! One experiment for each assumption. An error means that it could not be made.

use std::time::Duration;

use discord_rest::{Error, code};
use ids::{ChannelId, PlayerId, RoleId};
use reqwest::Method;
use serde_json::json;

use super::{
    NAME, Trial,
    Verdict::{self, Holds, NotTried, Wrong},
    brief, id,
};

/// As long as the lease under which the worker posts a message.
const LEASE: Duration = Duration::from_secs(15);
/// Posts with no notification.
const SILENT: u64 = 1 << 12;

type Outcome = Result<Verdict, Error>;

impl Trial {
    pub(super) async fn user_id(&self) -> Outcome {
        let is_same = self.own_id().await? == self.discord.application_id().0;
        Ok(if is_same { Holds } else { Wrong("they differ".to_owned()) })
    }

    /// The bot could hide a channel from itself, but then never delete it.
    pub(super) async fn hidden_channel(&self, hidden: Option<ChannelId>) -> Outcome {
        let Some(hidden) = hidden else { return Ok(NotTried("name one with --hidden".to_owned())) };
        let verdict = self.refuses(hidden.0, code::MISSING_ACCESS).await?;
        Ok(verdict.unwrap_or(NotTried("the bot can see the one that --hidden names".to_owned())))
    }

    pub(super) async fn deleted_channel(&mut self) -> Outcome {
        let (path, body) = (format!("/guilds/{}/channels", self.server), json!({ "name": NAME }));
        let channel = self.make("channel", (&path, "/channels"), body).await?;
        self.call(Method::DELETE, &format!("/channels/{channel}"), None).await?;
        self.made.pop();
        let verdict = self.refuses(channel, code::UNKNOWN_CHANNEL).await?;
        Ok(verdict.unwrap_or(Wrong("it is still shown".to_owned())))
    }

    /// A new role is at the bottom, where the bot's own is too until someone moves it.
    pub(super) async fn level_roles(&mut self) -> Outcome {
        let (roles, me) = (format!("/guilds/{}/roles", self.server), self.own_id().await?);
        let body = json!({ "name": NAME, "permissions": 0 });
        let new = self.make("role", (&roles, &roles), body).await?;
        let member = format!("/guilds/{}/members/{me}", self.server);
        let held = self.call(Method::GET, &member, None).await?["roles"].take();
        let all = self.call(Method::GET, &roles, None).await?;
        let position = |role| {
            let mut all = all.as_array()?.iter();
            all.find(|it| id(&it["id"]) == Some(role))?["position"].as_i64()
        };
        let highest =
            held.as_array().into_iter().flatten().filter_map(id).filter_map(position).max();
        if highest != position(new) {
            return Ok(NotTried("the bot's role is not level with a new one".to_owned()));
        }
        let give = || self.discord.set_role(self.server, PlayerId(me), RoleId(new), true);
        match crate::rate_limits::patiently(give).await {
            Err(error) if error.is(&[code::MISSING_PERMISSIONS]) => {
                Ok(Wrong("the bot cannot give the newer one".to_owned()))
            }
            given => given.map(|()| Holds),
        }
    }

    pub(super) async fn paging(&mut self) -> Outcome {
        let (first, second) = (self.post(None).await?, self.post(None).await?);
        self.post(None).await?;
        let path = format!("/channels/{}/messages?after={first}&limit=1", self.channel);
        Ok(match id(&self.call(Method::GET, &path, None).await?[0]["id"]) {
            None => NotTried("the bot lacks Read Message History".to_owned()),
            // A member may have written in between.
            Some(next) if first < next && next <= second => Holds,
            Some(_) => Wrong("it gave another".to_owned()),
        })
    }

    pub(super) async fn nonce(&mut self) -> Outcome {
        let nonce = format!("{:016x}", rand::random::<u64>());
        let first = self.post(Some(&nonce)).await?;
        tokio::time::sleep(LEASE).await;
        let is_same = self.post(Some(&nonce)).await? == first;
        Ok(if is_same { Holds } else { Wrong("the message was posted twice".to_owned()) })
    }

    async fn own_id(&self) -> Result<u64, Error> {
        let user = self.call(Method::GET, "/users/@me", None).await?;
        id(&user["id"]).ok_or_else(|| Error::Unknown("it has no id".to_owned()))
    }

    /// `None` if Discord shows the channel.
    async fn refuses(&self, channel: u64, with: u64) -> Result<Option<Verdict>, Error> {
        match self.call(Method::GET, &format!("/channels/{channel}"), None).await {
            Err(error) if error.is(&[with]) => Ok(Some(Holds)),
            Err(error @ Error::Refused { .. }) => Ok(Some(Wrong(brief(&error)))),
            shown => shown.map(|_| None),
        }
    }

    async fn post(&mut self, nonce: Option<&str>) -> Result<u64, Error> {
        let mut body =
            json!({ "content": NAME, "flags": SILENT, "allowed_mentions": { "parse": [] } });
        if let Some(nonce) = nonce {
            (body["nonce"], body["enforce_nonce"]) = (nonce.into(), true.into());
        }
        let path = format!("/channels/{}/messages", self.channel);
        self.make("message", (&path, &path), body).await
    }
}
