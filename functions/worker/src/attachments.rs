//! A save's way from Discord's CDN to the bucket, and the answer that its sender gets.

use bucket::{Folder, Object};
use cards::{Cards, SentFile};
use discord::Message;
use discord_rest::Unfetched;
use jiff::SignedDuration;
use league::{posts, uploads};
use rules::{Game, Refusal, Submission, limits};
use store::{Barred, Job, Menu, Reading, Record, SentSave, Unreadable, Upload};
use text::say;

use crate::{
    error::{Backoff, JobError, Result},
    run::{Files, Run, Scene},
    unreadable,
};

/// From the sending of a file until the bot stops waiting for its outcome.
const PATIENCE: SignedDuration = SignedDuration::from_secs(60);

impl Run<'_> {
    pub async fn fetch_save(&self, sent: &SentSave, url: &str) -> Result {
        let upload = uploads::find(&self.league.begin(self.server), sent.upload).await?;
        let is_awaited = upload.is_some_and(|upload| upload.reading == Reading::Awaited);
        let failure = if is_awaited { self.copy(sent, url).await? } else { None };
        self.transact(|txn| async move {
            if let Some(cause) = failure {
                uploads::conclude(&txn, sent.upload, Reading::Failed { cause }).await?;
            }
            // Due when this job was, so that the two share the 60 seconds.
            let report = Job::ReportSave { sent: sent.clone() };
            txn.enqueue_once(report, &format!("report#{}", sent.upload), self.first_due);
            Ok(())
        })
        .await
    }

    pub async fn report_save(&self, sent: &SentSave) -> Result {
        let outcome = [Upload::key(sent.upload), Submission::key(sent.upload)];
        let scene = self.scene([&outcome[..], &[Game::key(sent.game)]].concat()).await?;
        let reading = scene.txn.get::<Upload>(sent.upload).await?.map(|upload| upload.reading);
        let submission = scene.txn.get::<Submission>(sent.upload).await?;
        match (reading, submission.and_then(|submission| submission.judgement)) {
            (_, Some(judgement)) => {
                self.tell_sender(&scene, sent, |cards, file| cards.save_judged(file, &judgement))
                    .await
            }
            (Some(Reading::Failed { cause }), None) => {
                let card =
                    |cards: Cards, file: SentFile| unreadable::card(cards, file, cause, sent.size);
                self.tell_sender(&scene, sent, card).await
            }
            _ if self.is_patient() => Err(JobError::in_a_second("the save is being read")),
            _ => {
                let card = |cards: Cards, file: SentFile| {
                    cards.save_refused(file, &say!(cards.text, "save-no-answer"))
                };
                self.tell_sender(&scene, sent, card).await
            }
        }
    }

    pub async fn refuse_save(&self, sent: &SentSave, why: Barred) -> Result {
        let scene = self.scene(vec![Game::key(sent.game)]).await?;
        self.tell_sender(&scene, sent, |cards, file| {
            let cause = match why {
                Barred::Closed => say!(cards.text, "refusal-game-closed"),
                Barred::Scrapped => say!(cards.text, "save-scrapped"),
                Barred::NoSeat => say!(cards.text, "save-no-seat"),
                Barred::TooManyUploads => say!(cards.text, "refusal-too-many-uploads"),
            };
            cards.save_refused(file, &cause)
        })
        .await
    }

    /// Returns why the file will never be read, if that is known by now.
    async fn copy(&self, sent: &SentSave, url: &str) -> Result<Option<Unreadable>> {
        let Files { cdn_url, time_limit, bucket } = self.files;
        let Some(bucket) = bucket else {
            tracing::error!("a save was sent, but the worker has no bucket: see docs/deploy.md");
            return Ok(None);
        };
        let caps = (limits::GAME_SAVE_BYTES as usize, *time_limit);
        let file = match self.discord.download(cdn_url, url, caps).await {
            Ok(file) if file.is_empty() => return Ok(Some(Unreadable::Empty)),
            Ok(file) => file,
            Err(Unfetched::TooLarge) => return Ok(Some(Unreadable::TooLarge)),
            Err(Unfetched::Interrupted(cause)) if self.is_patient() => {
                return Err(self.retry(cause));
            }
            Err(error) => {
                tracing::warn!(server = %self.server, %error, "could not fetch a save");
                return Ok(Some(Unreadable::Lost));
            }
        };
        let object = Object { folder: Folder::Incoming, server: self.server, upload: sent.upload };
        match bucket.put(&object, file).await {
            Err(error) if self.is_patient() => return Err(self.retry(error.to_string())),
            Err(error) => tracing::error!(server = %self.server, %error, "could not store a save"),
            Ok(()) => {}
        }
        Ok(None)
    }

    fn is_patient(&self) -> bool {
        self.league.now() < self.first_due + PATIENCE
    }

    /// After a pause that doubles, but no later than the bot's patience ends.
    fn retry(&self, cause: String) -> JobError {
        let waited = self.league.now().duration_since(self.first_due);
        let wait = waited.max(SignedDuration::from_secs(1)).min(PATIENCE - waited);
        JobError::after(wait, Backoff::Steady, cause)
    }

    async fn tell_sender(
        &self,
        scene: &Scene,
        sent: &SentSave,
        draw: impl FnOnce(Cards, SentFile) -> Message,
    ) -> Result {
        let txn = &scene.txn;
        let card = match &txn.get::<Game>(sent.game).await? {
            Some(game) => {
                draw(scene.cards(), SentFile { game, by: &sent.by, name: &sent.file_name })
            }
            // Its import was undone meanwhile.
            None => cards::refusal(scene.cards().text, &Refusal::GameNotFound),
        };
        if let Some(id) = sent.menu
            && let Some(menu) = txn.get::<Menu>(id).await?
        {
            return self.reply(&menu.token, &card).await;
        }
        match posts::thread(txn, sent.game).await? {
            Some(thread) => self.send_once(thread, &card).await,
            None => Ok(()),
        }
    }
}
