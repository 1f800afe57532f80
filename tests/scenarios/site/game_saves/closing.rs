//! Holding the result against the save, and closing the game.

use rules::{Actor, Rights};

use super::*;
use crate::ledger::confirmed;

const CONTRADICTS: &str = "The save contradicts the recorded result.";

async fn correct(stage: &Stage, winner: &str) {
    let result = json!({ "number": 1, "winner": winner, "victory": "Science", "turns": 120, "reason": "Save" });
    confirmed(&stage.server, "moderator result", result).await;
}

fn warnings(stage: &Stage) -> Vec<String> {
    let messages = stage.server.guild.messages(stage.game.thread).into_iter().skip(1);
    let texts = messages.map(|message| message.text()).filter(|it| !it.starts_with("How game"));
    texts.filter(|text| text.contains(CONTRADICTS)).collect()
}

#[tokio::test]
async fn a_save_fills_in_the_finish_form_and_then_verifies_the_result() {
    let stage = Stage::new().await;
    let page = stage.upload(&on_turn(30)).await;
    assert!(page.body.contains("name=\"turns\" value=\"30\"") && !page.body.contains(" checked"));

    let page = stage.upload(&won_by(1)).await;
    let taras = format!("value=\"{}\" checked", stage.players[1].id());
    for filled in [&*taras, "value=\"science\" selected", "name=\"turns\" value=\"120\""] {
        assert!(page.body.contains(filled), "{filled}");
    }
    assert_shows(&page, &["Still needed: Record the result Done: Attach a save"]);

    stage.finish(1).await;
    assert_shows(&stage.page().await, &["Finished Closed Verified by save"]);
    assert_eq!(warnings(&stage), [""; 0]);
}

#[tokio::test]
async fn a_save_that_shows_no_winner_closes_the_game_without_verifying_it() {
    let stage = Stage::new().await;
    stage.finish(0).await;
    assert_shows(&stage.page().await, &["Done: Record the result Still needed: Attach a save"]);
    let page = stage.upload(&on_turn(30)).await;
    assert_shows(&page, &["Closed", "The save does not show who won"]);
    assert_lacks(&page, &["Verified by save", CONTRADICTS]);
}

#[tokio::test]
async fn each_contradiction_is_told_on_the_page_and_once_in_the_thread() {
    let [lynx, otter, wren] = cast();
    let fallen = save([lynx.eliminated_on(20), otter, wren], 30).seed(2).file();
    let otherwise = save(cast(), 30).seed(3).won_by(0, Victory::Culture).file();
    let mut stage = Stage::new().await;
    for (file, says) in [
        (won_by(1), &["the winner is Taras (Rome)."][..]),
        (otherwise, &["the victory is Culture.", "has reached turn 30."]),
        (fallen, &["the recorded winner has been eliminated."]),
        (save(cast(), 122).seed(4).file(), &["has reached turn 122."]),
    ] {
        stage.upload(&file).await;
        stage.finish(0).await;
        assert_shows(&stage.page().await, says);
        assert_lacks(&stage.page().await, &["Verified by save"]);
        stage.server.bot.wait(minutes(10)).await;
        let told = warnings(&stage);
        assert!(told.len() == 1 && says.iter().all(|part| told[0].contains(part)), "{told:?}");
        stage.next_game().await;
        stage.assign(&NATIONS).await;
    }
}

#[tokio::test]
async fn a_steam_link_made_elsewhere_closes_the_game_on_the_next_ten_minute_mark() {
    let stage = Stage::with(2, &["rome", "rome"]).await;
    stage.finish(0).await;
    let mirror = [Player::new("Lynx", "ROME").steam_id(STEAM_IDS[0]), Player::new("Otter", "ROME")];
    stage.upload(&save(mirror, 30).file()).await;
    stage.server.bot.wait(minutes(23)).await;
    stage.link(&stage.players[0], STEAM_IDS[0]).await;
    almost(&stage.server, minutes(7)).await;
    assert!(!stage.is_closed().await);
    stage.server.bot.wait(seconds(1)).await;
    assert_shows(&stage.page().await, &["Closed 12 Sep 2026, 18:30", "Lynx Olha by Steam id"]);
}

#[tokio::test]
async fn closing_waits_for_no_contest_and_freezes_all_but_a_moderators_correction() {
    let stage = Stage::new().await;
    stage.finish(0).await;
    stage.players[1].fills_in(&stage.game.card(), "Contest", "I won").await;
    let late = stage.ask(&stage.browser, on_turn(30).len()).await.json();
    assert_shows(&stage.upload(&won_by(1)).await, &["Closed", "Contested.", CONTRADICTS]);
    let frozen = stage.saves().await;

    stage.send(&late, &on_turn(30)).await;
    assert_shows(&stage.outcome(&late).await, &["Save not accepted", "the game was closed"]);
    assert_lacks(&stage.page().await, &["Choose a file", "Match by hand"]);
    assert_refused(&stage.ask(&stage.browser, 100).await, 409, "This game is closed");
    assert_refused(&stage.pair(&["none"]).await, 409, "This game is closed");
    let choice = stage.browser.submit("/games/1/choice", &[("save", "")]).await;
    assert_refused(&choice, 409, "This game is closed");
    stage.link(&stage.players[2], STEAM_IDS[0]).await;
    stage.server.bot.wait(minutes(10)).await;

    correct(&stage, "Taras").await;
    let page = stage.page().await;
    assert_shows(&page, &["Closed Verified by save", "Winner Taras"]);
    assert_lacks(&page, &[CONTRADICTS]);
    assert_eq!(stage.saves().await, frozen);
}

#[tokio::test]
async fn detaching_falls_back_on_the_next_save_and_then_leaves_the_game_open() {
    let stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    stage.upload(&won_by(1)).await;
    stage.finish(0).await;
    let (league, id) = quick::league(&stage.server);
    let detach = async |actor: &Actor| {
        league
            .transact(id, |txn| async move { saves::detach(&txn, actor, 1, "Wrong").await })
            .await
            .ok()
    };
    let moderator = Actor { rights: Rights::Moderator, ..quick::actor(&stage.server.admin) };
    assert_eq!(detach(&quick::actor(&stage.players[0])).await, None);

    assert_eq!(detach(&moderator).await, Some(120));
    let page = stage.page().await;
    assert_shows(&page, &["Closed", "The save of turn 120 was detached", "Turn 30 Olha"]);
    assert_lacks(&page, &[CONTRADICTS]);

    assert_eq!(detach(&moderator).await, Some(30));
    assert!(!stage.is_closed().await);
    assert_refused(&stage.browser.get("/games/1/save").await, 404, "no such save");
    assert_shows(&stage.upload(&won_by(0)).await, &["Closed Verified by save"]);
}
