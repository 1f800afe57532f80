use discord::Message;
use discord_rest::{Error, code};
use ids::ChannelId;
use jiff::Timestamp;
use league::{catalogue, posts};
use screens::{Announcement, GameNews, Post};

use crate::{error::Result, run::Run};

impl Run<'_> {
    pub async fn announce(&self, announcement: &Announcement) -> Result {
        let game = match announcement {
            Announcement::Log { .. }
            | Announcement::Warned { .. }
            | Announcement::Purged { .. }
            | Announcement::Merged { .. }
            | Announcement::Suspended { .. }
            | Announcement::Unsuspended { .. } => None,
            Announcement::Contradicted { game } => Some(game.number),
            Announcement::Rehost { game, .. }
            | Announcement::Redrafted { game, .. }
            | Announcement::Finished { game, .. }
            | Announcement::Scrapped { game, .. }
            | Announcement::News { game, .. }
            | Announcement::Contested { game, .. }
            | Announcement::Ruled { game, .. } => Some(*game),
        };
        if let Some(number) = game {
            // It points to the card, which must be there and current first.
            self.draw(Post::Game { number }).await?;
        }
        let scene = self.scene(Vec::new()).await?;
        let channel = match (game, announcement) {
            (Some(game), _) => posts::thread(&scene.txn, game).await?,
            (None, Announcement::Warned { channel: Some(channel), .. }) => Some(*channel),
            (None, _) => scene.settings.log_channel,
        };
        let Some(channel) = channel else { return Ok(()) };
        let mut message = scene.cards().announcement(announcement, self.first_due);
        if let Announcement::News { game, news, .. } = announcement
            && let Some(told) = time_told(news)
        {
            let game = catalogue::game(&scene.txn, *game).await?;
            // It has been moved or resumed since.
            if game.adjournment().is_none_or(|it| it.until.map(|until| until.at) != told) {
                return Ok(());
            }
            match self.discord.last_save(channel).await {
                Ok(Some(save)) => message = scene.cards().with_last_save(message, channel, save),
                Ok(None) | Err(Error::Refused { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.send_once(channel, &message).await
    }

    /// The one message of this job.
    pub async fn send_once(&self, channel: ChannelId, message: &Message) -> Result {
        match self.discord.send(channel, message, &self.nonce(self.job_id)).await {
            // An earlier run sent it, and someone has deleted it since.
            Err(error) if !error.is(&[code::UNKNOWN_MESSAGE]) => self.report(channel, error).await,
            _ => Ok(()),
        }
    }
}

/// If the news is of an adjournment: when that is to end.
fn time_told(news: &GameNews) -> Option<Option<Timestamp>> {
    match news {
        GameNews::Adjourned { until, .. } => Some(*until),
        GameNews::Reminder { of } => Some(Some(of.at)),
        _ => None,
    }
}
