//! Ending a game, and objecting to how it ended.

use rules::{Actor, Announcement, Entry, Event, Game, GameNumber, Post, Report};
use store::{Job, Txn};

use crate::{Result, catalogue, corrections, games, ledger, proposals, saves, seasons, servers};

/// One transaction: the game, the season, and every standing and statistic.
pub async fn finish(txn: &Txn, actor: &Actor, number: GameNumber, report: Report) -> Result<()> {
    let before = games::get(txn, number).await?;
    let (mut game, mut season) = (before.clone(), seasons::current(txn).await?);
    game.finish(actor, report, &mut season, txn.now())?;
    match Entry::of(&game).filter(|_| before.kept_place.is_none()) {
        Some(mut entry) => {
            ledger::append(txn, &mut season, &mut entry).await?;
            game.restate(&entry.changes);
            follow_ratings(txn, &entry).await?;
        }
        // A reopened game goes back among older results, which takes a replay.
        None => txn.enqueue(Job::Refile { game: number }),
    }
    end(txn, &before, &mut game).await?;
    if let Some((outcome, until)) = game.outcome().zip(game.contest_until) {
        let (by, players) = (actor.player.clone(), game.concerned());
        txn.enqueue(Job::Announce {
            announcement: Announcement::Finished { game: number, by, outcome, players, until },
        });
    }
    Ok(())
}

pub async fn scrap(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    servers::must_not_be_suspended(txn, actor.id()).await?;
    let before = games::get(txn, number).await?;
    let mut game = before.clone();
    let scrap = game.scrap(actor, reason, txn.now())?;
    end(txn, &before, &mut game).await?;
    if let Some(until) = game.contest_until {
        let (scrap, players) = (scrap.clone(), game.concerned());
        txn.enqueue(Job::Announce {
            announcement: Announcement::Scrapped { game: number, scrap, players, until },
        });
    }
    let event = Event::Scrapped { game: number, reason: scrap.reason };
    servers::log(txn, &actor.player, (game.mode, game.game_type), event).await
}

pub async fn contest(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    let contest = games::change(txn, number, |game| game.contest(actor, reason, txn.now())).await?;
    txn.enqueue(Job::Announce { announcement: Announcement::Contested { game: number, contest } });
    Ok(())
}

pub async fn uphold(txn: &Txn, actor: &Actor, number: GameNumber, reason: &str) -> Result<()> {
    let audit = games::change(txn, number, |game| game.uphold(actor, reason, txn.now())).await?;
    corrections::announce(txn, &games::get(txn, number).await?, audit).await
}

async fn follow_ratings(txn: &Txn, entry: &Entry) -> Result<()> {
    if entry.changes.is_empty() {
        return Ok(());
    }
    txn.enqueue(Job::Restar { players: entry.players().collect() });
    if servers::settings(txn).await?.rank_roles.iter().any(Option::is_some) {
        for player in entry.players() {
            txn.enqueue(Job::GiveRankRole { player, retired: Vec::new() });
        }
    }
    Ok(())
}

async fn end(txn: &Txn, before: &Game, game: &mut Game) -> Result<()> {
    saves::review(txn, before, game).await?;
    catalogue::save(txn, Some(before), game).await?;
    txn.enqueue(Job::draw(games::posts(game).chain([Post::Panel])));
    proposals::withdraw(txn, game.number, |_| true).await
}
