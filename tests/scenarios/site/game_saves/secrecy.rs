//! What a save may give away, and when.

use sample_save::Message;

use super::*;
use crate::ledger::confirmed;

const ROUTES: [&str; 3] = ["/games/1/save", "/games/1/save/chart", "/games/1/save/series.csv"];

/// Otter has won and Wren is eliminated, and the game's own texts name them.
fn telling() -> Vec<u8> {
    let [lynx, otter, wren] = cast();
    let game = save([lynx, otter, wren.eliminated_on(50)], 120).name("Wren's game");
    let mut save = game.won_by(1, Victory::Science).play();
    let text = "Otter takes Wrenfield from Wren!".to_owned();
    save.messages.push(Message { turn: 120, kind: Message::MAJOR, plots: vec![], slot: 1, text });
    save.file()
}

async fn assert_withheld(stage: &Stage, onlooker: &Browser) {
    for browser in [&stage.browser, onlooker] {
        for route in ROUTES {
            assert_refused(&browser.get(route).await, 403, "only a save’s turn and players");
        }
        let page = browser.get("/games/1?series=SCORE").await;
        assert_shows(&page, &["Turn 120", "Wren Iryna"]);
        assert_lacks(&page, &["Eliminated", "Score", "is founded", "Verified", "/games/1/save"]);
    }
    assert_lacks(&onlooker.get("/games/1").await, &[" checked", " selected", "Science", "crown"]);
}

async fn erase(stage: &Stage, person: &Person) {
    let browser = stage.site.signed_in(person).await;
    let asked = browser.submit("/account/erase", &[("understood", "true")]).await;
    assert_eq!(asked.location(), "/account/erased");
    stage.server.bot.wait(minutes(10)).await;
}

/// No page of the game has the nickname or the Steam id of the save's third player.
async fn assert_wren_is_nowhere(stage: &Stage) {
    for route in ROUTES.into_iter().chain(["/games/1", "/api/v1/games/1", "/account/data"]) {
        let mut reply = stage.browser.get(route).await;
        assert_eq!(reply.status, 200, "{route}");
        reply.body = reply.body.replace("Wrenfield", "");
        assert_lacks(&reply, &["Wren", &STEAM_IDS[2].to_string()]);
    }
}

#[tokio::test]
async fn only_the_turn_and_the_players_are_shown_until_the_game_ends_and_after_it_reopens() {
    let stage = Stage::new().await;
    let onlooker = stage.site.signed_in(&stage.server.admin).await;
    stage.upload(&telling()).await;
    assert_withheld(&stage, &onlooker).await;

    stage.finish(1).await;
    let page = onlooker.get("/games/1").await;
    assert_shows(&page, &["Wren Eliminated Iryna", "Charts", "Taras (Rome)"]);
    assert!(page.links_to(ROUTES[0]) && page.links_to(ROUTES[2]));
    let whole = onlooker.get(ROUTES[0]).await;
    assert_shows(&whole, &["Winner Taras (Rome)", "Taras takes", "Map seed"]);
    assert!(onlooker.get(ROUTES[2]).await.body.contains("120,1,Taras,CIVILIZATION_ROME,"));
    for route in ROUTES.into_iter().chain(["/games/1"]) {
        let reply = onlooker.get(route).await;
        assert_eq!(reply.status, 200, "{route}");
        assert_lacks(&reply, &["7656119", sample_save::SECRET]);
        assert_eq!(stage.site.visitor().get(route).await.status, 303, "{route}");
    }

    confirmed(&stage.server, "moderator reopen", json!({ "number": 1, "reason": "Desync" })).await;
    for route in ROUTES {
        assert_eq!(onlooker.get(route).await.status, 403);
    }
    assert_lacks(&onlooker.get("/games/1").await, &["Eliminated", "Score", "Verified", ">Closed<"]);
}

#[tokio::test]
async fn the_inspector_knows_nothing_of_a_games_upload() {
    let stage = Stage::new().await;
    let permit = stage.deliver(&on_turn(30)).await;
    let id = permit["page"].as_str().unwrap().rsplit('=').next().unwrap();
    for _before_and_after_its_reading in 0..2 {
        for route in ["", "/progress", "/chart", "/series.csv"] {
            assert_eq!(stage.browser.get(&format!("/inspector/{id}{route}")).await.status, 404);
        }
        stage.outcome(&permit).await;
    }
}

#[tokio::test]
async fn an_erased_players_nickname_comes_back_from_no_save() {
    let stage = Stage::new().await;
    stage.upload(&telling()).await;
    stage.finish(1).await;
    let ((league, id), iryna) = (quick::league(&stage.server), PlayerId(stage.players[2].id()));
    erase(&stage, &stage.players[2]).await;

    for route in ROUTES.into_iter().chain(["/games/1"]) {
        let mut reply = stage.browser.get(route).await;
        reply.body = reply.body.replace("Wrenfield", "");
        assert_lacks(&reply, &["Wren", "Iryna"]);
        assert!(reply.body.contains("Anonymous"), "{route}");
    }
    assert_shows(&stage.browser.get(ROUTES[0]).await, &["Taras takes Wrenfield from Anonymous"]);
    let stored = format!("{:?}", stage.saves().await);
    for trace in ["Wren".to_owned(), iryna.to_string(), STEAM_IDS[2].to_string()] {
        assert!(!stored.contains(&trace), "{trace} in {stored}");
    }
    assert_eq!(identities::nicknames_of(&league.begin(id), iryna).await.unwrap(), [""; 0]);
    assert!(stage.is_closed().await);
}

#[tokio::test]
async fn a_player_who_returns_is_not_shown_beside_their_anonymous_name() {
    let mut stage = Stage::new().await;
    stage.upload(&telling()).await;
    stage.finish(1).await;
    erase(&stage, &stage.players[2]).await;
    stage.next_game().await;
    stage.server.bot.wait(minutes(10)).await;

    assert_shows(&stage.browser.get("/games/1").await, &["Inca Eliminated Iryna"]);
    for route in ROUTES.into_iter().chain(["/games/1"]) {
        assert_lacks(&stage.browser.get(route).await, &["Anonymous"]);
    }
}

#[tokio::test]
async fn a_download_and_an_erasure_find_a_player_in_a_save_with_its_slots_in_another_order() {
    let stage = Stage::new().await;
    let [lynx, otter, wren] = cast();
    stage.upload(&save([wren, lynx.clone(), otter.clone()], 30).file()).await;
    stage.upload(&save([Player::new("Heron", "ZULU"), lynx, otter], 40).file()).await;
    stage.upload(&on_turn(50)).await;
    let data = stage.site.signed_in(&stage.players[2]).await.get("/account/data").await.json();
    let nicknames = [0, 1, 2].map(|n| &data["games"][0]["saves"][n]["your_seats_nickname"]);
    assert_eq!(json!(nicknames), json!(["Wren", null, "Wren"]));

    stage.finish(1).await;
    erase(&stage, &stage.players[2]).await;
    let saves = stage.saves().await.saves;
    let players = saves.iter().flat_map(|save| &save.facts.players);
    let nicknames = Vec::from_iter(players.map(|player| &*player.nick));
    assert_eq!(nicknames, ["", "Lynx", "Otter", "Heron", "Lynx", "Otter", "Lynx", "Otter", ""]);
}

#[tokio::test]
async fn an_erased_player_whom_nothing_had_matched_goes_by_their_nation() {
    let stage = Stage::with(3, &["poland", "rome", "zulu"]).await;
    stage.upload(&telling()).await;
    stage.finish(1).await;
    assert_shows(&stage.page().await, &["Wren Eliminated Not matched"]);
    erase(&stage, &stage.players[2]).await;
    assert_wren_is_nowhere(&stage).await;
    assert_shows(&stage.browser.get(ROUTES[0]).await, &["Taras takes Wrenfield from Inca"]);
}

#[tokio::test]
async fn an_erased_player_leaves_the_save_of_a_game_that_never_seated_them() {
    let stage = Stage::new().await;
    let marko = stage.server.member("Marko");
    stage.link(&marko, STEAM_IDS[2]).await;
    stage.upload(&telling()).await;
    stage.finish(1).await;
    assert_shows(&stage.page().await, &["Wren Eliminated Iryna"]);
    erase(&stage, &marko).await;
    assert_wren_is_nowhere(&stage).await;
    let stored = format!("{:?}", stage.saves().await);
    assert!(!stored.contains("Wren") && !stored.contains(&STEAM_IDS[2].to_string()), "{stored}");
    assert_shows(&stage.page().await, &["Lynx Olha"]);
}

#[tokio::test]
async fn a_long_game_of_many_keeps_its_page_within_100_kb() {
    let stage = Stage::new().await;
    stage.finish(0).await;
    let others = ["ZULU", "EGYPT", "CHINA", "INDIA", "SIAM"].map(Player::computer);
    stage.upload(&save(cast().into_iter().chain(others), 330).map_size(66, 42).file()).await;
    assert_shows(&stage.page().await, &["Charts"]);
    let asked = stage.browser.request("GET", "/games/1").header("Accept-Encoding", "gzip");
    let reply = asked.send().await.unwrap();
    assert_eq!(reply.headers()["Content-Encoding"], "gzip");
    let bytes = reply.bytes().await.unwrap().len();
    assert!(bytes < 60_000, "{bytes} bytes leave too little for the styles and scripts");
}

#[tokio::test]
async fn a_nickname_stays_text() {
    let stage = Stage::with(2, &[]).await;
    let players = [Player::new("<b onclick=x>", "ROME"), Player::new("\"><i>", "<u>MOD")];
    let page = stage.upload(&save(players, 30).file()).await;
    assert_shows(&page, &["<b onclick=x> Not matched"]);
    assert_lacks(&page, &["<b onclick", "<i>", "<u>"]);
}

#[tokio::test]
async fn the_api_the_list_and_the_download_tell_of_a_save_only_after_the_end() {
    let stage = Stage::new().await;
    let iryna = stage.site.signed_in(&stage.players[2]).await;
    let public =
        async || [iryna.get("/api/v1/games/1").await.body, iryna.get("/games").await.text()];
    let without_a_save = public().await;
    stage.upload(&telling()).await;
    assert_eq!(public().await, without_a_save);
    let data = iryna.get("/account/data").await;
    assert_eq!(data.json()["games"][0]["saves"][0]["your_seats_nickname"], "Wren");
    assert_lacks(&data, &["Otter", &STEAM_IDS[1].to_string(), "liminated", "science"]);

    stage.finish(1).await;
    let game = iryna.get("/api/v1/games/1").await.json();
    assert_eq!(game["closed_at"], "2026-09-12T18:00:00Z");
    assert_eq!(game["result"]["verified_by_save"], true);
    assert!(
        iryna.get("/games").await.attributes("aria-label").contains(&"Verified by save".into())
    );
    assert_eq!(iryna.get("/account/data").await.json()["nicknames_in_saves"], json!(["wren"]));
}
