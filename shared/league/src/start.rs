//! The one step from a gathering to a numbered game.

use ids::GatheringId;
use rules::{Actor, Fate, Game, Notifications, RatingSystem, Starts};
use store::{Counter, Job, Record, Txn};

use crate::{
    Result, gatherings, servers, standings,
    write_game::{Cause, write_game},
    write_gathering,
};

/// Rows for one more gathering, and for those that the press itself still has to stage.
const SPARE_ROWS: usize = 20;

pub async fn start(txn: &Txn, actor: &Actor, id: GatheringId, with_draft: bool) -> Result<Game> {
    txn.load([Counter::key(()), Notifications::key(id), Starts::key(())]).await?;
    let mut gathering = gatherings::get(txn, id).await?;
    if gathering.mode.rules.teams > 0 || gathering.mode.rating == Some(RatingSystem::Skill) {
        standings::look_up(txn, &gathering.mode, &mut gathering.participants).await?;
    }
    let number = txn.get::<Counter>(()).await?.unwrap_or_default().last_game + 1;
    let bans = servers::settings(txn).await?.bans;
    let mut game = gathering.start(actor, number, with_draft, &bans, txn.now(), &mut txn.rng())?;
    txn.put(&Counter { last_game: number });
    write_gathering::plan_next_week(txn, &mut gathering).await?;
    let then = write_gathering::end(txn, id, Fate::Started { game: number }).await?;
    write_game(txn, None, &mut game, Cause::Start { then }).await?;
    if game.can_redraft(txn.now()) {
        txn.enqueue_at(Job::CloseRedraft { game: number }, game.redraft_closes_at());
    }
    unready_elsewhere(txn, &game).await?;
    Ok(game)
}

async fn unready_elsewhere(txn: &Txn, game: &Game) -> Result<()> {
    let unreadied = gatherings::all(txn).await?.into_iter().filter_map(|mut other| {
        let playing = other.participants.iter_mut().filter(|p| game.slot_of(p.player.id).is_some());
        let marks = playing.map(|p| std::mem::take(&mut p.ready)).filter(|was| *was).count();
        (marks > 0).then_some(other)
    });
    // Being ready in more gatherings than a transaction holds must not stop a start.
    for mut other in unreadied.take_while(|_| txn.room() > SPARE_ROWS) {
        write_gathering::save_and_draw(txn, &mut other).await?;
    }
    Ok(())
}
