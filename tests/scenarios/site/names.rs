//! Finding players by what they are called now.

use super::support::*;

async fn found(browser: &Browser, typed: &str) -> Vec<String> {
    let reply = browser.get(&format!("/api/v1/players?name={typed}")).await.json();
    let players = reply["players"].as_array().unwrap().iter();
    players.map(|player| player["name"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_name_is_found_with_or_without_its_accents() {
    let server = Server::new().await;
    let [lucia, lukasz, ilker] = &server.members(["Lucía", "Łukasz Żak", "İlker"]);
    play(&server, &[lucia, lukasz, ilker]).await;
    let browser = server.site().await.signed_in(&server.admin).await;
    for (typed, name) in [
        ("lucia", "Lucía"),
        ("LUCI\u{301}A", "Lucía"),
        ("lukasz", "Łukasz Żak"),
        ("zak", "Łukasz Żak"),
        ("ilk", "İlker"),
    ] {
        assert_eq!(found(&browser, typed).await, [name]);
    }
    assert_eq!(browser.get("/search?q=lucia").await.location(), profile(lucia));
}

#[tokio::test]
async fn a_new_name_is_learnt_from_a_press_a_sign_in_or_the_leaderboard_and_no_correction_undoes_it()
 {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    server.play(players).await;
    let site = server.site().await;
    let browser = site.signed_in(&server.admin).await;

    olha.member.set_nick("Vedmid");
    olha.presses(&server.panel(), "Info").await;
    assert_eq!(found(&browser, "v").await, ["Vedmid"]);
    taras.member.set_nick("Vovk");
    site.signed_in(taras).await;
    assert_eq!(found(&browser, "v").await, ["Vedmid", "Vovk"]);
    confirmed(&server, "moderator result", json!({ "number": 1, "turns": 99, "reason": "Typo" }))
        .await;
    assert_eq!(found(&browser, "v").await, ["Vedmid", "Vovk"]);
    iryna.member.set_nick("Vydra");
    server.leaderboard().await;

    assert_eq!(found(&browser, "").await, ["Vedmid", "Vovk", "Vydra"]);
    assert_says(&browser.get("/leaderboard").await, "Vydra");
}
