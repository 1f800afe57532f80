use super::*;

#[tokio::test]
async fn rating_duel_ranks_the_duels_already_played() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let first = server.play(players).await;
    server.play(players).await;
    let running = server.ready_to_finish(players).await;
    let show = async || {
        server.admin.runs(server.general, "leaderboard show", json!({ "mode": "Duel" })).await
    };
    assert!(show().await.text().contains("not rated"));

    let asked = edit(&server, json!({ "mode": "Duel", "rating": "Stakes", "bans": 1 })).await;
    server.admin.presses(&asked.message().now(), "Cancel").await;
    assert_eq!(api(&server, "modes").await["modes"][1]["bans"], 3);
    let preview =
        confirm(&server, "mode edit", json!({ "mode": "Duel", "rating": "Stakes" })).await;
    assert!(preview.contains("— → 1033"), "{preview}");
    assert_eq!(ladder(&server, "duel", players).await, [[1, 1033, 2, 2], [2, 967, 0, 2]]);
    assert_slot_shows(&first, olha, "1000 → 1020 (+20)");

    let ffa = server.leaderboard().await;
    show().await;
    server.report(taras, &running, taras).await;
    server.bot.wait(hours(1)).await;
    last_in(&server, server.general).shows("1010    2     3");
    ffa.shows("No finished FFA games");
    let profile = &api(&server, &format!("players/{}", olha.id())).await["seasons"][0];
    assert_eq!((&profile["rating"], &profile["modes"][0]["rating"]), (&Value::Null, &json!(1010)));
    assert!(page(&server, "/leaderboard?mode=duel").await.contains("1010"));

    confirm(&server, "moderator void", json!({ "number": 3, "reason": "Desync" })).await;
    assert_eq!(ladder(&server, "duel", players).await[0], [1, 1033, 2, 2]);
    confirm(&server, "mode edit", json!({ "mode": "Duel", "rating": "None" })).await;
    assert_eq!(ladder(&server, "duel", players).await, [[0; 4]; 2]);
    first.card().does_not_show("→");
}

#[tokio::test]
async fn skill_is_provisional_for_five_games_and_rank_roles_follow_the_chosen_ladder() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    confirm(&server, "mode edit", json!({ "mode": "Duel", "rating": "Skill" })).await;
    for games in 1..=5 {
        harness::quick::play(&server, players).await;
        let top = taras.runs(server.general, "leaderboard top", json!({ "mode": "duel" })).await;
        assert_eq!(top.message().now().text().contains("provisional"), games < 5);
    }
    let (role, picker) = (server.guild.add_role("Prince"), server.configure("Rank roles").await);
    let stars = rules::Rating(ladder(&server, "duel", players).await[0][1] as u32).rank().stars();
    server.admin.selects(&picker, &[stars]).await;
    server.admin.selects_in(&picker, "Rank roles", &[role]).await;
    for (mode, roles) in [("duel", vec![role]), ("ffa", vec![])] {
        server.admin.selects_in(&picker.now(), "The ladder that rank roles follow", &[mode]).await;
        assert_eq!(olha.member.roles(), roles);
    }

    confirm(&server, "season start", json!({ "name": "Spring" })).await;
    let table = last_in(&server, server.history_channel);
    assert!(
        table.text().contains("Final table") && table.text().contains("Olha"),
        "{}",
        table.text()
    );
}

#[tokio::test]
async fn leaderboard_top_is_private_and_opens_at_ones_own_place() {
    let server = Server::new().await;
    let players = server.crowd(18);
    for table in players.chunks(3) {
        harness::quick::play(&server, table).await;
    }
    harness::quick::play(&server, &players[15..]).await;
    let top = players[17].runs(server.general, "leaderboard top", json!({})).await.message().now();
    assert!(top.is_private());
    let places = || {
        Vec::from_iter(
            top.now().text().lines().filter_map(|it| it.strip_prefix('`')?[..2].parse::<u8>().ok()),
        )
    };
    assert_eq!(places(), [7, 17, 17]);
    players[17].presses(&top, "<").await;
    assert_eq!(places(), [1, 2, 2, 2, 2, 2, 7, 7, 7, 7, 7, 7, 7, 7, 7]);
}
