//! What becomes of an answer after it is given: links, removals, buttons turned off.

use cards::{Action, Cards};
use discord::Message;
use discord_rest::{Error, code};
use ids::{ChannelId, GatheringId, InteractionId, MessageId, Token};
use jiff::{SignedDuration, Timestamp};
use rules::{Gathering, Language};
use screens::{Post, limits};
use serde_json::Value;
use store::{Job, Menu, Posted, Record};
use text::say;

use crate::{
    error::{JobError, Result},
    run::{Run, Scene},
};

/// A token does not work until Discord has processed the inline answer, which can take this long.
const FIRST_ANSWER_LAG: SignedDuration = SignedDuration::from_secs(15);
const OUT_OF_REACH: &[u64] =
    &[code::TOKEN_EXPIRED, code::UNKNOWN_CHANNEL, code::THREAD_ARCHIVED, code::THREAD_LOCKED];

impl Run<'_> {
    pub async fn present(
        &self,
        id: GatheringId,
        token: &Token,
        link: bool,
        language: Language,
    ) -> Result {
        let post = Post::Gathering { id };
        self.draw(post).await?;
        let scene = self.scene(vec![Posted::key(post), Gathering::key(id)]).await?;
        let cards = scene.cards().in_language(language);
        let is_open = scene.txn.get::<Gathering>(id).await?.is_some();
        match scene.txn.get::<Posted>(post).await?.and_then(|posted| posted.message) {
            None if is_open => {
                self.reply(token, &Message::text(say!(cards.text, "card-failed"))).await
            }
            Some((channel, card)) if link => {
                self.reply(token, &cards.card_link(channel, card)).await?;
                let dismiss = Job::Dismiss { token: token.clone() };
                self.enqueue_at(&dismiss, self.league.now() + limits::SHORT_MENU).await
            }
            _ => self.dismiss(token).await,
        }
    }

    pub async fn dismiss(&self, token: &Token) -> Result {
        self.by_token(self.discord.delete_reply(token).await)
    }

    /// A follow-up takes no nonce, so a second run sends a second copy. Either one works.
    pub async fn follow_up(&self, token: &Token, message: &Value, until: Timestamp) -> Result {
        if self.league.now() >= until {
            return Ok(());
        }
        match self.discord.follow_up(token, message).await {
            Ok(message) => {
                self.enqueue_at(&Job::DismissFollowUp { token: token.clone(), message }, until)
                    .await
            }
            Err(error) => self.by_token(Err(error)),
        }
    }

    pub async fn dismiss_follow_up(&self, token: &Token, id: MessageId) -> Result {
        self.by_token(self.discord.delete_follow_up(token, id).await)
    }

    pub async fn close_menu(&self, id: InteractionId) -> Result {
        let txn = self.league.begin(self.server);
        match txn.get::<Menu>(id).await? {
            Some(menu) if txn.now() < menu.until => {
                self.enqueue_at(&Job::CloseMenu { menu: id }, menu.until).await
            }
            Some(menu) => self.dismiss(&menu.token).await,
            None => Ok(()),
        }
    }

    pub async fn expire_menu(&self, token: &Token) -> Result {
        let has_deadline = |id: &str| id.parse::<Action>().is_ok_and(|it| it.deadline().is_some());
        match self.discord.turn_off_reply(token, has_deadline).await {
            // It has had a minute or more to appear, so it was used or dismissed.
            Err(error) if error.is(&[code::UNKNOWN_WEBHOOK, code::UNKNOWN_MESSAGE]) => Ok(()),
            other => self.by_token(other),
        }
    }

    pub async fn turn_off(&self, channel: ChannelId, message: MessageId) -> Result {
        match self.discord.turn_off_buttons(channel, message).await {
            // Most often the card has been deleted by now, as it should be.
            Err(error) if !error.is(&[code::UNKNOWN_MESSAGE]) => self.report(channel, error).await,
            _ => Ok(()),
        }
    }

    /// Fills in a deferred answer, in the language of whoever asked.
    pub async fn answer(
        &self,
        scene: &Scene,
        menu: InteractionId,
        draw: impl FnOnce(Cards) -> Message,
    ) -> Result {
        let Some(menu) = scene.txn.get::<Menu>(menu).await? else { return Ok(()) };
        self.reply(&menu.token, &draw(scene.cards().in_language(menu.language))).await
    }

    pub async fn reply(&self, token: &Token, message: &Message) -> Result {
        let edit = async {
            match self.discord.edit_reply(token, message).await {
                Err(error) if error.is(&[code::THREAD_ARCHIVED]) => {
                    self.discord.unarchive(self.discord.channel_of_reply(token).await?).await?;
                    self.discord.edit_reply(token, message).await
                }
                outcome => outcome,
            }
        };
        self.by_token(edit.await)
    }

    /// A private reply that is out of reach for good needs nothing more.
    fn by_token(&self, outcome: Result<(), Error>) -> Result {
        match outcome {
            Err(error) if error.is(&[code::UNKNOWN_WEBHOOK, code::UNKNOWN_MESSAGE]) => {
                // Not the time now: Discord's refusal may itself have been slow to arrive.
                let may_appear = self.began < self.first_due + FIRST_ANSWER_LAG;
                if may_appear { Err(JobError::later(error)) } else { Ok(()) }
            }
            Err(error) if error.is(OUT_OF_REACH) || error.is(code::FORBIDDEN) => Ok(()),
            other => Ok(other?),
        }
    }
}
