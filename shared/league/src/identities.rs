//! Who the server knows a save's players to be.

use ids::PlayerId;
use rules::{Fit, GameNumber, GameSaves, Known, PairedBy, SavedPlayer};
use store::{Job, Key, Nickname, Nicknames, Page, Record, SteamOwner, Txn};

use crate::{Result, catalogue, players, save_checks, sessions, steam};

/// A newer one takes the place of the oldest.
const NICKNAMES_PER_PLAYER: usize = 10;
/// A transaction holds 4 MB, and one game's saves can take 150 KB.
const GAMES_PER_ERASURE: usize = 25;

pub(crate) async fn known(txn: &Txn, saved: &[SavedPlayer]) -> Result<Known> {
    txn.load(keys_of(saved)).await?;
    let (mut by_steam_id, mut by_nickname) = (Vec::new(), Vec::new());
    for player in saved {
        if let Some(steam_id) = player.steam_id {
            by_steam_id.extend(steam::owner_of(txn, steam_id).await?.map(|id| (player.slot, id)));
        }
        if let Some(nickname) = player.nickname() {
            by_nickname
                .extend(txn.get::<Nickname>(nickname).await?.map(|n| (player.slot, n.player)));
        }
    }
    let members = by_steam_id.iter().chain(&by_nickname).map(|(_, id)| *id).collect();
    let mut names = players::named(txn, members).await?;
    // Someone who has linked Steam but never played has a name only in their sessions.
    for member in names.values_mut().filter(|member| member.name == member.id.to_string()) {
        if let Some(session) = sessions::all_of(txn, member.id).await?.pop() {
            *member = session.player;
        }
    }
    let named = |ids: Vec<(u8, PlayerId)>| {
        ids.into_iter().map(|(slot, id)| (slot, names[&id].clone())).collect()
    };
    Ok(Known { by_steam_id: named(by_steam_id), by_nickname: named(by_nickname) })
}

/// Remembers the pairs that are confirmed: those made by hand or, once the game is closed, all.
/// What the game has taught from a save that has turned out wrong is forgotten.
pub async fn remember(txn: &Txn, number: GameNumber) -> Result<()> {
    let (game, saves) = (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
    let trusted = saves.current().filter(|_| game.trusts(&saves));
    let wrong = saves.saves.iter().filter(|save| {
        save.fit != Fit::Whole || (trusted.is_none() && saves.current() == Some(*save))
    });
    let mut doubted = Vec::from_iter(wrong.flat_map(|save| save.facts.players.clone()));
    let is_borne_out = |it: &SavedPlayer| {
        trusted
            .iter()
            .flat_map(|save| &save.facts.players)
            .any(|own| (own.steam_id, &own.nick) == (it.steam_id, &it.nick))
    };
    doubted.retain(|player| !is_borne_out(player));
    unlearn(txn, number, &doubted).await?;

    let Some(save) = trusted else { return Ok(()) };
    let known = known(txn, &save.facts.players).await?;
    for found in saves.matches.iter().filter(|m| m.by == PairedBy::Hand || game.closed_at.is_some())
    {
        let Some((saved, seat)) =
            save.facts.player(found.slot).zip(saves.seat_of(&game, found.slot))
        else {
            continue;
        };
        let owner = known.by_steam_id.get(&found.slot).map(|owner| owner.id);
        // Of a seat's two players, only a Steam id tells which one a save shows.
        let player =
            owner.filter(|id| *id == seat.first_holder().player.id).unwrap_or(seat.player.id);
        if let Some(owner) = owner.filter(|id| found.by == PairedBy::Hand && !seat.is_of(*id)) {
            steam::note_shared(txn, [owner, player]);
        }
        let is_sure = owner.map_or(seat.starter.is_none(), |owner| owner == player);
        if !is_sure || !saved.is_person || !player.is_discord_user() {
            continue;
        }
        // What is known already is never replaced. That is why this waits for the closing: until
        // then, a wrong pair can be mended.
        if let Some(steam_id) =
            saved.steam_id.filter(|_| owner.is_none() && game.closed_at.is_some())
        {
            steam::learn(txn, player, steam_id, number).await?;
        }
        let holder = known.by_nickname.get(&found.slot).map(|holder| holder.id);
        let is_news = holder.is_none() || (holder != Some(player) && found.by != PairedBy::Nation);
        if let Some(nickname) = saved.nickname().filter(|_| is_news) {
            learn(txn, player, nickname, number).await?;
        }
    }
    Ok(())
}

/// Takes back what this game has taught of these players.
pub(crate) async fn unlearn(txn: &Txn, game: GameNumber, saved: &[SavedPlayer]) -> Result<()> {
    txn.load(keys_of(saved)).await?;
    for player in saved {
        if let Some(steam_id) = player.steam_id {
            steam::unlearn(txn, steam_id, game).await?;
        }
        if let Some(nickname) = player.nickname()
            && let Some(known) = txn.get::<Nickname>(nickname.clone()).await?
            && known.taught_by == Some(game)
        {
            strike_off(txn, known.player, &nickname).await?;
            txn.delete::<Nickname>(nickname);
            save_checks::later(txn);
        }
    }
    Ok(())
}

pub async fn nicknames_of(txn: &Txn, player: PlayerId) -> Result<Vec<String>> {
    Ok(txn.get::<Nicknames>(player).await?.map(|own| own.nicknames).unwrap_or_default())
}

/// For an erasure, and before their Steam account is unlinked.
pub async fn forget(txn: &Txn, player: PlayerId) -> Result<()> {
    let (steam_id, nicknames) =
        (steam::id_of(txn, player).await?, nicknames_of(txn, player).await?);
    for nickname in nicknames.clone() {
        release(txn, player, nickname).await?;
    }
    txn.enqueue(Job::EraseFromSaves { player: Some(player), steam_id, nicknames, after: None });
    txn.delete::<Nicknames>(player);
    // An unclosed game may be proposing them as a substitute.
    save_checks::later(txn);
    Ok(())
}

/// Goes through every game's saves, since one may show the player in a game that never seated them.
pub async fn erase(
    txn: &Txn,
    player: Option<PlayerId>,
    steam_id: Option<u64>,
    nicknames: &[String],
    after: Option<GameNumber>,
) -> Result<()> {
    let after = after.as_ref().map(GameSaves::sort_key);
    let page = Page { after, limit: Some(GAMES_PER_ERASURE), ..Page::default() };
    let games = txn.list::<GameSaves>(page).await?;
    for before in &games {
        let mut saves = before.clone();
        saves.erase(steam_id, nicknames);
        player.into_iter().for_each(|player| saves.forget(player));
        if saves != *before {
            txn.put(&saves);
        }
    }
    if let Some(last) = games.get(GAMES_PER_ERASURE - 1) {
        let (nicknames, after) = (nicknames.to_vec(), Some(last.game));
        txn.enqueue(Job::EraseFromSaves { player, steam_id, nicknames, after });
    }
    Ok(())
}

fn keys_of(saved: &[SavedPlayer]) -> Vec<Key> {
    let steam_ids = saved.iter().filter_map(|player| player.steam_id).map(SteamOwner::key);
    steam_ids.chain(saved.iter().filter_map(SavedPlayer::nickname).map(Nickname::key)).collect()
}

async fn strike_off(txn: &Txn, player: PlayerId, nickname: &str) -> Result<()> {
    let mut nicknames = nicknames_of(txn, player).await?;
    nicknames.retain(|known| known != nickname);
    txn.put(&Nicknames { player, nicknames });
    Ok(())
}

async fn learn(txn: &Txn, player: PlayerId, nickname: String, game: GameNumber) -> Result<()> {
    if let Some(Nickname { player: earlier, .. }) = txn.get(nickname.clone()).await? {
        strike_off(txn, earlier, &nickname).await?;
    }
    let mut nicknames = nicknames_of(txn, player).await?;
    nicknames.retain(|known| *known != nickname);
    if nicknames.len() >= NICKNAMES_PER_PLAYER {
        release(txn, player, nicknames.remove(0)).await?;
    }
    nicknames.push(nickname.clone());
    txn.put(&Nicknames { player, nicknames });
    txn.overwrite(&Nickname { nickname, player, taught_by: Some(game) });
    save_checks::later(txn);
    Ok(())
}

/// Unless someone else has been paired with it since.
async fn release(txn: &Txn, player: PlayerId, nickname: String) -> Result<()> {
    if txn.get::<Nickname>(nickname.clone()).await?.is_some_and(|known| known.player == player) {
        txn.delete::<Nickname>(nickname);
    }
    Ok(())
}
