//! The season's ratings, and the leaderboard that shows them.

use ids::{ChannelId, InteractionId, PlayerId};
use jiff::Timestamp;
use rules::{Actor, Leaderboard, Post, Rating, Refusal, Season, Standing, limits};
use store::{Filed, Job, Page, Record, Rung, Timer, Txn};

use crate::{Result, ledger, seasons};

/// A position on a ladder: a standing's [`Standing::order`], and its player.
pub type Foothold = ([u32; 3], PlayerId);

/// `None` until the player has finished an FFA game this season.
pub async fn standing(txn: &Txn, player: PlayerId) -> Result<Option<Standing>> {
    ledger::read(txn, (seasons::current(txn).await?.generation, player)).await
}

pub async fn rating(txn: &Txn, player: PlayerId) -> Result<Rating> {
    Ok(standing(txn, player).await?.map_or(Rating::START, |standing| standing.rating))
}

/// Up to `limit` of a season's standings in leaderboard order, and the last if more may follow.
pub async fn ladder(
    txn: &Txn,
    season: &Season,
    after: Option<Foothold>,
    limit: usize,
) -> Result<(Vec<Standing>, Option<Foothold>)> {
    let generation = season.generation;
    let after = after.map(|(order, id)| Filed::<Rung>::sort_key(&(generation, order, id)));
    let page = Page { after, limit: Some(limit), ..Page::of_generation(generation) };
    let rungs = txn.list::<Filed<Rung>>(page).await?;
    let standings: Vec<_> = rungs.into_iter().map(|rung| rung.value.0).collect();
    let last = standings.get(limit - 1).map(|last| (last.order(), last.player.id));
    Ok((standings, last))
}

/// Puts the leaderboard at the foot of `channel`; the previous one is removed.
pub fn place_leaderboard(
    txn: &Txn,
    actor: &Actor,
    channel: ChannelId,
    posted_by: InteractionId,
    title: &str,
) -> Result<()> {
    actor.must_moderate()?;
    let title = Refusal::one_line(title, limits::TITLE_CHARS)?;
    let next_refresh = refresh_leaderboard(txn);
    let top = Vec::new();
    txn.overwrite(&Leaderboard {
        channel,
        posted_by,
        title,
        refreshed_at: None,
        next_refresh,
        top,
    });
    Ok(())
}

/// Stores the rows as they were read at `as_of`, unless a later reading is there already.
pub async fn fill_leaderboard(txn: &Txn, top: &[Standing], as_of: Timestamp) -> Result<()> {
    let board = txn.get::<Leaderboard>(()).await?;
    if let Some(board) = board.filter(|board| board.refreshed_at <= Some(as_of)) {
        txn.put(&Leaderboard { top: top.to_vec(), refreshed_at: Some(as_of), ..board });
        txn.enqueue(Job::draw([Post::Leaderboard]));
    }
    Ok(())
}

/// Queues a refresh now and arms the next, whose time it returns.
pub(crate) fn refresh_leaderboard(txn: &Txn) -> Timestamp {
    let at = txn.now() + limits::LEADERBOARD_REFRESH;
    txn.enqueue(Job::RefreshLeaderboard);
    txn.enqueue(Job::Arm { timer: Timer::Leaderboard, at });
    at
}
