use super::*;

#[tokio::test]
async fn a_freed_place_goes_to_the_first_in_line_who_is_still_there() {
    let server = Server::new().await;
    let [a, b, gone, banned, first] = &server.members(["Ann", "Bob", "Cy", "Di", "Ed"]);
    let card = server.open(a, "Duel", "Patch").await;
    b.presses(&card, JOIN).await;
    for reserve in [gone, banned, first] {
        wait_for_a_place(reserve, &card).await;
    }
    gone.presses(&card, JOIN).await;
    suspend(&server, banned, 1).await;
    card.shows("Reserves: Ed");
    b.presses(&card, JOIN).await;
    assert_pings(&message(&server, card.channel, "a place is yours"), &[first]);
    card.does_not_show("Reserves");
    assert_eq!(roster(&card.now()).len(), 2);
}

#[tokio::test]
async fn the_host_alone_kicks_and_cancels_and_a_kick_holds() {
    let server = Server::new().await;
    customs(&server, json!({ "control": "Host" })).await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let card = gathering_of(&server, "FFA", players).await;
    card.shows("Olha 👑");
    for button in ["Kick", "🗑️"] {
        assert_has(taras.presses(&card, button).await.text(), "only the host");
    }
    olha.presses(&card, JOIN).await;
    olha.presses(&card, JOIN).await;
    taras.selects(&taras.presses(&card, "Kick").await.message(), &[iryna.id()]).await;
    assert_has(iryna.presses(&card, JOIN).await.text(), "cannot join it again");
}

#[tokio::test]
async fn a_mode_can_ask_for_a_role_and_for_steam() {
    let server = Server::new().await;
    let (olha, role) = (server.member("Olha"), server.guild.add_role("League"));
    let card = server.open(&server.admin, "FFA", "Patch").await;
    assert_has(
        edit(&server, json!({ "mode": "FFA", "steam": true })).await.text(),
        "this server has none",
    );
    crate::thread::give_site(&server).await;
    customs(&server, json!({ "role": role, "steam": true })).await;
    olha.presses(&card, JOIN).await;
    assert_eq!(roster(&card.now()).len(), 2);

    let create = async || {
        olha.presses(&olha.presses(&server.panel(), "FFA").await.message(), "Patch").await.text()
    };
    assert_has(create().await, "needs the role @League");
    olha.member.give_role(role);
    assert_has(create().await, "linked Steam account");
    let (league, id) = harness::quick::league(&server);
    let player = ids::PlayerId(olha.id());
    league
        .transact(id, |txn| async move { league::steam::link(&txn, player, 7).await })
        .await
        .unwrap();
    create().await;
    assert_has(
        server.admin.presses(&server.gathering_cards()[1], JOIN).await.text(),
        "needs the role",
    );
}

#[tokio::test]
async fn any_other_player_restores_a_cancelled_gathering_within_10_minutes() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let card = gathering_of(&server, "FFA", players).await;
    iryna.bans(&card, "Rome").await;
    taras.presses(&card, "🗑️").await;
    let told = message(&server, card.channel, "cancelled by **Taras**");
    assert_pings(&told, &[olha, iryna]);
    assert_told(taras.presses(&told, "Restore").await, NOT_ALLOWED);
    almost(&server, minutes(10)).await;
    iryna.presses(&told, "Restore").await;
    assert_has(olha.presses(&told, "Restore").await.text(), "has been already");

    let [card] = &server.gathering_cards()[..] else { panic!("not one gathering") };
    assert_eq!(roster(card), ["⭐⭐ @Olha Olha", "⭐⭐ @Iryna Iryna", "Bans: Rome"]);
    olha.presses(card, "🗑️").await;
    assert_disappears_after(&server, &message(&server, card.channel, "cancelled by"), minutes(10))
        .await;
}
