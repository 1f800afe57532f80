//! Objecting to how a game ended or to a quit mark, and turning that down.

use rules::{Actor, Deed, GameNumber};
use screens::Announcement;
use store::{Job, Txn};

use crate::{
    Result, catalogue, conduct, corrections, results,
    write_game::{Cause, change_game, write_game},
};

pub async fn contest(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    results::stand_if_due(txn, number).await?;
    let (_, contest) =
        change_game(txn, number, |game| game.contest(actor, reason, txn.now())).await?;
    let deed = Deed::Contested { game: number, reason: contest.reason.clone() };
    txn.enqueue(Job::Announce { announcement: Announcement::Contested { game: number, contest } });
    conduct::note(txn, actor.id(), None, deed).await
}

/// It also lets a result that waits stand.
pub async fn uphold(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    actor.must_moderate()?;
    let before = catalogue::game(txn, number).await?;
    let (mut game, waits) = (before.clone(), before.waiting_result().is_some());
    if game.is_contested() || !waits {
        let audit = game.uphold(actor, reason, txn.now())?;
        corrections::announce(txn, &game, audit).await?;
    }
    if waits {
        results::let_stand(txn, &before, &mut game).await
    } else {
        write_game(txn, Some(&before), &mut game, Cause::Move).await
    }
}
