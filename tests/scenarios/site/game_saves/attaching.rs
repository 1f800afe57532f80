//! Sending a file, each way of refusing it, and choosing among those accepted.

use super::*;

const TOO_MANY: &str = "You have uploaded 10 saves to this game in the last 24 hours";

#[tokio::test]
async fn the_sender_alone_follows_a_file_until_it_is_accepted() {
    let stage = Stage::new().await;
    let permit = stage.deliver(&on_turn(30)).await;
    let [page, progress] = ["page", "progress"].map(|key| permit[key].as_str().unwrap());
    assert_eq!(stage.browser.get(progress).await.json(), json!({ "ready": false }));
    assert_eq!(stage.browser.get(page).await.header("Refresh"), "3");

    let done = stage.outcome(&permit).await;
    assert_shows(&done, &["Save accepted a.Civ5Save Turn 30. It is now the game’s save."]);
    assert_shows(&done, &["Turn 30 Olha just now The game’s save"]);
    assert_eq!(done.header("Refresh"), "");
    assert_eq!(stage.browser.get(progress).await.json(), json!({ "ready": true }));

    let taras = stage.site.signed_in(&stage.players[1]).await;
    assert_eq!(taras.get(progress).await.status, 404);
    assert_lacks(&taras.get(page).await, &["Save accepted", "a.Civ5Save"]);
}

#[tokio::test]
async fn every_refusal_names_its_cause_and_changes_nothing_but_the_count() {
    let stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    let before = (stage.saves().await, stage.game.card().text());
    let strangers = ["POLAND", "ZULU", "MONGOL"].map(|nation| Player::new("Stranger", nation));
    for (file, says) in [
        (
            on_turn(30),
            "This file is a repeat a.Civ5Save The game already has it, as its save of turn 30.",
        ),
        (
            b"Dear diary".to_vec(),
            "We could not read this file a.Civ5Save This is not a Civilization V save.",
        ),
        (on_turn(40)[..60].to_vec(), "We could not read this file a.Civ5Save The file is cut off"),
    ] {
        assert_shows(&stage.upload(&file).await, &[says]);
    }
    let other = stage.upload(&save(strangers, 50).file()).await;
    assert_shows(&other, &["Save not accepted", "Found: Poland, Zulu, Mongolia."]);
    let text = other.text();
    let expected = text.split("Expected: ").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(sorted(expected.split(", ")), ["Inca", "Poland", "Rome"]);

    for (length, title, error) in [
        ((15 << 20) + 1, "This file is over 15 MB", "Pick a .Civ5Save up to 15 MB."),
        (1 << 40, "This file is over 15 MB", "Pick a .Civ5Save up to 15 MB."),
        (0, "We could not read this file", "The file is empty."),
    ] {
        let reply = stage.ask(&stage.browser, length).await;
        assert_eq!((reply.status, reply.json()), (422, json!({ "title": title, "error": error })));
    }
    assert_eq!((stage.saves().await, stage.game.card().text()), before);
    let kept = stage.server.bot.s3_folder.path().join("bucket/saves/saves");
    let kept: Vec<_> = std::fs::read_dir(kept).unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(kept.len(), 1);
    let of_this_server = format!("{}-", stage.server.guild.id());
    assert!(kept[0].to_string_lossy().starts_with(&of_this_server), "{kept:?}");
    for status in [200, 200, 429] {
        assert_eq!(stage.ask(&stage.browser, 15 << 20).await.status, status);
    }
}

#[tokio::test]
async fn the_eleventh_attempt_waits_until_the_first_is_24_hours_old() {
    let stage = Stage::with(2, &[]).await;
    stage.server.bot.wait(seconds(20)).await;
    stage.ask(&stage.browser, 0).await;
    stage.server.bot.wait(hours(1)).await;
    let rush = (0..10).map(|_| stage.ask(&stage.browser, 100));
    let mut replies = futures::future::join_all(rush).await;
    replies.retain(|reply| reply.status != 200);
    let next = "The next upload is possible at 13 Sep 2026, 18:01.";
    let refusals = Vec::from_iter(replies.iter().map(|reply| (reply.status, reply.json())));
    assert_eq!(refusals, [(429, json!({ "title": TOO_MANY, "error": next }))]);
    assert_shows(&stage.page().await, &[TOO_MANY, next]);
    assert_lacks(&stage.page().await, &["Choose a file"]);
    assert_eq!(stage.ask(&stage.site.signed_in(&stage.players[1]).await, 100).await.status, 200);

    almost(&stage.server, hours(23)).await;
    assert_eq!(stage.ask(&stage.browser, 100).await.status, 429);
    stage.server.bot.wait(seconds(1)).await;
    for status in [200, 429] {
        assert_eq!(stage.ask(&stage.browser, 100).await.status, status);
    }
}

#[tokio::test]
async fn only_those_with_a_seat_may_attach_choose_or_match() {
    let stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    let before = stage.saves().await;
    let hash = &*before.saves[0].facts.hash;
    let forms = [
        ("/uploads", vec![("name", "a"), ("length", "100")]),
        ("/choice", vec![("save", hash)]),
        ("/matching", vec![("save", hash), ("slot-0", "none")]),
        ("/substitution", vec![("slot", "0"), ("newcomer", "1"), ("confirm", "true")]),
    ];
    for outsider in [stage.server.admin.clone(), stage.server.member("Ivan")] {
        let browser = stage.site.signed_in(&outsider).await;
        let page = browser.get("/games/1").await;
        assert_shows(&page, &["The game’s save", "Lynx Olha by nation"]);
        assert_lacks(&page, &["Choose a file", "Match by hand"]);
        for (route, fields) in &forms {
            assert_refused(&browser.submit(&stage.url(route), fields).await, 403, "with a seat");
        }
    }
    for (route, fields) in &forms {
        assert_eq!(stage.site.visitor().post(&stage.url(route), fields).await.status, 401);
        assert_refused(&stage.browser.post(&stage.url(route), fields).await, 403, "out of date");
    }
    assert_eq!(stage.saves().await, before);
}

#[tokio::test]
async fn a_small_difference_in_nations_is_accepted_and_named() {
    let stage = Stage::new().await;
    let [lynx, otter, _] = cast();
    let page = stage.upload(&save([lynx, otter, Player::new("Wren", "ZULU")], 30).file()).await;
    let missing = "Picked in this game, but not in the save: Inca.";
    assert_shows(&page, &["Save accepted", missing, "Played in the save instead: Zulu."]);
    assert_shows(&stage.page().await, &[missing, "Wren Not matched", "Seats left: Iryna"]);
}

#[tokio::test]
async fn the_highest_turn_is_the_games_save_unless_a_player_chooses_another() {
    let stage = Stage::new().await;
    stage.upload(&on_turn(40)).await;
    let spare = stage.upload(&on_turn(20)).await;
    assert_shows(&spare, &["The game keeps its save", "Turn 40 Olha just now The game’s save"]);

    let earlier = stage.saves().await.saves[1].facts.hash.clone();
    assert!(spare.attributes("value").contains(&earlier));
    stage.browser.submit("/games/1/choice", &[("save", &earlier)]).await;
    assert_shows(&stage.upload(&on_turn(50)).await, &["Turn 20 Olha just now The game’s save"]);

    let unknown = stage.browser.submit("/games/1/choice", &[("save", "nothing")]).await;
    assert_refused(&unknown, 404, "no such save");
    stage.browser.submit("/games/1/choice", &[("save", "")]).await;
    assert_shows(&stage.page().await, &["Turn 50 Olha just now The game’s save"]);
}

#[tokio::test]
async fn a_game_that_is_scrapped_meanwhile_takes_no_save() {
    let stage = Stage::new().await;
    let permit = stage.deliver(&on_turn(30)).await;
    stage.players[0].fills_in(&stage.game.card(), "Cancel game", "Desync").await;
    assert_shows(&stage.outcome(&permit).await, &["Save not accepted", "closed or scrapped"]);
    assert_eq!(stage.saves().await.saves, []);
    assert_refused(&stage.ask(&stage.browser, 100).await, 409, "already ended");
}

#[tokio::test]
async fn the_playgrounds_generated_save_fits_its_game() {
    let stage = Stage::with(3, &["mongolia", "holland", "venice"]).await;
    stage.finish(1).await;
    let (league, id) = quick::league(&stage.server);
    let game = catalogue::game(&league.begin(id), 1).await.unwrap();
    let page = stage.upload(&civbot::generated_save::fitting(&game)).await;
    assert_shows(&page, &["Closed Verified by save", "Taras (generated) Taras by nation"]);
}
