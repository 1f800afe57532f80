use super::*;

#[tokio::test]
async fn eight_players_play_500_turns_with_one_ban_and_a_note() {
    let server = Server::new().await;
    let note = "Pangaea **large**, 90 s timer https://example.org/our_rules";
    let options =
        json!({ "name": "Big 8", "max_players": 8, "max_turns": 500, "bans": 1, "note": note });
    add(&server, options).await.message().shows("Players: 3–8");
    server.panel().shows("Press **FFA**, **Duel** or **Big 8** to gather a game.");

    let players = server.crowd(8);
    let card = gather(&server, ("Big 8", "KEK"), &players).await;
    card.shows("Big 8 KEK 8");
    card.shows(r"Pangaea \*\*large\*\*, 90 s timer <https://example.org/our_rules>");
    players[0].bans(&card, "Arabia").await;
    assert!(players[0].bans(&card, "Austria").await.text().contains('1'));
    card.does_not_show("Austria");
    let game = start(&server, &card, &players).await;
    assert_slot_shows(&game, &players[3], "13% to win");
    game.card().shows("90 s timer");

    let result = |turns| json!({ "winner": "Player 2", "victory": "Time", "turns": turns });
    assert!(players[0].runs(game.thread, "game finish", result(501)).await.text().contains("500"));
    assert_told(players[0].runs(game.thread, "game finish", result(500)).await, "Done!");
    let before = ladder(&server, "big 8", &players).await;
    assert!(before[1][1] > 1000 && before[0][1] < 1000 && before[0] == before[7], "{before:?}");
    assert_eq!(ladder(&server, "ffa", &players[..1]).await, [[0; 4]]);
    assert!(page(&server, "/games/1").await.contains("Pangaea **large**"));

    let to_third = json!({ "number": 1, "reason": "Misclick", "winner": "Player 3" });
    confirm(&server, "moderator result", to_third).await;
    assert_eq!(ladder(&server, "big-8", &players[1..3]).await, [before[2], before[1]]);
}

#[tokio::test]
async fn under_skill_a_substitute_takes_a_gain_and_leaves_a_loss_to_the_starter() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Open" })).await;
    let all = server.crowd(5);
    let game = begin(&server, "Open", &all[..3]).await;
    substitute(&server, &game, &all[0], &all[3]).await;
    substitute(&server, &game, &all[1], &all[4]).await;
    server.report(&all[3], &game, &all[3]).await;
    let rows = ladder(&server, "open", &all).await;
    assert_eq!([rows[0], rows[4]], [[0; 4]; 2]);
    assert!(rows[3][1] > 1000 && rows[1][1] < 1000 && rows[1] == rows[2], "{rows:?}");

    confirm(&server, "moderator quit", json!({ "number": 1, "player": "Player 1" })).await;
    let now = ladder(&server, "open", &all).await;
    assert!(now[0][1] < now[2][1] && now[0][2] == 0 && now[3][2] == 1, "{now:?}");
}

#[tokio::test]
async fn a_server_can_have_the_fixed_labels_translated() {
    let server = Server::new().await;
    let board = server.leaderboard().await;
    board.shows("Топ игроков");
    let menu = server.configure("Language").await;
    server.admin.presses(&menu, "Translate the fixed labels").await;
    board.shows("Top players");
    server.admin.presses(&menu.now(), "Restore the fixed labels").await;
    board.shows("Топ игроков");
}
