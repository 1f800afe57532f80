//! A game's saves: taking them in, and what players and moderators decide about them.

pub mod facts;
pub mod files;
pub(crate) mod list;
mod matches;
pub mod sent;
pub(crate) mod withholding;

use ids::{InteractionId, PlayerId, UploadId};
use jiff::Timestamp;

use list::put;
use rand::Rng;

use rules::{
    AcceptedSave, Actor, Attempts, Audit, Correction, Game, GameNumber, GameSaves, Judgement,
    PairedBy, Refusal, Rights, Ruling, SaveFacts, SavedPlayer, Submission,
};
use store::{Job, Txn};
pub use withholding::{running_game_of, withheld_for};

use crate::{
    Result, catalogue, corrections, games, identities, requests, review,
    write_game::{Cause, change_game, write_game},
};

/// When the player may upload to this game again, if that is not now.
pub async fn next_upload_at(
    txn: &Txn,
    game: GameNumber,
    player: PlayerId,
) -> Result<Option<Timestamp>> {
    Ok(txn.get::<Attempts>((game, player)).await?.and_then(|attempts| attempts.next_at(txn.now())))
}

/// Accepts a submission's file or refuses it. The first judgement stands. `None` if there is no
/// such submission.
pub async fn judge(txn: &Txn, upload: UploadId, facts: SaveFacts) -> Result<Option<Judgement>> {
    let Some(submission) = txn.get::<Submission>(upload).await? else { return Ok(None) };
    if submission.judgement.is_some() {
        return Ok(submission.judgement);
    }
    let (game, mut saves) = (
        catalogue::game(txn, submission.game).await?,
        catalogue::saves(txn, submission.game).await?,
    );
    let rights = if submission.is_moderator { Rights::Moderator } else { Rights::Member };
    let actor = Actor::new(submission.by.clone(), rights);
    let judgement = if saves.get(&facts.hash).is_none() && game.may_send_save(&actor).is_err() {
        Judgement::TooLate
    } else {
        // Leagues do replay one start file, which takes a moderator.
        let rivals = matches::games_with(txn, &facts, Some(game.number)).await?;
        let rivals = if actor.is_moderator() { &[][..] } else { &rivals };
        saves.judge(&game, AcceptedSave::new(facts, actor.player, txn.now()), rivals)
    };
    if let Judgement::Accepted { .. } = judgement {
        store(txn, &saves).await?;
    }
    txn.put(&Submission { judgement: Some(judgement.clone()), ..submission });
    Ok(Some(judgement))
}

/// Makes this the game's save or, with `None`, the one with the highest turn again.
pub async fn choose(txn: &Txn, actor: &Actor, game: GameNumber, hash: Option<&str>) -> Result<()> {
    let (_, mut saves) = open(txn, actor, game).await?;
    saves.choose(hash)?;
    start_over(txn, saves, |_| Ok(())).await.map(drop)
}

/// Says by hand who the players of the save `hash` are: each slot's seat, by whoever started it.
/// A pair that stands already is left as it is, and so is its proposed substitution.
pub async fn pair(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    hash: &str,
    pairs: &[(u8, Option<PlayerId>)],
) -> Result<()> {
    let (game, mut saves) = open(txn, actor, number).await?;
    if saves.current().is_none_or(|save| save.facts.hash != hash) {
        return Err(Refusal::NoSuchSave.into());
    }
    let mut undone = Vec::new();
    for (index, &(slot, seat)) in pairs.iter().enumerate() {
        if seat.is_some() && pairs[..index].iter().any(|(_, earlier)| *earlier == seat) {
            return Err(Refusal::SeatPairedTwice.into());
        }
        let standing = saves.match_of(slot).map(|found| (found.seat, found.by));
        if standing.is_none_or(|(was, _)| was != seat) {
            saves.pair(&game, slot, seat)?;
            let nation = saves.current().and_then(|save| save.facts.player(slot)?.nation);
            let wrong = standing.filter(|(_, by)| *by != PairedBy::Nation);
            undone.extend(wrong.map(|(was, _)| (was, nation)));
        }
    }
    txn.enqueue(Job::RememberPairs { game: number });
    txn.put(&saves);
    // A wrong pair may have filled in a wrong nation. The new pairs fill it in again.
    let unfill = |game: &mut Game| {
        let may_change = game.is_in_progress();
        for slot in game.slots.iter_mut().filter(|_| may_change) {
            if undone.contains(&(Some(slot.seat.first_holder().player.id), slot.nation)) {
                slot.nation = None;
            }
        }
        Ok(())
    };
    change_game(txn, number, unfill).await.map(drop)
}

/// Hands the seat to the member whom the save shows in it. A finished game is re-rated by a job.
pub async fn confirm_substitution(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    slot: u8,
) -> Result<()> {
    let (game, mut saves) = open(txn, actor, number).await?;
    let (out, newcomer) = saves.proposal(&game, slot)?;
    // Since it was proposed, they may have erased their data or given up the Steam account.
    review::match_afresh(txn, &game, &mut saves).await?;
    if saves.proposal(&game, slot)?.1.id != newcomer.id {
        return Err(Refusal::ProposalClosed.into());
    }
    if !game.trusts(&saves) {
        return Err(Refusal::SaveInDoubt.into());
    }
    if game.is_in_progress() {
        let ruling = Ruling::Substituted {
            out: games::seated(&game, out)?,
            newcomer: newcomer.clone(),
            from_save: true,
        };
        let game = games::hand_over(txn, number, out, newcomer).await?;
        let audit = Audit { by: actor.player.clone(), at: txn.now(), reason: None, ruling };
        return corrections::announce(txn, &game, audit).await;
    }
    let id = InteractionId(txn.rng().random());
    let late = Correction::Substitute { out, newcomer, from_save: true };
    requests::carry_out_now(txn, actor, id, &game, late).await
}

pub async fn reject_substitution(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    slot: u8,
) -> Result<()> {
    let (game, mut saves) = open(txn, actor, number).await?;
    saves.rejected.push(saves.proposal(&game, slot)?.1.id);
    store(txn, &saves).await
}

/// A moderator drops the game's save, even from a closed game. Returns its turn.
pub async fn detach(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<u32> {
    actor.must_moderate()?;
    let saves = catalogue::saves(txn, number).await?;
    take_back(txn, actor, number, &saves.foremost().ok_or(Refusal::NoSuchSave)?.facts.hash, reason)
        .await
}

/// Drops a save with all that it has taught, and returns its turn. A moderator's doing so is a ruling.
pub async fn take_back(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    hash: &str,
    reason: &str,
) -> Result<u32> {
    let (game, mut saves) =
        (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
    saves.may_take_back(&game, actor, hash)?;
    let was_games_save = saves.current().is_some_and(|save| save.facts.hash == hash);
    let SaveFacts { turn, players, .. } = saves.remove(hash)?.facts;
    identities::unlearn(txn, number, &players).await?;
    // The saves that are left teach again whatever they bear out.
    txn.enqueue(Job::RememberPairs { game: number });
    let note = |game: &mut Game| {
        game.closed_at = game.closed_at.filter(|_| !was_games_save);
        let by_moderator = actor
            .is_moderator()
            .then(|| game.note_detached(&actor.player, turn, reason, txn.now()));
        by_moderator.transpose()
    };
    if let (game, Some(audit)) = start_over(txn, saves, note).await? {
        corrections::announce(txn, &game, audit).await?;
    }
    Ok(turn)
}

/// Matches the game's save again, by what the server knows now.
pub async fn recheck(txn: &Txn, number: GameNumber) -> Result<()> {
    let before = catalogue::game(txn, number).await?;
    write_game(txn, Some(&before), &mut before.clone(), Cause::Recheck).await
}

/// Gives saves that an earlier release accepted the facts that it did not note.
pub async fn complete(txn: &Txn, number: GameNumber, read: &[SaveFacts]) -> Result<()> {
    let mut saves = catalogue::saves(txn, number).await?;
    for AcceptedSave { facts, .. } in &mut saves.saves {
        if let Some(read) = read.iter().find(|read| read.hash == facts.hash) {
            // An erasure may have taken names and ids out of these.
            let players = facts.players.iter().zip(&read.players).map(|(known, read)| {
                SavedPlayer { nick: known.nick.clone(), steam_id: known.steam_id, ..read.clone() }
            });
            *facts = SaveFacts { players: players.collect(), ..read.clone() };
        }
    }
    matches::relist(txn, &GameSaves::none(number), &saves).await?;
    txn.put(&saves);
    recheck(txn, number).await
}

/// Whether the thread is still to have the recap of the save `hash`. If the game has been
/// reopened, its next ending asks for it again.
pub async fn is_recap_due(txn: &Txn, number: GameNumber, hash: &str) -> Result<bool> {
    let (game, saves) = (catalogue::game(txn, number).await?, catalogue::saves(txn, number).await?);
    let is_due = game.may_show_save() && saves.current().is_some_and(|s| s.facts.hash == hash);
    if !is_due && saves.recapped.as_deref() == Some(hash) {
        txn.put(&GameSaves { recapped: None, ..saves });
    }
    Ok(is_due)
}

async fn open(txn: &Txn, actor: &Actor, number: GameNumber) -> Result<(Game, GameSaves)> {
    let game = catalogue::game(txn, number).await?;
    game.may_handle_saves(actor)?;
    Ok((game, catalogue::saves(txn, number).await?))
}

/// The game is rewritten too, so that this cannot cross a finish or a closing.
async fn store(txn: &Txn, saves: &GameSaves) -> Result<()> {
    put(txn, saves).await?;
    change_game(txn, saves.game, |_| Ok(())).await.map(drop)
}

/// For a change of the game's save: the nations that the old one filled in go with it.
async fn start_over<T>(
    txn: &Txn,
    mut saves: GameSaves,
    also: impl FnOnce(&mut Game) -> Result<T, Refusal>,
) -> Result<(Game, T)> {
    let mut unfilled = catalogue::game(txn, saves.game).await?;
    unfilled.unfill_nations(&mut saves);
    put(txn, &saves).await?;
    change_game(txn, saves.game, |game| {
        game.slots = unfilled.slots;
        also(game)
    })
    .await
}
