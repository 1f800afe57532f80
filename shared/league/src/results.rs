//! Ending a game, and objecting to how it ended.

use rules::{Actor, GameNumber, Report, Season, Side};
use screens::{Announcement, Event};
use store::{Job, Txn};

use crate::{
    Result, catalogue, corrections, ledger, seasons, servers, suspensions,
    write_game::{Cause, change_game, write_game},
};

/// Each takes four rows. With more, counting substitutes and quitters, a job enters the result.
const PARTS_AT_ONCE: usize = 16;

/// One transaction: the game, the season, and every standing and statistic.
pub async fn finish(txn: &Txn, actor: &Actor, number: GameNumber, report: Report) -> Result<()> {
    finish_with_places(txn, actor, number, report, &[]).await
}

/// `behind` are the places after the winner's, as far as they are given.
pub async fn finish_with_places(
    txn: &Txn,
    actor: &Actor,
    number: GameNumber,
    report: Report,
    behind: &[Vec<Side>],
) -> Result<()> {
    let before = catalogue::game(txn, number).await?;
    let (mut game, mut season) = (before.clone(), seasons::current(txn).await?);
    game.finish(actor, (report, behind), &mut season, txn.now())?;
    let mut cause = Cause::Move;
    // A reopened game goes back among older results, which takes a replay.
    if before.kept_position.is_none() {
        season.admit(servers::settings(txn).await?.mode(game.mode.key).unwrap_or(&game.mode));
        match season.entry_of(&game).filter(|entry| entry.parts.len() <= PARTS_AT_ONCE) {
            Some(mut entry) => {
                ledger::append(txn, &mut season, &mut entry).await?;
                game.copy_changes(season.rating_of(entry.mode), &entry.changes);
                cause = Cause::Result;
            }
            None => txn.put(&Season { revision: season.revision + 1, ..season }),
        }
    }
    write_game(txn, Some(&before), &mut game, cause).await?;
    if let Some((outcome, until)) = game.outcome().zip(game.contest_until) {
        let (by, players) = (actor.player.clone(), game.concerned());
        txn.enqueue(Job::Announce {
            announcement: Announcement::Finished { game: number, by, outcome, players, until },
        });
    }
    Ok(())
}

pub async fn scrap(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    suspensions::must_not_be_suspended(txn, actor.id()).await?;
    let (game, scrap) =
        change_game(txn, number, |game| game.scrap(actor, reason, txn.now())).await?;
    if let Some(until) = game.contest_until {
        let (scrap, players) = (scrap.clone(), game.concerned());
        txn.enqueue(Job::Announce {
            announcement: Announcement::Scrapped { game: number, scrap, players, until },
        });
    }
    let event = Event::Scrapped { game: number, reason: scrap.reason };
    servers::log(txn, &actor.player, (&game.mode, game.game_type), event).await
}

pub async fn contest(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    let (_, contest) =
        change_game(txn, number, |game| game.contest(actor, reason, txn.now())).await?;
    txn.enqueue(Job::Announce { announcement: Announcement::Contested { game: number, contest } });
    Ok(())
}

pub async fn uphold(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    let (game, audit) =
        change_game(txn, number, |game| game.uphold(actor, reason, txn.now())).await?;
    corrections::announce(txn, &game, audit).await
}
