//! The season's ratings, and the leaderboard that shows them.

use ids::{ChannelId, InteractionId, PlayerId};
use jiff::Timestamp;
use rules::{Actor, Doubt, Mode, ModeKey, Participant, Rating, Refusal, Season, Standing, limits};
use screens::{Leaderboard, Post};
use store::{InGeneration, Job, LadderRow, Page, Record, Timer, Txn};

use crate::{Result, ledger, seasons, servers};

/// A position on a ladder: a standing's [`Standing::order`], and its player.
pub type LadderCursor = ([u32; 3], PlayerId);

/// `None` until the player has a rated game on this ladder this season.
pub async fn standing(txn: &Txn, ladder: ModeKey, player: PlayerId) -> Result<Option<Standing>> {
    ledger::read(txn, (seasons::current(txn).await?.generation, ladder, player)).await
}

/// The rating behind the player's stars in a game of this mode.
pub async fn shown_in(txn: &Txn, mode: &Mode, player: PlayerId) -> Result<(Rating, Doubt)> {
    let ladder = servers::settings(txn).await?.ladder_for(mode);
    Ok(Standing::strength(standing(txn, ladder, player).await?.as_ref()))
}

/// Gives each their rating and its doubt as they stand now, in one round trip.
pub(crate) async fn look_up(
    txn: &Txn,
    mode: &Mode,
    participants: &mut [Participant],
) -> Result<()> {
    let (generation, ladder) =
        (seasons::current(txn).await?.generation, servers::settings(txn).await?.ladder_for(mode));
    let key = |it: &Participant| InGeneration::<Standing>::key((generation, ladder, it.player.id));
    txn.load(participants.iter().map(key).collect::<Vec<_>>()).await?;
    for participant in participants {
        (participant.rating, participant.doubt) =
            shown_in(txn, mode, participant.player.id).await?;
    }
    Ok(())
}

/// The leaderboards that are posted.
pub async fn leaderboards(txn: &Txn) -> Result<Vec<Leaderboard>> {
    Ok(txn.list(Page::default()).await?)
}

/// Up to `limit` of a ladder's standings in leaderboard order, and the last if more may follow.
pub async fn ladder(
    txn: &Txn,
    season: &Season,
    mode: ModeKey,
    after: Option<LadderCursor>,
    limit: usize,
) -> Result<(Vec<Standing>, Option<LadderCursor>)> {
    let generation = season.generation;
    let after = after
        .map(|(order, id)| InGeneration::<LadderRow>::sort_key(&(generation, mode, order, id)));
    let page = Page { after, limit: Some(limit), ..Page::of_ladder(generation, mode) };
    let rows = txn.list::<InGeneration<LadderRow>>(page).await?;
    let standings: Vec<_> = rows.into_iter().map(|row| row.value.0).collect();
    let last = standings.get(limit - 1).map(|last| (last.order(), last.player.id));
    Ok((standings, last))
}

/// Puts a mode's leaderboard at the foot of `channel`; its previous one is removed.
pub fn post_leaderboard(
    txn: &Txn,
    actor: &Actor,
    channel: ChannelId,
    posted_by: InteractionId,
    (mode, title): (&Mode, &str),
) -> Result<()> {
    actor.must_moderate()?;
    mode.rating.ok_or(Refusal::NoLadder)?;
    let title = Refusal::one_line(title, limits::TITLE_CHARS)?;
    let next_refresh = refresh_leaderboard(txn);
    let top = Vec::new();
    txn.overwrite(&Leaderboard {
        mode: mode.key,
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
pub async fn fill_leaderboard(
    txn: &Txn,
    mode: ModeKey,
    top: &[Standing],
    as_of: Timestamp,
) -> Result<()> {
    let board = txn.get::<Leaderboard>(mode).await?;
    if let Some(board) = board.filter(|board| board.refreshed_at <= Some(as_of)) {
        txn.put(&Leaderboard { top: top.to_vec(), refreshed_at: Some(as_of), ..board });
        txn.enqueue(Job::draw([Post::Leaderboard { mode }]));
    }
    Ok(())
}

/// Queues a refresh now and arms the next, whose time it returns.
pub(crate) fn refresh_leaderboard(txn: &Txn) -> Timestamp {
    let at = txn.now() + screens::limits::LEADERBOARD_REFRESH;
    txn.enqueue(Job::RefreshLeaderboard);
    txn.enqueue(Job::Arm { timer: Timer::Leaderboard, at });
    at
}
