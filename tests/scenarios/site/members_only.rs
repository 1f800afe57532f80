//! What people typed, and quit marks, are for members of the Discord server.

use std::time::Duration;

use super::support::*;

const PRIVATE: [&str; 5] = ["used a maphack", "I was ahead", "no proof", "rage", "Contest"];

/// Game 1 is contested, upheld and corrected, and Taras quit it. Game 2 is scrapped.
async fn scene(server: &Server) -> [Person; 3] {
    let players @ [olha, taras, _] = &trio(server);
    let game = server.play(players).await;
    taras.fills_in(&game.card(), "Contest", "I was ahead").await;
    for (command, options) in [
        ("moderator uphold", json!({ "number": 1, "reason": "no proof" })),
        ("moderator quit", json!({ "number": 1, "player": "Taras" })),
    ] {
        server.admin.runs(server.general, command, options).await;
    }
    let result = json!({ "number": 1, "winner": "Iryna", "reason": "used a maphack" });
    confirmed(server, "moderator result", result).await;
    olha.fills_in(&server.start_with_draft(players).await.card(), "Cancel game", "rage").await;
    players.clone()
}

/// From every page and route, or from none.
async fn sees_it_all(browser: &Browser, quitter: &Person) -> bool {
    let mut pages = String::new();
    for page in ["/games/1", "/games/2", &profile(quitter), "/games", "/overview"] {
        pages += &browser.get(page).await.text();
    }
    let sees = pages.contains(PRIVATE[0]);
    assert!(pages.contains("Result corrected: Olha"));
    for private in PRIVATE.into_iter().chain([" quit ", "Quits"]) {
        assert_eq!(pages.contains(private), sees, "{private}: {pages}");
    }
    assert_api(browser, quitter, sees).await;
    assert_eq!(browser.get("/games?quit=true").await.status, if sees { 200 } else { 403 });
    sees
}

async fn assert_api(browser: &Browser, quitter: &Person, sees: bool) {
    let (one, all) = (browser.get("/api/v1/games/1").await, browser.get("/api/v1/games").await);
    for game in [&one.json(), &all.json()["games"][1]] {
        let marks =
            game["slots"].as_array().unwrap().iter().map(|slot| slot["seat"]["quit"].as_bool());
        assert_eq!(sorted(marks), if sees { [false, false, true].map(Some) } else { [None; 3] });
    }
    let player = browser.get(&format!("/api/v1{}", profile(quitter))).await.json();
    assert_eq!(player["quits"], json!(sees.then_some(1)));
    assert_eq!(browser.get("/api/v1/games?quit=true").await.status, if sees { 200 } else { 403 });
}

#[tokio::test]
async fn any_other_discord_account_sees_results_and_nothing_more() {
    let server = Server::new().await;
    let [_, taras, _] = scene(&server).await;
    let site = server.site_with(|config| config.open_api = true).await;
    assert!(sees_it_all(&site.signed_in(&server.member("Onlooker")).await, &taras).await);

    let stranger =
        Person::new(server.bot.discord.add_guild("Other").add_member("Stranger"), &server.bot);
    let browser = site.signed_in(&stranger).await;
    assert!(!sees_it_all(&browser, &taras).await);
    assert_api(&site.visitor(), &taras, false).await;

    server.guild.admit(&stranger.member);
    assert!(sees_it_all(&site.signed_in(&stranger).await, &taras).await);
}

#[tokio::test]
async fn someone_who_has_left_is_an_outsider_within_ten_minutes_and_still_gets_their_own_data() {
    let server = Server::new().await;
    let [_, taras, iryna] = scene(&server).await;
    let site = server.site().await;
    let (leaver, stayer) = (site.signed_in(&taras).await, site.signed_in(&iryna).await);
    server.guild.remove_member(taras.id());
    server.bot.wait(minutes(10)).await;
    assert!(!sees_it_all(&leaver, &taras).await);
    assert!(sees_it_all(&stayer, &taras).await);

    let data = leaver.get("/account/data").await;
    assert!(data.body.contains("I was ahead") && !data.body.contains("maphack"), "{}", data.body);
    assert_eq!(data.json()["games"][1]["you_quit"], true);
    assert_eq!(data.json()["profile"]["quits"], 1);
}

#[tokio::test]
async fn while_the_bot_does_not_answer_nobody_counts_as_a_member() {
    let server = Server::new().await;
    let [olha, ..] = scene(&server).await;
    let browser = server
        .site_with(|config| config.wait_for_bot = Duration::ZERO)
        .await
        .signed_in(&olha)
        .await;
    server.bot.wait(minutes(10)).await;
    assert!(!browser.get("/games/1").await.text().contains(PRIVATE[0]));
    server.bot.work().await;
    assert_says(&browser.get("/games/1").await, PRIVATE[0]);
}
