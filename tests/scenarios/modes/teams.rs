use super::*;

async fn teams(server: &Server, game: &Game, players: &[Person]) -> Vec<u64> {
    let mut teams = Vec::new();
    for player in players {
        teams.push(slot(server, game, player).await["team"].as_u64().unwrap());
    }
    teams
}

#[tokio::test]
async fn two_friends_share_a_team_and_the_rest_are_balanced() {
    let server = Server::new().await;
    add(&server, json!({ "name": "3v3", "teams": 2 })).await.message().shows("Players: 2v2 or 3v3");
    let players = server.crowd(6);
    let card = gather(&server, ("3v3", "Patch"), &players).await;
    for player in &players[..3] {
        player.selects(&card, &[1]).await;
    }
    assert_told(players[3].selects(&card, &[1]).await, "That team is full. Choose another.");
    let first = start(&server, &card, &players).await;
    assert_eq!(teams(&server, &first, &players).await, [2, 2, 2, 1, 1, 1]);
    first.card().shows("**Team 2**__ · 50% to win");
    server.report(&players[5], &first, &players[1]).await;
    assert_eq!(api(&server, "games/1").await["result"]["winners"].as_array().unwrap().len(), 3);
    let wins =
        async || Vec::from_iter(ladder(&server, "3v3", &players).await.iter().map(|row| row[2]));
    assert_eq!(wins().await, [1, 1, 1, 0, 0, 0]);
    let versus = json!({ "a": players[0].id(), "b": players[1].id() });
    players[0]
        .runs(server.general, "stats versus", versus)
        .await
        .message()
        .now()
        .does_not_show("3v3 · ");

    let card = gather(&server, ("3v3", "Patch"), &players).await;
    for friend in &players[..2] {
        friend.selects(&card, &[0]).await;
    }
    card.shows("Team 1");
    let second = start(&server, &card, &players).await;
    assert_eq!(
        teams(&server, &second, &players[..3]).await,
        [1, 1, 2],
        "the third winner evens it out"
    );
    let chance = slot(&server, &second, &players[0]).await["seat"]["win_chance"].as_f64().unwrap();
    assert!((0.5001..0.7).contains(&chance), "{chance}");
    assert!(page(&server, "/games/2").await.contains("Team 2"));

    confirm(
        &server,
        "moderator result",
        json!({ "number": 1, "reason": "Misclick", "winner": "Player 6" }),
    )
    .await;
    assert_eq!(wins().await, [0, 0, 0, 1, 1, 1]);
}

#[tokio::test]
async fn three_teams_start_only_when_they_are_equal() {
    let server = Server::new().await;
    add(&server, json!({ "name": "2v2v2", "teams": 3, "min_players": 4, "result": "Places" }))
        .await;
    let players = server.crowd(6);
    let card = gather(&server, ("2v2v2", "Patch"), &players[..5]).await;
    assert!(card.button("Start with Draft").unwrap().disabled);
    players[5].presses(&card, JOIN).await;
    players[5].presses(&card, "Ready").await;
    let game = start(&server, &card, &players).await;
    let of = teams(&server, &game, &players).await;
    assert_eq!(sorted(of.clone()), [1, 1, 2, 2, 3, 3]);

    let asked = server.report(&players[0], &game, &players[0]).await.message();
    let second = asked.options().remove(0).value;
    assert_eq!(players[0].selects(&asked, &[&second]).await.text(), "Done!");
    for (row, team) in ladder(&server, "2v2v2", &players).await.into_iter().zip(&of) {
        let place = if *team == of[0] {
            1
        } else if (team - 1).to_string() == second {
            3
        } else {
            5
        };
        assert_eq!(row[0], place);
    }
}
