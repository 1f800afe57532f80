use discord::Message;
use discord_rest::code;
use ids::ChannelId;
use league::posts;
use screens::{Announcement, Post};

use crate::{error::Result, run::Run};

impl Run<'_> {
    pub async fn announce(&self, announcement: &Announcement) -> Result {
        let game = match announcement {
            Announcement::Log { .. }
            | Announcement::Merged { .. }
            | Announcement::Suspended { .. }
            | Announcement::Unsuspended { .. } => None,
            Announcement::Contradicted { game } => Some(game.number),
            Announcement::Rehost { game, .. }
            | Announcement::Redrafted { game, .. }
            | Announcement::Finished { game, .. }
            | Announcement::Scrapped { game, .. }
            | Announcement::Contested { game, .. }
            | Announcement::Ruled { game, .. } => Some(*game),
        };
        if let Some(number) = game {
            // It points to the card, which must be there and current first.
            self.draw(Post::Game { number }).await?;
        }
        let scene = self.scene(Vec::new()).await?;
        let channel = match game {
            Some(game) => posts::thread(&scene.txn, game).await?,
            None => scene.settings.log_channel,
        };
        let Some(channel) = channel else { return Ok(()) };
        self.send_once(channel, &scene.cards().announcement(announcement, self.first_due)).await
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
