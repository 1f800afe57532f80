//! Making a message show the stored state: read, take one step, and read again until nothing is
//! left to do. Whoever edits last has therefore seen the state after its own edit.

use cards::Action;
use discord::Message;
use discord_rest::{Error, code};
use ids::{ChannelId, MessageId};
use league::posts;
use screens::{Post, Posting, Showing};
use serde_json::{Value, json};
use store::{Job, Lease, Page, Posted, Record};

use crate::{
    error::{JobError, LONGEST_WAIT, Result},
    run::{Run, Scene, Step},
};

/// Enough to replace a deleted thread and its card, with room for the state to move meanwhile.
const STEPS: usize = 16;

/// What this run last put in Discord.
type Drawn = Option<(MessageId, Message)>;

impl Run<'_> {
    pub async fn draw_all(&self, posts: &[Post]) -> Result {
        for (done, &post) in posts.iter().enumerate() {
            // What is left becomes a job of its own. Starting over would spend the channel's rate
            // limit on the same first messages for ever.
            match self.draw(post).await {
                Ok(()) => {}
                Err(JobError::Later { wait, .. }) if done > 0 => {
                    let rest = Job::draw(posts[done..].iter().copied());
                    return self
                        .enqueue_at(&rest, self.league.now() + wait.min(LONGEST_WAIT))
                        .await;
                }
                Err(fault @ JobError::Fault(_)) if done + 1 < posts.len() => {
                    let rest = Job::draw(posts[done + 1..].iter().copied());
                    self.enqueue_at(&rest, self.league.now()).await?;
                    return Err(fault);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub async fn draw(&self, post: Post) -> Result {
        let mut drawn = None;
        let outcome = self.converge(post, &mut drawn).await;
        // What it drew may have landed on top of a newer drawing, and it has not put that right.
        outcome.map_err(|error| if drawn.is_some() { error.leaving_stale(post) } else { error })
    }

    async fn converge(&self, post: Post, drawn: &mut Drawn) -> Result {
        for _ in 0..STEPS {
            if self.step(post, drawn).await? == Step::Done {
                return Ok(());
            }
        }
        Err(JobError::later("the state keeps moving"))
    }

    async fn step(&self, post: Post, drawn: &mut Drawn) -> Result<Step> {
        let scene = self.scene([posts::keys(post), vec![Posted::key(post)]].concat()).await?;
        let stored = scene.txn.get::<Posted>(post).await?;
        let posted = stored.clone().unwrap_or_else(|| Posted::never(post));
        if let Some(lease) = &posted.lease {
            return self.recover(&scene, &posted, lease).await;
        }
        let Some(placed) = posts::showing(&scene.txn, post).await? else {
            if stored.is_some() {
                self.remove(&posted).await?;
                scene.txn.delete::<Posted>(post);
                return commit(&scene).await;
            }
            return Ok(Step::Done);
        };
        let Some(channel) = placed.channel else {
            return self.make_thread(&scene, post).await;
        };
        match posted.message {
            Some((was_in, _)) if was_in != channel || posted.edition != placed.edition => {
                self.remove(&posted).await?;
                forget(&scene, &posted).await
            }
            Some((_, id)) => {
                let message = scene.cards().draw(&placed.showing);
                if drawn.as_ref().is_some_and(|(at, shown)| (*at, shown) == (id, &message)) {
                    self.watch(&scene, post).await?;
                    return Ok(Step::Done);
                }
                let whole = self.with_pictures(&scene, &placed.showing, &message).await?;
                self.edit(&scene, &posted, (channel, id), (message, whole), drawn).await
            }
            None if posted.reposts > 0 && !post.is_restored() => Ok(Step::Done),
            None => self.create(&scene, posted, channel, &placed, drawn).await,
        }
    }

    async fn with_pictures(
        &self,
        scene: &Scene,
        showing: &Showing,
        words: &Message,
    ) -> Result<Message> {
        match showing {
            Showing::Recap { game, saves } => {
                self.illustrated(scene, words.clone(), game, saves).await
            }
            _ => Ok(words.clone()),
        }
    }

    async fn create(
        &self,
        scene: &Scene,
        posted: Posted,
        channel: ChannelId,
        placed: &Posting,
        drawn: &mut Drawn,
    ) -> Result<Step> {
        let message = match &placed.showing {
            Showing::Gathering { gathering, .. } if posted.reposts == 0 => {
                scene.cards().waiting(gathering)
            }
            // The thread's mentions are what adds the players to it; nobody else is called twice.
            showing if posted.reposts > 0 && posted.post.game().is_none() => {
                scene.cards().draw(showing).silent()
            }
            showing => scene.cards().draw(showing),
        };
        let whole = self.with_pictures(scene, &placed.showing, &message).await?;
        let lease = self.lease(channel, mark(&json!(message)));
        let leased = Posted { lease: Some(lease.clone()), edition: placed.edition, ..posted };
        scene.txn.put(&leased);
        match scene.txn.commit().await {
            Err(store::Error::Conflict) => return Ok(Step::Again),
            other => other?,
        }
        let Posted { post, edition, reposts, .. } = leased;
        let nonce =
            self.nonce(&format!("{}/{channel}/{edition:?}/{reposts}", Posted::sort_key(&post)));
        let send = || self.before(lease.until, self.discord.send(channel, &whole, &nonce));
        match self.in_open_thread(channel, send).await {
            Ok(id) => {
                self.adopt(&leased, channel, id).await?;
                *drawn = Some((id, message));
                Ok(Step::Again)
            }
            // The lease stays, so that the next run looks for the message first.
            Err(unknown @ Error::Unknown(_)) => Err(unknown.into()),
            Err(error) => {
                let nonce_is_spent = error.is(&[code::UNKNOWN_MESSAGE]);
                self.release(&leased, reposts + u32::from(nonce_is_spent)).await?;
                if nonce_is_spent {
                    Ok(Step::Again)
                } else {
                    self.blocked(post, channel, error, true).await
                }
            }
        }
    }

    async fn edit(
        &self,
        scene: &Scene,
        posted: &Posted,
        (channel, id): (ChannelId, MessageId),
        (message, whole): (Message, Message),
        drawn: &mut Drawn,
    ) -> Result<Step> {
        let post = posted.post;
        let edited = match post {
            // An erasure can reach hundreds of old threads.
            Post::Recap { .. } => self.edit_quietly(channel, id, &whole).await,
            _ => self.in_open_thread(channel, || self.discord.edit(channel, id, &whole)).await,
        };
        match edited {
            Ok(()) => {
                *drawn = Some((id, message));
                Ok(Step::Again)
            }
            Err(error) if error.is(&[code::UNKNOWN_MESSAGE]) => forget(scene, posted).await,
            Err(unknown @ Error::Unknown(_)) => {
                // It may yet land, so the retry waits until it can be the last word.
                Err(JobError::unknown_edit(post, unknown))
            }
            Err(error) => self.blocked(post, channel, error, false).await,
        }
    }

    /// What to do about a post that Discord would not take.
    async fn blocked(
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

    /// A message that is gone or out of the bot's reach counts as removed.
    async fn remove(&self, posted: &Posted) -> Result {
        match posted.message {
            Some((channel, id)) => self.discard(channel, id).await,
            None => Ok(()),
        }
    }

    async fn discard(&self, channel: ChannelId, id: MessageId) -> Result {
        match self.in_open_thread(channel, || self.discord.delete(channel, id)).await {
            Err(error) if error.is(&[code::UNKNOWN_MESSAGE, code::UNKNOWN_CHANNEL]) => Ok(()),
            Err(error) => self.report(channel, error).await,
            Ok(()) => Ok(()),
        }
    }

    /// Whoever held the lease may have posted the message and then crashed.
    async fn recover(&self, scene: &Scene, posted: &Posted, lease: &Lease) -> Result<Step> {
        if scene.txn.now() < lease.until {
            return Err(JobError::leased());
        }
        let own = match self.discord.own_messages(lease.channel, lease.since).await {
            Err(error @ Error::Refused { .. }) if !error.is_bad_bot_token() => Vec::new(),
            other => other?,
        };
        let taken = taken_by_its_kind(scene, posted.post).await?;
        let mut free = own.iter().filter(|message| !taken.contains(&message.id));
        // A press may have redrawn it since, as when a question is answered.
        let showing = posts::showing(&scene.txn, posted.post).await?;
        let redrawn = showing.map(|placed| mark(&json!(scene.cards().draw(&placed.showing))));
        let is_its = |seen| seen == lease.mark || Some(seen) == redrawn;
        match free.find(|message| is_its(mark(&message.body))) {
            Some(found) => self.adopt(posted, lease.channel, found.id).await?,
            None => self.release(posted, posted.reposts).await?,
        }
        // If the search missed it, the nonce brings back that earlier drawing instead of a new one.
        self.transact(|txn| async move {
            txn.redraw_later(posted.post);
            Ok(())
        })
        .await?;
        Ok(Step::Again)
    }

    /// Stores the message's id, or deletes the message if another has taken its place meanwhile.
    async fn adopt(&self, leased: &Posted, channel: ChannelId, id: MessageId) -> Result {
        let message = Some((channel, id));
        let is_kept = self.transact(|txn| async move {
            let current = txn.get::<Posted>(leased.post).await?;
            match current.filter(|now| has_moved_on(now, leased, channel)) {
                Some(current) => Ok(current.message == message),
                None => {
                    txn.put(&Posted { message, lease: None, ..leased.clone() });
                    if let (Post::Gathering { id }, 1..) = (leased.post, leased.reposts) {
                        // They link to the card that this one replaces. One more may be sent
                        // before this commit lands; the cooldown leaves no time for two.
                        let sent = posts::notifications(&txn, id).await?;
                        let next = Post::Notification { id, index: sent.len() };
                        txn.enqueue(Job::draw(sent.into_iter().chain([next])));
                    }
                    Ok(true)
                }
            }
        });
        if is_kept.await? { Ok(()) } else { self.discard(channel, id).await }
    }

    async fn release(&self, leased: &Posted, reposts: u32) -> Result {
        self.transact(|txn| async move {
            if txn.get::<Posted>(leased.post).await?.as_ref() == Some(leased) {
                txn.put(&Posted { lease: None, reposts, ..leased.clone() });
            }
            Ok(())
        })
        .await
    }
}

/// A later lease under another nonce is the only trace of a second message, so it must stay.
fn has_moved_on(now: &Posted, leased: &Posted, channel: ChannelId) -> bool {
    let is_for_another = |lease: &Lease| lease.channel != channel || now.edition != leased.edition;
    now.message.is_some()
        || now.reposts != leased.reposts
        || now.lease.as_ref().is_some_and(is_for_another)
}

async fn forget(scene: &Scene, posted: &Posted) -> Result<Step> {
    scene.txn.put(&Posted { message: None, reposts: posted.reposts + 1, ..posted.clone() });
    commit(scene).await
}

/// A conflict only means that the next step starts from what the other run did.
async fn commit(scene: &Scene) -> Result<Step> {
    match scene.txn.commit().await {
        Ok(()) | Err(store::Error::Conflict) => Ok(Step::Again),
        Err(error) => Err(error.into()),
    }
}

/// Two calls, or two answered questions, can read the same to the letter. Their rows expire, so
/// there are never many to look through.
async fn taken_by_its_kind(scene: &Scene, post: Post) -> Result<Vec<MessageId>> {
    if post.is_restored() {
        return Ok(Vec::new());
    }
    let prefix = Posted::sort_key(&post).split_inclusive('#').take(1).collect();
    let all = scene.txn.list::<Posted>(Page { prefix, ..Page::default() }).await?;
    Ok(all.into_iter().filter_map(|other| other.message).map(|(_, id)| id).collect())
}

/// What tells a message of ours from its neighbours: its first button, or else its words and link.
fn mark(message: &Value) -> String {
    let text = |pointer| message.pointer(pointer).and_then(Value::as_str);
    match text("/components/0/components/0/custom_id") {
        // The game's card can begin with the same button as a ballot, or as news of a pause.
        Some(custom_id)
            if matches!(custom_id.parse(), Ok(Action::Vote { .. } | Action::Coming { .. }))
                && message.pointer("/embeds/0").is_some() =>
        {
            format!("{custom_id} on the card")
        }
        Some(custom_id) => custom_id.to_owned(),
        // Discord trims each part.
        None => ["/content", "/embeds/0/title", "/embeds/0/url", "/embeds/0/description"]
            .map(|part| text(part).unwrap_or_default().trim())
            .join("\n"),
    }
}
