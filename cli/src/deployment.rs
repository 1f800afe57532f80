//! What an operator's command works on: the data folder of `serve`, or a stack on AWS.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use anstream::println;
use anyhow::{Context, Result, bail};
use discord::PublicKey;
use discord_rest::{Application, Discord};
use ids::{ApplicationId, ServerId, Token};
use league::{League, servers};
use platform::{
    Clock,
    settings::{self, BaseUrl, Secret},
};
use store::Store;

use crate::{
    data::{self, Data},
    rate_limits::patiently,
    stack::{self, Stack},
};

pub enum Location {
    Folder(PathBuf),
    Stack(String),
}

pub struct Deployment {
    pub location: Location,
    pub discord: Discord,
    pub league: League,
    /// Where the bot says that Discord can reach it.
    pub url: Option<String>,
    pub(crate) dynamodb: aws_sdk_dynamodb::Client,
    pub(crate) table: String,
    pub(crate) stack: Option<Stack>,
}

impl Deployment {
    /// A stack gives its own Discord settings, so a command sees what the functions see.
    pub async fn open(location: Location) -> Result<Self> {
        let (discord, url, dynamodb, table, stack) = match &location {
            Location::Folder(folder) => {
                crate::settings::check_for_commands()?;
                let (discord, url) = (discord_from_settings()?, settings::SITE_URL.optional()?);
                must_not_be_playground(folder)?;
                if !Data::exists_in(folder) {
                    println!(
                        "{} holds no league yet, so this starts a new one there.",
                        folder.display()
                    );
                }
                (discord, url, Data::open(folder).await?.direct, data::TABLE.to_owned(), None)
            }
            Location::Stack(name) => {
                let stack = Stack::find(name).await?;
                let (table, url) = (stack.output("TableName")?, stack.output("BotUrl")?);
                let dynamodb = stack::dynamodb(&stack.aws);
                (discord_of(&stack).await?, Some(url), dynamodb, table, Some(stack))
            }
        };
        let league = League::new(Store::new(dynamodb.clone(), &table), Clock::system());
        let url = url.map(|BaseUrl(url)| url);
        Ok(Self { location, discord, league, url, dynamodb, table, stack })
    }

    pub fn public_key(&self) -> Result<PublicKey> {
        match &self.stack {
            Some(stack) => stack.output("DiscordPublicKey"),
            None => Ok(settings::PUBLIC_KEY.required()?),
        }
    }

    /// The application that the token belongs to, if that is the one in the settings.
    pub async fn application(&self) -> Result<Application> {
        match patiently(|| self.discord.application()).await {
            Ok(found) if found.id != self.discord.application_id() => {
                bail!(self.location.other_application(found.id))
            }
            Err(error) if error.is_bad_bot_token() => bail!(self.location.refused_token()),
            found => found.context("cannot reach Discord: check the network and DISCORD_URL"),
        }
    }
}

/// For commands that only touch the table, and so need no Discord settings.
impl Location {
    pub(crate) fn exists(&self) -> bool {
        !matches!(self, Self::Folder(folder) if !Data::exists_in(folder))
    }

    /// Opening a folder would make an empty league in it.
    pub(crate) fn must_exist(&self) -> Result<()> {
        match self {
            Self::Folder(folder) if !self.exists() => bail!(
                "there is no league in {}: name the folder of `civbot serve` or of the playground with --data, or a stack with --stack",
                folder.display()
            ),
            _ => Ok(()),
        }
    }

    pub(crate) async fn league(&self) -> Result<League> {
        let store = match self {
            Self::Folder(folder) => Data::open(folder).await?.store(),
            Self::Stack(name) => {
                let stack = Stack::find(name).await?;
                let table: String = stack.output("TableName")?;
                Store::new(stack::dynamodb(&stack.aws), table)
            }
        };
        Ok(League::new(store, Clock::system()))
    }

    /// For a command that does not touch the table.
    pub(crate) async fn discord(&self) -> Result<Discord> {
        match self {
            Self::Folder(_) => {
                crate::settings::check_for_commands().and_then(|()| discord_from_settings())
            }
            Self::Stack(name) => discord_of(&Stack::find(name).await?).await,
        }
    }

    /// The server named with `--guild`, or else the only one that the bot is on.
    pub(crate) async fn server(
        &self,
        league: &League,
        guild: Option<ServerId>,
    ) -> Result<ServerId> {
        server_in(self, league, guild).await
    }
}

/// Each setting has one name in the environment and another in the stack.
impl Location {
    pub(crate) fn refused_token(&self) -> String {
        let home = self.either("DISCORD_BOT_TOKEN", "the stack's SSM parameter");
        format!(
            "Discord refused the bot token: reset it on the Bot page of the developer portal, and put it in {home}"
        )
    }

    pub(crate) fn other_application(&self, id: ApplicationId) -> String {
        let setting = self.either("DISCORD_APPLICATION_ID", "the stack's DiscordApplicationId");
        format!(
            "the bot token belongs to application {id}: set {setting} to that, or use the other application's token"
        )
    }

    pub(crate) fn wrong_key(&self) -> String {
        let setting = self.either("DISCORD_PUBLIC_KEY", "the stack's DiscordPublicKey");
        format!(
            "the public key is not this application's: set {setting} to the one under General Information in the developer portal"
        )
    }

    /// A command line for this location, to be quoted in advice.
    pub(crate) fn command(&self, command: &str) -> String {
        match self {
            Self::Folder(folder) => format!("`civbot {command} --data {}`", folder.display()),
            Self::Stack(name) => format!("`civbot {command} --stack {name}`"),
        }
    }

    pub(crate) fn either<T>(&self, for_folder: T, for_stack: T) -> T {
        if matches!(self, Self::Folder(_)) { for_folder } else { for_stack }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => write!(f, "the league in {}", folder.display()),
            Self::Stack(name) => write!(f, "the stack {name}"),
        }
    }
}

/// [`Location::server`], for a league that is in `source`.
pub(crate) async fn server_in(
    source: &(dyn fmt::Display + Sync),
    league: &League,
    guild: Option<ServerId>,
) -> Result<ServerId> {
    let server = match guild {
        Some(server) => server,
        None => match &league.store().active_servers().await?[..] {
            &[server] => server,
            [] => bail!("{source} has no server with the bot on it: name one with --guild"),
            all => {
                let all: Vec<_> = all.iter().map(ServerId::to_string).collect();
                bail!("{source} has the servers {}: name one with --guild", all.join(", "))
            }
        },
    };
    if servers::is_being_restored(&league.begin(server)).await? {
        bail!(half_restored(server));
    }
    Ok(server)
}

pub(crate) fn discord_from_settings() -> Result<Discord> {
    let application = settings::APPLICATION_ID.required()?;
    let Secret(token) = settings::BOT_TOKEN.required()?;
    Ok(Discord::new(&settings::discord_url()?, application, Token::new(token))?)
}

pub(crate) fn must_not_be_playground(folder: &Path) -> Result<()> {
    if data::is_playground(folder) {
        bail!("{} holds a playground: choose another folder with --data", folder.display());
    }
    Ok(())
}

async fn discord_of(stack: &Stack) -> Result<Discord> {
    // Containers may know an emulated Discord by another name than this machine does.
    let BaseUrl(url) = match settings::DISCORD_URL.optional()? {
        Some(url) => url,
        None => stack.output("DiscordUrl")?,
    };
    let parameter: String = stack.output("BotTokenParameter")?;
    let token = worker::aws::read_token(&aws_calls::Aws::new(&stack.aws), &parameter).await?;
    Ok(Discord::new(&url, stack.output("DiscordApplicationId")?, token)?)
}

pub(crate) fn half_restored(server: ServerId) -> String {
    format!("server {server} is only half restored: run `civbot restore` again first")
}
