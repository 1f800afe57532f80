//! Figures that agree wherever they stand, and stay true.

use super::*;
use crate::site::support::{import, profile};

#[tokio::test]
async fn a_final_table_follows_a_correction_of_its_season_in_place() {
    let server = Server::new().await;
    let players @ [_, taras, _] = &trio(&server);
    server.play(players).await;
    confirmed(&server, "season start", json!({ "name": "Winter" })).await;
    let last = last_in(&server, server.history_channel);
    server.leaderboard().await;
    confirmed(&server, "moderator result", won_by(taras, 1)).await;
    assert_eq!(rows(&last), ["980 0 1 Iryna", "980 0 1 Olha", "1040 1 1 Taras"]);
    assert_eq!(server.guild.messages(server.general).len(), 1, "only the leaderboard");
}

#[tokio::test]
async fn equals_share_a_place_and_nobodys_highest_rating_is_below_the_start() {
    let server = Server::new().await;
    let players @ [_, taras, _] = &trio(&server);
    server.play(players).await;
    let board = server.leaderboard().await.text();
    let places = board.lines().filter(|line| line.starts_with("`0")).map(|line| &line[1..3]);
    assert_eq!(Vec::from_iter(places), ["01", "02", "02"]);

    let card = ask(&server, taras, "stats show", json!({})).await;
    card.shows("Place **2** of 3");
    for period in ["All time", "30 days", "This season"] {
        taras.selects(&card, &[period]).await;
        card.shows("Highest rating **1000**");
    }
    let browser = server.site().await.signed_in(taras).await;
    let told = browser.get(&format!("/api/v1{}", profile(taras))).await.json();
    assert_eq!(json!([told["seasons"][0]["peak"], told["seasons"][0]["place"]]), json!([1000, 2]));
}

#[tokio::test]
async fn what_a_correction_does_not_give_stays_as_it_was() {
    let server = Server::new().await;
    import(&server, "game,date,player,winner\n1,2024-01-31,A,yes\n1,2024-01-31,B,no").await;
    let browser = server.site().await.signed_in(&server.admin).await;
    let (a, b) = ["A", "B"].map(|name| ids::PlayerId::placeholder(name).to_string()).into();
    for (mut given, expected) in [
        (json!({ "winner": "B" }), json!([b, null, null])),
        (json!({ "turns": 90 }), json!([b, null, 90])),
        (json!({ "winner": "A", "victory": "Time" }), json!([a, "time", 90])),
    ] {
        (given["number"], given["reason"]) = (1.into(), "From the notes".into());
        confirmed(&server, "moderator result", given).await;
        let result = browser.get("/api/v1/games/1").await.json()["result"].take();
        assert_eq!(json!([result["winner"], result["victory"], result["turns"]]), expected);
    }
    ask(&server, &server.admin, "moderator result", because(1)).await.shows("Give the winner");
}
