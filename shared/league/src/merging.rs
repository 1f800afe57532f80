//! Handing one player's games to another.

use rules::{GameIndex, Player, Refusal, Renaming};
use store::{Job, PendingRenaming, Txn};

use crate::{League, Result, catalogue, ledger::Rewrite, players, stats};

pub(crate) fn of(txn: &Txn, by: &Player, placeholder: &Player, member: &Player) -> Renaming {
    let (from, to, by) = (placeholder.id, member.clone(), Some(by.clone()));
    Renaming { from, to, at: txn.now(), season: None, by }
}

pub(crate) async fn rename_entries(rewrite: &mut Rewrite, renaming: &Renaming) -> Result<()> {
    let (txn, from, to) = (rewrite.txn().clone(), renaming.from, renaming.to.id);
    // The index has voided games, and the ledger those that an import has yet to list.
    let index = catalogue::whole(&txn, GameIndex::Of { player: from }).await?;
    if let Some(listing) = index.iter().find(|listing| listing.players.contains(&to)) {
        return Err(Refusal::PlayedTogether { game: listing.cursor.game }.into());
    }
    let mut seasons = rewrite.seasons.clone();
    seasons.retain(|season| renaming.season.is_none_or(|only| only == season.number));
    for season in stats::seasons_played(&txn, seasons, from).await? {
        for entry in rewrite.open(season.number).await?.1 {
            if entry.has(from) && entry.has(to) {
                return Err(Refusal::PlayedTogether { game: entry.game }.into());
            }
            renaming.apply_to_entry(entry, season.number);
        }
    }
    Ok(())
}

/// Renames in the ledger, together with what `also` stages. The games' rows follow.
pub(crate) async fn switch<F>(
    league: &League,
    mut rewrite: Rewrite,
    renaming: &Renaming,
    also: impl Fn(Txn) -> F,
) -> Result<bool>
where
    F: Future<Output = Result<bool>>,
{
    let (server, also) = (rewrite.txn().server(), &also);
    rename_entries(&mut rewrite, renaming).await?;
    let stage = |txn: Txn| async move {
        if !also(txn.clone()).await? {
            return Ok(false);
        }
        players::hand_over(&txn, renaming).await?;
        txn.overwrite(&PendingRenaming { renaming: renaming.clone(), after: None });
        txn.enqueue(Job::RefreshLeaderboard);
        Ok(true)
    };
    rewrite.replay().await?.switch(league, server, stage).await
}
