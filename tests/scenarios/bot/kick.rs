//! The "Kick" button and its menu.

use super::support::*;

async fn menu(card: &Message, by: &Person) -> Message {
    by.presses(card, "Kick").await.message()
}

#[tokio::test]
async fn the_menu_privately_lists_every_player_but_the_presser() {
    let server = Server::new().await;
    let players = trio(&server);
    let card = gathering_of(&server, "FFA", &players).await;
    let answer = players[1].presses(&card, "Kick").await;
    assert_eq!(answer.message().choices(), ["Olha", "Iryna"]);
    assert_told(answer, "Choose a player to kick");
    assert_eq!(menu(&card, &server.admin).await.choices(), ["Olha", "Taras", "Iryna"]);

    let alone = server.open(&players[0], "Duel", "Patch").await;
    assert_told(
        players[0].presses(&alone, "Kick").await,
        "There is nobody to kick. To leave, press “Join | Leave”.",
    );
}

#[tokio::test]
async fn even_the_creator_is_kicked_untold_and_may_return_not_ready_and_without_bans() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let card = gathering_of(&server, "FFA", players).await;
    olha.presses(&card, "Ready").await;
    olha.bans(&card, "Arabia").await;
    let replies = olha.member.private_messages().len();

    taras.selects(&menu(&card, taras).await, &["Olha"]).await;
    assert_eq!(roster(&card), ["⭐⭐ @Taras Taras"]);
    assert_eq!(card.now().raw["embeds"][0]["author"]["name"], "Olha");
    assert_eq!(olha.member.private_messages().len(), replies);
    assert_eq!(last_in(&server, server.gathering_channel).id, card.id);

    olha.presses(&card, JOIN).await;
    assert_eq!(roster(&card), ["⭐⭐ @Taras Taras", "⭐⭐ @Olha Olha"]);
}

#[tokio::test]
async fn a_moderator_who_does_not_play_kicks_a_player_who_left_the_server() {
    let server = Server::new().await;
    let players = duo(&server);
    let card = gathering_of(&server, "FFA", &players).await;
    server.guild.remove_member(players[1].id());
    server.admin.selects(&menu(&card, &server.admin).await, &["Taras"]).await;
    assert_eq!(roster(&card), ["⭐⭐ @Olha Olha"]);
}

#[tokio::test]
async fn the_menu_works_for_3_minutes_and_then_kicks_nobody() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    let card = gathering_of(&server, "FFA", players).await;
    let (in_time, too_late) = (menu(&card, olha).await, menu(&card, olha).await);
    almost(&server, minutes(3)).await;
    olha.selects(&in_time, &["Taras"]).await;
    server.bot.wait(seconds(1)).await;
    assert_eq!(olha.member.select(&too_late, &["Iryna"]).await.text(), EXPIRED);
    assert_eq!(roster(&card), ["⭐⭐ @Olha Olha", "⭐⭐ @Iryna Iryna"]);
}

#[tokio::test]
async fn an_open_menu_is_checked_against_the_gathering_as_it_is_now() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let card = gathering_of(&server, "FFA", players).await;
    let (hers, his) = (menu(&card, olha).await, menu(&card, taras).await);
    taras.presses(&card, JOIN).await;

    assert_told(taras.selects(&his, &["Iryna"]).await, NOT_ALLOWED);
    let late = olha.selects(&hers, &["Taras"]).await;
    assert_told(late, "That player is no longer in this gathering. The card shows who is.");
}
