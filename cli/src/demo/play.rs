//! One demo game, through the use cases that the buttons call.

use anyhow::Result;
use ids::{GatheringId, InteractionId};
use jiff::Timestamp;
use league::{games, gatherings, proposals, results, start};
use rand::Rng;
use rules::{Actor, Decision, GameNumber, Report};
use screens::Post;

use super::{Demo, habits::Style, setting_up::id_at};

/// A game in progress, and who sits in it.
pub struct Table {
    pub number: GameNumber,
    style: &'static Style,
    pub players: Vec<Actor>,
}

impl Demo {
    /// Gathers the first of the `free` members, bans, starts, and gives everyone a nation.
    pub(super) async fn start(
        &mut self,
        at: Timestamp,
        style: &'static Style,
        free: &mut Vec<Actor>,
    ) -> Result<Table> {
        let players: Vec<_> = free.drain(..self.habits.table_size(style)?).collect();
        let (txn, id, host) = (self.past.at(at), GatheringId(id_at(at)), &players[0]);
        let kind = (style.mode.parse()?, self.habits.game_type()?);
        let gathering = gatherings::open(&txn, host, id, kind, Vec::new()).await?;
        let mut allowed = gathering.listed_nations();
        for player in &players {
            if player.id() != host.id() {
                gatherings::join_or_leave(&txn, player, id).await?;
            }
            for _ in 0..self.habits.dice.random_range(0..=gathering.mode.rules.bans) {
                let nation = self.habits.nation(&allowed)?;
                allowed.retain(|other| *other != nation);
                gatherings::toggle_ban(&txn, player, id, nation).await?;
            }
            gatherings::toggle_ready(&txn, player, id).await?;
        }

        let with_draft = self.habits.dice.random_ratio(style.drafts_in_ten, 10);
        let game = start::start(&txn, host, id, with_draft).await?;
        for player in &players {
            if with_draft {
                let offers = game.offers_to(player.id()).map_err(league::Error::from)?;
                games::pick(&txn, player, game.number, self.habits.nation(offers)?).await?;
            } else {
                let nation = self.habits.nation(&allowed)?;
                allowed.retain(|other| *other != nation);
                games::assign(&txn, player, game.number, player.id(), nation).await?;
            }
        }
        Ok(Table { number: game.number, style, players })
    }

    /// Returns the question that was asked and answered.
    pub(super) async fn substitute(
        &mut self,
        at: Timestamp,
        table: &mut Table,
        newcomer: Actor,
    ) -> Result<Post> {
        let (txn, id) = (self.past.at(at), InteractionId(id_at(at)));
        let out = std::mem::replace(&mut table.players[1], newcomer.clone());
        proposals::ask_substitute(&txn, &out, id, table.number, out.id(), newcomer.player.clone())
            .await?;
        let question = proposals::decide(&txn, &newcomer, id, Decision::Accepted).await?;
        Ok(question)
    }

    pub(super) async fn finish(&mut self, at: Timestamp, table: &Table) -> Result<()> {
        let txn = self.past.at(at);
        let winner = self.habits.winner(&table.players)?;
        let (victory, turns) = self.habits.victory(table.style)?;
        results::finish(
            &txn,
            &winner,
            table.number,
            Report { winner: winner.id(), victory, turns },
        )
        .await?;
        Ok(())
    }

    pub(super) async fn scrap(&mut self, at: Timestamp, table: &Table) -> Result<()> {
        let txn = self.past.at(at);
        league::ballots::scrap(&txn, &table.players[0], table.number, self.habits.mishap()).await?;
        Ok(())
    }
}
