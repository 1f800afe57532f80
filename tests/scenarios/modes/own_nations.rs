use super::{lekmod::play_with, *};

async fn change(server: &Server, verb: &str, options: Value) -> Answer {
    server.admin.runs(server.general, &format!("nation {verb}"), options).await
}

#[tokio::test]
async fn an_added_nation_is_played_matched_and_counted_and_keeps_its_games_when_retired() {
    let server = Server::new().await;
    let players = trio(&server);
    let atlantis = json!({ "type": "lek", "name": "Атлантида", "id": "CIVILIZATION_NEW_ATLANTIS" });
    assert!(
        players[0]
            .runs(server.general, "nation add", atlantis.clone())
            .await
            .text()
            .contains("admin")
    );
    assert!(change(&server, "add", atlantis).await.text().ends_with("Nations in LEK: 115."));

    let table = play_with(&server, &players, ["Атлантида", "Turkey", "Venice"]).await;
    let seats = ["NEW_ATLANTIS", "TURKEY", "VENEZ"].map(|id| sample_save::Player::new("", id));
    let file = sample_save::Game::new(seats).turn(5).map_size(20, 12).city_states(0).file();
    let answer = table.send(&players[0], &file).await;
    answer.shows("Save accepted");
    assert!(page(&server, "/games/1").await.contains("АТЛ"));

    let retired = change(&server, "retire", json!({ "type": "lek", "nation": "атлантида" })).await;
    assert!(retired.text().ends_with("Nations in LEK: 114."));
    server.report(&players[0], &table.game, &players[0]).await;
    assert_slot_shows(&table.game, &players[0], "Атлантида");
    assert_eq!(api(&server, "games?nation=new-atlantis&won=true").await["games"][0]["number"], 1);
    assert!(page(&server, "/nations?mode=lek").await.contains("Атлантида"));

    let card = gather(&server, ("Lek", "LEK"), &players).await;
    players[0].presses(&card, "Skip Draft & Start").await;
    let options = json!({ "player": "Olha", "nation": "Атлантида" });
    let refused = server.admin.runs(server.newest_game().thread, "game nation", options).await;
    assert_told(refused, "Choose a nation from the list.");
    let back = change(&server, "add", json!({ "type": "lek", "name": "Атлантида" })).await;
    assert!(back.text().ends_with("Nations in LEK: 115."));
}

#[tokio::test]
async fn a_change_that_cannot_work_is_refused_with_its_cause() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Tight", "max_players": 7, "bans": 3, "types": "Patch" })).await;
    let retire = async |name| {
        change(&server, "retire", json!({ "type": "patch", "nation": name })).await.text()
    };
    assert!(retire("Rome").await.ends_with("Nations in Patch: 42."));
    assert!(retire("China").await.starts_with("Tight would need 42 nations, and Patch has 41"));
    assert_eq!(retire("Akkad").await, "Choose a nation from the list.");
    for (name, id, cause) in [
        ("Atlantis", None, "Give the nation's `id`"),
        ("Atlantis", Some("Атлантида"), "Give the nation's `id`"),
        ("Рим", Some("ATLANTIS"), "another id"),
        ("@everyone", Some("ATLANTIS"), "must begin with a letter"),
    ] {
        let mut options = json!({ "type": "patch", "name": name });
        id.into_iter().for_each(|id| options["id"] = id.into());
        let said = change(&server, "add", options).await.text();
        assert!(said.contains(cause), "{said}");
    }
}

#[tokio::test]
async fn the_longest_list_can_be_banned_from_and_assigned() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Lek", "types": "LEK" })).await;
    let add_one = async |number: usize| {
        let options = json!({ "type": "lek", "name": format!("Mod {number}"), "id": format!("MOD_{number}") });
        change(&server, "add", options).await.text()
    };
    for number in 1..=rules::limits::OWN_NATIONS {
        add_one(number).await;
    }
    assert_eq!(add_one(0).await, "The limit is 60 nations of the server's own.");

    let picker = server.configure("Server bans").await;
    server.admin.presses(&picker, ">").await;
    let picker = picker.now();
    let last = picker.raw["components"][2]["components"][0]["custom_id"].as_str().unwrap();
    server.admin.selects_in(&picker, last, &["Mod 60"]).await;

    let players = trio(&server);
    let card = gather(&server, ("Lek", "LEK"), &players).await;
    players[0].presses(&card, "Skip Draft & Start").await;
    let menus = server.messages_with(server.newest_game().thread, "assign-from");
    let listed = String::from_iter(menus.iter().map(|it| it.raw["components"].to_string()));
    assert_eq!(
        (menus.len(), listed.contains("Mod 59"), listed.contains("Mod 60")),
        (2, true, false)
    );
}
