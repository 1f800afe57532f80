//! `/moderator suspend` and `/moderator unsuspend`.

use super::support::*;

#[tokio::test]
async fn a_suspended_member_cannot_create_or_join_and_is_told_until_when() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let card = server.open(&olha, "FFA", "Patch").await;
    let opened_before = taras.presses(&server.panel(), "FFA").await.message();
    let until = time_in(&server, hours(48), 'f');
    assert_told(suspend(&server, &taras, 2).await, &format!("@Taras is suspended until {until}."));

    let refusal = format!("You are suspended until {until}. Reason: left mid-game");
    assert_told(taras.presses(&server.panel(), "Duel").await, &refusal);
    assert_told(taras.presses(&opened_before, "Patch").await, &refusal);
    assert_told(taras.presses(&card, JOIN).await, &refusal);
    assert_eq!(server.gathering_cards().len(), 1);
    card.does_not_show("Taras");
}

#[tokio::test]
async fn a_suspension_ends_by_itself_after_its_days() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    suspend(&server, &olha, 2).await;
    almost(&server, hours(48)).await;
    olha.presses(&server.panel(), "FFA").await.message().shows("You are suspended");
    server.bot.wait(seconds(1)).await;
    server.open(&olha, "FFA", "Patch").await.shows("@Olha");
}

#[tokio::test]
async fn a_suspension_is_of_a_person_and_for_at_least_a_day() {
    let server = Server::new().await;
    let of = |player, days| json!({ "player": player, "days": days, "reason": "rude" });
    let (admin, command) = (&server.admin, "moderator suspend");
    assert_not_sent(admin.member.command(server.general, command, of(admin.id(), 0)).await);
    let bot = of(server.bot.discord.application_id(), 1);
    assert_told(admin.runs(server.general, command, bot).await, "Choose a member, not a bot.");
}

#[tokio::test]
async fn unsuspend_ends_it_at_once() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    suspend(&server, &olha, 365).await;
    for words in [
        "@Olha is no longer suspended.",
        "That member is not suspended. `/moderator queue` lists those who are.",
    ] {
        let options = json!({ "player": olha.id() });
        assert_told(server.admin.runs(server.general, "moderator unsuspend", options).await, words);
    }
    server.open(&olha, "FFA", "Patch").await.shows("@Olha");
}

#[tokio::test]
async fn a_suspension_takes_the_member_out_of_gatherings_but_not_out_of_a_running_game() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let card = server.gather(players).await;
    suspend(&server, taras, 1).await;

    assert_eq!(roster(&card), ["✅ ⭐⭐ @Olha Olha"]);
    assert_told(server.report(taras, &game, olha).await, "Done!");
}
