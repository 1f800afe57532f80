//! The jobs that follow from a game's save.

use league::saves;
use rules::GameNumber;

use crate::{run::Run, setback::Result};

impl Run<'_> {
    pub async fn remember_pairs(&self, game: GameNumber) -> Result {
        self.transact(|txn| async move { saves::remember(&txn, game).await }).await
    }

    pub async fn check_saves(&self, after: Option<GameNumber>) -> Result {
        let next = self.league.begin(self.server);
        for game in saves::check(&next, after).await? {
            self.transact(|txn| async move { saves::recheck(&txn, game).await }).await?;
        }
        // Last, so that a retry of this page does not queue the next one twice.
        Ok(next.commit().await?)
    }
}
