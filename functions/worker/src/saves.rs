//! The jobs that follow from a game's save.

use bucket::{Folder, Object};
use jiff::SignedDuration;
use league::{catalogue, save_checks, saves};
use rules::GameNumber;
use screens::Post;
use store::{Job, Posted};

use crate::{error::Result, run::Run};

/// How often a recap that is withheld, or a deletion that has met an upload, is tried again.
const LOOK_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(30);
/// Longer than a game is told by its players. One that shares its match may never be finished.
const RECAP_WAITS: SignedDuration = SignedDuration::from_hours(72);

impl Run<'_> {
    pub async fn post_recap(&self, number: GameNumber, hash: &str) -> Result {
        let txn = &self.scene(Vec::new()).await?.txn;
        if !saves::is_recap_due(txn, number, hash).await? {
            return Ok(txn.commit().await?);
        }
        self.draw(Post::Recap { number }).await?;
        self.await_recap(number).await
    }

    pub async fn mend_recap(&self, number: GameNumber) -> Result {
        let post = Post::Recap { number };
        if self.scene(Vec::new()).await?.txn.get::<Posted>(post).await?.is_none() {
            return Ok(());
        }
        self.draw(post).await?;
        self.await_recap(number).await
    }

    /// Comes back for one whose save is withheld.
    async fn await_recap(&self, number: GameNumber) -> Result {
        let txn = &self.league.begin(self.server);
        let (game, saves) =
            (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
        let Some(save) = saves.current().filter(|_| game.may_show_save()) else { return Ok(()) };
        let is_posted = txn.get::<Posted>(Post::Recap { number }).await?.is_some();
        let since = game.ended_at().map_or(save.at, |ended| ended.max(save.at));
        // With no thread, it has nowhere to go.
        if !is_posted
            && txn.now() < since + RECAP_WAITS
            && league::posts::thread(txn, number).await?.is_some()
        {
            let again = Job::PostRecap { game: number, hash: save.facts.hash.clone() };
            txn.enqueue_at(again, txn.now() + LOOK_AGAIN_AFTER);
        }
        Ok(txn.commit().await?)
    }

    pub async fn delete_saves(&self, hashes: &[String]) -> Result {
        let Some(bucket) = &self.files.bucket else { return Ok(()) };
        // Until a restore has ended, its games list nothing.
        self.scene(Vec::new()).await?;
        let Some(unlisted) = saves::files::unlisted(self.league, self.server, hashes).await? else {
            let again = Job::DeleteSaves { hashes: hashes.to_vec() };
            return self.enqueue_at(&again, self.league.now() + LOOK_AGAIN_AFTER).await;
        };
        for hash in &unlisted {
            for object in [Folder::Summaries, Folder::Saves]
                .map(|it| Object::of_save(it, self.server, hash))
                .iter()
                .flatten()
            {
                bucket.delete(object).await?;
            }
        }
        Ok(())
    }

    pub async fn check_saves(&self, after: Option<GameNumber>) -> Result {
        let next = self.league.begin(self.server);
        for game in save_checks::next_games(&next, after).await? {
            self.transact(|txn| async move { saves::recheck(&txn, game).await }).await?;
        }
        // Last, so that a retry of this page does not queue the next one twice.
        Ok(next.commit().await?)
    }
}
