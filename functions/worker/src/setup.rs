//! Setting a server up, and showing its settings.

use discord_rest::{Channel, code};
use ids::{ChannelId, InteractionId};
use jiff::Timestamp;
use league::servers;
use rules::{Language, Settings};
use store::{Job, Menu, SetupLease, Txn};

use crate::{
    check_up,
    error::{JobError, Result},
    lease::LONGEST_CALL,
    run::Run,
};

const GATHERING_CHANNEL: &str = "civ-gathering";
const HISTORY_CHANNEL: &str = "civ-history";

impl Run<'_> {
    pub async fn set_up(
        &self,
        gathering: Option<ChannelId>,
        history: Option<ChannelId>,
        discord_language: Language,
        menu: Option<InteractionId>,
    ) -> Result {
        // The restore brings the server's channels with it.
        if servers::is_being_restored(&self.league.begin(self.server)).await? {
            return Ok(());
        }
        let (until, current) = self.lease_set_up().await?;
        let listed = self.discord.channels(self.server).await?;
        let (was_gathering, was_history) =
            current.map_or((None, None), |s| (s.gathering_channel, s.history_channel));
        let gathering =
            self.channel(&listed, gathering.or(was_gathering), GATHERING_CHANNEL, until).await?;
        let history =
            self.channel(&listed, history.or(was_history), HISTORY_CHANNEL, until).await?;
        self.transact(|txn| async move {
            servers::set_up(&txn, gathering, history, discord_language).await?;
            txn.delete::<SetupLease>(());
            txn.enqueue(Job::ReportSetUp { menu });
            Ok(())
        })
        .await
    }

    pub async fn report_set_up(&self, menu: Option<InteractionId>) -> Result {
        let scene = self.scene(Vec::new()).await?;
        let troubles = check_up(self.discord, self.server, &scene.settings).await?;
        if let Some(menu) = menu {
            return self.answer(&scene, menu, |cards| cards.setup_report(&troubles)).await;
        }
        for trouble in &troubles {
            self.tell(trouble).await?;
        }
        Ok(())
    }

    /// Like any drawing, it is done again if the settings moved meanwhile.
    pub async fn show_settings(&self, menu: InteractionId) -> Result {
        let scene = self.scene(Vec::new()).await?;
        let troubles = check_up(self.discord, self.server, &scene.settings).await?;
        let live = is_live(&scene.txn, menu).await?;
        self.answer(&scene, menu, |cards| cards.settings_card(menu, &troubles, live)).await?;
        let now = self.scene(Vec::new()).await?;
        let is_current = now.settings == scene.settings && is_live(&now.txn, menu).await? == live;
        if is_current { Ok(()) } else { Err(JobError::later("the settings have changed")) }
    }

    pub async fn close_settings(&self, id: InteractionId) -> Result {
        let txn = self.league.begin(self.server);
        match txn.get::<Menu>(id).await? {
            Some(menu) if txn.now() < menu.until => {
                self.enqueue_at(&Job::CloseSettings { menu: id }, menu.until).await
            }
            _ => self.show_settings(id).await,
        }
    }

    /// Returns when the lease ends, and the settings as they stand, if there are any.
    async fn lease_set_up(&self) -> Result<(Timestamp, Option<Settings>)> {
        let txn = self.league.begin(self.server);
        if txn.get::<SetupLease>(()).await?.is_some_and(|lease| txn.now() < lease.until) {
            return Err(JobError::leased());
        }
        // Long enough to list the channels and create two.
        let until = txn.now() + LONGEST_CALL * 3;
        txn.put(&SetupLease { until });
        txn.commit().await?;
        Ok((until, txn.get(()).await?))
    }

    /// The wanted channel if it exists, else one of this name, else a new one if the bot may.
    async fn channel(
        &self,
        listed: &[Channel],
        wanted: Option<ChannelId>,
        name: &str,
        lease_ends: Timestamp,
    ) -> Result<Option<ChannelId>> {
        if let Some(id) = wanted
            && (listed.iter().any(|channel| channel.id == id) || self.discord.is_hidden(id).await?)
        {
            return Ok(wanted);
        }
        if let Some(named) = listed.iter().find(|c| c.is_text() && c.name.as_deref() == Some(name))
        {
            return Ok(Some(named.id));
        }
        let barred = [code::TOO_MANY_CHANNELS, code::TWO_FACTOR_REQUIRED];
        match self.before(lease_ends, self.discord.create_channel(self.server, name)).await {
            Err(error) if error.is(code::FORBIDDEN) || error.is(&barred) => Ok(None),
            created => Ok(Some(created?)),
        }
    }
}

async fn is_live(txn: &Txn, menu: InteractionId) -> Result<bool> {
    Ok(txn.get::<Menu>(menu).await?.is_some_and(|menu| txn.now() < menu.until))
}
