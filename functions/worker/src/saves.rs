//! The jobs that follow from a game's save.

use bucket::{Folder, Object};
use cards::Scores;
use jiff::SignedDuration;
use league::{catalogue, posts, save_checks, saves};
use rules::GameNumber;
use store::Job;

use crate::{error::Result, run::Run, stats::with_chart};

/// How often a chart that is withheld, or a deletion that has met an upload, is tried again.
const LOOK_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(30);
/// Longer than a game is told by its players. One that shares its match may never be finished.
const CHART_WAITS: SignedDuration = SignedDuration::from_hours(72);

impl Run<'_> {
    pub async fn post_score_chart(&self, number: GameNumber, hash: &str) -> Result {
        let object = Object::of_save(Folder::Summaries, self.server, hash);
        let Some((bucket, object)) = self.files.bucket.as_ref().zip(object) else { return Ok(()) };
        let Some(save) = bucket.summary(&object).await? else { return Ok(()) };
        let scene = self.scene(Vec::new()).await?;
        let txn = &scene.txn;
        if !saves::is_chart_due(txn, number, hash).await? {
            return Ok(txn.commit().await?);
        }
        let (game, saves) =
            (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
        if let Some(accepted) = saves.get(hash)
            && saves::withheld_for(txn, &game, accepted).await?.is_some()
        {
            let since = game.ended_at().map_or(accepted.at, |ended| ended.max(accepted.at));
            if txn.now() < since + CHART_WAITS {
                txn.enqueue_at(
                    Job::PostScoreChart { game: number, hash: hash.to_owned() },
                    txn.now() + LOOK_AGAIN_AFTER,
                );
            }
            return Ok(txn.commit().await?);
        }
        let scores = save.slots.iter().filter_map(|slot| {
            let player = saves.seat_of(&game, slot.slot).map(|seat| &seat.player);
            Some(Scores { civ: slot.nation(), player, points: slot.series.get("SCORE")?.clone() })
        });
        let scores: Vec<_> = scores.collect();
        // A save of the first turn, or a damaged one, has no history.
        let has_history = scores.iter().any(|scores| scores.points.len() > 1);
        let Some(thread) = posts::thread(txn, number).await?.filter(|_| has_history) else {
            return Ok(());
        };
        let (message, chart) = scene.cards().score_chart(&game, save.header.turn, scores);
        self.send_once(thread, &with_chart(message, Some(chart)).await?).await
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
