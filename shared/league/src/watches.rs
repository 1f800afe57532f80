//! Which threads are polled, and how far each has been read.
//!
//! No poll queues the next. The sweep queues those of its five minutes, so there is no chain to
//! break.

use ids::{ChannelId, MessageId};
use jiff::{SignedDuration, Timestamp};
use rules::{Game, GameNumber};
use store::{Job, Page, Record, Thread, Txn, Watch};

use crate::{Result, catalogue, servers};

const EVERY_SECS: i64 = 60;
/// Enough to reach a sweep that comes a minute late.
const POLLS_AHEAD: i64 = 6;
const POLLS_PER_PRUNING: i64 = 5;
const QUIET: SignedDuration = SignedDuration::from_hours(48);

/// Starts to poll a game's thread from the message `from` on, if that is called for.
pub async fn begin(txn: &Txn, number: GameNumber, from: MessageId) -> Result<()> {
    txn.load([Thread::key(number), Game::key(number), Watch::key(number)]).await?;
    let thread = txn.get::<Thread>(number).await?.and_then(|thread| thread.id);
    let (game, watch) = (catalogue::game(txn, number).await?, txn.get::<Watch>(number).await?);
    let is_recent = game.ended_at().is_none_or(|ended| txn.now() < ended + QUIET);
    if let Some(thread) = thread.filter(|thread| watch.is_none_or(|watch| watch.thread != *thread))
        && game.takes_saves()
        && is_recent
    {
        txn.put(&Watch { game: number, thread, read_to: from, heard_at: txn.now() });
        queue_polls(txn);
    }
    Ok(())
}

pub(crate) async fn sweep(txn: &Txn) -> Result<()> {
    if !txn.list::<Watch>(Page { limit: Some(1), ..Page::default() }).await?.is_empty() {
        queue_polls(txn);
    }
    Ok(())
}

/// Notes that the thread has been read up to `message`. False if it had been already.
pub async fn advance(
    txn: &Txn,
    (game, thread): (GameNumber, ChannelId),
    message: MessageId,
) -> Result<bool> {
    let watch = txn.get::<Watch>(game).await?;
    let Some(watch) = watch.filter(|watch| watch.thread == thread && watch.read_to < message)
    else {
        return Ok(false);
    };
    txn.put(&Watch { read_to: message, heard_at: txn.now(), ..watch });
    Ok(true)
}

/// Whether the poll of this minute is to [`prune`], which reads every watched game.
pub fn is_time_to_prune(poll: Timestamp) -> bool {
    poll.as_second() / EVERY_SECS % POLLS_PER_PRUNING == 0
}

/// Stops polling the threads that have gone quiet, and those whose games take no more saves.
pub async fn prune(txn: &Txn) -> Result<()> {
    let watches = txn.list::<Watch>(Page::default()).await?;
    let games = catalogue::games(txn, watches.iter().map(|watch| watch.game).collect()).await?;
    let has_site = servers::assets(txn).await?.site.is_some_and(|site| site.server == txn.server());
    let is_over = |(watch, game): &(&Watch, Game)| {
        let since = game.ended_at().map_or(watch.heard_at, |ended| ended.max(watch.heard_at));
        !has_site || !game.takes_saves() || txn.now() >= since + QUIET
    };
    // A transaction holds 100 rows. The rest wait for the next time.
    for (watch, _) in watches.iter().zip(games).filter(is_over).take(100) {
        txn.delete::<Watch>(watch.game);
    }
    Ok(())
}

fn queue_polls(txn: &Txn) {
    let minute = txn.now().as_second() / EVERY_SECS;
    let marks =
        (1..=POLLS_AHEAD).map(|ahead| Timestamp::from_second((minute + ahead) * EVERY_SECS));
    marks.flatten().for_each(|mark| txn.enqueue_once(Job::Poll, "poll", mark));
}
