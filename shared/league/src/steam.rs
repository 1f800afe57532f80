//! Whose Steam account is whose. Each player has at most one, and each account one player.

use ids::PlayerId;
use rules::GameNumber;
use store::{Page, Record, SharedSteam, SteamAccount, SteamOwner, Txn, Unlinked};

use crate::{Result, save_checks};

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
        drop_account(txn, earlier).await?;
        note_shared(txn, [earlier, player]);
    }
    drop_account(txn, player).await?;
    txn.delete::<Unlinked>(player);
    store(txn, SteamAccount { player, steam_id, taught_by: None });
    Ok(())
}

/// It holds until the player links an account themselves.
pub async fn unlink(txn: &Txn, player: PlayerId) -> Result<()> {
    txn.overwrite(&Unlinked { player });
    drop_account(txn, player).await
}

pub async fn has_unlinked(txn: &Txn, player: PlayerId) -> Result<bool> {
    Ok(txn.get::<Unlinked>(player).await?.is_some())
}

/// For an erasure.
pub(crate) async fn forget(txn: &Txn, player: PlayerId) -> Result<()> {
    let shared = txn.list::<SharedSteam>(Page::default()).await?;
    shared
        .iter()
        .filter(|it| it.members.contains(&player))
        .for_each(|it| txn.delete::<SharedSteam>(it.members));
    txn.delete::<Unlinked>(player);
    drop_account(txn, player).await
}

/// From a game's save, for an account that nobody has.
pub(crate) async fn learn(
    txn: &Txn,
    player: PlayerId,
    steam_id: u64,
    game: GameNumber,
) -> Result<()> {
    txn.load([SteamAccount::key(player), Unlinked::key(player)]).await?;
    if id_of(txn, player).await?.is_none() && !has_unlinked(txn, player).await? {
        store(txn, SteamAccount { player, steam_id, taught_by: Some(game) });
    }
    Ok(())
}

pub(crate) async fn unlearn(txn: &Txn, steam_id: u64, game: GameNumber) -> Result<()> {
    if let Some(SteamOwner(account)) = txn.get(steam_id).await?
        && account.taught_by == Some(game)
    {
        txn.delete::<SteamAccount>(account.player);
        txn.delete::<SteamOwner>(steam_id);
        save_checks::later(txn);
    }
    Ok(())
}

/// For the moderators' queue.
pub(crate) fn note_shared(txn: &Txn, mut members: [PlayerId; 2]) {
    members.sort();
    if members[0] != members[1] {
        txn.overwrite(&SharedSteam { members, until: txn.now() + rules::limits::MONTH });
    }
}

fn store(txn: &Txn, account: SteamAccount) {
    txn.put(&account);
    txn.put(&SteamOwner(account));
    save_checks::later(txn);
}

async fn drop_account(txn: &Txn, player: PlayerId) -> Result<()> {
    if let Some(steam_id) = id_of(txn, player).await? {
        txn.delete::<SteamAccount>(player);
        txn.delete::<SteamOwner>(steam_id);
        save_checks::later(txn);
    }
    Ok(())
}
