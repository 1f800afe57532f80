//! Posting a season's final table, and mending it after a correction.

use discord_rest::Error;
use ids::ChannelId;
use league::{erasure, final_tables, seasons};
use rules::{Language, Season};
use screens::{FinalTable, Post};
use store::Posted;

use crate::{
    error::{JobError, Result},
    run::{CLOCK_SKEW, Run, Scene},
};

/// Of each ladder after the first.
const PODIUM: usize = 3;

impl Run<'_> {
    pub async fn close_season(&self, number: u32) -> Result {
        erasure::forget(self.league, self.server).await?;
        let Scene { txn, .. } = self.scene(Vec::new()).await?;
        match final_tables::channel(&txn).await?.zip(seasons::get(&txn, number).await?) {
            Some((channel, season)) => self.fill_final_table(&season, channel).await,
            None => Ok(()),
        }
    }

    /// It posts none for a season that had none, such as an imported one.
    pub async fn mend_final_tables(&self, numbers: &[u32]) -> Result {
        let scene = self.scene(Vec::new()).await?;
        for &number in numbers {
            let Some(season) = seasons::get(&scene.txn, number).await? else { continue };
            let channel = match scene.txn.get::<FinalTable>(number).await? {
                Some(table) => Some(table.channel),
                None => self.find_final_table(&scene, &season).await?,
            };
            if let Some(channel) = channel {
                self.fill_final_table(&season, channel).await?;
            }
        }
        Ok(())
    }

    async fn fill_final_table(&self, season: &Season, channel: ChannelId) -> Result {
        let (txn, mut top) = (self.league.begin(self.server), Vec::new());
        let settings = league::servers::settings(&txn).await?;
        for mode in settings.all_modes().filter(|mode| season.rating_of(mode.key).is_some()) {
            let most = if top.is_empty() { screens::limits::LEADERBOARD_PLAYERS } else { PODIUM };
            top.extend(self.top(&txn, (season, mode.key), most).await?);
        }
        let top = &top;
        let fill = |txn| async move { final_tables::fill(&txn, season, channel, top).await };
        if self.transact(fill).await? { Ok(()) } else { Err(JobError::later("it was replayed")) }
    }

    /// Takes over a table that format 1 posted and kept no note of.
    async fn find_final_table(&self, scene: &Scene, season: &Season) -> Result<Option<ChannelId>> {
        let Some(ended_at) = season.ended_at else { return Ok(None) };
        // Only `/season start` posts one, and it begins the next season in the same instant.
        if seasons::all(&scene.txn)
            .await?
            .iter()
            .all(|next| next.started_at != ended_at || next.number == season.number)
        {
            return Ok(None);
        }
        let title = |&language| scene.cards().in_language(language).final_title(season);
        let titles = Vec::from_iter(Language::ALL.iter().map(title));
        let settings = &scene.settings;
        let mut channels = Vec::from_iter(final_tables::channel(&scene.txn).await?);
        channels.extend(settings.history_channel.filter(|history| !channels.contains(history)));
        for channel in channels {
            let own = match self.discord.own_messages(channel, ended_at - CLOCK_SKEW).await {
                Err(error @ Error::Refused { .. }) if !error.is_bad_bot_token() => continue,
                other => other?,
            };
            let found = own
                .iter()
                .find(|it| titles.iter().any(|title| it.body["embeds"][0]["title"] == **title));
            if let Some(found) = found {
                let never = Posted::never(Post::FinalTable { season: season.number });
                let posted = &Posted { message: Some((channel, found.id)), ..never };
                self.transact(|txn| async move {
                    if txn.get::<Posted>(posted.post).await?.is_none() {
                        txn.put(posted);
                    }
                    Ok(())
                })
                .await?;
                return Ok(Some(channel));
            }
        }
        Ok(None)
    }
}
