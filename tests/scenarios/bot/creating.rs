//! From a mode button on the panel to the gathering card.

use super::support::*;

const IN_PROGRESS: &str = "Game creation already in progress...";

async fn type_menu(server: &Server, player: &Person) -> Message {
    player.presses(&server.panel(), "FFA").await.message()
}

#[tokio::test]
async fn a_mode_button_privately_offers_vanilla_patch_and_kek_but_not_lek() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let answer = olha.presses(&server.panel(), "Duel").await;
    let menu = answer.message();
    assert_told(answer, "Choose game type");
    assert_eq!(menu.labels(), ["Vanilla", "Patch", "KEK"]);

    let lek = menu.button("KEK").unwrap().custom_id.unwrap().replace("kek", "lek");
    assert_told(
        olha.member.forge_press(&menu, &lek).await,
        "This mode is not played with that game type. `/mode list` shows its types.",
    );
}

#[tokio::test]
async fn choosing_a_type_posts_the_card_with_its_creator_and_removes_the_type_buttons() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "KEK").await;
    assert_eq!(card.title(), "FFA KEK 1 🚦Gathering");
    assert_eq!(roster(&card), ["⭐⭐ @Olha Olha"]);
    assert!(olha.member.private_messages().is_empty(), "beside the card, no link is needed");
}

#[tokio::test]
async fn the_type_buttons_work_for_60_seconds() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let (in_time, too_late) = (type_menu(&server, &olha).await, type_menu(&server, &taras).await);
    almost(&server, seconds(60)).await;
    olha.presses(&in_time, "Patch").await;
    server.bot.wait(seconds(1)).await;
    assert_eq!(taras.member.press(&too_late, "Patch").await.text(), EXPIRED);

    let [card] = &server.gathering_cards()[..] else { panic!("not exactly one card") };
    assert_eq!(roster(card), ["⭐⭐ @Olha Olha"]);
}

#[tokio::test]
async fn an_animated_waiting_icon_appears_before_the_card() {
    let server = registered_server().await;
    let card = server.open(&server.member("Olha"), "FFA", "Patch").await;
    let requests = server.bot.discord.requests();
    let is_first_sight =
        |r: &&standin::Recorded| r.method == "POST" && r.reply["id"] == card.raw["id"];
    let posted = &requests.iter().find(is_first_sight).unwrap().reply;
    assert!(posted["content"].as_str().unwrap().starts_with("<a:waiting:"), "{posted}");
    assert_eq!(posted["embeds"], json!([]));
    card.does_not_show("waiting");
}

#[tokio::test]
async fn from_a_panel_in_another_channel_the_creator_gets_a_private_link_for_60_seconds() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    server.admin.runs(server.general, "moderator panel", json!({})).await;
    let menu = olha.presses(&last_in(&server, server.general), "FFA").await.message();
    server.bot.wait(seconds(30)).await;
    olha.presses(&menu, "Patch").await;

    let [link] = &olha.member.private_messages()[..] else { panic!("not exactly one reply") };
    link.shows(&link_to(&server, &server.gathering_cards()[0]));
    assert!(link.buttons().is_empty());
    assert_disappears_after(&server, link, seconds(60)).await;
}

#[tokio::test]
async fn a_second_creation_is_refused_until_the_first_card_is_posted() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let (first, second) = (type_menu(&server, &olha).await, type_menu(&server, &olha).await);
    let another_players = type_menu(&server, &taras).await;

    olha.member.press(&first, "Patch").await;
    assert_told(olha.member.press(&second, "KEK").await, IN_PROGRESS);
    taras.presses(&another_players, "Vanilla").await;
    assert_eq!(server.gathering_cards().len(), 2);

    olha.presses(&second, "KEK").await;
    assert_eq!(server.gathering_cards().len(), 3);
}

#[tokio::test]
async fn a_double_click_makes_one_gathering() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let menu = type_menu(&server, &olha).await;
    olha.member.press(&menu, "Patch").await;
    assert_told(olha.member.press(&menu, "Patch").await, IN_PROGRESS);
    server.bot.work().await;
    assert_told(olha.presses(&menu, "KEK").await, IN_PROGRESS);
    assert_eq!(server.gathering_cards().len(), 1);
}
