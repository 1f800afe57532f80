//! The server that games are imported into.

use std::time::Duration;

use anstream::eprintln;
use anyhow::{Context, Result, bail, ensure};
use ids::ServerId;
use jiff::Timestamp;
use league::{
    Error, League,
    import::{self, Link, Links, Namesake, Obstacle, Outcome, PastGame},
    ledger,
};
use platform::Clock;
use rules::{Player, Refusal, Settings, limits};

use super::{
    problems::{labelled, quoted},
    summary,
};
use crate::{data::Data, deployment::Location, progress};

const BAR_REFRESH: Duration = Duration::from_millis(500);

pub struct Target<'a> {
    location: &'a Location,
    server: ServerId,
    /// For a server that is not set up, a stand-in in memory: nothing is made until it is needed.
    league: League,
    is_set_up: bool,
    pub settings: Settings,
}

impl<'a> Target<'a> {
    /// A league may bring its history before it adds the bot, but not to a mistyped server.
    pub async fn find(location: &'a Location, guild: Option<ServerId>) -> Result<Self> {
        let server = match guild.filter(|_| !location.exists()) {
            Some(server) => server,
            None => {
                location.must_exist()?;
                let league = location.league().await?;
                let server = location.server(&league, guild).await?;
                if let Some(settings) = league.begin(server).get::<Settings>(()).await? {
                    return Ok(Self { location, server, league, is_set_up: true, settings });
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
            location,
            server,
            league,
            is_set_up: false,
            settings: Settings::new(rules::Language::English),
        })
    }

    pub fn now(&self) -> Timestamp {
        self.league.now()
    }

    pub async fn preview(&self, games: &[PastGame], members: &[Player]) -> Result<()> {
        let links = self.links(members).await?;
        let outcome = self.plan(games, &links.due).await?;
        summary::print(&outcome, &self.settings, true);
        summary::links(&links, true);
        summary::standings(&outcome);
        Ok(())
    }

    pub async fn import(mut self, games: &[PastGame], members: &[Player]) -> Result<()> {
        if !self.is_set_up {
            self.league = self.location.league().await?;
            make_room(&self.league, self.server).await?;
        }
        // The links come last, so one that cannot be made is looked for first.
        let due = self.links(members).await?.due;
        if !due.is_empty() {
            self.plan(games, &due).await?;
        }
        let bar = progress::spinner("Rating the games");
        let outcome = explained(import::import(&self.league, self.server, games).await)?;
        drop(bar);
        summary::print(&outcome, &self.settings, false);
        self.catch_up().await.context(
            "the games are in, but not all can be looked up yet: the bot finishes that, and so does the same import again",
        )?;
        self.link(members).await.context(
            "the games are in, but not all nicknames are linked yet: run the same import again",
        )
    }

    async fn plan(&self, games: &[PastGame], links: &[Link]) -> Result<Outcome> {
        let _bar = progress::spinner("Rating the games");
        explained(import::preview(&self.league, self.server, games, links).await)
    }

    async fn links(&self, members: &[Player]) -> Result<Links> {
        Ok(import::links(&self.league.begin(self.server), members).await?)
    }

    async fn link(&self, members: &[Player]) -> Result<()> {
        let links = self.links(members).await?;
        let bar = progress::bar("Linking nicknames", links.due.len());
        for link in &links.due {
            import::link(&self.league, self.server, link).await?;
            bar.inc(1);
        }
        drop(bar);
        summary::links(&links, false);
        self.catch_up().await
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
        Ok(Err(Obstacle::SeatedTwice { label, member })) => bail!(
            "game {} has {} twice, under nicknames that were merged, so nothing was imported",
            labelled(&label),
            quoted(&member.name)
        ),
        Ok(Err(Obstacle::PlayedTogether { link: Link { placeholder, member }, game })) => bail!(
            "{} cannot have the id {}, which has another seat in the server's game {game}, so nothing was imported",
            quoted(&placeholder.name),
            member.id
        ),
        Ok(Err(Obstacle::LacksIds(Namesake { label, date, game, .. }))) => bail!(
            "game {} of {date} may be the server's game {game}, which was imported with Discord ids, so nothing was imported: add --players, or relabel it if it is another game",
            labelled(&label)
        ),
        Err(Error::Refused(Refusal::TooManySeasons)) => bail!(
            "the games are of more than {} seasons: check the `season` column, or split the file",
            limits::SEASONS_AT_ONCE
        ),
        Err(error) => Err(error).context("the import was interrupted, and is safe to run again"),
    }
}
