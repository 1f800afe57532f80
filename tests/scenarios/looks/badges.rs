//! The nation badges and the waiting icon.

use std::collections::BTreeSet;

use civbot::register::register;
use harness::{Bot, Options, Server, examples};

use super::stage::assert_shows;

/// Returns how many emojis were new.
async fn run_register(bot: &Bot) -> usize {
    register(&bot.host.worker.discord, bot.host.league(), None).await.unwrap().new_emojis
}

#[tokio::test]
async fn register_uploads_each_badge_and_the_waiting_icon_once() {
    let bot = Bot::start(Options::default()).await;
    assert_eq!([run_register(&bot).await, run_register(&bot).await], [115, 0]);

    let mut uploads = bot.discord.requests();
    uploads.retain(|request| request.method == "POST" && request.path.ends_with("/emojis"));
    let pictures: BTreeSet<_> = uploads.iter().map(|it| it.body["image"].as_str()).collect();
    assert_eq!((uploads.len(), pictures.len()), (115, 115));

    let emojis = bot.host.worker.discord.emojis().await.unwrap();
    let animated: Vec<_> = emojis.iter().filter(|it| it.animated).map(|it| &it.name).collect();
    assert_eq!(animated, ["waiting"]);
}

#[test]
fn each_nation_has_a_three_letter_code_of_its_own() {
    let codes: BTreeSet<_> =
        examples::nations().iter().map(|nation| nation.badge().letters).collect();
    assert_eq!(codes.len(), examples::nations().len());
    assert!(codes.iter().all(|code| code.len() == 3));
}

#[tokio::test]
async fn names_stand_in_for_badges_until_those_are_uploaded() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    let badge_of_america =
        async || olha.presses(&card, "Bans").await.message().button("America").unwrap().emoji;
    olha.bans(&card, "Poland").await;
    olha.bans(&card, "Rome").await;
    assert_shows(&card, &["Bans: Poland, Rome"]);
    assert_eq!(badge_of_america().await, None);

    run_register(&server.bot).await;
    olha.presses(&card, "Ready").await;
    assert_shows(&card, &["Bans: :poland: :rome:"]);
    assert_eq!(badge_of_america().await.as_deref(), Some("america"));
}
