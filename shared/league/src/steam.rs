//! Whose Steam account is whose. Each player has at most one, and each account one player.

use ids::PlayerId;
use store::{Record, SteamAccount, SteamOwner, Txn};

use crate::Result;

pub async fn id_of(txn: &Txn, player: PlayerId) -> Result<Option<u64>> {
    Ok(txn.get::<SteamAccount>(player).await?.map(|account| account.steam_id))
}

/// The Steam ids that are known among these players.
pub async fn ids_of(txn: &Txn, players: &[PlayerId]) -> Result<Vec<u64>> {
    txn.load(players.iter().copied().map(SteamAccount::key).collect::<Vec<_>>()).await?;
    let mut known = Vec::new();
    for &player in players {
        known.extend(id_of(txn, player).await?);
    }
    Ok(known)
}

pub async fn owner_of(txn: &Txn, steam_id: u64) -> Result<Option<PlayerId>> {
    Ok(txn.get::<SteamOwner>(steam_id).await?.map(|owner| owner.0.player))
}

/// For a player whom Steam has vouched for, so the account leaves whoever had it before.
pub async fn link(txn: &Txn, player: PlayerId, steam_id: u64) -> Result<()> {
    if let Some(earlier) = owner_of(txn, steam_id).await? {
        unlink(txn, earlier).await?;
    }
    unlink(txn, player).await?;
    let account = SteamAccount { player, steam_id };
    txn.put(&account);
    txn.put(&SteamOwner(account));
    crate::saves::check_later(txn);
    Ok(())
}

pub async fn unlink(txn: &Txn, player: PlayerId) -> Result<()> {
    if let Some(steam_id) = id_of(txn, player).await? {
        txn.delete::<SteamAccount>(player);
        txn.delete::<SteamOwner>(steam_id);
    }
    Ok(())
}
