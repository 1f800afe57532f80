//! A game's thread. Discord has no nonce for threads, so one is made under a lease, and a run
//! that finds a lease that has run out looks for the thread before making another.

use discord::Message;
use discord_rest::{Error, code};
use ids::{ChannelId, MessageId};
use league::{catalogue, games};
use rules::GameNumber;
use screens::Post;
use store::{Lease, Thread, ThreadOwner, Txn};

use crate::{
    error::{JobError, Result},
    run::{Run, Scene, Step},
};

impl Run<'_> {
    pub async fn make_thread(&self, scene: &Scene, post: Post) -> Result<Step> {
        let Scene { txn, settings, .. } = scene;
        let Some(game) = post.game() else { return Ok(Step::Done) };
        let thread = thread_of(txn, game).await?;
        if let Some(lease) = &thread.lease {
            return self.recover_thread(scene, game, lease).await;
        }
        let Some(parent) = settings.history_channel.or(settings.gathering_channel) else {
            return Ok(Step::Done);
        };
        let name = cards::thread_name(&catalogue::game(txn, game).await?);
        let lease = self.lease(parent, name);
        txn.put(&Thread { lease: Some(lease.clone()), ..thread });
        match txn.commit().await {
            Err(store::Error::Conflict) => return Ok(Step::Again),
            other => other?,
        }
        match self.before(lease.until, self.discord.create_thread(parent, &lease.mark)).await {
            Ok(id) if self.adopt_thread(game, &lease, id).await? => {}
            Ok(id) => self.discard_thread(id).await?,
            Err(unknown @ Error::Unknown(_)) => return Err(unknown.into()),
            Err(error) => {
                self.release_thread(game, &lease).await?;
                let parent_is_gone = error.is(&[code::UNKNOWN_CHANNEL]);
                self.report(parent, error).await?;
                if !parent_is_gone {
                    self.play_without_thread(game, settings.gathering_channel.unwrap_or(parent))
                        .await?;
                }
            }
        }
        Ok(Step::Again)
    }

    /// Discord refuses edits in an archived thread, and a game can outlast the 24-hour timer.
    pub async fn in_open_thread<T, F>(
        &self,
        channel: ChannelId,
        call: impl Fn() -> F,
    ) -> Result<T, Error>
    where
        F: Future<Output = Result<T, Error>>,
    {
        match call().await {
            Err(error) if error.is(&[code::THREAD_ARCHIVED]) => {
                self.discord.unarchive(channel).await?;
                call().await
            }
            other => other,
        }
    }

    /// For a change that nobody is waiting for: a thread that was archived is archived again.
    pub async fn edit_quietly(
        &self,
        channel: ChannelId,
        id: MessageId,
        to: &Message,
    ) -> Result<(), Error> {
        match self.discord.edit(channel, id, to).await {
            Err(error) if error.is(&[code::THREAD_ARCHIVED]) => {}
            other => return other,
        }
        self.discord.unarchive(channel).await?;
        let edited = self.discord.edit(channel, id, to).await;
        // Left open, it only shows in the list until Discord archives it a day later.
        if let Err(error) = self.discord.archive(channel).await {
            tracing::warn!(server = %self.server, %error, "could not archive a thread again");
        }
        edited
    }

    /// A game goes on in `channel` until `/game refresh` or `/guild setup` tries its thread again.
    pub async fn play_without_thread(&self, game: GameNumber, channel: ChannelId) -> Result {
        self.transact(|txn| async move {
            txn.put(&Thread { stopgap: Some(channel), ..thread_of(&txn, game).await? });
            Ok(())
        })
        .await
    }

    /// The channel of a game's messages was deleted: they all need a new one.
    pub async fn forget_thread(&self, game: GameNumber, gone: ChannelId) -> Result {
        self.transact(|txn| async move {
            let mut thread = thread_of(&txn, game).await?;
            if thread.channel() == Some(gone) {
                thread.stopgap = None;
                if thread.id.take_if(|id| *id == gone).is_some() {
                    txn.delete::<ThreadOwner>(gone);
                }
                txn.put(&thread);
                games::move_posts(&txn, &catalogue::game(&txn, game).await?).await?;
            }
            Ok(())
        })
        .await
    }

    async fn recover_thread(&self, scene: &Scene, game: GameNumber, lease: &Lease) -> Result<Step> {
        if scene.txn.now() < lease.until {
            return Err(JobError::leased());
        }
        match self.discord.own_thread(self.server, lease.channel, &lease.mark, lease.since).await {
            // One that is not kept may be a later lease's, so it is for its maker to delete.
            Ok(Some(id)) => _ = self.adopt_thread(game, lease, id).await?,
            Err(error) if !error.is(code::FORBIDDEN) && !error.is(&[code::UNKNOWN_CHANNEL]) => {
                return Err(error.into());
            }
            _ => self.release_thread(game, lease).await?,
        }
        Ok(Step::Again)
    }

    /// Stores the thread's id unless another has taken its place, and says whether it is kept.
    async fn adopt_thread(&self, game: GameNumber, lease: &Lease, id: ChannelId) -> Result<bool> {
        self.transact(|txn| async move {
            let thread = thread_of(&txn, game).await?;
            // A later lease is the only trace of a second thread, so it must stay.
            if thread.id.is_some() || thread.lease.is_some_and(|later| later != *lease) {
                return Ok(thread.id == Some(id));
            }
            txn.put(&Thread { id: Some(id), ..Thread::never(game) });
            txn.overwrite(&ThreadOwner { thread: id, game });
            Ok(true)
        })
        .await
    }

    async fn discard_thread(&self, id: ChannelId) -> Result {
        match self.discord.delete_thread(id).await {
            Err(error) if !error.is(&[code::UNKNOWN_CHANNEL]) => self.report(id, error).await,
            _ => Ok(()),
        }
    }

    async fn release_thread(&self, game: GameNumber, lease: &Lease) -> Result {
        self.transact(|txn| async move {
            let thread = thread_of(&txn, game).await?;
            if thread.lease.as_ref() == Some(lease) {
                txn.put(&Thread { lease: None, ..thread });
            }
            Ok(())
        })
        .await
    }
}

async fn thread_of(txn: &Txn, game: GameNumber) -> league::Result<Thread> {
    Ok(txn.get(game).await?.unwrap_or_else(|| Thread::never(game)))
}
