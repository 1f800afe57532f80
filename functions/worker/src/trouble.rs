//! When Discord refuses: repair what can be repaired, and tell a moderator the rest.

use discord::permissions::{self, FOR_CARDS, FOR_THREADS, Permissions};
use discord_rest::{Error, code};
use ids::ChannelId;
use jiff::SignedDuration;
use league::servers;
use rules::Settings;
use screens::Trouble;
use store::{Record, ThreadOwner, TroubleReport};

use crate::{
    error::{JobError, Result},
    run::Run,
};

/// The panel refreshes every few minutes, and would complain each time.
const TELL_AGAIN_AFTER: SignedDuration = SignedDuration::from_hours(24);

impl Run<'_> {
    /// Tells the moderators of an error that they can mend, and passes any other on.
    pub async fn report(&self, channel: ChannelId, error: Error) -> Result {
        let troubles = if error.is(&[code::UNKNOWN_CHANNEL]) {
            self.must_be_on_server().await?;
            self.transact(|txn| async move { servers::forget_channel(&txn, channel).await }).await?
        } else if error.is(code::FORBIDDEN) {
            self.must_be_on_server().await?;
            vec![self.lacking_in(channel).await?]
        } else if error.is(&[code::THREAD_LOCKED]) {
            vec![Trouble::ThreadLocked { thread: channel }]
        } else if error.is(&[code::TOO_MANY_THREADS]) {
            vec![Trouble::TooManyThreads]
        } else if error.is(&[code::TWO_FACTOR_REQUIRED]) {
            vec![Trouble::TwoFactor]
        } else if error.is(code::FILTERED) {
            vec![Trouble::Filtered { channel }]
        } else {
            return Err(error.into());
        };
        for trouble in &troubles {
            self.tell(trouble).await?;
        }
        Ok(())
    }

    /// Posts in the first channel that takes it. If none does, `/guild config` still shows it.
    pub async fn tell(&self, trouble: &Trouble) -> Result {
        let key = self.nonce(&format!("{trouble:?}"));
        let scene = self.scene(vec![TroubleReport::key(key.clone())]).await?;
        let (now, last) = (scene.txn.now(), scene.txn.get::<TroubleReport>(key.clone()).await?);
        if last.is_some_and(|last| now < last.at + TELL_AGAIN_AFTER) {
            return Ok(());
        }
        let message = scene.cards().call_for_moderators(trouble);
        for (_, channel) in scene.settings.channels() {
            match self.discord.send(channel, &message, &key).await {
                Ok(_) => break,
                Err(Error::Refused { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        scene.txn.overwrite(&TroubleReport { trouble: key, at: now });
        Ok(scene.txn.commit().await?)
    }

    /// A server that the bot has left keeps its data, and wakes with its next interaction.
    pub async fn must_be_on_server(&self) -> Result {
        if self.discord.is_on(self.server).await? {
            return Ok(());
        }
        self.transact(|txn| async move {
            if txn.get::<Settings>(()).await?.is_some() {
                servers::configure(&txn, |settings| settings.active = false).await?;
            }
            Ok(())
        })
        .await?;
        tracing::info!(server = %self.server, "the bot was removed from a server");
        Err(JobError::Removed)
    }

    async fn lacking_in(&self, id: ChannelId) -> Result<Trouble> {
        let scene = self.scene(vec![ThreadOwner::key(id)]).await?;
        let (history, listed) =
            (scene.settings.history_channel, self.discord.channels(self.server).await?);
        let find = |id| listed.iter().find(|channel| channel.id == id);
        // Discord lists neither threads, which have their channel's permissions, nor hidden channels.
        let parent = match find(id) {
            Some(_) => None,
            None => match self.discord.channel(id).await {
                Ok(thread) => thread.parent_id,
                Err(error @ (Error::RateLimited { .. } | Error::Unknown(_))) => {
                    return Err(error.into());
                }
                Err(Error::Refused { .. }) => {
                    let is_games = scene.txn.get::<ThreadOwner>(id).await?.is_some();
                    history.filter(|history| is_games && find(*history).is_none())
                }
            },
        };
        let listed_as = parent.unwrap_or(id);
        let Some(channel) = find(listed_as) else {
            let permissions = Permissions::VIEW_CHANNEL.bits();
            return Ok(Trouble::Lacks { channel: listed_as, permissions });
        };
        let needed = if parent.is_some() || history == Some(id) { FOR_THREADS } else { FOR_CARDS };
        let held = self.discord.bot_roles(self.server).await?.in_channel(channel);
        let lacking = [needed, FOR_THREADS].map(|needed| permissions::lacking(needed, held));
        let permissions = lacking.into_iter().find(|bits| *bits != 0).unwrap_or(needed.bits());
        Ok(Trouble::Lacks { channel: channel.id, permissions })
    }
}
