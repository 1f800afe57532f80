//! The three hours after which an untouched gathering disappears.

use super::support::*;

#[tokio::test]
async fn a_gathering_without_presses_disappears_after_3_hours_and_nobody_is_told() {
    let server = Server::new().await;
    let players = duo(&server);
    let card = gathering_of(&server, "Duel", &players).await;
    card.shows(&format!("🚦Gathering\nAutodelete {}\n", time_in(&server, hours(3), 'R')));

    assert_disappears_after(&server, &card, hours(3)).await;
    assert_eq!(server.guild.messages(server.gathering_channel).len(), 1, "only the panel");
    assert!(players.iter().all(|player| player.member.private_messages().is_empty()));
    assert_eq!(server.start_with_draft(&players).await.number, 1);
}

#[tokio::test]
async fn every_press_restarts_the_3_hours_even_one_that_changes_nothing() {
    let server = Server::new().await;
    let [olha, outsider] = duo(&server);
    let card = server.open(&olha, "FFA", "Patch").await;
    for (person, button) in [
        (&olha, "Ready"),
        (&olha, "Bans"),
        (&olha, "Kick"),
        (&olha, "Steam Link"),
        (&outsider, "Notify gathering"),
        (&outsider, "🗑️"),
        (&outsider, JOIN),
    ] {
        almost(&server, hours(3)).await;
        server.bot.sweep().await;
        person.presses(&card.now(), button).await;
    }
    assert_disappears_after(&server, &card, hours(3)).await;
}

#[tokio::test]
async fn the_autodelete_line_is_recalculated_only_when_the_card_is_updated() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    let first = time_in(&server, hours(3), 'R');
    server.bot.wait(hours(1)).await;
    olha.presses(&card, "Bans").await;
    server.bot.wait(hours(1)).await;
    card.shows(&first);

    olha.presses(&card, "Ready").await;
    card.shows(&time_in(&server, hours(3), 'R'));
}

#[tokio::test]
async fn the_autodelete_line_never_lies_in_the_past() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    server.bot.wait(hours(2)).await;
    olha.presses(&card, "Bans").await;
    server.bot.wait(hours(1)).await;
    card.shows(&time_in(&server, hours(2), 'R'));
}
