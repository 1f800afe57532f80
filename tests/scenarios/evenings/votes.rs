use super::*;

async fn quit(by: &Person, game: &Game, player: &Person) -> String {
    by.runs(game.thread, "game quit", json!({ "player": player.name() })).await.text()
}

#[tokio::test]
async fn a_loser_is_outvoted_quits_and_is_suspended_until_the_mark_is_lifted() {
    let server = Server::new().await;
    customs(&server, json!({ "scrap": "Two thirds" })).await;
    server.admin.runs(server.general, "guild quits", json!({ "first": 3, "second": 14 })).await;
    let players @ [a, b, c, loser] = &server.members(["Ann", "Bob", "Cy", "Di"]);
    let game = server.start_with_draft(players).await;
    for player in [a, b, c] {
        let offers = player.presses(&game.card(), "Pick nation").await.message();
        player.presses(&offers, &offers.buttons()[0][0].label).await;
    }
    assert_has(loser.fills_in(&game.card(), "Cancel game", "lag").await.text(), "1/3");
    let ballot = message(&server, game.thread, "proposes to cancel");
    assert_pings(&ballot, &[a, b, c]);
    c.presses(&ballot, "Vote to cancel").await;
    ballot.shows("Votes: 2/3");
    assert_disappears_after(&server, &ballot, minutes(15)).await;
    message(&server, game.thread, "lapsed at 2/3");
    assert_told(a.presses(&ballot, "Vote to cancel").await, "This vote is over.");

    assert_has(quit(a, &game, loser).await, "1/2");
    let ballot = message(&server, game.thread, "has quit");
    assert_told(loser.presses(&ballot, "Mark as quit").await, "You have no vote in this.");
    b.presses(&ballot, "Mark as quit").await;
    assert_slot_shows(&game, loser, "quit");
    let refusal = loser.presses(&server.panel(), "FFA").await;
    assert_has(
        refusal.raw.to_string(),
        &format!("<t:{}:", (server.bot.now() + hours(72)).as_second()),
    );
    assert_has(propose(a, &game, loser, &server.member("Ed")).await.text(), "Ed");

    loser.fills_in(&message(&server, game.thread, "have marked"), "Contest", "Power cut").await;
    assert_told(server.report(a, &game, a).await, "Done!");
    assert_has(record(&server, loser).await, "**Quit game 1** · by the other players");
    server.admin.runs(game.thread, "moderator quit", json!({ "number": 1, "player": "Di" })).await;
    game.card().does_not_show("Contested");
    assert!(loser.presses(&server.panel(), "FFA").await.message().button("Patch").is_some());
}

#[tokio::test]
async fn a_carried_vote_cancels_and_a_moderator_without_a_seat_needs_none() {
    let server = Server::new().await;
    customs(&server, json!({ "scrap": "Everyone" })).await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let game = server.start_with_draft(players).await;
    olha.fills_in(&game.card(), "Cancel game", "Desync").await;
    taras.fills_in(&game.card(), "Cancel game", "").await;
    iryna.presses(&message(&server, game.thread, "proposes to cancel"), "Vote to cancel").await;
    game.card().shows("Scrapped");
    game.card().shows("Desync");
    let game = server.start_with_draft(players).await;
    assert_told(
        server.admin.fills_in(&game.card(), "Cancel game", "").await,
        "Game 2 is scrapped.",
    );
}

#[tokio::test]
async fn in_a_duel_the_moderators_are_asked_and_none_of_them_is_suspended_for_a_quit() {
    let server = Server::new().await;
    server.admin.runs(server.general, "guild quits", json!({ "first": 3 })).await;
    let (olha, (judge, role)) = (server.member("Olha"), moderator(&server).await);
    server.guild.set_mentionable(role, true);
    for (number, quitter) in [(1, &judge), (2, &server.admin)] {
        let game = server.start_with_draft(&[olha.clone(), quitter.clone()]).await;
        assert_eq!(quit(&olha, &game, quitter).await, "The moderators have been called.");
        assert_eq!(message(&server, game.thread, "sets or lifts the mark").pinged.roles, [role]);
        assert_has(
            server.admin.runs(server.general, "moderator queue", json!({})).await.text(),
            "has quit",
        );
        server
            .admin
            .runs(
                game.thread,
                "moderator quit",
                json!({ "number": number, "player": quitter.name() }),
            )
            .await;
        assert_slot_shows(&game, quitter, "quit");
        assert!(!record(&server, quitter).await.contains("Suspended"));
    }
}
