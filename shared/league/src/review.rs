//! Keeping a game in step with its save, and closing it.

use rules::{Game, GameSaves};
use screens::Announcement;
use store::{Job, Txn, Unclosed};

use crate::{Result, identities};

/// Part of every change to a game: matches its save again unless it is closed, and takes note.
pub(crate) async fn review(txn: &Txn, before: &Game, game: &mut Game) -> Result<()> {
    let Some(stored) = txn.get::<GameSaves>(game.number).await? else { return Ok(()) };
    let mut saves = stored.clone();
    let is_frozen = game.closed_at.is_some() && game.result().is_some();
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
    game.heed_losers_save(&saves, txn.now());

    let number = game.number;

    let grounds = |game: &Game, saves: &GameSaves| (game.closed_at.is_some(), game.trusts(saves));
    let fits = |saves: &GameSaves| Vec::from_iter(saves.saves.iter().map(|save| save.fit));
    if grounds(game, &saves) != grounds(before, &stored) || fits(&saves) != fits(&stored) {
        txn.enqueue(Job::RememberPairs { game: number });
    }
    if !game.contradictions().is_empty() && game.contradictions() != before.contradictions() {
        let announcement = Announcement::Contradicted { game: Box::new(game.clone()) };
        txn.enqueue(Job::Announce { announcement });
    }
    let hash = saves.current().filter(|_| game.may_show_save()).map(|save| save.facts.hash.clone());
    match hash.clone().filter(|_| hash != saves.recapped) {
        Some(hash) => txn.enqueue(Job::PostRecap { game: number, hash }),
        None if saves.recapped.is_some()
            && (hash.is_none()
                || saves.matches != stored.matches
                || has_other_recap(before, game)) =>
        {
            txn.enqueue(Job::MendRecap { game: number });
        }
        None => {}
    }
    saves.recapped = hash;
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
pub(crate) async fn match_afresh(txn: &Txn, game: &Game, saves: &mut GameSaves) -> Result<()> {
    let players = saves.current().map_or(&[][..], |save| &save.facts.players);
    saves.match_players(game, &identities::known(txn, players).await?);
    Ok(())
}

fn may_yet_close(game: &Game) -> bool {
    game.save.is_some() && game.closed_at.is_none() && !game.is_scrapped()
}

/// Whether the game's part of its recap differs.
pub(crate) fn has_other_recap(before: &Game, game: &Game) -> bool {
    let told = |game: &Game| {
        let seats =
            Vec::from_iter(game.slots.iter().map(|slot| (slot.seat.player.clone(), slot.nation)));
        (game.outcome(), game.is_scrapped(), seats, game.contradictions().to_vec())
    };
    game.save.is_some() && told(before) != told(game)
}
