//! Nations that nobody gets on a server, and the draft at its tightest.

use super::support::*;

const FIRST_HALF: &str = "America – Japan";
const SECOND_HALF: &str = "Korea – Zulu";

#[tokio::test]
async fn a_server_bans_up_to_13_nations() {
    let server = Server::new().await;
    let (admin, picker) = (&server.admin, server.configure("Server bans").await);
    let nations = picker.choices();
    assert_eq!(nations.len(), 43);
    admin.selects_in(&picker, FIRST_HALF, &nations[..12]).await;
    admin.selects_in(&picker, SECOND_HALF, &["Venice"]).await;
    let one_more = admin.selects_in(&picker, SECOND_HALF, &["Venice", "Zulu"]).await;
    assert_told(one_more, "A server can ban up to 13 nations. Lift a ban before you add another.");

    admin.selects_in(&picker, FIRST_HALF, &["China"]).await;
    let card = admin.runs(server.general, "guild config", json!({})).await.message();
    card.shows("Server bans\nChina, Venice\n");
}

#[tokio::test]
async fn a_player_spends_no_ban_on_what_the_server_has_banned() {
    let server = Server::new().await;
    server.admin.selects(&server.configure("Server bans").await, &["China"]).await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    let menu = olha.presses(&card, "Bans").await.message();
    menu.shows("Already banned: China");
    assert_told(
        olha.presses(&menu, "China").await,
        "This nation is banned on the whole server. Spend your ban on another.",
    );
    card.does_not_show("Bans:");
}

#[tokio::test]
async fn a_game_keeps_the_server_bans_that_it_started_with() {
    let server = Server::new().await;
    let picker = server.configure("Server bans").await;
    server.admin.selects(&picker, &["America"]).await;
    let game = server.start_without_draft(&duo(&server)).await;
    server.guild.archive_thread(game.thread);
    server.admin.selects(&picker, &["Arabia"]).await;
    assert!(server.guild.threads()[0].archived, "the thread was reopened for nothing");

    server.admin.runs(server.general, "game refresh", json!({ "number": 1 })).await;
    assert_eq!(server.messages_with(game.thread, "assign")[0].labels()[0], "Arabia");
}

/// 13 server bans and 12 of the players' leave exactly the 18 nations that six players are dealt,
/// so luck plays no part.
#[tokio::test]
async fn a_draft_deals_three_different_unbanned_nations_to_each_player() {
    let server = Server::new().await;
    let picker = server.configure("Server bans").await;
    let nations = picker.choices();
    server.admin.selects(&picker, &nations[12..25]).await;
    let players = server.crowd(6);
    let card = server.gather(&players).await;
    for (player, bans) in players.iter().zip(nations.chunks(2)) {
        let menu = player.bans(&card, &bans[0]).await.message();
        player.presses(&menu, &bans[1]).await;
    }
    players[0].presses(&card, "Start with Draft").await;

    let (game, mut dealt) = (server.newest_game(), Vec::new());
    for player in &players {
        let hand = offers(&game, player).await;
        assert_eq!(hand.len(), 3);
        dealt.extend(hand);
    }
    assert_eq!(sorted(dealt), nations[25..]);
}
