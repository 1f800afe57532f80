//! The server that games are imported into.

use std::time::Duration;

use anstream::eprintln;
use anyhow::{Context, Result, anyhow, bail, ensure};
use ids::ServerId;
use jiff::Timestamp;
use league::{
    Error, League,
    import::{self, Obstacle, Outcome},
    ledger, servers,
};
use platform::Clock;
use rules::{Refusal, Settings};
use sheets::{Reading, report};

use crate::{data::Data, deployment::Location, progress};

const BAR_REFRESH: Duration = Duration::from_millis(500);

pub struct Target<'a> {
    server: ServerId,
    league: League,
    /// Where a server that is not set up is to be. Until it is needed, `league` is one in memory.
    new_in: Option<&'a Location>,
    pub settings: Settings,
}

impl<'a> Target<'a> {
    /// A league may bring its history before it adds the bot, but not to a mistyped server.
    pub async fn find(location: &'a Location, guild: Option<ServerId>) -> Result<Self> {
        let server = match guild.filter(|_| !location.exists()) {
            Some(server) => server,
            None => {
                location.must_exist().map_err(|cause| {
                    anyhow!("{cause}. To try a file first, run `civbot playground --import FILE`")
                })?;
                let league = location.league().await?;
                let server = location.server(&league, guild).await?;
                if let Some(settings) = league.begin(server).get::<Settings>(()).await? {
                    return Ok(Self { server, league, new_in: None, settings });
                }
                ensure!(
                    league.store().active_servers().await?.is_empty(),
                    "server {server} is not set up in {location}: check --guild, or run /guild setup there"
                );
                server
            }
        };
        eprintln!("Note: server {server} is not set up yet, so times are read as UTC.");
        let league = League::new(Data::in_memory().await?.store(), Clock::system());
        make_room(&league, server).await?;
        Ok(Self {
            server,
            league,
            new_in: Some(location),
            settings: Settings::new(rules::Language::English),
        })
    }

    /// For a server that is set up.
    pub async fn of(league: League, server: ServerId) -> Result<Self> {
        let settings = servers::settings(&league.begin(server))
            .await
            .with_context(|| format!("server {server} is not set up"))?;
        Ok(Self { server, league, new_in: None, settings })
    }

    pub fn now(&self) -> Timestamp {
        self.league.now()
    }

    pub async fn preview(&self, Reading { games, members, .. }: &Reading) -> Result<Outcome> {
        let _bar = progress::spinner("Rating the games");
        explained(import::preview(&self.league, self.server, games, members).await)
    }

    /// [`Target::finish`] is to follow.
    pub async fn import(&mut self, Reading { games, members, .. }: &Reading) -> Result<Outcome> {
        if let Some(location) = self.new_in.take() {
            self.league = location.league().await?;
            make_room(&self.league, self.server).await?;
        }
        let _bar = progress::spinner("Rating the games");
        explained(import::import(&self.league, self.server, games, members).await)
    }

    /// Does what follows an import or its undoing, as a running bot would.
    pub async fn finish(&self) -> Result<()> {
        let steps = async {
            let bar = progress::counter("Linking and tidying up");
            loop {
                match import::finish(&self.league, self.server).await {
                    Ok(true) | Err(Error::Store(store::Error::Conflict)) => bar.inc(1),
                    ended => break ended.map(drop)?,
                }
            }
            drop(bar);
            self.catch_up().await
        };
        steps.await.context("the ratings are right, but not all games can be looked up as they should yet: the bot finishes that, and so does the same command again")
    }

    /// A running bot works on the same backlog, so the bar watches that and not our own steps.
    async fn catch_up(&self) -> Result<()> {
        let backlog = async || import::backlog(&self.league.begin(self.server)).await;
        let total = backlog().await?;
        let bar = progress::bar("Filing the games", total as usize);
        let watch = async {
            loop {
                tokio::time::sleep(BAR_REFRESH).await;
                if let Ok(left) = backlog().await {
                    bar.set_position(total.saturating_sub(left).into());
                }
            }
        };
        let work = async {
            loop {
                match ledger::catch_up(&self.league, self.server).await {
                    Ok(Some(_)) | Err(Error::Store(store::Error::Conflict)) => {}
                    ended => return Ok(ended.map(drop)?),
                }
            }
        };
        tokio::select! { ended = work => ended, never = watch => never }
    }
}

async fn make_room(league: &League, server: ServerId) -> Result<()> {
    Ok(league.transact(server, |txn| async move { import::make_room(&txn).await }).await?)
}

fn explained(outcome: league::Result<Result<Outcome, Obstacle>>) -> Result<Outcome> {
    match outcome {
        Ok(Ok(outcome)) => Ok(outcome),
        Ok(Err(obstacle)) => bail!(report::obstacle(&obstacle)),
        Err(Error::Refused(Refusal::TooManySeasons)) => bail!(report::too_many_seasons()),
        Err(error) => Err(error).context("the import was interrupted, and is safe to run again"),
    }
}
