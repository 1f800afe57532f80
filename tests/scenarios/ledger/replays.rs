//! Promise 5, under races and crashes: whatever has happened, the ratings are those of a fresh
//! server that is given the right results in order. A failure names its seed.

use std::{
    collections::{BTreeMap, BTreeSet},
    future::poll_fn,
    pin::pin,
    sync::Mutex,
    task::Poll,
};

use futures::future::join_all;
use harness::{TableFault, examples, quick};
use ids::InteractionId;
use league::{catalogue, proposals, seasons, standings, stats};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rules::{Actor, Decision, Mode, Period, Position, RatingChange, Rights, Standing};
use store::{InGeneration, Job, JobRef, Page, ResultsPage, Ticket};

use super::*;

const ROUNDS: usize = 9;

/// What the players and moderators have been told of one game.
#[derive(Clone, Debug)]
struct Expected {
    number: u32,
    /// Who started each seat and who holds it now, as indexes into the players.
    seats: Vec<(usize, usize)>,
    state: State,
    /// Where its first result was put.
    place: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Running,
    WonBy { seat: usize },
    Void,
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Finish { seat: usize },
    Result { seat: usize },
    Void,
    Reopen,
    Substitute { seat: usize, newcomer: usize },
}

struct League {
    server: Server,
    players: Vec<Person>,
    /// Those that have been seen, to save reading them again.
    jobs: Mutex<BTreeMap<JobRef, Job>>,
}

fn is_the_ledgers(job: &Job) -> bool {
    matches!(job, Job::Correct { .. } | Job::Reenter { .. } | Job::CatchUp | Job::Discard { .. })
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn any_mix_of_racing_and_crashing_changes_ends_with_the_ratings_of_a_fresh_server() {
    let seeds = std::env::var("CIVBOT_SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    let mut done = BTreeSet::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        done.extend(run(seed).await);
    }
    let all = ["Finish", "Reopen", "Result", "Season", "Substitute", "Void", "crash"];
    assert_eq!(Vec::from_iter(done), all, "the seeds no longer try everything");
}

/// Returns the kinds of thing that happened.
async fn run(seed: u64) -> BTreeSet<String> {
    let mut rng = StdRng::seed_from_u64(seed);
    let server = Server::new().await;
    let league = League { players: server.crowd(7), server, jobs: Mutex::default() };
    let (mut told, mut done) = (Vec::<Expected>::new(), BTreeSet::new());
    for round in 0..ROUNDS {
        if round < ROUNDS - 2 {
            let size = rng.random_range(2..=5);
            let seats = rand::seq::index::sample(&mut rng, league.players.len(), size).into_vec();
            let number = quick::begin(&league.server, &league.people(seats.iter().copied())).await;
            let seats = seats.into_iter().map(|player| (player, player)).collect();
            told.push(Expected { number, seats, state: State::Running, place: None });
        }
        let mut moves = Vec::new();
        for game in &told {
            // Two moderators may be at one game. Both previews are of the same state.
            let rivals = if game.state == State::Running { 1 } else { rng.random_range(1..=2) };
            if game.state == State::Running || rng.random_bool(0.4) {
                moves.extend((0..rivals).map(|_| (game.clone(), league.choose(game, &mut rng))));
            }
        }
        let new_season = rng.random_bool(0.2).then(|| format!("Round {round}"));
        let outcomes = league.race(&moves, new_season.as_deref(), &mut rng, &mut done).await;
        done.extend(new_season.map(|_| "Season".to_owned()));
        for ((game, made), _) in moves.iter().zip(outcomes).filter(|(_, is_done)| *is_done) {
            done.insert(format!("{made:?}").split(' ').next().unwrap().to_owned());
            let game = &mut told[game.number as usize - 1];
            game.apply(*made);
            let place = league.game(game.number).await.position();
            assert!(game.place.is_none_or(|kept| Some(kept) == place), "{game:?} has moved");
            game.place = place;
        }
    }
    for _ in 0..2 {
        league.server.bot.clock.move_to(league.server.bot.now() + hours(1));
        league.work(is_the_ledgers).await;
    }
    league.drop_other_jobs().await;
    league.must_equal_a_fresh_server(told).await;
    done
}

impl Expected {
    fn apply(&mut self, made: Move) {
        match made {
            Move::Finish { seat } | Move::Result { seat } => self.state = State::WonBy { seat },
            Move::Void => self.state = State::Void,
            Move::Reopen => self.state = State::Running,
            Move::Substitute { seat, newcomer } => self.seats[seat].1 = newcomer,
        }
    }
}

impl League {
    fn people(&self, indexes: impl Iterator<Item = usize>) -> Vec<Person> {
        indexes.map(|index| self.players[index].clone()).collect()
    }

    fn txn(&self) -> store::Txn {
        let (league, id) = quick::league(&self.server);
        league.begin(id)
    }

    async fn game(&self, number: u32) -> rules::Game {
        catalogue::game(&self.txn(), number).await.unwrap()
    }

    fn choose(&self, game: &Expected, rng: &mut StdRng) -> Move {
        let seat = rng.random_range(0..game.seats.len());
        let is_out = |player: &usize| game.seats.iter().all(|(a, b)| a != player && b != player);
        let outsiders: Vec<_> = (0..self.players.len()).filter(is_out).collect();
        let substitute = outsiders.choose(rng).map(|&newcomer| Move::Substitute { seat, newcomer });
        match (game.state, rng.random_range(0..5), substitute) {
            (State::Void, ..) => Move::Reopen,
            (_, 0, Some(substitute)) => substitute,
            (State::Running, ..) => Move::Finish { seat },
            (_, 1, _) => Move::Void,
            (_, 2, _) => Move::Reopen,
            _ => Move::Result { seat },
        }
    }

    /// Makes the moves at once, beside workers that crash. Returns which were said to be done.
    async fn race(
        &self,
        moves: &[(Expected, Move)],
        new_season: Option<&str>,
        rng: &mut StdRng,
        done: &mut BTreeSet<String>,
    ) -> Vec<bool> {
        let Server { admin, general, bot, .. } = &self.server;
        let mut previews = Vec::new();
        for (game, made) in moves {
            previews.push(self.preview(game, *made, rng.random_range(1..=330)).await);
        }
        let season = match new_season {
            Some(name) => {
                Some(admin.member.command(*general, "season start", json!({ "name": name })).await)
            }
            None => None,
        };
        self.work(|job| matches!(job, Job::Preview { .. })).await;
        for fault in [TableFault::Conflict, TableFault::LostReply, TableFault::Throttled] {
            bot.spoil("TransactWriteItems", fault, rng.random_range(0..2));
        }
        let lives: Vec<Vec<usize>> =
            moves.iter().map(|_| (0..4).map(|_| rng.random_range(1..70)).collect()).collect();
        let play = async |index: usize| {
            let ((game, made), preview) = (&moves[index], &previews[index]);
            let is_done = match preview.as_ref().map(Message::now) {
                Some(preview) if preview.button("Confirm").is_none() => false,
                Some(preview) => admin.member.press(&preview, "Confirm").await.failure.is_some(),
                None => self.play(game, *made).await,
            };
            (is_done, self.work_and_crash(&lives[index]).await)
        };
        let start_season = async {
            if let Some(question) = &season {
                let started = admin.member.press(&question.message(), "Confirm").await.text();
                assert!(started.contains("has started"), "{started}");
            }
        };
        let racers = (0..moves.len()).map(&play);
        let (outcomes, ()) = tokio::join!(join_all(racers), start_season);
        if outcomes.iter().any(|(_, crashed)| *crashed) {
            done.insert("crash".to_owned());
        }
        // The rest is left to race with the next round.
        self.work(|job| matches!(job, Job::Correct { .. })).await;
        self.drop_other_jobs().await;
        let said = |preview: &Message| preview.now().text().contains("is corrected");
        previews
            .iter()
            .zip(outcomes)
            .map(|(p, (is_done, _))| p.as_ref().map_or(is_done, said))
            .collect()
    }

    /// `None` for a move that needs no confirmation.
    async fn preview(&self, game: &Expected, made: Move, turns: u32) -> Option<Message> {
        let holder = |seat: usize| &self.players[game.seats[seat].1];
        let (command, options) = match made {
            _ if game.state == State::Running => return None,
            Move::Void => ("moderator void", because(game.number)),
            Move::Reopen => ("moderator reopen", because(game.number)),
            Move::Finish { seat } | Move::Result { seat } => {
                let mut options = won_by(holder(seat), game.number);
                options["turns"] = turns.into();
                ("moderator result", options)
            }
            Move::Substitute { seat, newcomer } => {
                let (out, newcomer) = (holder(seat).id().to_string(), self.players[newcomer].id());
                ("game substitute", json!({ "number": game.number, "out": out, "in": newcomer }))
            }
        };
        Some(
            self.server.admin.member.command(self.server.general, command, options).await.message(),
        )
    }

    /// A move in a game that is in progress.
    async fn play(&self, game: &Expected, made: Move) -> bool {
        let holder = |seat: usize| &self.players[game.seats[seat].1];
        match made {
            Move::Finish { seat } => {
                let mut options = won_by(holder(seat), game.number);
                options.as_object_mut().unwrap().remove("reason");
                holder(seat)
                    .member
                    .command(self.server.general, "game finish", options)
                    .await
                    .text()
                    == "Done!"
            }
            Move::Substitute { seat, newcomer } => {
                substitute(&self.server, game.number, holder(seat), &self.players[newcomer]).await;
                true
            }
            _ => unreachable!(),
        }
    }

    /// The jobs of these kinds that are due, or will be after a short pause.
    async fn due(&self, is_wanted: fn(&Job) -> bool) -> Vec<Ticket> {
        let (bot, store) = (&self.server.bot, self.server.bot.data.store());
        let mut due = Vec::new();
        for ticket in store.jobs_due(bot.now() + seconds(5)).await.unwrap() {
            let known = self.jobs.lock().unwrap().get(&ticket.job).cloned();
            let job = match known {
                Some(job) => Some(job),
                None => store.job(&ticket.job).await.unwrap().map(|row| row.job.unwrap()),
            };
            let Some(job) = job else { continue };
            due.extend(is_wanted(&job).then(|| ticket.clone()));
            self.jobs.lock().unwrap().insert(ticket.job, job);
        }
        due
    }

    /// Runs them until none is left.
    async fn work(&self, is_wanted: fn(&Job) -> bool) {
        while let Some(ticket) = self.due(is_wanted).await.pop() {
            self.server.bot.host.worker.work(&ticket).await.unwrap();
        }
    }

    /// What only talks to Discord has tests of its own, and would take most of this one's time.
    async fn drop_other_jobs(&self) {
        for ticket in self.due(|job| !is_the_ledgers(job)).await {
            self.server.bot.data.store().finish_job(&ticket.job, ticket.due).await.unwrap();
        }
    }

    /// Each life is a worker that takes the ledger's due jobs and is killed after so many waits.
    async fn work_and_crash(&self, lives: &[usize]) -> bool {
        let (bot, mut crashed) = (&self.server.bot, false);
        for mut waits in lives.iter().copied() {
            let due = self.due(is_the_ledgers).await;
            let Some(ticket) = due.get(waits % due.len().max(1)) else { break };
            let mut work = pin!(bot.host.worker.work(ticket));
            crashed |= poll_fn(|context| match work.as_mut().poll(context) {
                Poll::Ready(_) => Poll::Ready(false),
                Poll::Pending if waits == 0 => Poll::Ready(true),
                Poll::Pending => {
                    waits -= 1;
                    Poll::Pending
                }
            })
            .await;
        }
        crashed
    }

    async fn must_equal_a_fresh_server(&self, mut told: Vec<Expected>) {
        let server = Server::on(self.server.bot.clone()).await;
        let admit = |player: &Person| Person::new(server.guild.admit(&player.member), &server.bot);
        let fresh = League {
            players: self.players.iter().map(admit).collect(),
            server,
            jobs: Mutex::default(),
        };
        told.sort_by_key(|game| game.place.map(|place| (place.season, place.at, place.order)));
        let seasons = seasons::all(&self.txn()).await.unwrap();
        for season in &seasons {
            if let Some(name) = &season.name {
                let (txn, admin) = (fresh.txn(), quick::actor(&fresh.server.admin));
                seasons::start(&txn, &Actor { rights: Rights::Admin, ..admin }, name)
                    .await
                    .unwrap();
                txn.commit().await.unwrap();
            }
            for game in told.iter().filter(|g| g.place.is_some_and(|p| p.season == season.number)) {
                let changes = match game.state {
                    State::WonBy { seat } => Some(fresh.enter(game, seat).await),
                    _ => None,
                };
                assert_eq!(self.changes(game.number).await, changes, "{game:?}");
            }
        }
        assert_eq!(self.standings().await, fresh.standings().await);
        for (player, mode) in
            self.players.iter().flat_map(|p| Mode::presets().into_iter().map(move |m| (p, m.key)))
        {
            let figures = async |of: &Self| {
                let stats =
                    stats::player(&of.txn(), ids::PlayerId(player.id()), mode, Period::AllTime)
                        .await
                        .unwrap();
                let tally = stats.tally;
                (stats.place, stats.peak, tally.games, tally.wins, tally.streak, tally.opponents)
            };
            assert_eq!(figures(self).await, figures(&fresh).await);
        }
        for leaf in self.txn().list::<InGeneration<ResultsPage>>(Page::default()).await.unwrap() {
            assert!(
                seasons.iter().any(|s| s.generation == leaf.generation),
                "a generation is left over"
            );
        }
    }

    async fn enter(&self, game: &Expected, winner: usize) -> Vec<RatingChange> {
        let starters = self.people(game.seats.iter().map(|(starter, _)| *starter));
        let number = quick::begin(&self.server, &starters).await;
        for &(starter, holder) in game.seats.iter().filter(|(starter, holder)| starter != holder) {
            substitute(&self.server, number, &self.players[starter], &self.players[holder]).await;
        }
        quick::finish(&self.server, number, &self.players[game.seats[winner].1]).await;
        self.changes(number).await.unwrap()
    }

    async fn changes(&self, number: u32) -> Option<Vec<RatingChange>> {
        let mut changes = self.game(number).await.result()?.changes.clone();
        changes.sort_by_key(|change| change.player);
        Some(changes)
    }

    async fn standings(&self) -> Vec<Vec<Standing>> {
        let (txn, mut all) = (self.txn(), Vec::new());
        for season in seasons::all(&txn).await.unwrap() {
            let (ladder, _) =
                standings::ladder(&txn, &season, examples::ffa().key, None, 100).await.unwrap();
            assert_eq!(ladder.iter().map(|s| s.rating.0).sum::<u32>(), 1000 * ladder.len() as u32);
            all.push(ladder);
        }
        all
    }
}

/// Proposed and accepted. A lost reply makes it run again, and find the seat handed over.
async fn substitute(server: &Server, number: u32, out: &Person, newcomer: &Person) {
    let ((league, id), proposal) = (quick::league(server), InteractionId(rand::random()));
    let (out, newcomer) = (&quick::actor(out), &quick::actor(newcomer));
    let work = |txn| async move {
        if catalogue::game(&txn, number).await?.slot_of(out.id()).is_some() {
            let player = newcomer.player.clone();
            proposals::ask_substitute(&txn, out, proposal, number, out.id(), player).await?;
            proposals::decide(&txn, newcomer, proposal, Decision::Accepted).await?;
        }
        Ok(())
    };
    league.transact(id, work).await.unwrap();
}
