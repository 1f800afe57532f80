use super::*;

async fn places(server: &Server, game: &Game, players: &[Person]) -> Vec<u64> {
    let mut places = Vec::new();
    for player in players {
        places.push(slot(server, game, player).await["place"].as_u64().unwrap());
    }
    places
}

#[tokio::test]
async fn six_players_are_ranked_with_a_tie_and_a_quitter() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Ranked", "result": "Places" })).await;
    let players = server.crowd(6);
    let game = begin(&server, "Ranked", &players).await;
    let asked = server.report(&players[4], &game, &players[0]).await.message();
    assert!(asked.is_private());
    let choose = async |names: &[&str]| {
        let options = asked.now().options().into_iter().filter(|it| names.contains(&&*it.label));
        players[4].selects(&asked.now(), &Vec::from_iter(options.map(|it| it.value))).await
    };
    choose(&["Player 2", "Player 3"]).await;
    asked.shows("Who took place 4?");
    choose(&["Player 4"]).await;
    game.card().shows("In progress");
    players[4].presses(&asked.now(), "The rest share the next place").await;
    asked.shows("Done!");
    assert_eq!(places(&server, &game, &players).await, [1, 2, 2, 4, 5, 5]);
    assert_slot_shows(&game, &players[3], "**Place 4**");
    let on_ladder =
        async || Vec::from_iter(ladder(&server, "ranked", &players).await.iter().map(|it| it[0]));
    assert_eq!(on_ladder().await, [1, 2, 2, 4, 5, 5]);

    let preview =
        confirm(&server, "moderator quit", json!({ "number": 1, "player": "Player 2" })).await;
    assert!(preview.contains("is rated last"), "{preview}");
    assert_eq!(on_ladder().await, [1, 6, 2, 3, 4, 4]);
    assert!(page(&server, "/games/1").await.contains("Player 2 was marked as having quit"));

    let correct =
        |places: &str| json!({ "number": 1, "reason": "From the save", "places": places });
    let typo =
        server.admin.runs(server.general, "moderator result", correct("Player 1 > Nobody")).await;
    assert!(typo.text().contains("is called “Nobody”"));
    let printed = correct("Player 1 › Player 2, Player 3 › Player 4");
    let same = server.admin.runs(server.general, "moderator result", printed).await;
    assert!(same.text().starts_with("That is already this game's result"));
    let winner = json!({ "number": 1, "player": "Player 1" });
    assert!(
        server
            .admin
            .runs(server.general, "moderator quit", winner)
            .await
            .text()
            .contains("only winner")
    );
    for unclear in ["Player 1 = Player 2", "Player 1 > Player 1"] {
        let refused = server.admin.runs(server.general, "moderator result", correct(unclear)).await;
        assert!(refused.text().starts_with("Give one winner"), "{unclear}");
    }
    confirm(
        &server,
        "moderator result",
        correct(&format!("player 6 > <@{}> > Player 3", players[0].id())),
    )
    .await;
    assert_eq!(places(&server, &game, &players).await, [2, 4, 3, 4, 4, 1]);
    confirm(
        &server,
        "moderator result",
        json!({ "number": 1, "reason": "Again", "winner": "Player 3" }),
    )
    .await;
    assert_eq!(places(&server, &game, &players).await, [3, 4, 1, 4, 4, 2]);
}

#[tokio::test]
async fn the_sites_form_takes_places_too() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Ranked", "result": "Places" })).await;
    let players = server.crowd(4);
    let game = begin(&server, "Ranked", &players).await;
    let browser = server.site().await.signed_in(&players[0]).await;
    let form = browser.get("/games/1").await;
    assert!(form.text().contains("Places after the winner"));
    let (winner, token) = (players[1].id().to_string(), form.token());
    // Sides are numbered in the order of joining.
    let fields = [
        ("token", &*token),
        ("winner", &winner),
        ("victory", "science"),
        ("turns", "99"),
        ("place-0", ""),
        ("place-3", "2"),
    ];
    browser.send(browser.request("POST", "/games/1/finish").form(&fields)).await;
    assert_eq!(places(&server, &game, &players).await, [3, 1, 3, 2]);
}
