use std::time::Duration;

use discord_rest::Error;
use league::{boards, players, seasons, standings};
use rules::{ModeKey, Player, Profile, Season, Standing};
use screens::limits::LEADERBOARD_PLAYERS;
use store::{Record, Txn};

use crate::{error::Result, run::Run};

/// A retry would start the look-ups over, so a short rate limit is sat out.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const LARGEST_PAGE: usize = 500;

impl Run<'_> {
    pub async fn refresh_leaderboard(&self) -> Result {
        for board in standings::leaderboards(&self.scene(Vec::new()).await?.txn).await? {
            self.refresh(board.mode).await?;
        }
        Ok(())
    }

    async fn refresh(&self, mode: ModeKey) -> Result {
        let txn = self.league.begin(self.server);
        let top =
            self.top(&txn, (&seasons::current(&txn).await?, mode), LEADERBOARD_PLAYERS).await?;
        let (top, as_of) = (&top, txn.now());
        self.transact(|txn| async move {
            txn.load(top.iter().map(|it| Profile::key(it.player.id)).collect::<Vec<_>>()).await?;
            for standing in top {
                players::rename_later(&txn, &standing.player).await?;
            }
            standings::fill_leaderboard(&txn, mode, top, as_of).await
        })
        .await
    }

    /// The best of a board who are still on the server.
    pub async fn top(
        &self,
        txn: &Txn,
        (season, mode): (&Season, ModeKey),
        most: usize,
    ) -> Result<Vec<Standing>> {
        let (mut top, mut after, mut wanted) = (Vec::<Standing>::new(), None, most);
        let board = boards::board(txn, season, mode).await?;

        while top.len() < most {
            let (page, next) = standings::ladder(txn, season, mode, after, wanted).await?;
            for standing in page {
                // A finish between two pages can move a player from one to the other.
                if top.len() < most
                    && board.shows(&standing)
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
