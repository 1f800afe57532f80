//! Writing a game's list of saves.

use rules::{GameNumber, GameSaves};
use store::Txn;

use super::{files, matches};
use crate::{Result, catalogue, identities};

pub(super) async fn put(txn: &Txn, saves: &GameSaves) -> Result<()> {
    let before = catalogue::saves(txn, saves.game).await?;
    matches::relist(txn, &before, saves).await?;
    let hashes = before.saves.into_iter().map(|save| save.facts.hash);
    files::delete_later(txn, hashes.filter(|hash| saves.get(hash).is_none()).collect());
    txn.put(saves);
    Ok(())
}

/// Takes one step in removing the saves of a game that is to be deleted. False if none is left.
pub(crate) async fn remove_next(txn: &Txn, number: GameNumber) -> Result<bool> {
    let Some(mut saves) = txn.get::<GameSaves>(number).await? else { return Ok(false) };
    if let Some(save) = saves.saves.pop() {
        identities::unlearn(txn, number, &save.facts.players).await?;
        put(txn, &saves).await?;
    } else {
        txn.delete::<GameSaves>(number);
        txn.delete::<store::Unclosed>(number);
    }
    Ok(true)
}
