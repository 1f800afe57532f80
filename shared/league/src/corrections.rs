//! Previewing and carrying out what a moderator has asked for. Each replays whole seasons, so
//! these run in jobs, and each is safe to run twice and at once.

use ids::{InteractionId, ServerId};
use rules::{
    Audit, Correction, Entry, Game, GameNumber, Mode, Player, Position, Preview, Progress, Refusal,
    Request, Ruling, Settings, State, Subject,
};
use screens::{Announcement, Event};
use store::{Job, Txn};

use crate::{
    League, Result, catalogue, conduct, import,
    ledger::{self, Replayed, ReplayedSeason, Rewrite},
    merging, purge, seasons, servers, suspensions,
    write_game::{Cause, write_game},
};

pub async fn preview(league: &League, server: ServerId, request: &Request) -> Result<Preview> {
    let mut rewrite = Rewrite::begin(league, server).await?;
    let mut purged = Vec::new();
    let ruling = match &request.subject {
        Subject::Purge { player, season, .. } => {
            purged = purge::drop_entries(&mut rewrite, *season, player.id).await?;
            purged.first().ok_or(Refusal::NothingToPurge)?;
            None
        }
        Subject::Merge { placeholder, member } => {
            let renaming = merging::of(rewrite.txn(), &request.by, placeholder, member);
            merging::rename_entries(&mut rewrite, &renaming).await?;
            None
        }
        Subject::UndoImport { of } => {
            purged = import::take_out(&mut rewrite, *of).await?;
            None
        }
        Subject::Mode { mode, .. } => rewrite.rate_by(mode).await.map(|()| None)?,
        subject => {
            let (_, game, audit) = corrected(rewrite.txn(), &request.by, subject).await?;
            rewrite.reenter(&game).await?;
            Some(audit.ruling)
        }
    };
    let seasons = rewrite.replay().await?.seasons;
    let rerated = seasons.iter().map(|replayed| replayed.rerated).sum();
    let moved = seasons.into_iter().rev().filter(|replayed| !replayed.moves.is_empty());
    let moves = moved.map(|replayed| (replayed.season, replayed.moves)).collect();
    Ok(Preview { ruling, moves, rerated, purged })
}

/// Commits the correction together with the switch to the ratings that follow from it.
pub async fn carry_out(league: &League, server: ServerId, id: InteractionId) -> Result<()> {
    ledger::rewrite(league, server, |mut rewrite| async move {
        let Some(request) = confirmed(rewrite.txn(), id).await? else { return Ok(true) };
        let Request { by, subject, .. } = &request;
        if let Subject::Merge { placeholder, member } = subject {
            let renaming = merging::of(rewrite.txn(), by, placeholder, member);
            let also = |txn: Txn| async move {
                let (by, placeholder, member) = (by.clone(), placeholder.clone(), member.clone());
                servers::record(&txn, Announcement::Merged { by, placeholder, member }).await?;
                mark_done(&txn, id).await
            };
            return merging::switch(league, rewrite, &renaming, also).await;
        }
        if !rewrite.names_are_current(league).await? {
            return Ok(false);
        }
        if let Subject::UndoImport { of } = subject {
            let also = |txn: Txn| async move { mark_done(&txn, id).await };
            return import::undo_in(league, rewrite, *of, also).await;
        }
        if let Subject::Purge { player, reason, season } = subject {
            // An import's games have no rows to void until then.
            while ledger::catch_up(league, server).await?.is_some() {}
            let games = purge::drop_entries(&mut rewrite, *season, player.id).await?;
            purge::void_rows(league, server, &games, (by, reason)).await?;
            let also = |txn: Txn| async move {
                let (by, player, reason) = (by.clone(), player.clone(), reason.clone());
                servers::record(&txn, Announcement::Purged { by, player, reason }).await?;
                txn.enqueue(Job::RefreshLeaderboard);
                mark_done(&txn, id).await
            };
            return rewrite.replay().await?.switch(league, server, also).await;
        }
        if let Subject::Mode { was, mode } = subject {
            rewrite.rate_by(mode).await?;
            let also = |txn: Txn| async move {
                if !mark_done(&txn, id).await? {
                    return Ok(false);
                }
                txn.enqueue(Job::RefreshLeaderboard);
                servers::try_configure(&txn, |settings| put_mode(settings, was.as_deref(), mode))
                    .await
                    .map(|_| true)
            };
            return rewrite.replay().await?.switch(league, server, also).await;
        }
        let (_, planned, _) = corrected(rewrite.txn(), by, subject).await?;
        rewrite.reenter(&planned).await?;
        let (replayed, planned) = (&rewrite.replay().await?, &planned);
        let also = |txn: Txn| async move {
            if !mark_done(&txn, id).await? {
                return Ok(false);
            }
            let (before, mut game, audit) = corrected(&txn, by, subject).await?;
            if Entry::of(&game) != Entry::of(planned) || game.position() != planned.position() {
                return Ok(false);
            }
            store(&txn, replayed, &before, &mut game).await?;
            conduct::note_ruling(&txn, &before, &game, &audit).await?;
            announce(&txn, &game, audit).await.map(|()| true)
        };
        replayed.switch(league, server, also).await
    })
    .await
}

/// Tells the ledger of a reopened game's new result, or of nations that a save has filled in.
pub async fn reenter(league: &League, server: ServerId, number: GameNumber) -> Result<()> {
    ledger::rewrite(league, server, |mut rewrite| async move {
        if !rewrite.names_are_current(league).await? {
            return Ok(false);
        }
        let planned = catalogue::game(rewrite.txn(), number).await?;
        rewrite.must_not_be_undone(&planned).await?;
        let Some(result) = planned.result() else { return Ok(true) };
        let (season, entries) = rewrite.open(result.season).await?;
        let entered = entries.iter().find(|entry| entry.game == number);
        if entered.map(|entry| Entry { changes: Vec::new(), ..entry.clone() })
            == season.entry_of(&planned)
        {
            return Ok(true);
        }
        rewrite.reenter(&planned).await?;
        let replayed = &rewrite.replay().await?;
        // Whatever changes the game meanwhile spoils this switch, or queues another.
        let also = |txn: Txn| async move {
            let before = catalogue::game(&txn, number).await?;
            store(&txn, replayed, &before, &mut before.clone()).await.map(|()| true)
        };
        replayed.switch(league, server, also).await
    })
    .await
}

/// Replays a season as it stands: unless one is given the current one, so that its days are those
/// of a new time zone.
pub async fn replay(league: &League, server: ServerId, season: Option<u32>) -> Result<()> {
    ledger::rewrite(league, server, |mut rewrite| async move {
        let wanted =
            rewrite.seasons.iter().rfind(|it| season.is_none_or(|number| it.number == number));
        let Some(number) = wanted.filter(|it| it.results > 0).map(|it| it.number) else {
            return Ok(true);
        };
        rewrite.open(number).await?;
        rewrite.replay().await?.switch(league, server, |_| async { Ok(true) }).await
    })
    .await
}

/// Unless someone has changed the mode since it `was`.
pub(crate) fn put_mode(
    settings: &mut Settings,
    was: Option<&Mode>,
    mode: &Mode,
) -> Result<(), Refusal> {
    if settings.playable_mode(mode.key).ok() != was {
        return Err(Refusal::ChangedSincePreview);
    }
    settings.put_mode(mode.clone())
}

/// The game before and after the correction, and the audit entry that it would leave.
pub(crate) async fn corrected(
    txn: &Txn,
    by: &Player,
    subject: &Subject,
) -> Result<(Game, Game, Audit)> {
    let Subject::Game { number, correction, reason, rulings } = subject else {
        return Err(Refusal::GameNotFound.into());
    };
    let before = catalogue::game(txn, *number).await?;
    if before.audit.len() != *rulings {
        return Err(Refusal::ChangedSincePreview.into());
    }
    if let Correction::Substitute { newcomer, .. } = correction {
        suspensions::must_be_free(txn, newcomer.id).await?;
    }
    let mut game = before.clone();
    if let (State::Scrapped { scrap }, Correction::Result { .. }, None) =
        (&before.state, correction, before.kept_position)
    {
        // The result takes the moment at which the game was cancelled.
        let seasons = seasons::all(txn).await?;
        let season = seasons.iter().find(|it| it.ended_at.is_none_or(|end| scrap.at < end));
        game.kept_position =
            season.map(|it| Position { season: it.number, order: 0, at: scrap.at });
    }
    let audit = game.correct(correction, by, reason.clone(), txn.now())?;
    Ok((before, game, audit))
}

/// Tells the game's thread and the event log.
pub(crate) async fn announce(txn: &Txn, of: &Game, audit: Audit) -> Result<()> {
    let (game, by) = (of.number, audit.by.clone());
    // What changes the ending gives them another 48 hours to contest it.
    let changes_nothing = matches!(audit.ruling, Ruling::Upheld | Ruling::Detached { .. });
    let players = if changes_nothing { Vec::new() } else { of.concerned() };
    let announcement = Announcement::Ruled { game, audit: audit.clone(), players };
    txn.enqueue(Job::Announce { announcement });
    servers::log(txn, &by, (&of.mode, of.game_type), Event::Ruled { game, audit }).await
}

async fn store(txn: &Txn, replayed: &Replayed, before: &Game, game: &mut Game) -> Result<()> {
    for ReplayedSeason { season, entries, .. } in &replayed.seasons {
        if let Some(entry) = entries.iter().find(|entry| entry.game == game.number) {
            game.copy_changes(season.rating_of(entry.mode), &entry.changes);
        }
    }
    txn.enqueue(Job::RefreshLeaderboard);
    write_game(txn, Some(before), game, Cause::Result).await
}

async fn confirmed(txn: &Txn, id: InteractionId) -> Result<Option<Request>> {
    Ok(txn.get::<Request>(id).await?.filter(|request| request.progress == Progress::Confirmed))
}

/// False if another run has done it.
pub async fn mark_done(txn: &Txn, id: InteractionId) -> Result<bool> {
    let Some(request) = confirmed(txn, id).await? else { return Ok(false) };
    txn.put(&Request { progress: Progress::Done, ..request });
    Ok(true)
}
