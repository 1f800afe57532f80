//! Voiding all of a player's games of a season. They can be more than a transaction holds, so their
//! rows are voided one by one, and the ledger drops them all in the switch that follows.

use std::collections::BTreeSet;

use ids::{PlayerId, ServerId};
use rules::{Game, GameIndex, GameNumber, Player};

use crate::{
    League, Result, catalogue,
    ledger::Rewrite,
    write_game::{Cause, write_game},
};

/// Takes the games that the player had any part in out of the season's results. It names them,
/// and those whose result waits.
pub(crate) async fn drop_entries(
    rewrite: &mut Rewrite,
    season: u32,
    player: PlayerId,
) -> Result<Vec<GameNumber>> {
    let listed = catalogue::whole(rewrite.txn(), GameIndex::Of { player }).await?;
    let listed = BTreeSet::from_iter(listed.iter().map(|it| it.cursor.game));
    let mut waiting = catalogue::running(rewrite.txn(), false, None).await?;
    waiting.retain(|game| {
        listed.contains(&game.number)
            && game.waiting_result().is_some_and(|(_, it)| it.season == season)
    });
    let (_, entries) = rewrite.open(season).await?;
    let dropped = entries.extract_if(.., |entry| entry.has(player) || listed.contains(&entry.game));
    Ok(dropped.map(|entry| entry.game).chain(waiting.iter().map(|game| game.number)).collect())
}

/// Passes over those that have no result any more.
pub(crate) async fn void_rows(
    league: &League,
    server: ServerId,
    games: &[GameNumber],
    (by, reason): (&Player, &str),
) -> Result<()> {
    for &number in games {
        let void = |txn: store::Txn| async move {
            let before =
                txn.get::<Game>(number).await?.filter(|game| game.as_reported().result().is_some());
            let Some(before) = before else { return Ok(()) };
            let mut game = before.clone();
            game.purge(by, reason, txn.now())?;
            write_game(&txn, Some(&before), &mut game, Cause::Result).await
        };
        league.transact(server, void).await?;
    }
    Ok(())
}
