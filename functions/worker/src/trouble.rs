//! When Discord refuses: repair what can be repaired, and tell a moderator the rest.

use discord::permissions::{self, FOR_CARDS, FOR_THREADS, Permissions};
use discord_rest::{Error, code};
use ids::ChannelId;
use jiff::SignedDuration;
use league::servers;
use rules::{Post, Settings, Trouble};
use store::{Record, ThreadOwner, Told};

use crate::{
    draw::Step,
    run::Run,
    setback::{Result, Setback},
};

/// The panel refreshes every few minutes, and would complain each time.
const TELL_AGAIN_AFTER: SignedDuration = SignedDuration::from_hours(24);

impl Run<'_> {
    /// What to do about a post that Discord would not take.
    pub async fn blocked(
        &self,
        post: Post,
        channel: ChannelId,
        error: Error,
        is_new: bool,
    ) -> Result<Step> {
        let (is_gone, is_forbidden) =
            (error.is(&[code::UNKNOWN_CHANNEL]), error.is(code::FORBIDDEN));
        self.report(channel, error).await?;
        let Some(game) = post.game() else { return Ok(Step::Done) };
        if is_gone {
            self.forget_thread(game, channel).await?;
            return Ok(Step::Again);
        }
        // Without its card a game cannot be played, so the card goes where it can.
        let elsewhere = self.scene(Vec::new()).await?.settings.gathering_channel;
        match elsewhere.filter(|elsewhere| *elsewhere != channel) {
            Some(elsewhere) if is_new && is_forbidden && post == (Post::Game { number: game }) => {
                self.play_without_thread(game, elsewhere).await?;
                Ok(Step::Again)
            }
            _ => Ok(Step::Done),
        }
    }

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
        let scene = self.scene(vec![Told::key(key.clone())]).await?;
        let (now, last) = (scene.txn.now(), scene.txn.get::<Told>(key.clone()).await?);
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
        scene.txn.overwrite(&Told { trouble: key, at: now });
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
        Err(Setback::Removed)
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
        let place = parent.unwrap_or(id);
        let Some(channel) = find(place) else {
            let permissions = Permissions::VIEW_CHANNEL.bits();
            return Ok(Trouble::Lacks { channel: place, permissions });
        };
        let needed = if parent.is_some() || history == Some(id) { FOR_THREADS } else { FOR_CARDS };
        let held = self.discord.footing(self.server).await?.in_channel(channel);
        let lacking = [needed, FOR_THREADS].map(|needed| permissions::lacking(needed, held));
        let permissions = lacking.into_iter().find(|bits| *bits != 0).unwrap_or(needed.bits());
        Ok(Trouble::Lacks { channel: channel.id, permissions })
    }
}
