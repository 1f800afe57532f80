//! `civbot playground`, and the demo that it opens on.

use std::{
    collections::{BTreeMap, BTreeSet},
    process::Stdio,
};

use civbot::data::Data;
use harness::examples;
use ids::ServerId;
use jiff::{Timestamp, tz::TimeZone};
use league::standings;
use rules::{Game, Rating, State};
use serde_json::Value;
use store::{Page, Txn};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Child,
};

use super::program::Operator;

struct Playground {
    process: Child,
    /// What it printed up to the line that was waited for.
    said: String,
}

impl Playground {
    async fn until(operator: &Operator, flags: &[&str], line: &str) -> Self {
        let mut command = operator.civbot(&[&["playground", "--port", "0"], flags].concat());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut said) =
            (BufReader::new(process.stdout.as_mut().unwrap()), String::new());
        while !said.contains(line) {
            assert_ne!(output.read_line(&mut said).await.unwrap(), 0, "it ended after: {said}");
        }
        Self { process, said }
    }

    /// What the page shows of a channel.
    async fn view(&self, channel: Option<&Value>) -> Value {
        let url = self.said.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
        let query = channel.map(|it| format!("channel={}", it["id"].as_str().unwrap()));
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let state = http.get(format!("{url}/api/state?{}", query.unwrap_or_default()));
        state.send().await.unwrap().json().await.unwrap()
    }

    async fn text_in(&self, name: &str) -> String {
        let view = self.view(None).await;
        let mut channels = view["channels"].as_array().unwrap().iter();
        let channel = channels.find(|it| it["name"].as_str().unwrap().starts_with(name));
        self.view(Some(channel.expect(name))).await["messages"].to_string()
    }
}

async fn stored(operator: &Operator) -> Txn {
    let store = Data::open(&operator.path("civbot-playground")).await.unwrap().store();
    assert_eq!(store.failed_jobs().await.unwrap(), []);
    store.begin(ServerId(standin::DEMO_GUILD_ID), Timestamp::now(), 0)
}

#[tokio::test]
async fn a_new_playground_gets_one_whole_demo_even_if_its_first_start_is_cut_short() {
    let operator = Operator::new().await;
    Playground::until(&operator, &[], "Generating").await.process.kill().await.unwrap();
    let mut playground = Playground::until(&operator, &[], "Ctrl-C").await;
    let txn = stored(&operator).await;
    let games = txn.list::<Game>(Page::default()).await.unwrap();
    assert_believable(&games);
    assert_shown(&playground, &txn, &games).await;
    assert_replays(&games);

    playground.process.kill().await.unwrap();
    let playground = Playground::until(&operator, &[], "Ctrl-C").await;
    assert_eq!(stored(&operator).await.list::<Game>(Page::default()).await.unwrap(), games);
    assert_shown(&playground, &txn, &games).await;
}

#[tokio::test]
async fn an_empty_playground_stays_empty() {
    let operator = Operator::new().await;
    for flags in [&["--empty"][..], &[]] {
        let mut playground = Playground::until(&operator, flags, "Ctrl-C").await;
        assert_eq!(playground.view(None).await["channels"].as_array().unwrap().len(), 1);
        playground.process.kill().await.unwrap();
    }
}

fn assert_believable(games: &[Game]) {
    let count = |is_such: &dyn Fn(&Game) -> bool| games.iter().filter(|game| is_such(game)).count();
    assert!((55..130).contains(&games.len()), "{} games", games.len());
    assert!(games.is_sorted_by_key(|game| game.started_at));
    assert!(games[games.len() - 1].started_at < Timestamp::now());
    for kind in examples::ffa().rules.types {
        assert!(count(&|game| game.game_type == kind) > 3);
    }
    assert!((4..games.len() / 2).contains(&count(&|game| game.mode.name == "Duel")));
    assert!((2..8).contains(&count(&|game| matches!(game.state, State::Scrapped { .. }))));
    assert!(count(&|game| game.seats().any(|seat| seat.starter.is_some())) > 0);
    assert_eq!(
        (count(&Game::is_being_played), count(&|game| game.adjournment().is_some())),
        (2, 1)
    );
    assert!(count(&|game| game.has_teams() && game.chance_of(rules::Side(1)).is_some()) > 3);
    let kyiv = TimeZone::get("Europe/Kyiv").unwrap();
    assert!(count(&|game| kyiv.to_datetime(game.started_at).hour() >= 17) > games.len() / 2);
    let seasons: BTreeSet<_> = games.iter().filter_map(Game::result).map(|it| it.season).collect();
    assert_eq!(seasons.len(), 2);
}

async fn assert_shown(playground: &Playground, txn: &Txn, games: &[Game]) {
    let general = playground.text_in("general").await;
    assert!(general.contains("**generated**"));
    let season = league::seasons::current(txn).await.unwrap();
    let (ladder, _) = standings::ladder(txn, &season, examples::ffa().key, None, 15).await.unwrap();
    assert_eq!(ladder.iter().map(|standing| standing.rating.0).sum::<u32>(), 9000);
    for (standing, place) in ladder.iter().zip(1..) {
        let (rating, wins, games) = (standing.rating.0, standing.wins, standing.games);
        let row = format!("{place:02} {rating:>6} {wins:>4} {games:>5}");
        assert!(general.contains(&row), "{general} lacks {row}");
    }
    let panel = playground.text_in("civ-gathering").await;
    for game in games.iter().rev().take(7) {
        assert!(panel.contains(&format!("**{}**", game.number)));
        let state = match game.state {
            State::InProgress if game.adjournment().is_some() => "Adjourned",
            State::InProgress => "In progress",
            State::Finished { .. } if game.closed_at.is_some() => "Closed",
            State::Finished { .. } => "Finished",
            _ => "Scrapped",
        };
        let thread = playground.text_in(&format!("{} —", game.number)).await;
        assert!(thread.contains(state), "{thread} lacks {state}");
    }
}

/// The ratings that each game shows follow from the games before it in its season.
fn assert_replays(games: &[Game]) {
    let mut ratings = BTreeMap::new();
    for (game, result) in games.iter().filter_map(|game| Some((game, game.result()?))) {
        for change in &result.changes {
            let before =
                ratings.insert((result.season, game.mode.key, change.player), change.after);
            assert_eq!(change.before, before.unwrap_or(Rating::START));
        }
    }
    assert!(ratings.len() > 15, "{ratings:?}");
}

#[tokio::test]
async fn a_playground_opens_on_a_newcomers_own_results_with_the_modes_that_they_need() {
    let operator = Operator::new().await;
    let results = "Winners,Losers\nAda & Bea,Cid & Dan\nAda,Cid\nAda,Ada";
    std::fs::write(operator.path("ours.csv"), results).unwrap();
    let flags = ["--import", "ours.csv", "--date", "2024-03-05"];
    let mut playground = Playground::until(&operator, &flags, "Ctrl-C").await;
    for said in ["the mode 2v2", "Imported 2 games", "2v2: 1 game. Top: ", "Duel: 1 game. Top: Ada"]
    {
        assert!(playground.said.contains(said), "{}", playground.said);
    }
    assert!(playground.text_in("civ-gathering").await.contains("2v2"));
    playground.process.kill().await.unwrap();
    assert!(Playground::until(&operator, &flags, "Ctrl-C").await.said.contains("Skipped 2 games"));
}
