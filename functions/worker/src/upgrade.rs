//! The steps of [`league::upgrade`], some of which need the bucket.

use bucket::{Folder, Object};
use league::{corrections, saves, upgrade};
use rules::{GameNumber, GameSaves, SaveFacts};
use store::Upgrade;

use crate::{error::Result, run::Run};

/// A job's row holds 400 KB.
const HASHES_PER_JOB: usize = 2000;

impl Run<'_> {
    pub async fn upgrade(&self, from: &Upgrade) -> Result {
        match from {
            Upgrade::Names { after } => {
                self.transact(|txn| async move { upgrade::names(&txn, after.clone()).await }).await
            }
            Upgrade::Seasons { after } => {
                let next = self.league.begin(self.server);
                if let Some(season) = upgrade::season(&next, *after).await? {
                    corrections::replay(self.league, self.server, Some(season)).await?;
                }
                Ok(next.commit().await?)
            }
            Upgrade::Saves { after } => self.upgrade_saves(*after).await,
        }
    }

    async fn upgrade_saves(&self, after: Option<GameNumber>) -> Result {
        let next = self.league.begin(self.server);
        let games = upgrade::saves(&next, after).await?;
        for game in &games {
            let read = &self.read_again(game).await?;
            self.transact(|txn| async move { saves::complete(&txn, game.game, read).await })
                .await?;
        }
        // Files used to stay when their game let go of them.
        if let Some(bucket) =
            self.files.bucket.as_ref().filter(|_| after.is_none() && !games.is_empty())
        {
            let kept = bucket.list(Folder::Saves, self.server).await?;
            for objects in kept.chunks(HASHES_PER_JOB) {
                saves::files::delete_later(
                    &next,
                    objects.iter().map(|it| it.upload.to_string()).collect(),
                );
            }
        }
        // Last, so that a retry of this step does not queue the next one twice.
        Ok(next.commit().await?)
    }

    async fn read_again(&self, game: &GameSaves) -> Result<Vec<SaveFacts>> {
        let mut read = Vec::new();
        for hash in game.saves.iter().map(|save| &save.facts.hash) {
            let object = Object::of_save(Folder::Summaries, self.server, hash);
            if let Some((bucket, object)) = self.files.bucket.as_ref().zip(object)
                && let Some(save) = bucket.summary(&object).await?
            {
                read.push(saves::facts::of(&save, hash.clone()));
            }
        }
        Ok(read)
    }
}
