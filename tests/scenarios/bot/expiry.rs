//! A private menu looks dead once it has stopped working.

use jiff::SignedDuration;

use super::support::*;

fn is_live(menu: &Message) -> bool {
    let rows = menu.now().raw["components"].as_array().cloned().unwrap_or_default();
    let mut controls = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
    controls.any(|control| control["disabled"] != true)
}

async fn assert_turned_off_after(server: &Server, menus: &[Message], span: SignedDuration) {
    almost(server, span).await;
    assert!(menus.iter().all(is_live), "one went early");
    server.bot.wait(seconds(1)).await;
    menus.iter().for_each(|menu| assert!(!is_live(menu), "{menu:?}"));
}

#[tokio::test]
async fn each_menu_is_turned_off_at_its_deadline() {
    let server = Server::new().await;
    let (players @ [olha, _], admin) = (&duo(&server), &server.admin);
    server.play(players).await;
    let (game, card) = (server.start_without_draft(players).await, server.gather(players).await);
    let (panel, nations) = (server.panel(), server.messages_with(game.thread, "assign").remove(0));
    let press = async |on: &Message, button| olha.presses(on, button).await.message();
    let run = async |command, options| admin.runs(server.general, command, options).await.message();

    let short = [
        press(&panel, "FFA").await,
        press(&game.card(), "Swap slot").await,
        press(&nations, "Arabia").await,
    ];
    assert_turned_off_after(&server, &short, minutes(1)).await;
    let long = [
        press(&card, "Kick").await,
        press(&panel, "Player Stats").await,
        run("guild config", json!({})).await,
    ];
    assert_turned_off_after(&server, &long, minutes(3)).await;
    let questions = [
        run("moderator void", json!({ "number": 1, "reason": "Desync" })).await,
        run("season start", json!({ "name": "Winter" })).await,
    ];
    assert_turned_off_after(&server, &questions, minutes(10)).await;
}

#[tokio::test]
async fn what_a_menu_has_become_keeps_its_own_countdown() {
    let server = Server::new().await;
    let admin = &server.admin;
    let stats = admin.presses(&server.panel(), "Player Stats").await.message();
    let config = admin.runs(server.general, "guild config", json!({})).await.message();
    server.bot.wait(minutes(2)).await;
    admin.selects(&stats, &[admin.id()]).await;
    admin.selects(&config, &["Channels"]).await;
    assert_turned_off_after(&server, &[stats, config], minutes(3)).await;
}
