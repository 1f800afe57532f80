//! Cancelling a game, agreeing to its result and marking a quitter, by vote where the mode wants one.

use ids::PlayerId;
use rules::{Actor, Count, Game, GameNumber, Motion, Refusal, ScrapVote, limits};
use screens::{Announcement, GameNews};
use store::{Job, Txn};

use crate::{
    Result, catalogue, conduct, results, suspensions,
    write_game::{Cause, change_game, write_game},
};

/// What has come of a player's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Done,
    Counted(Count),
    ModeratorsAsked,
}

pub async fn scrap(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<Heard> {
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    let before = catalogue::game(txn, number).await?;
    before.must_be_open_to(actor)?;
    let (mut game, reason) = (before.clone(), Refusal::one_line(reason, limits::REASON_CHARS)?);
    if game.mode.customs.scrap == ScrapVote::Anyone || game.is_umpired_by(actor) {
        return results::scrap(txn, &before, game, &actor.player, reason)
            .await
            .map(|()| Heard::Done);
    }
    let index = game.propose(actor, Motion::Scrap { reason }, txn.now())?;
    count(txn, actor, &before, game, index).await
}

pub async fn mark_quit(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    player: PlayerId,
) -> Result<Heard> {
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    let before = catalogue::game(txn, number).await?;
    before.slot_of(actor.id()).ok_or(Refusal::NotInGame)?;
    before.must_be_in_progress()?;
    let player = before.everyone().find(|it| it.id == player).ok_or(Refusal::NoSuchSeat)?.clone();
    if player.id == actor.id() {
        return Err(Refusal::OwnQuit.into());
    }
    if before.quitters().any(|it| it.id == player.id) {
        return Err(Refusal::AlreadyMarked.into());
    }
    let (mut game, motion) = (before.clone(), Motion::Quit { player: player.clone() });
    if game.voters(&motion).count() < 2 {
        let (_, contest) =
            change_game(txn, number, |game| game.report_quit(actor, player, txn.now())).await?;
        txn.enqueue(Job::Announce {
            announcement: Announcement::Contested { game: number, contest },
        });
        return Ok(Heard::ModeratorsAsked);
    }
    let index = game.propose(actor, motion, txn.now())?;
    count(txn, actor, &before, game, index).await
}

pub async fn vote(txn: &Txn, actor: &Actor, number: GameNumber, index: usize) -> Result<Heard> {
    let before = catalogue::game(txn, number).await?;
    let ballot = before.ballot(index).ok_or(Refusal::VoteClosed)?;
    if !matches!(ballot.motion, Motion::Result { .. }) {
        suspensions::must_not_be_suspended(txn, actor.id()).await?;
    } else if ballot.is_over(txn.now()) {
        return close_overdue(txn, number).await.map(|()| Heard::Done);
    } else if before.is_umpired_by(actor) {
        return crate::contests::uphold(txn, actor, number, "").await.map(|()| Heard::Done);
    }
    count(txn, actor, &before, before.clone(), index).await
}

/// Lets a result stand, or the other votes lapse, if their time is up.
pub(crate) async fn close_overdue(txn: &Txn, number: GameNumber) -> Result<()> {
    results::stand_if_due(txn, number).await?;
    let before = catalogue::game(txn, number).await?;
    let mut game = before.clone();
    for (motion, count) in game.lapse(txn.now()) {
        results::tell(txn, &game, GameNews::Lapsed { motion, count }, Vec::new());
    }
    if game == before {
        Ok(())
    } else {
        write_game(txn, Some(&before), &mut game, Cause::Move).await
    }
}

/// Adds the actor's aye, and does what was proposed if that carries it.
async fn count(
    txn: &Txn,
    actor: &Actor,
    before: &Game,
    mut game: Game,
    index: usize,
) -> Result<Heard> {
    let ballot = game.ballot(index).ok_or(Refusal::VoteClosed)?.clone();
    let suspended = suspensions::among(txn, ballot.ayes).await?;
    let count = game.vote(index, actor.id(), &suspended, txn.now())?;
    if !count.is_carried() {
        return write_game(txn, Some(before), &mut game, Cause::Move)
            .await
            .map(|()| Heard::Counted(count));
    }
    match ballot.motion {
        Motion::Result { .. } => results::let_stand(txn, before, &mut game).await?,
        Motion::Scrap { reason } => results::scrap(txn, before, game, &ballot.by, reason).await?,
        Motion::Quit { player } => {
            game.mark_quit(player.id, true);
            write_game(txn, Some(before), &mut game, Cause::Move).await?;
            results::tell(txn, &game, GameNews::Quit { player: player.clone() }, vec![player.id]);
            conduct::note_quit(txn, &game, &player, (&ballot.by, false)).await?;
            conduct::log_quit(txn, &game, player, &ballot.by).await?;
        }
    }
    Ok(Heard::Done)
}
