//! Games played through the use cases, without the presses, for tests that need many.

use ids::{GatheringId, PlayerId, ServerId};
use league::{League, games, gatherings, results, start};
use rules::{Actor, GameNumber, GameType, Player, Report, Rights, Victory};

use crate::{Person, Server};

pub fn actor(person: &Person) -> Actor {
    let player = Player { id: PlayerId(person.id()), name: person.name() };
    let avatar_url = "https://cdn.discordapp.com/embed/avatars/0.png".to_owned();
    Actor { avatar_url, ..Actor::new(player, Rights::Member) }
}

pub fn league(server: &Server) -> (&League, ServerId) {
    (server.bot.host.league(), ServerId(server.guild.id()))
}

/// A Patch draft in which everyone has taken their first offer. Its jobs are left pending.
pub async fn begin(server: &Server, players: &[Person]) -> GameNumber {
    let (league, id) = league(server);
    let actors = &Vec::from_iter(players.iter().map(actor));
    let mode = crate::examples::mode_for(players.len()).key;
    let gathering = GatheringId(rand::random::<u64>() >> 1);
    let started = league.transact(id, |txn| async move {
        gatherings::open(&txn, &actors[0], gathering, (mode, GameType::Patch), Vec::new()).await?;
        for actor in &actors[1..] {
            gatherings::join_or_leave(&txn, actor, gathering).await?;
        }
        for actor in actors {
            gatherings::toggle_ready(&txn, actor, gathering).await?;
        }
        let game = start::start(&txn, &actors[0], gathering, true).await?;
        for actor in actors {
            games::pick(&txn, actor, game.number, game.offers_to(actor.id())?[0]).await?;
        }
        Ok(game.number)
    });
    started.await.unwrap()
}

/// A science victory on turn 120. Its jobs are left pending.
pub async fn finish(server: &Server, game: GameNumber, winner: &Person) {
    let (league, id) = league(server);
    let winner = &actor(winner);
    let report = Report { winner: winner.id(), victory: Victory::Science, turns: 120 };
    let finished =
        league.transact(id, |txn| async move { results::finish(&txn, winner, game, report).await });
    finished.await.unwrap();
}

/// A whole game that the first player wins, with no messages in Discord.
pub async fn play(server: &Server, players: &[Person]) -> GameNumber {
    let game = begin(server, players).await;
    finish(server, game, &players[0]).await;
    skip_drawing(server).await;
    game
}

/// Drops the pending jobs that would only talk to Discord or Scheduler about these games.
pub async fn skip_drawing(server: &Server) {
    use store::Job::{Announce, Arm, CloseRedraft, Draw, FollowRatings, Introduce};
    let store = server.bot.data.store();
    for ticket in store.jobs_due(jiff::Timestamp::MAX).await.unwrap() {
        let job = store.job(&ticket.job).await.unwrap().map(|row| row.job.unwrap());
        match job {
            Some(Draw { .. } | Announce { .. } | Arm { .. } | CloseRedraft { .. }) => {
                store.finish_job(&ticket.job, ticket.due).await.unwrap();
            }
            Some(FollowRatings { ranks, stars: Some(_) }) if ranks.is_empty() => {
                store.finish_job(&ticket.job, ticket.due).await.unwrap();
            }
            // Left pending, each game would add another.
            Some(Introduce { .. }) => server.bot.host.worker.work(&ticket).await.unwrap(),
            _ => {}
        }
    }
}
