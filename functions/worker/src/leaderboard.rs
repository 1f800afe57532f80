use std::time::Duration;

use discord_rest::Error;
use league::{erasure, seasons, standings};
use rules::{Leaderboard, Player, Season, Standing, limits::LEADERBOARD_PLAYERS};
use store::{Record, Txn};

use crate::{
    run::{Run, Scene},
    setback::Result,
};

/// A retry would start the look-ups over, so a short rate limit is sat out.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const LARGEST_PAGE: usize = 500;

impl Run<'_> {
    pub async fn refresh_leaderboard(&self) -> Result {
        let txn = self.scene(vec![Leaderboard::key(())]).await?.txn;
        if txn.get::<Leaderboard>(()).await?.is_none() {
            return Ok(());
        }
        let top = self.top(&txn, &seasons::current(&txn).await?).await?;
        let (top, as_of) = (&top, txn.now());
        self.transact(|txn| async move { standings::fill_leaderboard(&txn, top, as_of).await })
            .await
    }

    /// The final table goes beside the leaderboard or, without one, to the history channel.
    pub async fn close_season(&self, number: u32) -> Result {
        erasure::forget(self.league, self.server).await?;
        let scene = self.scene(vec![Leaderboard::key(())]).await?;
        let Scene { txn, settings, .. } = &scene;
        let channel = txn.get::<Leaderboard>(()).await?.map(|board| board.channel);
        let channel = channel.or(settings.history_channel).or(settings.gathering_channel);
        let Some((channel, season)) = channel.zip(seasons::get(txn, number).await?) else {
            return Ok(());
        };
        let table = scene.cards().final_table(&season, &self.top(txn, &season).await?);
        self.send_once(channel, &table).await
    }

    async fn top(&self, txn: &Txn, season: &Season) -> Result<Vec<Standing>> {
        let (mut top, mut after, mut wanted) = (Vec::<Standing>::new(), None, LEADERBOARD_PLAYERS);
        while top.len() < LEADERBOARD_PLAYERS {
            let (page, next) = standings::ladder(txn, season, after, wanted).await?;
            for standing in page {
                // A finish between two pages can move a player from one to the other.
                if top.len() < LEADERBOARD_PLAYERS
                    && top.iter().all(|listed| listed.player.id != standing.player.id)
                {
                    let member = self.still_here(&standing.player).await?;
                    top.extend(member.map(|player| Standing { player, ..standing }));
                }
            }
            let Some(next) = next else { break };
            // An imported season can have hundreds of names that are nobody's yet.
            (after, wanted) = (Some(next), (wanted * 2).min(LARGEST_PAGE));
        }
        Ok(top)
    }

    /// The player under their present name, unless they have left the server.
    async fn still_here(&self, player: &Player) -> Result<Option<Player>> {
        if !player.id.is_discord_user() {
            return Ok(None);
        }
        let mut member = self.discord.member(self.server, player.id).await;
        if let Err(Error::RateLimited { wait }) = member
            && wait <= LONGEST_PAUSE
        {
            tokio::time::sleep(wait).await;
            member = self.discord.member(self.server, player.id).await;
        }
        Ok(member?.map(|member| Player { id: player.id, name: member.name().to_owned() }))
    }
}
