//! Promise 3: however presses race, each thing happens once.

use std::cell::RefCell;

use futures::future::join_all;
use harness::{Server, TableFault, seconds};
use serde_json::json;
use standin::Answer;
use tokio::time::Instant;

use super::seated;

fn count(answers: &[Answer], text: &str) -> usize {
    answers.iter().filter(|answer| answer.text().contains(text)).count()
}

#[tokio::test(flavor = "multi_thread")]
async fn twenty_joins_at_once_seat_exactly_six() {
    let server = Server::new().await;
    let creator = server.member("Creator");
    let card = server.open(&creator, "FFA", "Patch").await;
    creator.presses(&card, "Join | Leave").await;
    let crowd = server.crowd(20);

    let answers = join_all(crowd.iter().map(|p| p.member.press(&card, "Join | Leave"))).await;
    server.bot.wait(seconds(15)).await;

    assert_eq!(
        (
            seated(&card),
            count(
                &answers,
                "This gathering is full. Wait for a free place, or open another on the game panel."
            )
        ),
        (6, 14)
    );
    let shown = card.reread().unwrap().text();
    for (player, answer) in crowd.iter().zip(&answers) {
        let is_listed = shown.contains(&format!("@{} ", player.name()));
        assert_eq!(is_listed, !answer.is_private(), "{} was told otherwise", player.name());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn six_bans_of_one_nation_at_once_ban_it_once() {
    let server = Server::new().await;
    let players = server.crowd(6);
    let card = server.gather(&players).await;
    let mut menus = Vec::new();
    for player in &players {
        menus.push(player.presses(&card, "Bans").await.message());
    }
    let answers =
        join_all(players.iter().zip(&menus).map(|(p, menu)| p.member.press(menu, "Babylon"))).await;
    server.bot.work().await;
    assert_eq!(count(&answers, "Nation already banned by @"), 5);
    assert_eq!(card.reread().unwrap().text().matches("Babylon").count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn six_starts_at_once_make_one_number_and_one_thread() {
    let server = Server::new().await;
    let players = server.crowd(6);
    let card = server.gather(&players).await;
    let buttons = ["Start with Draft", "Skip Draft & Start"].into_iter().cycle();
    let answers =
        join_all(players.iter().zip(buttons).map(|(p, b)| p.member.press(&card, b))).await;
    server.bot.wait(seconds(15)).await;

    assert_eq!(count(&answers, "This game has ended or was deleted."), 5);
    let names: Vec<_> = server.guild.threads().into_iter().map(|thread| thread.name).collect();
    assert_eq!(names, ["1 — FFA 6 Patch"]);
    assert!(card.reread().is_none());
    assert_eq!(server.start_with_draft(&players[..2]).await.number, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn gatherings_that_start_together_get_numbers_with_no_gap_or_repeat() {
    let server = Server::new().await;
    let players = server.crowd(8);
    let mut cards = Vec::new();
    for pair in players.chunks(2) {
        cards.push((&pair[0], server.gather(pair).await));
    }
    join_all(cards.iter().map(|(p, card)| p.member.press(card, "Start with Draft"))).await;
    server.bot.work().await;
    let mut names: Vec<_> = server.guild.threads().into_iter().map(|thread| thread.name).collect();
    names.sort();
    assert_eq!(names, [1, 2, 3, 4].map(|number| format!("{number} — Duel Patch")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_job_run_six_times_at_once_makes_one_thread_and_one_of_each_message() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let card = server.gather(&players).await;
    players[0].member.press(&card, "Skip Draft & Start").await;

    let due = server.bot.data.store().jobs_due(server.bot.now()).await.unwrap();
    let runs =
        due.iter().flat_map(|ticket| [ticket; 6]).map(|ticket| server.bot.host.worker.work(ticket));
    assert!(join_all(runs).await.iter().all(Result::is_ok));
    server.bot.wait(seconds(15)).await;

    assert_eq!(server.guild.threads().len(), 1);
    assert_eq!(
        server.guild.messages(server.newest_game().thread).len(),
        4,
        "a card and three pages"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn six_reports_at_once_make_one_result() {
    let server = Server::new().await;
    let players = server.crowd(6);
    let game = server.ready_to_finish(&players).await;
    let answers = join_all(players.iter().map(|player| {
        let own_win =
            json!({ "winner": player.id().to_string(), "victory": "Culture", "turns": 200 });
        player.member.command(game.thread, "game finish", own_win)
    }))
    .await;
    server.bot.work().await;

    assert_eq!((count(&answers, "Done!"), count(&answers, "current lobby state")), (1, 5));
    let winner = &players[answers.iter().position(|answer| answer.text() == "Done!").unwrap()];
    let board = server.leaderboard().await.text();
    assert!(board.contains(&format!("`01   1100    1     1` {}", winner.name())), "{board}");
    assert_eq!(board.matches("980    0     1`").count(), 5);
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_share_players_and_finish_together_are_rated_one_after_the_other() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let games = [server.ready_to_finish(&players).await, server.ready_to_finish(&players).await];
    let result = json!({ "winner": players[0].id().to_string(), "victory": "Time", "turns": 330 });
    join_all(
        games
            .iter()
            .map(|game| players[0].member.command(game.thread, "game finish", result.clone())),
    )
    .await;

    // 20 from each at 1000, then 13 from each at 980.
    let board = server.leaderboard().await.text();
    assert!(
        board.contains("1066    2     2`") && board.matches("967    0     2`").count() == 2,
        "{board}"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_double_click_on_a_type_makes_one_gathering() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let types = olha.presses(&server.panel(), "FFA").await.message();
    let answers =
        join_all(["Patch", "Patch", "KEK"].map(|name| olha.member.press(&types, name))).await;
    server.bot.work().await;
    assert_eq!(count(&answers, "Game creation already in progress..."), 2);
    assert_eq!(server.gathering_cards().len(), 1);
}

#[tokio::test]
async fn conflicts_and_throttling_are_retried_unseen() {
    let server = Server::new().await;
    let [olha, taras] = server.members(["Olha", "Taras"]);
    let card = server.open(&olha, "FFA", "Patch").await;
    server.bot.spoil("BatchGetItem", TableFault::Throttled, 4);
    server.bot.spoil("TransactWriteItems", TableFault::Conflict, 5);
    assert!(!taras.presses(&card, "Join | Leave").await.is_private());
    assert_eq!(seated(&card), 2);
}

#[tokio::test]
async fn rivals_that_conflict_do_not_retry_in_step() {
    let server = Server::new().await;
    tokio::time::pause();
    let pauses = async |seed| {
        let (league, attempts) =
            (server.bot.host.league().clone().seeded(seed), RefCell::new(vec![]));
        let conflict = |_| async {
            attempts.borrow_mut().push(Instant::now());
            Err::<(), _>(store::Error::Conflict.into())
        };
        league.transact(ids::ServerId(server.guild.id()), conflict).await.unwrap_err();
        attempts.take().windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>()
    };
    let (ours, theirs) = (pauses(1).await, pauses(2).await);
    let in_step = ours.iter().zip(&theirs).filter(|(a, b)| a == b).count();
    assert!(in_step * 10 < ours.len(), "{ours:?}\n{theirs:?}");
}
