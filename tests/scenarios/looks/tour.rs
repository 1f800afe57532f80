//! Opens every card, menu and form in each language. The stand-in refuses any that Discord would.

use harness::{Person, Server, quick};
use serde_json::json;
use standin::Message;

use super::{
    catalogue::defined_in,
    custom_ids::released,
    stage::{control, press, server_in, speaker},
};
use crate::thread;

#[tokio::test]
async fn discord_accepts_every_card_menu_and_form_in_english() {
    tour("en-US").await;
}

#[tokio::test]
async fn discord_accepts_every_card_menu_and_form_in_ukrainian() {
    tour("uk").await;
}

#[tokio::test]
async fn discord_accepts_every_card_menu_and_form_in_russian() {
    tour("ru").await;
}

async fn tour(locale: &str) {
    let server = server_in(locale).await;
    let players = ["Olha", "Taras"].map(|name| speaker(&server, name, locale));
    settings(&server).await;
    panel(&server).await;
    gathering(&server, &players).await;
    game_with_a_draft(&server, &players).await;
    game_without_a_draft(&server, &players).await;
    corrections(&server, &players).await;
    statistics(&server, &players).await;
    saves(&server, &players).await;
    formats(&server, locale).await;
    evening(&server, locale).await;
    history(&server).await;

    let discord = &server.bot.discord;
    let requests = discord.requests().into_iter().map(|request| request.body);
    let sent = json!(requests.chain(discord.answers()).collect::<Vec<_>>()).to_string();
    for (id, _) in released() {
        let name = id.split(':').nth(1).unwrap();
        let seen = [':', '"'].iter().any(|end| sent.contains(&format!("\"1:{name}{end}")));
        assert!(seen || name == "export", "the tour never met {name}");
    }
    // A text that cannot be said shows as its key, and a missing argument as its name.
    assert!(!sent.contains("{$"));
    for key in defined_in("en").keys() {
        let is_shown = sent.contains(&format!("\"{key}\""));
        assert!(
            !is_shown || sent.contains(&format!("\"name\":\"{key}\"")),
            "{key} was sent as it is"
        );
    }
    assert_eq!(discord.violations(), [""; 0]);
}

async fn settings(server: &Server) {
    let (admin, general) = (&server.admin, server.general);
    let notifications = json!({ "channel": general, "role": server.guild.add_role("Civ") });
    admin.runs(general, "guild notifications configure", notifications).await;
    admin.runs(general, "guild log_channel", json!({ "channel": general })).await;
    admin.runs(general, "guild site", json!({ "access": "public" })).await;
    admin.runs(general, "help", json!({})).await;
    for item in ["channels", "roles", "bans", "ranks", "language"] {
        server.configure(item).await;
    }
    submit(admin, &server.configure("zone").await, "zone", "Europe/Kyiv").await;
}

async fn panel(server: &Server) {
    let admin = &server.admin;
    press(admin, &press(admin, &server.panel(), "info").await.message(), "ping-role").await;
    admin.selects(&press(admin, &server.panel(), "stats").await.message(), &[admin.id()]).await;
    server.leaderboard().await;
}

async fn gathering(server: &Server, [olha, taras]: &[Person; 2]) {
    let card = server.open(olha, "FFA", "Patch").await;
    press(taras, &card, "join").await;
    let bans = press(olha, &card, "bans").await.message();
    for _ in 0..2 {
        olha.presses(&bans, ">").await;
        press(olha, &bans, "ban").await;
    }
    submit(olha, &card, "steam", "steam://joinlobby/8930/1/2").await;
    submit(olha, &card, "notify", "Tonight").await;
    olha.selects(&press(olha, &card, "kick").await.message(), &[taras.id()]).await;
    press(olha, &card, "cancel").await;
}

async fn game_with_a_draft(server: &Server, players: &[Person; 2]) {
    let [olha, taras] = players;
    press(olha, &ready_duel(server, players).await, "draft").await;
    let game = server.newest_game();
    let card = game.card();
    for player in players {
        press(player, &card, "redraft").await;
    }
    olha.selects(&press(olha, &card, "swap").await.message(), &[taras.id()]).await;
    press(taras, &server.messages_with(game.thread, "decide")[0], "decide").await;
    for player in players {
        press(player, &press(player, &card, "pick").await.message(), "take").await;
    }
    let seats = json!({ "out": "Taras", "in": server.admin.id() });
    taras.runs(game.thread, "game substitute", seats).await;
    press(&server.admin, &server.messages_with(game.thread, "decide")[0], "decide").await;
    submit(olha, &card, "rehost", "steam://joinlobby/8930/3/4").await;
    press(olha, &card, "finish").await.modal();
    server.report(olha, &game, olha).await;
    press(olha, &card, "rematch").await;
}

async fn game_without_a_draft(server: &Server, players: &[Person; 2]) {
    let [olha, taras] = players;
    press(olha, &ready_duel(server, players).await, "start").await;
    let game = server.newest_game();
    let picker = press(olha, &server.messages_with(game.thread, "assign")[0], "assign").await;
    olha.selects(&picker.message(), &[taras.id()]).await;
    submit(olha, &game.card(), "scrap", "Desync").await;
}

async fn corrections(server: &Server, [olha, _]: &[Person; 2]) {
    let (admin, general) = (&server.admin, server.general);
    submit(olha, &server.newest_game().card(), "contest", "It was not a desync").await;
    admin.runs(general, "moderator queue", json!({})).await;
    admin.runs(general, "moderator uphold", json!({ "number": 2 })).await;
    for (command, options) in [
        ("moderator reopen", json!({ "number": 2, "reason": "Mended" })),
        ("moderator void", json!({ "number": 1, "reason": "Cheating" })),
        ("season start", json!({ "name": "Winter" })),
    ] {
        press(admin, &admin.runs(general, command, options).await.message(), "confirm").await;
    }
}

async fn statistics(server: &Server, [olha, taras]: &[Person; 2]) {
    // Enough games, and nations in them, for a second page.
    for _ in 0..7 {
        quick::play(server, &[olha.clone(), taras.clone()]).await;
    }
    for (command, options) in [
        ("stats show", json!({})),
        ("stats nations", json!({ "mode": "duel" })),
        ("stats versus", json!({ "a": olha.id(), "b": taras.id() })),
        ("search games_by_players", json!({ "player1": olha.id() })),
        ("stats records", json!({ "mode": "Duel", "all_time": true })),
        ("gametime", json!({})),
    ] {
        olha.runs(server.general, command, options).await;
    }
}

async fn saves(server: &Server, players: &[Person; 2]) {
    let table = thread::Table::on(server, players).await;
    let olha = &players[0];
    for file in [table.save().await.file(), b"Dear diary".to_vec()] {
        let file = olha.member.upload("game.Civ5Save", &file).to_string();
        submit(olha, &table.game.card(), "save", &file).await;
        table.read().await;
    }
    server.report(olha, &table.game, olha).await;
}

async fn formats(server: &Server, locale: &str) {
    let (admin, general) = (&server.admin, server.general);
    for number in 0..12 {
        let nation = json!({ "type": "lek", "name": format!("Mod {number}"), "id": format!("MOD_{number}") });
        admin.runs(general, "nation add", nation).await;
    }
    let teams = json!({ "name": "Teams", "min_players": 3, "teams": 3, "result": "Places", "types": "LEK" });
    for (command, options) in
        [("mode add", teams), ("mode list", json!({})), ("leaderboard top", json!({}))]
    {
        admin.runs(general, command, options).await;
    }
    for item in ["bans", "ranks"] {
        server.configure(item).await;
    }
    let players = ["Ada", "Bea", "Cid"].map(|name| speaker(server, name, locale));
    let card = server.open(&players[0], "Teams", "LEK").await;
    for (player, action) in
        [(1, "join"), (2, "join"), (0, "ready"), (1, "ready"), (2, "ready"), (0, "start")]
    {
        press(&players[player], &card, action).await;
    }
    let game = server.newest_game();
    for (player, nation) in players.iter().zip(["Akkad", "Rome", "Mod 1"]) {
        admin
            .runs(game.thread, "game nation", json!({ "player": player.name(), "nation": nation }))
            .await;
    }
    let places = server.report(&players[0], &game, &players[0]).await.message();
    press(&players[0], &places, "last-place").await;
}

async fn evening(server: &Server, locale: &str) {
    let (admin, general) = (&server.admin, server.general);
    let customs = json!({ "mode": "Duel", "control": "Host", "ready_minutes": 2, "confirm": "Opponent", "scrap": "Everyone" });
    admin.runs(general, "mode edit", customs).await;
    let [host, guest, reserve] = &["Dan", "Eve", "Fay"].map(|name| speaker(server, name, locale));
    let in_hours = |hours| (server.bot.now() + harness::hours(hours)).to_string();
    let newest = |channel, action| server.messages_with(channel, action).pop().expect(action);
    host.runs(
        general,
        "game plan",
        json!({ "mode": "Duel", "type": "patch", "when": in_hours(2) }),
    )
    .await;
    let card = server.gathering_cards().pop().unwrap();
    press(guest, &card, "join").await;
    press(reserve, &press(reserve, &card, "join").await.message(), "wait").await;
    submit(host, &card, "move", &in_hours(3)).await;
    server.bot.wait(harness::minutes(190)).await;
    press(host, &card, "cancel").await;
    let told = newest(card.channel, "restore");
    press(reserve, &told, "restore").await;

    quick::begin(server, &[host.clone(), guest.clone()]).await;
    server.bot.work().await;
    let game = server.newest_game();
    host.runs(game.thread, "game adjourn", json!({ "when": in_hours(24) })).await;
    press(guest, &game.card(), "coming").await;
    guest.selects(&press(guest, &game.card(), "call").await.message(), &[guest.id()]).await;
    press(reserve, &newest(general, "take-seat"), "take-seat").await;
    host.runs(game.thread, "game resume", json!({})).await;
    host.runs(game.thread, "game quit", json!({ "player": reserve.name() })).await;
    submit(host, &game.card(), "scrap", "Lag").await;
    server.bot.wait(harness::minutes(15)).await;
    server.report(host, &game, host).await;
    press(reserve, &game.card(), "vote").await;
    let about = json!({ "player": host.id(), "reason": "Rude" });
    admin.runs(general, "moderator warn", about.clone()).await;
    admin.runs(general, "moderator record", json!({ "player": host.id() })).await;
    press(admin, &admin.runs(general, "moderator purge", about).await.message(), "confirm").await;
}

async fn history(server: &Server) {
    let (admin, general) = (&server.admin, server.general);
    let shown = async |command, options| {
        admin.runs(general, command, options).await.message().reread().unwrap()
    };
    let file = "date,winner,others\n2024-03-05,Olha,\"Old, Older\"\nsoon,Olha,Old";
    let file = admin.member.upload("old.csv", file.as_bytes()).to_string();
    shown("league import", json!({ "file": file })).await;
    press(
        admin,
        &shown("league import", json!({ "file": file, "skip_bad": true })).await,
        "confirm",
    )
    .await;
    shown("league placeholders", json!({})).await;
    press(admin, &shown("league undo", json!({})).await, "confirm").await;
    shown("league export", json!({})).await;
    // Only a long history has a second part.
    let forged = admin.member.forge_press(&server.panel(), "1:export:2:4000000000-9").await;
    server.bot.work().await;
    assert!(forged.message().reread().unwrap().file("games-part-2.csv").is_some());
}

async fn ready_duel(server: &Server, [olha, taras]: &[Person; 2]) -> Message {
    let card = server.open(olha, "Duel", "Vanilla").await;
    for (player, action) in [(taras, "join"), (taras, "ready"), (olha, "ready")] {
        press(player, &card, action).await;
    }
    card
}

async fn submit(by: &Person, message: &Message, action: &str, text: &str) {
    by.fills_in(message, &control(message, action), text).await;
}
