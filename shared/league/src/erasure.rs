//! Erasing a player. Their seats stay under an anonymous name, so nobody else's rating moves.

use ids::{PlayerId, ServerId};
use rand::Rng;
use rules::{Cancelled, Conduct, GameIndex, Notified, Player, Refusal, Renaming, Suspension};
use store::{Creation, Erased, Job, Membership, Page, Txn};

use crate::{
    Error, League, Result, catalogue, gatherings, identities, ledger, merging, players, requests,
    seasons, sessions, steam, suspensions,
};

/// Refuses a player who is suspended, gathering or in an unfinished game.
pub async fn may_erase(txn: &Txn, player: PlayerId) -> Result<()> {
    suspensions::must_not_be_suspended(txn, player).await?;
    let cancelled = txn.list::<Cancelled>(Page::default()).await?.into_iter();
    let mut gatherings = gatherings::all(txn).await?;
    gatherings.extend(cancelled.filter(|it| txn.now() < it.until).map(|it| it.gathering));
    let is_gathering = gatherings.iter().any(|it| it.involves(player) || it.is_planned_by(player));
    let running = catalogue::running(txn, true, None).await?;
    let is_being_seated = requests::is_seating(txn, player).await?;
    if is_gathering
        || is_being_seated
        || running.iter().any(|game| game.everyone().any(|p| p.id == player))
    {
        return Err(Refusal::StillPlaying.into());
    }
    Ok(())
}

/// Unlinks Steam, signs the player out, and queues the erasure of their name and id from the games.
pub async fn ask(txn: &Txn, player: PlayerId) -> Result<()> {
    may_erase(txn, player).await?;
    identities::forget(txn, player).await?;
    steam::forget(txn, player).await?;
    sessions::end_all(txn, player).await?;
    if txn.get::<Conduct>(player).await?.is_some() {
        txn.delete::<Conduct>(player);
    }
    // DynamoDB can take days to drop a row that has expired.
    txn.delete::<Suspension>(player);
    txn.delete::<Creation>(player);
    txn.delete::<Notified>(player);
    txn.delete::<Membership>(player);
    let to = anonymous(PlayerId::anonymous(txn.rng().random()));
    let renaming = Renaming { from: player, to, at: txn.now(), season: None, by: None };
    txn.enqueue(Job::Erase { renaming });
    Ok(())
}

pub async fn erase(league: &League, server: ServerId, renaming: &Renaming) -> Result<()> {
    ledger::rewrite(league, server, |rewrite| async move {
        // Erasing takes the profile away.
        if players::profile(rewrite.txn(), renaming.from).await?.is_none() {
            return Ok(true);
        }
        let also = |txn: Txn| async move {
            let season = seasons::current(&txn).await?.number;
            txn.overwrite(&Erased { player: renaming.from, season, anonymous: renaming.to.id });
            // A game that started since they asked found their profile, and so welcomed nobody back.
            let newest =
                catalogue::newest(&txn, GameIndex::Of { player: renaming.from }, 1).await?;
            for game in newest.iter().filter(|game| game.started_at > renaming.at) {
                let players = game.everyone().filter(|p| p.id == renaming.from).cloned().collect();
                txn.enqueue(Job::Introduce { players });
            }
            Ok(true)
        };
        merging::switch(league, rewrite, renaming, also).await
    })
    .await
}

/// Gives a player who takes a seat again the games that they erased from this season.
pub async fn welcome_back(league: &League, server: ServerId, player: &Player) -> Result<()> {
    if league.begin(server).get::<Erased>(player.id).await?.is_none() {
        return Ok(());
    }
    ledger::rewrite(league, server, |rewrite| async move {
        let txn = rewrite.txn();
        let current = seasons::current(txn).await?.number;
        let erased = txn.get::<Erased>(player.id).await?.filter(|e| e.season == current);
        let Some(Erased { anonymous: from, .. }) = erased else { return Ok(true) };
        let (to, at, season) = (player.clone(), txn.now(), Some(current));
        let also = |txn: Txn| async move {
            txn.delete::<Erased>(player.id);
            Ok(true)
        };
        let renaming = Renaming { from, to, at, season, by: None };
        match merging::switch(league, rewrite, &renaming, also).await {
            // A moderator has put them in a game that they had played, and nobody has two seats.
            Err(Error::Refused(Refusal::PlayedTogether { .. })) => Ok(true),
            switched => switched,
        }
    })
    .await
}

/// The name that the player's games of this season stand under, if they have erased them.
pub async fn alias(txn: &Txn, player: PlayerId) -> Result<Option<Player>> {
    Ok(txn.get::<Erased>(player).await?.map(|erased| anonymous(erased.anonymous)))
}

/// Drops the last tie between erased players and their games, once their season has ended.
pub async fn forget(league: &League, server: ServerId) -> Result<()> {
    let txn = league.begin(server);
    let erased = txn.list::<Erased>(Page::default()).await?;
    let current = seasons::current(&txn).await?.number;
    erased.iter().filter(|e| e.season != current).for_each(|e| txn.delete::<Erased>(e.player));
    Ok(txn.write_in_bulk().await?)
}

fn anonymous(id: PlayerId) -> Player {
    Player { id, name: format!("Anonymous {:04X}", id.0 & 0xffff) }
}
