//! Bringing the games' rows in step with the ledger after a switch, a transaction at a time.

use ids::ServerId;
use rules::{Entry, Game, GameIndex, GameNumber, GameSaves, Listing, Player, Profile, Refusal};
use screens::Post;
use store::{CatchUp, Job, Page, PendingRenaming, Record, ResultsPage, Stale, Txn};

use super::rows::read;
use crate::{
    League, Result, catalogue, players, seasons,
    write_game::{Cause, write_game},
};

/// At most: a game's row and marks, and one more for each of its listings.
const ROWS_PER_GAME: usize = 5;
/// A profile, and its names.
const ROWS_PER_NEWCOMER: usize = 4;
/// More than one step has room for, if they are new.
const GAMES_PER_STEP: usize = 12;

/// A transaction holds 4 MB, and a game with its saves can take over 200 KB.
const RENAMED_PER_STEP: usize = 4;

/// Takes one step, and returns how many games it went through: `None` once nothing is left to do.
/// Any number of callers may take steps at once.
pub async fn catch_up(league: &League, server: ServerId) -> Result<Option<u32>> {
    league
        .transact(server, |txn| async move {
            match first::<CatchUp>(&txn).await? {
                Some(cursor) => copy_changes(&txn, cursor).await.map(Some),
                None => rename(&txn).await,
            }
        })
        .await
}

pub(super) async fn catch_up_renamings(league: &League, server: ServerId) -> Result<()> {
    while league.transact(server, |txn| async move { rename(&txn).await }).await?.is_some() {}
    Ok(())
}

/// Some of the games whose cards are out of date, newest first.
pub async fn take_stale(txn: &Txn, limit: usize) -> Result<Vec<GameNumber>> {
    let newest = Page { limit: Some(limit), backwards: true, ..Page::default() };
    let stale: Vec<_> = txn.list::<Stale>(newest).await?.into_iter().map(|s| s.game).collect();
    stale.iter().for_each(|game| txn.delete::<Stale>(*game));
    Ok(stale)
}

async fn copy_changes(txn: &Txn, mut cursor: CatchUp) -> Result<u32> {
    let page =
        read::<ResultsPage>(txn, (cursor.generation, cursor.next / ResultsPage::ENTRIES)).await?;
    let entries = page.map(|page| page.entries).unwrap_or_default();
    let entries = entries.get((cursor.next % ResultsPage::ENTRIES) as usize..).unwrap_or_default();
    if entries.is_empty() {
        txn.delete::<CatchUp>(cursor.season);
        txn.enqueue(Job::RedrawStale);
        txn.enqueue(Job::draw([Post::Panel]));
        return Ok(0);
    }
    txn.load(entries.iter().map(|entry| Game::key(entry.game)).collect::<Vec<_>>()).await?;
    let Some(season) = seasons::get(txn, cursor.season).await? else {
        // An undo has removed it since the cursor was read.
        return Err(store::Error::Conflict.into());
    };
    let from = cursor.next;
    for entry in entries {
        let before = txn.get::<Game>(entry.game).await?;
        let newcomers =
            if before.is_none() { newcomers(txn, entries, entry).await? } else { vec![] };
        // Those of one game can take more than one step.
        let fitting = newcomers.len().min(txn.room().saturating_sub(1) / ROWS_PER_NEWCOMER);
        for player in &newcomers[..fitting] {
            players::introduce(txn, player).await?;
        }
        let quitters = entry.parts.iter().filter(|part| part.quit).count();
        if fitting < newcomers.len() || txn.room() < ROWS_PER_GAME + entry.parts.len() + quitters {
            break;
        }
        let mut game =
            before.clone().or_else(|| entry.to_game(&season)).ok_or(Refusal::GameNotFound)?;
        let (system, earlier) = (season.rating_of(entry.mode), game.mode.rating);
        if game.copy_changes(system, &entry.changes) || before.is_none() {
            write_game(txn, before.as_ref(), &mut game, Cause::Copy).await?;
        }
        // A quit that was marked meanwhile, as one that moves nothing.
        if system != earlier && Entry::of(&game).is_some_and(|own| own.parts != entry.parts) {
            txn.enqueue(Job::Reenter { game: game.number });
        }
        cursor.next += 1;
    }
    txn.put(&cursor);
    Ok(cursor.next - from)
}

/// The players of an imported game who have no profile yet.
async fn newcomers<'a>(txn: &Txn, page: &[Entry], entry: &'a Entry) -> Result<Vec<&'a Player>> {
    // One round trip serves all the games that fit in this step.
    let soon = page.iter().take(GAMES_PER_STEP).flat_map(Entry::players);
    txn.load(soon.map(Profile::key).collect::<Vec<_>>()).await?;
    let mut newcomers = Vec::new();
    for part in &entry.parts {
        if players::profile(txn, part.player.id).await?.is_none() {
            newcomers.push(&part.player);
        }
    }
    Ok(newcomers)
}

async fn rename(txn: &Txn) -> Result<Option<u32>> {
    let Some(mut pending) = first::<PendingRenaming>(txn).await? else { return Ok(None) };
    let index = GameIndex::Of { player: pending.renaming.from };
    let page = Page::of_index(index, pending.after, RENAMED_PER_STEP);
    let listings = txn.list::<Listing>(page).await?;
    let mut renamed = 0;
    for listing in &listings {
        // The two indexes of the server and each player's, the one that the game leaves, two profiles and a job.
        if txn.room() < ROWS_PER_GAME + listing.players.len() + 6 {
            break;
        }
        renamed += 1;
        let before = catalogue::game(txn, listing.cursor.game).await?;
        let mut game = before.clone();
        pending.renaming.apply_to_game(&mut game);
        if game != before {
            write_game(txn, Some(&before), &mut game, Cause::Copy).await?;
            if pending.renaming.to.id.is_placeholder() {
                players::count_quits(txn, Some(&before), Some(&game)).await?;
            }
            if let Some(mut saves) = txn.get::<GameSaves>(game.number).await? {
                pending.renaming.apply_to_saves(&mut saves, &before);
                txn.put(&saves);
            }
        }
        pending.after = Some(listing.cursor);
    }
    if listings.is_empty() {
        txn.delete::<PendingRenaming>(pending.id());
        txn.enqueue(Job::RedrawStale);
        txn.enqueue(Job::draw([Post::Panel]));
    } else {
        txn.put(&pending);
    }
    Ok(Some(renamed))
}

async fn first<T: Record>(txn: &Txn) -> Result<Option<T>> {
    Ok(txn.list(Page { limit: Some(1), ..Page::default() }).await?.pop())
}
