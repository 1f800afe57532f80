//! "Cancel game" in the thread.

use super::support::*;

const CANCEL: &str = "Cancel game";

#[tokio::test]
async fn a_scrapped_card_is_grey_and_says_who_scrapped_it_and_why() {
    let server = Server::new().await;
    let players @ [_, taras] = &duo(&server);
    let game = server.start_without_draft(players).await;
    let form = taras.presses(&game.card(), CANCEL).await.modal();
    assert_eq!((form.title(), form.labels()), ("Cancel game confirmation", vec![CANCEL]));
    game.card().shows("In progress");

    taras.submits(&form, &[(CANCEL, "desync on turn 3")]).await;
    let card = game.card();
    assert_eq!((card.title().as_str(), card.colour()), ("1 — Duel Patch 🗑️ Scrapped", "grey"));
    card.shows("Scrapped by @Taras Taras\nReason: desync on turn 3");
    assert!(card.button(CANCEL).is_none() && card.button("Rematch").is_none());
    assert_eq!(server.guild.messages(game.thread).len(), 2, "only the card and the news");
}

#[tokio::test]
async fn the_reason_is_optional_and_up_to_100_characters() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let form = olha.presses(&game.card(), CANCEL).await.modal();
    let (longest, too_long) = ("ї".repeat(100), "ї".repeat(101));
    assert_not_sent(olha.member.submit(&form, &[(CANCEL, &too_long)]).await);
    let forced = force_form(olha, &form, &game.card(), &too_long).await;
    assert_told(
        forced,
        "That text is too long: the limit is 100 characters. Shorten it and try again.",
    );
    olha.fills_in(&game.card(), CANCEL, &longest).await;
    game.card().shows(&longest);

    let game = server.start_with_draft(players).await;
    server.admin.fills_in(&game.card(), CANCEL, "").await;
    game.card().shows("Scrapped by @Admin");
    game.card().does_not_show("Reason");
}

#[tokio::test]
async fn a_finished_game_cannot_be_scrapped_from_a_form_that_was_already_open() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let form = taras.presses(&game.card(), CANCEL).await.modal();
    server.report(olha, &game, olha).await;
    assert_told(taras.submits(&form, &[]).await, NOT_IN_PROGRESS);
    game.card().shows("Finished");
}
