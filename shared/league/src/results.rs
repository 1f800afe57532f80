//! Ending a game.

use rules::{Actor, Game, GameNumber, Player, Report, Season, Side};
use screens::{Announcement, Event, GameNews};
use store::{Job, Txn};

use crate::{
    Result, catalogue, ledger, seasons, servers,
    write_game::{Cause, write_game},
};

/// Each takes four rows. With more, counting substitutes and quitters, a job enters the result.
const PARTS_AT_ONCE: usize = 16;

/// One transaction: the game, the season, and every standing and statistic. Returns whether the
/// result stands, and does not wait for others to agree.
pub async fn finish(txn: &Txn, actor: &Actor, number: GameNumber, report: Report) -> Result<bool> {
    finish_with_places(txn, actor, number, report, &[]).await
}

/// `behind` are the places after the winner's, as far as they are given.
pub async fn finish_with_places(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    report: Report,
    behind: &[Vec<Side>],
) -> Result<bool> {
    let before = catalogue::game(txn, number).await?;
    let (mut game, mut season) = (before.clone(), seasons::current(txn).await?);
    game.finish(actor, (report, behind), &mut season, txn.now())?;
    let Some((outcome, until)) = game.outcome().zip(game.contest_until) else {
        // The season has given out a position, which a replay that is under way does not know.
        txn.put(&Season { revision: season.revision + 1, ..season });
        return write_game(txn, Some(&before), &mut game, Cause::Move).await.map(|()| false);
    };
    enter(txn, &before, &mut game, season).await?;
    let (by, players) = (actor.player.clone(), game.concerned());
    let announcement = Announcement::Finished { game: number, by, outcome, players, until };
    txn.enqueue(Job::Announce { announcement });
    Ok(true)
}

/// Whatever the timer does, a result stands from the moment that its time is up.
pub(crate) async fn stand_if_due(txn: &Txn, number: GameNumber) -> Result<()> {
    let before = catalogue::game(txn, number).await?;
    match before.waiting_result() {
        Some((ballot, _)) if ballot.is_over(txn.now()) => {
            let_stand(txn, &before, &mut before.clone()).await
        }
        _ => Ok(()),
    }
}

/// For a game whose result has waited `before`.
pub(crate) async fn let_stand(txn: &Txn, before: &Game, game: &mut Game) -> Result<()> {
    game.let_result_stand();
    enter(txn, before, game, seasons::current(txn).await?).await?;
    if let Some(outcome) = game.outcome() {
        tell(txn, game, GameNews::ResultStands { outcome }, Vec::new());
    }
    Ok(())
}

pub(crate) async fn scrap(
    txn: &Txn,
    before: &Game,
    mut game: Game,
    by: &Player,
    reason: Option<String>,
) -> Result<()> {
    let scrap = game.scrap(by.clone(), reason, txn.now());
    write_game(txn, Some(before), &mut game, Cause::Move).await?;
    if let Some(until) = game.contest_until {
        let (scrap, players) = (scrap.clone(), game.concerned());
        let announcement = Announcement::Scrapped { game: game.number, scrap, players, until };
        txn.enqueue(Job::Announce { announcement });
    }
    let event = Event::Scrapped { game: game.number, reason: scrap.reason };
    servers::log(txn, by, (&game.mode, game.game_type), event).await
}

pub(crate) fn tell(txn: &Txn, of: &Game, news: GameNews, players: Vec<ids::PlayerId>) {
    txn.enqueue(Job::Announce {
        announcement: Announcement::News { game: of.number, news, players },
    });
}

/// A result that goes among older ones, as a reopened game's does, is left to a replay.
async fn enter(txn: &Txn, before: &Game, game: &mut Game, mut season: Season) -> Result<()> {
    let is_last = |it: rules::Position| (it.season, it.order) == (season.number, season.last_order);
    let mut cause = Cause::Move;
    if before.kept_position.is_none() && game.position().is_some_and(is_last) {
        season.admit(servers::settings(txn).await?.mode(game.mode.key).unwrap_or(&game.mode));
        match season.entry_of(game).filter(|entry| entry.parts.len() <= PARTS_AT_ONCE) {
            Some(mut entry) => {
                ledger::append(txn, &mut season, &mut entry).await?;
                game.copy_changes(season.rating_of(entry.mode), &entry.changes);
                cause = Cause::Result;
            }
            None => txn.put(&Season { revision: season.revision + 1, ..season }),
        }
    }
    write_game(txn, Some(before), game, cause).await
}
