//! What the passing of time does. A timer only says when to look; the stored time decides.

use jiff::Timestamp;
use rules::{Gathering, Settings};
use screens::{Leaderboard, Post};
use store::{Awaited, Contestable, Countdown, Job, Page, Panel, Record, Timer, Txn, Upgraded};

use crate::{
    Result, adjourning, ballots, gatherings, sharing, standings, upgrade, watches,
    write_gathering::{end_unplayed, plan_next_week, save_and_draw},
};

/// Each takes two of a transaction's 100 rows. The sweep comes back for the rest.
const CONTESTS_AT_ONCE: usize = 50;
const GAMES_AT_ONCE: usize = 25;

pub async fn ring(txn: &Txn, timer: Timer) -> Result<()> {
    if !txn.get::<Settings>(()).await?.is_some_and(|settings| settings.active) {
        return Ok(());
    }
    match timer {
        Timer::Autodelete { gathering: id } => {
            txn.load([Gathering::key(id), Countdown::key(id)]).await?;
            let Some(mut gathering) = txn.get::<Gathering>(id).await? else { return Ok(()) };
            match expiry(txn, &gathering).await? {
                Some(at) => {
                    txn.enqueue(Job::Arm { timer, at });
                    // The time on its card may be the one that has just passed.
                    txn.enqueue(Job::draw([Post::Gathering { id }]));
                }
                None => {
                    plan_next_week(txn, &mut gathering).await?;
                    end_unplayed(txn, id).await?;
                }
            }
        }
        Timer::Cooldown { gathering: id } => {
            let gathering = txn.get::<Gathering>(id).await?;
            if let Some(gathering) = gathering.filter(|g| is_pause_over(txn, g)) {
                save_and_draw(txn, &mut Gathering { notify_again_at: None, ..gathering }).await?;
            }
        }
        Timer::Gathering { gathering: id } => {
            let gathering = txn.get::<Gathering>(id).await?;
            if let Some(mut gathering) = gathering.filter(|it| is_due(txn, it.next_due())) {
                save_and_draw(txn, &mut gathering).await?;
            }
        }
        Timer::Game { game } => {
            ballots::close_overdue(txn, game).await?;
            adjourning::remind(txn, game).await?;
        }
        Timer::Contests => {
            for Contestable { game, until } in no_longer_contestable(txn, CONTESTS_AT_ONCE).await? {
                txn.delete::<Contestable>((until, game));
                txn.enqueue(Job::TouchUp { game });
            }
        }
        Timer::Upgrade => upgrade::begin(txn).await?,
        Timer::Leaderboard => {
            let boards = standings::leaderboards(txn).await?;
            // They share one refresh, and so one timer.
            if boards.iter().any(|board| board.next_refresh <= txn.now()) {
                let next_refresh = standings::refresh_leaderboard(txn);
                boards
                    .into_iter()
                    .for_each(|board| txn.put(&Leaderboard { next_refresh, ..board }));
            }
        }
    }
    Ok(())
}

/// The sweep's visit to one server: queues the panel's refresh and the polls, and returns the
/// timers whose time has passed, in case their one-shots were lost.
pub async fn sweep(txn: &Txn) -> Result<Vec<Timer>> {
    let open = gatherings::all(txn).await?;
    let countdowns: Vec<_> = open.iter().map(|gathering| Countdown::key(gathering.id)).collect();
    txn.load(countdowns.into_iter().chain([Panel::key(()), Upgraded::key(()), Settings::key(())]))
        .await?;
    sharing::keep_banner_fresh(txn).await?;
    let mut overdue = Vec::new();
    for gathering in open {
        if expiry(txn, &gathering).await?.is_none() {
            overdue.push(Timer::Autodelete { gathering: gathering.id });
        } else if is_due(txn, gathering.next_due()) {
            overdue.push(Timer::Gathering { gathering: gathering.id });
        } else if is_pause_over(txn, &gathering) {
            overdue.push(Timer::Cooldown { gathering: gathering.id });
        }
    }
    let awaited =
        txn.list::<Awaited>(Page { limit: Some(GAMES_AT_ONCE), ..Page::default() }).await?;
    overdue.extend(
        awaited.iter().filter(|it| it.at <= txn.now()).map(|it| Timer::Game { game: it.game }),
    );
    if standings::leaderboards(txn).await?.iter().any(|board| board.next_refresh <= txn.now()) {
        overdue.push(Timer::Leaderboard);
    }
    if !no_longer_contestable(txn, 1).await?.is_empty() {
        overdue.push(Timer::Contests);
    }
    if txn.get::<Upgraded>(()).await?.is_none() {
        overdue.push(Timer::Upgrade);
    }
    if txn.get::<Panel>(()).await?.is_some() {
        txn.enqueue(Job::draw([Post::Panel]));
    }
    watches::sweep(txn).await?;
    Ok(overdue)
}

async fn no_longer_contestable(txn: &Txn, limit: usize) -> Result<Vec<Contestable>> {
    let mut earliest =
        txn.list::<Contestable>(Page { limit: Some(limit), ..Page::default() }).await?;
    earliest.retain(|game| game.until <= txn.now());
    Ok(earliest)
}

fn is_pause_over(txn: &Txn, gathering: &Gathering) -> bool {
    is_due(txn, gathering.notify_again_at)
}

fn is_due(txn: &Txn, at: Option<Timestamp>) -> bool {
    at.is_some_and(|at| at <= txn.now())
}

/// `None` once it has passed.
async fn expiry(txn: &Txn, gathering: &Gathering) -> Result<Option<Timestamp>> {
    let countdown = txn.get::<Countdown>(gathering.id).await?.map(|it| it.until);
    Ok(gathering.expires_at(countdown).filter(|at| txn.now() < *at))
}
