//! Keeping the stars on open cards, and the rank roles, in step with the ratings.

use ids::PlayerId;
use league::{catalogue, games, gatherings};
use store::Job;

use crate::{error::Result, run::Run};

impl Run<'_> {
    /// Of these players or, without any, of everyone.
    async fn update_stars(&self, only: Option<&[PlayerId]>) -> Result {
        let concerned = |mut players: Vec<PlayerId>| {
            players.retain(|player| only.is_none_or(|only| only.contains(player)));
            Some(players).filter(|players| !players.is_empty())
        };
        for gathering in gatherings::all(&self.league.begin(self.server)).await? {
            let players = gathering.participants.iter().map(|p| p.player.id).collect();
            let (id, Some(players)) = (gathering.id, &concerned(players)) else { continue };
            self.transact(|txn| async move { gatherings::update_stars(&txn, id, players).await })
                .await?;
        }
        for game in catalogue::running(&self.league.begin(self.server), true, None).await? {
            let players = game.everyone().map(|player| player.id).collect();
            let (number, Some(players)) = (game.number, &concerned(players)) else { continue };
            self.transact(|txn| async move { games::update_stars(&txn, number, players).await })
                .await?;
        }
        Ok(())
    }

    pub async fn follow_ratings(&self, ranks: &[PlayerId], stars: Option<&[PlayerId]>) -> Result {
        if !ranks.is_empty() && self.scene(Vec::new()).await?.settings.has_rank_roles() {
            let (txn, give) = (self.league.begin(self.server), |player| Job::GiveRankRole {
                player,
                retired: Vec::new(),
            });
            ranks.iter().for_each(|&player| txn.enqueue(give(player)));
            txn.write_in_bulk().await?;
        }
        self.update_stars(stars).await
    }
}
