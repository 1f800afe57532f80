use super::*;

#[tokio::test]
async fn rules_that_cannot_work_are_refused_with_their_cause() {
    let server = Server::new().await;
    for (mut options, cause) in [
        (
            json!({ "max_players": 12 }),
            "would need 60 nations, and Vanilla has 43: 12 players × (2 banned + 3 offered) + 0",
        ),
        (json!({ "min_players": 5, "max_players": 4 }), "`min_players` (5) cannot be above"),
        (json!({ "teams": 4 }), "(6) does not divide into 4 equal teams"),
        (json!({ "teams": 1 }), "`teams` must be from 2 to 6"),
        (json!({ "teams": 2, "rating": "Stakes" }), "Stakes needs"),
        (json!({ "result": "Places", "rating": "Stakes" }), "Stakes needs"),
        (json!({ "types": "Patch, Vox" }), "out of Vanilla, Patch, KEK and LEK"),
        (json!({ "name": "ffa" }), "has this name"),
        (json!({ "name": "**Bold**" }), "begin with a letter or a digit"),
    ] {
        options["name"] = options.get("name").cloned().unwrap_or(json!("New"));
        let said = add(&server, options).await.text();
        assert!(said.contains(cause), "{said}");
    }
    let (judge, _) = moderator(&server).await;
    let refused = judge.runs(server.general, "mode add", json!({ "name": "New" })).await;
    assert!(refused.text().starts_with("Only an admin"));
    assert_eq!(api(&server, "modes").await["modes"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn server_bans_count_whichever_comes_first() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Tight", "max_players": 7, "bans": 3 })).await;
    let menu = server.configure("Server bans").await;
    let refused = server.admin.selects(&menu, &["america", "arabia"]).await;
    assert!(refused.text().contains("Tight would need 44 nations"), "{}", refused.text());

    // A gathering keeps its rules, so its draft is checked again.
    let players = server.crowd(7);
    let card = gather(&server, ("Tight", "Patch"), &players).await;
    edit(&server, json!({ "mode": "Tight", "bans": 0 })).await;
    let all = Vec::from_iter(harness::examples::nations().iter().map(ToString::to_string));
    server.admin.selects(&menu, &all[..2]).await;
    let (league, id) = harness::quick::league(&server);
    let gathering = league::gatherings::all(&league.begin(id)).await.unwrap()[0].id;
    for (player, nation) in players.iter().cycle().zip(&all[2..23]) {
        let (actor, nation) = (&harness::quick::actor(player), nation.parse().unwrap());
        let ban = |txn| async move {
            league::gatherings::toggle_ban(&txn, actor, gathering, nation).await
        };
        league.transact(id, ban).await.unwrap();
    }
    let refused = players[0].presses(&card, "Start with Draft").await;
    assert!(refused.text().starts_with("The draft needs 21 nations, and the bans leave 20."));
}

#[tokio::test]
async fn ten_modes_fit_the_panel_and_the_list_in_each_language() {
    let server = Server::new().await;
    crate::thread::give_site(&server).await;
    let role = server.guild.add_role("League");
    for number in 2..=10 {
        let name = format!("{}{number:02}", "Ж".repeat(22));
        let options = json!({ "name": name, "max_players": 12, "teams": 2, "result": "Places", "types": "LEK", "note": "*".repeat(200), "control": "Host", "ready_minutes": 30, "role": role, "steam": true, "confirm": "Majority", "scrap": "Everyone" });
        let said = add(&server, options).await.text();
        assert_eq!(said.contains("The limit is 10 modes"), number == 10, "{said}");
    }
    assert_eq!(server.panel().buttons().concat().len(), 12);
    let [olha] = server.members(["Olha"]);
    for locale in ["en-US", "uk", "ru"] {
        olha.member.set_locale(locale);
        let list = olha.runs(server.general, "mode list", json!({})).await.message();
        assert_eq!(list.raw["embeds"][0]["fields"].as_array().unwrap().len(), 10);
    }
    let stats = olha.runs(server.general, "stats show", json!({})).await.message().now();
    assert_eq!(stats.buttons().concat().len(), 14);
}

#[tokio::test]
async fn an_edit_or_a_removal_changes_nothing_under_way_and_loses_no_game() {
    let server = Server::new().await;
    let players = trio(&server);
    let (game, card) = (server.ready_to_finish(&players).await, server.gather(&players).await);
    edit(&server, json!({ "mode": "ffa", "name": "Classic", "max_turns": 100, "min_players": 5 }))
        .await;
    assert_told(server.report(&players[0], &game, &players[0]).await, "Done!");
    let stale = server.panel();
    server.admin.member.command(server.general, "mode remove", json!({ "mode": "Classic" })).await;
    assert!(players[0].presses(&stale, "Classic").await.text().contains("no such mode"));
    assert!(server.panel().button("Classic").is_none());
    let last = server.admin.runs(server.general, "mode remove", json!({ "mode": "Duel" })).await;
    assert!(last.text().contains("at least one mode"));

    let second = start(&server, &card, &players).await;
    server.report(&players[0], &second, &players[0]).await;
    assert_eq!(ladder(&server, "Classic", &players[..1]).await, [[1, 1066, 2, 2]]);
    add(&server, json!({ "name": "classic", "rating": "Stakes" })).await;
    assert_eq!(api(&server, "games?mode=classic").await["games"].as_array().unwrap().len(), 2);
    assert_eq!(api(&server, "modes").await["modes"][1]["key"], "ffa");
}
