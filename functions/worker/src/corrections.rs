//! The jobs that replay seasons, and those that tidy up after a replay.

use discord::Message;
use discord_rest::{Error, code};
use ids::InteractionId;
use jiff::SignedDuration;
use league::{corrections, erasure, ledger, players, posts};
use rules::{GameNumber, Player, Progress, Refusal, Request, Subject};
use screens::{Post, limits};
use store::{Job, Posted, Record};

use crate::{
    error::{JobError, Result},
    run::Run,
};

/// A run stays well within the function's time limit, and another follows.
const CATCH_UP_STEPS: usize = 100;
/// Leaves nearly all of Discord's rate limit to the games that are being played.
const STALE_CARDS: usize = 5;
const STALE_PAUSE: SignedDuration = SignedDuration::from_secs(10);

impl Run<'_> {
    pub async fn preview(&self, id: InteractionId) -> Result {
        let scene = self.scene(vec![Request::key(id)]).await?;
        let Some(request) = scene.txn.get::<Request>(id).await? else { return Ok(()) };
        if let Subject::Import { .. } = request.subject {
            return self.preview_import(&request).await;
        }
        let preview = refused(corrections::preview(self.league, self.server, &request).await)?;
        // Run a second time, this must not put the buttons back.
        let scene = self.scene(vec![Request::key(id)]).await?;
        if scene.txn.get::<Request>(id).await?.is_none_or(|r| r.progress != Progress::Asked) {
            return Ok(());
        }
        let until = self.first_due + limits::CONFIRMATION;
        self.answer(&scene, id, |cards| match &preview {
            Ok(preview) => cards.preview(&request, preview, until),
            Err(refusal) => cards::refusal(cards.text, refusal),
        })
        .await
    }

    pub async fn correct(&self, id: InteractionId) -> Result {
        let request = self.league.begin(self.server).get::<Request>(id).await?;
        if let Some(request @ Request { subject: Subject::Import { .. }, .. }) = request {
            return self.import(&request).await;
        }
        let outcome = refused(corrections::carry_out(self.league, self.server, id).await)?;
        let request = self.transact(|txn| async move { league::requests::close(&txn, id).await });
        let Some(request) = request.await? else { return Ok(()) };
        self.answer(&self.scene(Vec::new()).await?, id, |cards| match &outcome {
            // What stood in this run's way may be that another run has done it.
            Err(refusal) if request.progress != Progress::Done => {
                cards::refusal(cards.text, refusal)
            }
            _ => cards.progress(&request),
        })
        .await
    }

    pub async fn introduce(&self, players: &[Player]) -> Result {
        for player in players {
            erasure::welcome_back(self.league, self.server, player).await?;
            self.transact(|txn| async move {
                if players::profile(&txn, player.id).await?.is_some() {
                    return Ok(());
                }
                players::introduce(&txn, player).await
            })
            .await?;
        }
        Ok(())
    }

    pub async fn catch_up(&self) -> Result {
        for _ in 0..CATCH_UP_STEPS {
            if ledger::catch_up(self.league, self.server).await?.is_none() {
                return Ok(());
            }
        }
        self.enqueue_at(&Job::CatchUp, self.league.now()).await
    }

    pub async fn redraw_stale(&self) -> Result {
        self.transact(|txn| async move {
            let games = ledger::take_stale(&txn, STALE_CARDS).await?;
            if games.len() == STALE_CARDS {
                txn.enqueue_at(Job::RedrawStale, txn.now() + STALE_PAUSE);
            }
            games.into_iter().for_each(|game| txn.enqueue(Job::TouchUp { game }));
            Ok(())
        })
        .await
    }

    /// Unlike a drawing, this brings back no old card or thread that someone has deleted.
    pub async fn touch_up(&self, number: GameNumber) -> Result {
        let (post, mut drawn) = (Post::Game { number }, None::<Message>);
        loop {
            let scene = self.scene([posts::keys(post), vec![Posted::key(post)]].concat()).await?;
            let at = scene.txn.get::<Posted>(post).await?.and_then(|posted| posted.message);
            let Some(((channel, id), placed)) = at.zip(posts::showing(&scene.txn, post).await?)
            else {
                return Ok(());
            };
            let card = scene.cards().draw(&placed.showing);
            if drawn.as_ref() == Some(&card) {
                return Ok(());
            }
            match self.edit_quietly(channel, id, &card).await {
                Ok(()) => drawn = Some(card),
                Err(error) if error.is(&[code::THREAD_ARCHIVED]) => return Err(error.into()),
                Err(error @ Error::Refused { .. }) if !error.is_bad_bot_token() => return Ok(()),
                Err(unknown @ Error::Unknown(_)) => {
                    return Err(JobError::unknown_edit(post, unknown));
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}

/// Sets a refusal, which the moderator is told, apart from a failure.
fn refused<T>(outcome: league::Result<T>) -> Result<Result<T, Refusal>> {
    match outcome {
        Err(league::Error::Refused(refusal)) => Ok(Err(refusal)),
        other => Ok(Ok(other?)),
    }
}
