//! `civbot doctor --trial`: tries on Discord itself what docs/services.md lists as not confirmed.
//! The report holds our own words, statuses and error codes, and no id, name or address.

mod assumptions;

use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use discord_rest::{Discord, Error, code};
use ids::{ChannelId, ServerId};
use reqwest::Method;
use serde_json::Value;

use crate::{deployment::Location, rate_limits::patiently, serve::stop_signal};

/// Of the channel and the role that a trial makes, and in its messages.
const NAME: &str = "civbot-trial";

enum Verdict {
    Holds,
    /// With what was seen instead.
    Wrong(String),
    /// With why not.
    NotTried(String),
}

struct Trial {
    discord: Discord,
    server: ServerId,
    channel: ChannelId,
    /// What is to be deleted: its kind and, unless Discord's answer never came, its path.
    made: Vec<(&'static str, Option<String>)>,
    wrong: usize,
}

pub async fn run(location: &Location, channel: ChannelId, hidden: Option<ChannelId>) -> Result<()> {
    let (discord, path) = (location.discord().await?, format!("/channels/{channel}"));
    let found = match patiently(|| discord.raw(Method::GET, &path, None)).await {
        Err(error) if error.is_bad_bot_token() => bail!(location.refused_token()),
        Err(error @ Error::Refused { .. }) => {
            bail!("give --trial the id of a channel that the bot can see: {}", brief(&error))
        }
        found => found.context("cannot reach Discord: check the network and DISCORD_URL")?,
    };
    let server = ServerId(id(&found["guild_id"]).context("that channel is not on a server")?);
    let mut trial = Trial { discord, server, channel, made: Vec::new(), wrong: 0 };

    let stop = stop_signal()?;
    println!("CivBot {}: a trial of what it assumes of Discord", env!("CARGO_PKG_VERSION"));
    let is_whole = tokio::select! { () = trial.try_all(hidden) => true, () = stop => false };
    let left = trial.clean_up().await;
    ensure!(is_whole, "the trial was stopped");
    ensure!(trial.wrong == 0, "Discord is not as assumed: please paste the report into an issue");
    ensure!(left == 0, "the trial could not delete all that it made");
    Ok(())
}

impl Trial {
    async fn try_all(&mut self, hidden: Option<ChannelId>) {
        let verdict = self.user_id().await;
        self.tell("the bot's user id is the application's", verdict);
        let verdict = self.hidden_channel(hidden).await;
        self.tell("a hidden channel answers 50001", verdict);
        let verdict = self.deleted_channel().await;
        self.tell("a deleted channel answers 10003", verdict);
        let verdict = self.level_roles().await;
        self.tell("of two roles in one position the older is above", verdict);
        let verdict = self.paging().await;
        self.tell("`after` gives the messages that follow most closely", verdict);
        let verdict = self.nonce().await;
        self.tell("a nonce holds for as long as a lease", verdict);
    }

    fn tell(&mut self, assumption: &str, verdict: Result<Verdict, Error>) {
        match verdict.unwrap_or_else(|error| Verdict::NotTried(brief(&error))) {
            Verdict::Holds => println!("holds      {assumption}"),
            Verdict::NotTried(why) => println!("not tried  {assumption}: {why}"),
            Verdict::Wrong(seen) => {
                self.wrong += 1;
                println!("WRONG      {assumption}: {seen}");
            }
        }
    }

    async fn call(&self, method: Method, path: &str, body: Option<Value>) -> Result<Value, Error> {
        patiently(|| self.discord.raw(method.clone(), path, body.clone())).await
    }

    /// Posts `body` to `path`. What that makes is deleted afterwards, at `home` followed by its id.
    async fn make(
        &mut self,
        kind: &'static str,
        (path, home): (&str, &str),
        body: Value,
    ) -> Result<u64, Error> {
        self.made.push((kind, None));
        let made = self.call(Method::POST, path, Some(body)).await;
        if !matches!(made, Err(Error::Unknown(_))) {
            self.made.pop();
        }
        let id = id(&made?["id"]).ok_or_else(|| Error::Unknown("it has no id".to_owned()))?;
        self.made.push((kind, Some(format!("{home}/{id}"))));
        Ok(id)
    }

    /// Returns how many things may be left.
    async fn clean_up(&mut self) -> usize {
        let (mut made, mut left) = (std::mem::take(&mut self.made), 0);
        made.dedup();
        for (kind, path) in made {
            let gone = [code::UNKNOWN_CHANNEL, code::UNKNOWN_MESSAGE, code::UNKNOWN_ROLE];
            let why = match path {
                None => "Discord may have made it without saying so".to_owned(),
                Some(path) => match self.call(Method::DELETE, &path, None).await {
                    Err(error) if !error.is(&gone) => brief(&error),
                    _ => continue,
                },
            };
            left += 1;
            println!("LEFT       delete the {kind} \"{NAME}\" by hand: {why}");
        }
        left
    }
}

fn id(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok()
}

/// Discord's own words, and those of a network error, could name anything.
fn brief(error: &Error) -> String {
    match error {
        Error::Refused { status, code, .. } if error.is(&[code::MISSING_PERMISSIONS]) => {
            format!("status {status}, code {code} (the bot lacks a permission)")
        }
        Error::Refused { status, code, .. } => format!("status {status}, code {code}"),
        Error::RateLimited { .. } => "Discord kept asking to wait".to_owned(),
        Error::Unknown(_) => "no clear answer".to_owned(),
    }
}
