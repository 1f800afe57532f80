//! Keeping a game in step with its save, and closing it.

use jiff::Timestamp;
use rules::{Announcement, Game, GameNumber, GameSaves, Post, limits};
use store::{Job, Page, Record, Txn, Unclosed};

use super::memory;
use crate::{Result, catalogue, games};

const GAMES_PER_CHECK: usize = 25;

/// Part of every change to a game: matches its save again unless it is closed, and takes note.
pub(crate) async fn review(txn: &Txn, before: &Game, game: &mut Game) -> Result<()> {
    let Some(stored) = txn.get::<GameSaves>(game.number).await? else { return Ok(()) };
    let mut saves = stored.clone();
    let nations = |game: &Game| Vec::from_iter(game.slots.iter().map(|slot| slot.nation));
    let (picked, is_frozen) =
        (nations(before), game.closed_at.is_some() && game.result().is_some());
    // Nations that one save fills in can make another fit better.
    loop {
        if !is_frozen {
            saves.refit(game);
            match_afresh(txn, game, &mut saves).await?;
        }
        if !game.fill_nations(&mut saves) {
            break;
        }
    }
    game.take_note_of(&saves, txn.now());

    let number = game.number;
    if game.result().is_some() && before.result().is_some() && nations(game) != picked {
        txn.enqueue(Job::Refile { game: number });
    }
    let grounds = |game: &Game, saves: &GameSaves| (game.closed_at.is_some(), game.trusts(saves));
    let fits = |saves: &GameSaves| Vec::from_iter(saves.saves.iter().map(|save| save.fit));
    if grounds(game, &saves) != grounds(before, &stored) || fits(&saves) != fits(&stored) {
        txn.enqueue(Job::RememberPairs { game: number });
    }
    if !game.contradictions().is_empty() && game.contradictions() != before.contradictions() {
        let announcement = Announcement::Contradicted { game: Box::new(game.clone()) };
        txn.enqueue(Job::Announce { announcement });
    }
    let hash = saves.current().map(|save| save.facts.hash.clone());
    if let Some(hash) =
        hash.filter(|hash| game.may_show_save() && saves.charted.as_ref() != Some(hash))
    {
        saves.charted = Some(hash.clone());
        txn.enqueue(Job::PostScoreChart { game: number, hash });
    }
    if saves != stored {
        txn.put(&saves);
    }
    match (may_yet_close(before), may_yet_close(game)) {
        (false, true) => txn.overwrite(&Unclosed { game: number }),
        (true, false) => txn.delete::<Unclosed>(number),
        _ => {}
    }
    Ok(())
}

/// Works out who is who in the game's save, by what the server knows now.
pub(super) async fn match_afresh(txn: &Txn, game: &Game, saves: &mut GameSaves) -> Result<()> {
    let players = saves.current().map_or(&[][..], |save| &save.facts.players);
    saves.rematch(game, &memory::known(txn, players).await?);
    Ok(())
}

/// Something outside the games, such as a Steam link, may have matched their players. They are
/// looked at on the next ten-minute mark, which costs nothing while nothing is learned.
pub(crate) fn check_later(txn: &Txn) {
    let every = limits::CLOSING_CHECK.as_secs();
    let mark = Timestamp::from_second((txn.now().as_second() / every + 1) * every);
    txn.enqueue_once(Job::CheckSaves { after: None }, "check-saves", mark.unwrap_or(txn.now()));
}

/// The next games to [`recheck`]. It queues the job for those after them.
pub async fn check(txn: &Txn, after: Option<GameNumber>) -> Result<Vec<GameNumber>> {
    let after = after.as_ref().map(Unclosed::sort_key);
    let page = Page { after, limit: Some(GAMES_PER_CHECK), ..Page::default() };
    let games: Vec<_> =
        txn.list::<Unclosed>(page).await?.iter().map(|marker| marker.game).collect();
    if let Some(&last) = games.get(GAMES_PER_CHECK - 1) {
        txn.enqueue(Job::CheckSaves { after: Some(last) });
    }
    Ok(games)
}

/// Leaves the card alone unless the game has changed: a redraw wakes an archived thread.
pub async fn recheck(txn: &Txn, number: GameNumber) -> Result<()> {
    let (before, saves) = (games::get(txn, number).await?, super::of(txn, number).await?);
    let mut game = before.clone();
    review(txn, &before, &mut game).await?;
    if game != before || super::of(txn, number).await? != saves {
        catalogue::save(txn, Some(&before), &game).await?;
    }
    if game != before {
        txn.enqueue(Job::draw([Post::Game { number }]));
    }
    Ok(())
}

fn may_yet_close(game: &Game) -> bool {
    game.save.is_some() && game.closed_at.is_none() && !game.is_scrapped()
}
