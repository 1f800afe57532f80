//! An export with no league in it comes from the table that the site had before it joined the bot.
//! All that is worth keeping there is its Steam links.

use anstream::println;
use anyhow::Result;
use league::{League, steam};
use store::{Erased, Record, SteamAccount};

use super::Export;
use crate::progress::count;

/// Whatever the league knows of a player or an account is newer, and stays.
pub async fn add(league: &League, export: &mut Export) -> Result<()> {
    let (mut added, mut passed) = (0, 0);
    for row in export.rows.read()? {
        let row = row?;
        if row.kind != SteamAccount::KIND {
            continue;
        }
        let SteamAccount { player, steam_id, .. } = serde_json::from_str(&row.data)?;
        let link = league.transact(export.server, |txn| async move {
            let is_new = steam::id_of(&txn, player).await?.is_none()
                && steam::owner_of(&txn, steam_id).await?.is_none()
                && !steam::has_unlinked(&txn, player).await?
                && txn.get::<Erased>(player).await?.is_none();
            if is_new {
                steam::link(&txn, player, steam_id).await?;
            }
            Ok(is_new)
        });
        *(if link.await? { &mut added } else { &mut passed }) += 1;
    }
    let (added, server) = (count(added, "Steam link"), export.server);
    println!("Added {added} to server {server}, and passed over {passed} that it knows better.");
    Ok(())
}
