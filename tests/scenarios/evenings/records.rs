use harness::quick;

use super::*;

#[tokio::test]
async fn a_purge_leaves_each_ladder_as_if_the_cheat_had_never_played() {
    let mut ladders = Vec::new();
    for has_cheat in [true, false] {
        let server = Server::new().await;
        confirm(&server, "mode edit", json!({ "mode": "Duel", "rating": "Skill" })).await;
        let all = server.members(["Cheat", "Ann", "Bob", "Cy"]);
        for table in ["012", "123", "03", "21", "3012", "231", "13"].repeat(3) {
            let players =
                Vec::from_iter(table.bytes().map(|at| all[usize::from(at - b'0')].clone()));
            if has_cheat || !table.contains('0') {
                quick::play(&server, &players).await;
            }
        }
        let about = json!({ "player": all[0].id(), "reason": "Map hack" });
        if has_cheat {
            server.admin.runs(server.general, "moderator warn", about.clone()).await;
            assert_pings(&message(&server, server.general, "Map hack"), &[&all[0]]);
            suspend(&server, &all[0], 30).await;
            let record = record(&server, &all[0]).await;
            assert_has(&record, "**Warned** · by Admin · Map hack");
            assert_has(&record, "by Admin · left mid-game");
            assert_has(
                confirm(&server, "moderator purge", about.clone()).await,
                "9 in all: 1, 3, 5, 8,",
            );
            assert_eq!(
                api(&server, "games?state=scrapped").await["games"].as_array().unwrap().len(),
                9
            );
        }
        let again = server.admin.runs(server.general, "moderator purge", about.clone()).await;
        assert_has(again.message().now().text(), "no finished game");
        assert_told(all[1].runs(server.general, "moderator purge", about).await, NOT_A_MODERATOR);
        ladders.push([ladder(&server, "ffa", &all).await, ladder(&server, "duel", &all).await]);
    }
    assert_eq!(ladders[0], ladders[1]);
}

#[tokio::test]
async fn a_cancelled_game_gets_a_result_in_one_step_at_the_time_that_it_ended() {
    let server = Server::new().await;
    let players = trio(&server);
    let game = server.start_with_draft(&players).await;
    players[1].fills_in(&game.card(), "Cancel game", "").await;
    server.bot.wait(hours(1)).await;
    server.play(&[1, 0, 2].map(|at| players[at].clone())).await;
    let no_winner = json!({ "number": 1, "turns": 90, "reason": "Won" });
    assert_has(
        server.admin.runs(server.general, "moderator result", no_winner).await.text(),
        "give its `winner`",
    );
    confirm(&server, "moderator result", json!({ "number": 1, "winner": "Olha", "reason": "Won" }))
        .await;
    assert_slot_shows(&game, &players[0], "1000 → 1040");
    assert_eq!(ladder(&server, "ffa", &players).await[0][1], 1017);
    assert_has(page(&server, "/games/1").await, "The cancelled game got a result: Olha");
}

#[tokio::test]
async fn the_queue_shows_hasty_games_and_shared_steam_accounts_and_an_erasure_takes_the_record() {
    let server = Server::new().await;
    let players = trio(&server);
    let (league, id) = quick::league(&server);
    for length in [9, 10] {
        let game = quick::begin(&server, &players).await;
        server.bot.wait(minutes(length)).await;
        quick::finish(&server, game, &players[0]).await;
    }
    for player in players[..2].iter().map(|it| ids::PlayerId(it.id())) {
        league
            .transact(id, |txn| async move { league::steam::link(&txn, player, 7).await })
            .await
            .unwrap();
    }
    server
        .admin
        .runs(
            server.general,
            "moderator warn",
            json!({ "player": players[1].id(), "reason": "Smurf" }),
        )
        .await;
    let queue =
        async || server.admin.runs(server.general, "moderator queue", json!({})).await.text();
    assert_eq!(
        queue().await.trim(),
        "Looks wrong\nOne Steam account: @Olha @Taras\nRated game **1** lasted 9 min"
    );

    let download =
        server.site().await.signed_in(&players[1]).await.get("/account/data").await.json();
    assert_eq!(download["record"][0]["reason"], "Smurf");
    let taras = ids::PlayerId(players[1].id());
    league
        .transact(id, |txn| async move { league::erasure::ask(&txn, taras).await })
        .await
        .unwrap();
    assert_has(record(&server, &players[1]).await, "Nothing is on it.");
    server.bot.wait(hours(24 * 7)).await;
    assert_has(queue().await, "Nothing is waiting");
}
