use harness::quick;

use super::*;
use crate::thread::{Table, give_site};

#[tokio::test]
async fn its_114_nations_are_paged_for_bans_and_assigned_from_one_message() {
    let server = Server::new().await;
    add(&server, json!({ "name": "Lek", "types": "Lekmod" })).await;
    let players = trio(&server);
    let card = gather(&server, ("Lek", "LEK"), &players).await;
    let bans = players[0].presses(&card, "Bans").await.message();
    players[0].presses(&bans, ">>").await;
    players[0].presses(&bans.now(), "Zulu").await;
    assert!(bans.now().button("8/8").is_some());
    players[0].presses(&card.now(), "Skip Draft & Start").await;

    let game = server.newest_game();
    let [menus] = &server.messages_with(game.thread, "assign-from")[..] else {
        panic!("not one message")
    };
    let rows = menus.raw["components"].as_array().unwrap();
    let all = Vec::from_iter(
        rows.iter().flat_map(|row| row["components"][0]["options"].as_array().unwrap()),
    );
    assert!(all.len() == 113 && all.iter().all(|it| it["value"] != "zulu"));
    for (player, nation) in players.iter().zip(["akkad", "turkey", "ottoman"]) {
        let has_it = |menu: &&Value| {
            menu["options"].as_array().unwrap().iter().any(|it| it["value"] == nation)
        };
        let menu = rows.iter().map(|row| &row["components"][0]).find(has_it).unwrap();
        let who = player.selects_in(menus, menu["custom_id"].as_str().unwrap(), &[nation]).await;
        player.selects(&who.message(), &[player.id()]).await;
    }
    assert_slot_shows(&game, &players[1], "Turkey");
    server.report(&players[0], &game, &players[1]).await;
    assert_eq!(api(&server, "games?nation=turkey&won=true").await["games"][0]["number"], 1);
    assert!(page(&server, "/nations?mode=lek").await.contains("Akkad"));

    let patch = server.start_without_draft(&players).await;
    let akkad = json!({ "player": "Olha", "nation": "Akkad" });
    assert_told(
        server.admin.runs(patch.thread, "game nation", akkad).await,
        "Choose a nation from the list.",
    );
}

#[test]
fn a_save_names_its_nations_by_the_mods_ids() {
    let players = ["TURKEY", "OTTOMAN", "VENEZ", "AKKAD", "ATLANTIS"]
        .map(|id| sample_save::Player::new(id, id));
    let file = sample_save::Game::new(players).turn(5).map_size(20, 12).city_states(0).file();
    let facts = league::saves::facts::of(&civ5save::read(&file).unwrap(), String::new());
    let nations =
        facts.players.iter().map(|it| it.nation.map(|it| it.to_string()).unwrap_or_default());
    assert_eq!(Vec::from_iter(nations), ["turkey", "ottoman", "venice", "akkad", "atlantis"]);
}

#[test]
fn the_list_has_each_id_of_the_mod() {
    let Some(path) = harness::shared_file("lekmod-nations.txt") else { return };
    let ids = std::fs::read_to_string(path).unwrap();
    let nations = ids.lines().filter(|line| !line.starts_with('#')).map(rules::Nation::in_save);
    assert_eq!(sorted(nations.flatten()), sorted(rules::GameType::Lek.nations().all()));
}

#[tokio::test]
async fn a_save_in_the_mods_layout_is_matched() {
    let Some(path) = harness::shared_file("saves/synthetic-lekmod-layout.Civ5Save") else { return };
    let (server, file) = (Server::new().await, std::fs::read(path).unwrap());
    let (players, nations) = (trio(&server), ["Greece", "Aztec", "Byzantium"]);
    let table = play_with(&server, &players, nations).await;
    table.send(&players[0], &file).await.shows("Save accepted");
    table.game.card().shows("Save of turn 41");
    let (league, id) = quick::league(&server);
    let saves = league.begin(id).get::<rules::GameSaves>(1).await.unwrap().unwrap();
    assert_eq!(saves.matches.iter().filter(|found| found.seat.is_some()).count(), 3);
}

/// A running game of the mode "Lek", which is added unless the server has it.
pub async fn play_with<'a>(
    server: &'a Server,
    players: &[Person; 3],
    nations: [&str; 3],
) -> Table<'a> {
    give_site(server).await;
    add(server, json!({ "name": "Lek", "types": "LEK" })).await;
    let card = gather(server, ("Lek", "LEK"), players).await;
    players[0].presses(&card, "Skip Draft & Start").await;
    let game = server.newest_game();
    for (player, nation) in players.iter().zip(nations) {
        let options = json!({ "player": player.name(), "nation": nation });
        server.admin.runs(game.thread, "game nation", options).await;
        assert_slot_shows(&game, player, nation);
    }
    Table::of_newest_game(server, players)
}

/// The stand-in fails the test if any message breaks a limit.
#[tokio::test]
async fn the_largest_game_fits_discord_in_each_language() {
    let server = registered_server().await;
    let options = json!({ "name": "Ш".repeat(24), "max_players": 12, "bans": 3, "offers": 6, "types": "LEK", "result": "Places", "note": "*".repeat(200), "control": "Host", "ready_minutes": 30, "confirm": "Majority" });
    add(&server, options).await;
    let all = Vec::from_iter(
        (0..24).map(|number| server.member(&format!("{number:02}{}", "_".repeat(30)))),
    );
    let (players, (league, id)) = (&all[..12], quick::league(&server));
    let soon = (server.bot.now() + seconds(1)).to_string();
    let plan =
        json!({ "mode": "Ш".repeat(24), "type": "lek", "when": soon, "title": "*".repeat(100) });
    players[0].runs(server.general, "game plan", plan).await;
    server.bot.wait(seconds(1)).await;
    let card = server.gathering_cards().remove(0);
    for member in &all[1..] {
        let answer = member.member.press(&card, JOIN).await;
        if answer.is_private() {
            member.member.press(&answer.message(), "Wait for a place").await;
        }
    }
    let gathering = league::gatherings::all(&league.begin(id)).await.unwrap()[0].id;
    let mut nations = rules::GameType::Lek.nations().all();
    nations.sort_by_key(|it| std::cmp::Reverse(it.key().len()));
    for (player, &nation) in players.iter().cycle().zip(&nations[..36]) {
        let actor = &quick::actor(player);
        let ban = |txn| async move {
            league::gatherings::toggle_ban(&txn, actor, gathering, nation).await
        };
        league.transact(id, ban).await.unwrap();
    }
    let in_each_language = async |card: &Message| {
        for language in
            [rules::Language::Ukrainian, rules::Language::Russian, rules::Language::English]
        {
            let speak = |txn| async move {
                league::servers::configure(&txn, |it| it.chosen_language = Some(language)).await
            };
            league.transact(id, speak).await.unwrap();
            server.admin.runs(card.channel, "game refresh", json!({ "number": 1 })).await;
            let text = card.now().text();
            assert!((0..12).all(|number| text.contains(&format!("{number:02}\\_"))), "{text}");
        }
    };
    in_each_language(&card).await;
    for player in players {
        player.member.press(&card.now(), "Ready").await;
    }
    players[0].presses(&card.now(), "Start with Draft").await;
    let game = server.newest_game();
    for (out, newcomer) in players.iter().zip(&all[12..]) {
        substitute(&server, &game, out, newcomer).await;
    }
    all[12].runs(game.thread, "game adjourn", json!({ "when": "sat 19:00" })).await;
    for player in &all[12..] {
        player.member.press(&game.card(), "I am coming").await;
    }
    in_each_language(&game.card()).await;

    for player in &all[12..] {
        let offers = player.member.press(&game.card(), "Pick nation").await.message();
        player.member.press(&offers, &offers.buttons()[1][0].label).await;
    }
    let asked = server.report(&all[12], &game, &all[12]).await.message();
    all[12].presses(&asked, "The rest share the next place").await;
    in_each_language(&game.card()).await;
    let order = Vec::from_iter((1..=12).rev().map(|slot| slot.to_string())).join(" > ");
    confirm(
        &server,
        "moderator result",
        json!({ "number": 1, "reason": "*".repeat(100), "places": order }),
    )
    .await;
    for player in &all[12..16] {
        player.fills_in(&game.card(), "Contest", &"*".repeat(100)).await;
    }
    in_each_language(&game.card()).await;
    assert_eq!(api(&server, &format!("standings?mode={}", "Ш".repeat(24))).await["players"], 12);
}
