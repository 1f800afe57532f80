//! The plot of one run: storms of activity and faults, each followed by a lull.

use std::{sync::Arc, time::Duration};

use futures::FutureExt;
use ids::ServerId;
use tokio::{task::JoinSet, time::sleep};

use crate::{
    Fault, Flaw,
    history::{Cause, History, Key, Restore, Rows},
    people::Club,
    world::{Net, OPERATOR_SECS, World},
};

const MINUTE: Duration = Duration::from_secs(60);
/// Longer than a gathering lasts, and than an unused generation does.
const LAST_WAIT_MINUTES: u32 = 190;

pub async fn tell(net: Arc<Net>) -> Arc<World> {
    let world = World::new(net.clone(), if net.chance(0.1) { 3 } else { 2 }).await;
    let clubs = Club::all(&world);
    let set_up = |club: &Arc<Club>| {
        let club = club.clone();
        async move { club.set_up().await }.boxed()
    };
    storm(&world, clubs.iter().map(set_up).collect()).await;

    let rounds = net.pick([1, 1, 1, 2, 2, 4]).unwrap_or(1);
    for round in 1..=rounds {
        let games = net.roll(1..=2);
        storm(&world, acts(&net, &clubs, games, net.roll(3..=10))).await;
        world.lull(false).await;
        if round < rounds {
            pause(&world, net.pick([0, 20, 130, 175, 25 * 60, 49 * 60]).unwrap_or(0)).await;
        }
    }
    pause(&world, LAST_WAIT_MINUTES).await;
    world.lull(true).await;
    restore_elsewhere(&net).await;
    if net.chance(0.2) || net.flaw == Some(Flaw::HidesFormats) {
        meet_a_newer_release(&world, &clubs).await;
    }
    world
}

/// Calls may still be on their way, so the runtime must have stopped.
pub fn history(world: &World) -> History {
    let mut history = std::mem::take(&mut *world.net.history());
    let requests = world.discord.requests();
    let nonces = requests.iter().filter_map(|request| {
        let id = request.reply["id"].as_str()?.parse().ok()?;
        Some((id, request.body["nonce"].as_str()?.to_owned()))
    });
    history.nonces = nonces.collect();
    let answers = world.discord.answers().into_iter().map(|mut answer| answer["data"].take());
    history.bodies = requests.into_iter().map(|request| request.body).chain(answers).collect();
    history.violations = world.discord.violations();
    history
}

type Act = futures::future::BoxFuture<'static, ()>;

/// Most of them on one server, so that they get in each other's way.
fn acts(net: &Net, clubs: &[Arc<Club>], games: u64, others: u64) -> Vec<Act> {
    let span = net.pick([3_000, 40_000, 40_000, 90_000, 400_000]).unwrap_or_default();
    let act = |n: u64| {
        let other = net.pick(clubs).filter(|_| net.chance(0.4));
        let (club, is_game) = (other.unwrap_or(&clubs[0]).clone(), n < games);
        let wait = net.millis(0..=if is_game { span / 8 } else { span });
        let act = async move {
            sleep(wait).await;
            if is_game {
                club.play().await;
            } else {
                club.do_something().await;
            }
        };
        act.boxed()
    };
    (0..games + others).map(act).collect()
}

async fn storm(world: &Arc<World>, acts: Vec<Act>) {
    world.net.set_stormy(true);
    if world.net.strikes(Fault::Expiry) {
        world.table.delete_expired();
    }
    let (scheduler, first) = (world.scheduler.clone(), world.net.millis(0..=300_000));
    let sweeps = tokio::spawn(async move {
        sleep(first).await;
        loop {
            let scheduler = scheduler.clone();
            tokio::spawn(async move { scheduler.sweep().await });
            sleep(timers::SWEEP_EVERY.unsigned_abs()).await;
        }
    });
    JoinSet::from_iter(acts).join_all().await;
    sweeps.abort();
    // The last presses' jobs meet the faults too.
    sleep(world.net.millis(0..=20_000)).await;
}

/// Nobody does anything. The sweep's visits are lost, and over a day all timers are.
async fn pause(world: &World, minutes: u32) {
    world.scheduler.set_down(minutes > 24 * 60);
    sleep(MINUTE * minutes).await;
    world.scheduler.set_down(false);
}

/// Of the export that most happened during. The operator runs it again until it ends.
async fn restore_elsewhere(home: &Net) {
    let busiest = home.history().exports.iter().max_by_key(|it| it.commits.len()).cloned();
    let Some(export) = busiest else { return };
    let net = home.another();
    net.trace(None, || "ELSEWHERE".to_owned());
    let world = World::new(net.clone(), 1).await;
    let (server, store) = (world.guilds[0].id(), world.league.store());
    for attempt in 0..5 {
        net.set_stormy(attempt < 4);
        let rows = export.rows.iter().cloned().map(Ok::<_, store::Error>);
        let restore = store.restore(ServerId(server), net.now(), ("", rows), &|_| ());
        let (_, ended) = net.invoke((Cause::Operator, Some(server)), OPERATOR_SECS, restore).await;
        sleep(net.millis(5_000..=60_000)).await;
        if matches!(ended, Some(Ok(_))) {
            break;
        }
    }
    world.lull(false).await;

    let mut history = net.history();
    let own = history.commits.iter().filter(|it| history.cause(it) == Some(&Cause::Operator));
    let own = own.flat_map(|commit| &commit.changes);
    let written = Rows::from_iter(own.filter_map(|it| Some((it.key.clone(), it.after.clone()?))));
    let lull = history.lulls.remove(0);
    home.history().restore = Some(Restore { export, server, written, lull });
}

/// The site's stack is a release ahead, and has rewritten the rows of some kinds.
async fn meet_a_newer_release(world: &Arc<World>, clubs: &[Arc<Club>]) {
    let net = &world.net;
    let first = net.history().runs.len();
    net.history().newer_release_from = Some(first);
    let mut kinds =
        world.table.look(|rows| Vec::from_iter(rows.keys().map(|it| it.kind().to_owned())));
    kinds.sort();
    kinds.dedup();
    // With newer settings, nothing else would be tried.
    kinds.retain(|kind| !["settings", "assets", "job"].contains(&&**kind) && net.chance(0.3));
    world.table.make_newer(|key: &Key| kinds.iter().any(|kind| kind == key.kind()));
    JoinSet::from_iter(acts(net, clubs, 0, 8)).join_all().await;
    sleep(MINUTE / 2).await;
}
