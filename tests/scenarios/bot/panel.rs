//! The game panel: its list, its buttons, and `/moderator panel`.

use super::support::*;

fn rows(server: &Server) -> Vec<String> {
    let text = server.panel().text();
    text.lines().filter(|line| line.contains("[>>]")).map(str::to_owned).collect()
}

#[tokio::test]
async fn a_game_is_listed_once_it_starts_with_its_number_mode_type_players_and_a_link() {
    let server = Server::new().await;
    assert_eq!(server.panel().labels(), ["FFA", "Duel", "Player Stats", "Info"]);
    let players = duo(&server);
    let card = server.gather(&players).await;
    server.bot.sweep().await;
    server.panel().shows("No games yet.");

    players[0].presses(&card, "Start with Draft").await;
    let game = server.newest_game();
    let names = if place_of(&game, &players[0]) == 0 { "Olha, Taras" } else { "Taras, Olha" };
    let link = link_to_channel(&server, game.thread);
    assert_eq!(rows(&server), [format!("⚔️ **1** Duel Patch · {names} [>>]({link})")]);
}

#[tokio::test]
async fn the_state_icon_changes_right_after_a_finish_or_a_scrap() {
    let server = Server::new().await;
    let players = duo(&server);
    server.play(&players).await;
    server.panel().shows("🏁 **1**");

    let game = server.start_with_draft(&players).await;
    players[0].fills_in(&game.card(), "Cancel game", "").await;
    server.panel().shows("🗑️ **2**");
}

#[tokio::test]
async fn the_list_holds_the_15_latest_games() {
    let server = Server::new().await;
    let players = duo(&server);
    for _ in 0..16 {
        server.start_with_draft(&players).await;
    }
    let number = |row: &String| row.split("**").nth(1).unwrap().parse().unwrap();
    let numbers: Vec<u32> = rows(&server).iter().map(number).collect();
    assert_eq!(numbers, (2..=16).rev().collect::<Vec<_>>());
}

#[tokio::test]
async fn the_list_refreshes_every_5_minutes() {
    let server = Server::new().await;
    let edit = format!("/messages/{}", server.panel().id);
    let edits = || {
        let requests = server.bot.discord.requests();
        requests.iter().filter(|r| r.method == "PATCH" && r.path.ends_with(&edit)).count()
    };
    server.bot.sweep().await;
    for _ in 0..2 {
        let before = edits();
        almost(&server, minutes(5)).await;
        server.bot.sweep().await;
        assert_eq!(edits(), before);
        server.bot.wait(seconds(1)).await;
        server.bot.sweep().await;
        assert_eq!(edits(), before + 1);
    }
}

#[tokio::test]
async fn a_server_has_one_panel_in_the_channel_of_the_last_command() {
    let server = Server::new().await;
    let mut previous = server.panel();
    for _ in 0..2 {
        assert!(server.admin.runs(server.general, "moderator panel", json!({})).await.is_private());
        assert!(previous.is_gone());
        let [panel] = &server.messages_with(server.general, "mode")[..] else { panic!("not one") };
        previous = panel.clone();
    }
    server.admin.runs(server.general, "guild setup", json!({})).await;
    assert!(!previous.is_gone(), "repeating the set-up undid the moderator's choice");
    assert!(server.guild.messages(server.gathering_channel).is_empty());
}

#[tokio::test]
async fn neither_the_panel_nor_the_leaderboard_goes_into_a_thread() {
    let server = Server::new().await;
    let (panel, game) = (server.panel(), server.start_with_draft(&duo(&server)).await);
    for command in ["moderator panel", "leaderboard show"] {
        let answer = server.admin.runs(game.thread, command, json!({})).await;
        assert_told(answer, "Run this command in a text channel, not in a thread.");
    }
    assert!(!panel.is_gone());
}

#[tokio::test]
async fn info_privately_names_both_channels() {
    let server = Server::new().await;
    assert_told(
        server.member("Olha").presses(&server.panel(), "Info").await,
        "Info\nGames history channel: #civ-history\nGame collection channel: #civ-gathering",
    );
}

#[tokio::test]
async fn info_has_a_button_that_gives_or_takes_the_notification_role() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    assert!(olha.presses(&server.panel(), "Info").await.message().buttons().is_empty());
    let role = server.guild.add_role("Gamers");
    let options = json!({ "channel": server.general, "role": role });
    server.admin.runs(server.general, "guild notifications configure", options).await;

    let info = olha.presses(&server.panel(), "Info").await.message();
    let reply = olha.presses(&info, "Ping me for gatherings").await.message();
    reply.shows("You have @Gamers now");
    assert_eq!(olha.member.roles(), [role]);

    let info = olha.presses(&server.panel(), "Info").await.message();
    olha.presses(&info, "Stop pinging me").await.message().shows("You no longer have @Gamers.");
    assert!(olha.member.roles().is_empty());
}

#[tokio::test]
async fn the_notification_button_never_hands_out_a_moderator_role() {
    let server = Server::new().await;
    let (olha, role) = (server.member("Olha"), server.guild.add_role("Judges"));
    let options = json!({ "channel": server.general, "role": role });
    server.admin.runs(server.general, "guild notifications configure", options).await;
    let opened_before = olha.presses(&server.panel(), "Info").await.message();
    stored_before_the_rule(&server, |settings| settings.moderator_roles = vec![ids::RoleId(role)])
        .await;

    assert!(olha.presses(&server.panel(), "Info").await.message().buttons().is_empty());
    let reply = olha.presses(&opened_before, "Ping me for gatherings").await.message();
    reply.shows("The bot cannot change this role.");
    assert!(olha.member.roles().is_empty());
}

#[tokio::test]
async fn player_stats_privately_shows_the_chosen_player_and_its_picker_works_for_3_minutes() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    server.play(&[taras.clone(), olha.clone(), server.member("Ivan")]).await;
    let in_time = olha.presses(&server.panel(), "Player Stats").await.message();
    let too_late = olha.presses(&server.panel(), "Player Stats").await.message();

    almost(&server, minutes(3)).await;
    olha.selects(&in_time, &[taras.id()]).await;
    let stats = in_time.reread().unwrap();
    assert!(stats.is_private());
    for part in ["Taras", "1040", "1 game, 1 win (100%)"] {
        stats.shows(part);
    }
    server.bot.wait(seconds(1)).await;
    assert_eq!(olha.member.select(&too_late, &[taras.id()]).await.text(), EXPIRED);
}
