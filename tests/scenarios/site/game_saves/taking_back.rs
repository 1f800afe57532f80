//! Taking a save back, with all that it has taught.

use super::*;

impl Stage {
    async fn take_back(&self, by: &Browser) -> Reply {
        let hash = self.saves().await.current().unwrap().facts.hash.clone();
        by.submit(&self.url("/take-back"), &[("save", &hash)]).await
    }

    /// How many files the bucket keeps for games.
    fn files(&self) -> usize {
        let bucket = self.server.bot.s3_folder.path().join("bucket/saves");
        let folders = ["saves", "summaries"].map(|name| bucket.join(name).read_dir());
        folders.into_iter().flatten().flatten().count()
    }
}

#[tokio::test]
async fn the_sender_alone_takes_a_save_back_until_the_game_closes() {
    let mut stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    let wrong = save(cast(), 200).seed(2).file();
    assert_shows(&stage.upload(&wrong).await, &["The game’s save Take back"]);
    let taras = stage.site.signed_in(&stage.players[1]).await;
    assert_lacks(&taras.get("/games/1").await, &["Take back"]);
    assert_refused(&stage.take_back(&taras).await, 403, "Only its sender or a moderator");

    assert_eq!(stage.take_back(&stage.browser).await.location(), "/games/1#saves");
    stage.game.card().shows("Save of turn 30");
    stage.finish(0).await;
    assert_refused(&stage.take_back(&stage.browser).await, 409, "This game is closed");

    stage.next_with_nations(&NATIONS).await;
    assert_shows(&stage.upload(&wrong).await, &["Save accepted"]);
}

#[tokio::test]
async fn the_nations_that_a_save_filled_in_go_with_it() {
    let stage = Stage::with(3, &NATIONS[..1]).await;
    stage.link(&stage.players[1], STEAM_IDS[1]).await;
    stage.upload(&on_turn(30)).await;
    assert_slot_shows(&stage.game, &stage.players[1], "Rome");
    stage.take_back(&stage.browser).await;
    assert_slot_shows(&stage.game, &stage.players[1], "no nation yet");
    assert_slot_shows(&stage.game, &stage.players[0], "Poland");
}

#[tokio::test]
async fn detaching_takes_back_what_the_save_taught_and_nothing_else() {
    let stage = Stage::new().await;
    stage.link(&stage.players[1], STEAM_IDS[1]).await;
    stage.finish(0).await;
    stage.upload(&won_by(0)).await;
    assert_eq!(stage.steam_id_of(0).await, Some(STEAM_IDS[0]));
    assert_eq!(stage.nicknames_of(0).await, ["lynx"]);

    stage.detach().await;
    assert_eq!((stage.steam_id_of(0).await, stage.nicknames_of(0).await), (None, vec![]));
    assert_eq!(stage.steam_id_of(1).await, Some(STEAM_IDS[1]));
}

#[tokio::test]
async fn unlink_holds_through_later_closings_until_the_member_links_again() {
    let mut stage = Stage::new().await;
    stage.finish(0).await;
    stage.upload(&won_by(0)).await;
    stage.browser.submit("/account/steam/unlink", &[]).await;

    stage.next_with_nations(&NATIONS).await;
    stage.finish(0).await;
    assert_shows(&stage.upload(&save(cast(), 30).seed(2).file()).await, &["Closed"]);
    assert_eq!(stage.steam_id_of(0).await, None);
    assert_eq!(stage.browser.get("/account/data").await.json()["steam_is_unlinked"], true);

    stage.link(&stage.players[0], STEAM_IDS[0]).await;
    assert_eq!(stage.browser.get("/account/data").await.json()["steam_is_unlinked"], false);
}

#[tokio::test]
async fn a_file_is_deleted_an_hour_after_the_last_game_lets_go_of_it() {
    let mut stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    stage.players[0].fills_in(&stage.game.card(), "Cancel game", "Restarted").await;
    stage.server.bot.wait(minutes(1)).await;
    stage.next_with_nations(&NATIONS).await;
    stage.upload(&on_turn(30)).await;
    stage.upload(&on_turn(40)).await;
    stage.take_back(&stage.browser).await;
    stage.take_back(&stage.browser).await;

    almost(&stage.server, hours(1)).await;
    assert_eq!(stage.files(), 4);
    stage.server.bot.wait(seconds(1)).await;
    assert_eq!(stage.files(), 2, "the scrapped game still lists one");
    assert_eq!(stage.browser.get("/games/1/save").await.status, 200);
}

#[tokio::test]
async fn a_file_that_is_on_its_way_again_is_not_deleted() {
    let stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    stage.take_back(&stage.browser).await;
    almost(&stage.server, hours(1)).await;
    let permit = stage.deliver(&on_turn(30)).await;
    stage.server.bot.wait(seconds(1)).await;
    assert_eq!(stage.files(), 2);
    stage.outcome(&permit).await;
    stage.server.bot.wait(hours(2)).await;
    assert_eq!(stage.files(), 2);
}
