//! What one transaction holds: the largest finish, and nothing past DynamoDB's limits.

use harness::quick;
use ids::{InteractionId, PlayerId};
use league::{proposals, seasons};
use rules::{Career, Line, ModeKey, Rivalry};
use store::Careers;

use crate::{bot::support::*, modes};

/// As many opponents and recent games as a career keeps, with ids as long as they come.
async fn fill_careers(server: &Server, mode: ModeKey, players: &[Person]) {
    let (league, id) = quick::league(server);
    let txn = league.begin(id);
    let generation = seasons::current(&txn).await.unwrap().generation;
    let strangers = || (0..).map(PlayerId::anonymous);
    for player in players {
        let mut value: Career =
            txn.career((generation, mode, PlayerId(player.id()))).await.unwrap().unwrap();
        let rivalry = Rivalry { games: 1000, wins: 100, losses: 100 };
        value.tally.opponents.extend(strangers().take(2000).map(|id| (id, rivalry)));
        let (opponents, beaten_by) =
            (strangers().take(11).collect(), strangers().take(6).collect());
        value.tally.recent =
            vec![Line { opponents, beaten_by, ..value.tally.recent[0].clone() }; 300];
        txn.overwrite(&Careers::of(generation, value));
    }
    txn.commit().await.unwrap();
}

#[tokio::test]
async fn twelve_players_finish_with_every_follow_up_on_a_ladder_of_their_own() {
    let server = Server::new().await;
    modes::add(&server, json!({ "name": "Crowd", "max_players": 12, "bans": 1, "offers": 2, "max_turns": 500, "rating": "Stakes" })).await;
    let (mode, players, site) = ("crowd".parse().unwrap(), server.crowd(12), server.site().await);
    let (role, picker) = (server.guild.add_role("Prince"), server.configure("Rank roles").await);
    server.admin.selects(&picker, &[2]).await;
    server.admin.selects_in(&picker, "Rank roles", &[role]).await;
    server
        .admin
        .runs(server.general, "guild log_channel", json!({ "channel": server.general }))
        .await;
    // After one game, each has a row on the ladder to give up.
    let first = modes::begin(&server, "Crowd", &players).await;
    server.report(&players[0], &first, &players[0]).await;
    assert_slot_shows(&first, &players[0], "1000 → 1220 (+220)");
    fill_careers(&server, mode, &players).await;

    let game = modes::begin(&server, "Crowd", &players).await;
    let (league, id) = quick::league(&server);
    let pairs = (0..12).flat_map(|from| (0..from).map(move |to| (from, to))).take(25);
    for (question, (from, to)) in (1..).map(InteractionId).zip(pairs) {
        let (from, to, number) =
            (&quick::actor(&players[from]), PlayerId(players[to].id()), game.number);
        let ask = |txn| async move { proposals::ask_swap(&txn, from, question, number, to).await };
        league.transact(id, ask).await.unwrap();
    }
    crate::thread::give_site(&server).await;
    // A save that the finish will close the game on, chart, learn from and be contradicted by.
    let stored = league::catalogue::game(&league.begin(id), game.number).await.unwrap();
    let seat = |slot: &rules::Slot| {
        sample_save::Player::new(
            &slot.seat.player.name,
            slot.nation.unwrap().facts().unwrap().save_id,
        )
    };
    let file = sample_save::Game::new(stored.slots.iter().map(seat)).turn(450).file();
    let file = players[0].member.upload("late.Civ5Save", &file);
    players[0].runs(game.thread, "game save", json!({ "file": file })).await;
    server.bot.s3.catch_up().await.unwrap();
    server.bot.wait(seconds(30)).await;
    let questions = || server.messages_with(game.thread, "decide").len();
    assert_eq!(questions(), 25);
    players[1].member.set_nick("Renamed today");

    server.bot.table_calls();
    let result =
        json!({ "winner": players[1].id().to_string(), "victory": "Science", "turns": 330 });
    assert_eq!(players[1].member.command(game.thread, "game finish", result).await.text(), "Done!");
    let commits =
        server.bot.table_calls().into_iter().filter(|it| it.operation == "TransactWriteItems");
    let rows =
        Vec::from_iter(commits.map(|it| it.request["TransactItems"].as_array().unwrap().len()));
    assert!(matches!(rows[..], [60..=75]), "four for each player, and room to spare: {rows:?}");

    server.bot.work().await;
    for words in ["Crowd 12 Patch", "Closed", "contradicts"] {
        game.card().shows(words);
    }
    assert_slot_shows(&game, &players[0], "1220 → 1190 (-30)");
    assert_eq!(questions(), 0);
    server.leaderboard().await.does_not_show("1190");
    let games = site.signed_in(&players[0]).await.get("/api/v1/games?mode=crowd").await.json();
    assert_eq!(games["games"][0]["result"]["winner"], players[1].id().to_string());
}

#[tokio::test]
async fn a_commit_takes_what_dynamodb_takes_and_refuses_more_unsent() {
    let server = Server::new().await;
    let (league, id) = quick::league(&server);
    for (rows, bytes, refusal) in [
        (100, 0, None),
        (101, 0, Some("100 rows")),
        (10, 399 << 10, None),
        (11, 399 << 10, Some("4194304 bytes")),
        (1, 400 << 10, Some("a row holds 409600 bytes")),
    ] {
        let txn = league.begin(id);
        for row in 0..rows {
            let player = rules::Player { id: PlayerId(row), name: "x".repeat(bytes) };
            txn.overwrite(&rules::Profile::new(player));
        }
        server.bot.table_calls();
        match (txn.commit().await, refusal) {
            (Ok(()), None) => {}
            (Err(store::Error::Refused(cause)), Some(words)) if cause.contains(words) => {
                assert!(server.bot.table_calls().is_empty())
            }
            (outcome, _) => panic!("{rows} rows of {bytes} bytes: {outcome:?}"),
        }
    }
}
