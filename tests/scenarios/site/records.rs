//! Records, in Discord, on the site and in the API.

use super::support::*;
use crate::{modes::api, thread::Table};

async fn win(server: &Server, players: &[Person], victory: &str, turns: u32) {
    let game = server.ready_to_finish(players).await;
    let result = json!({ "winner": players[0].name(), "victory": victory, "turns": turns });
    assert_eq!(players[0].runs(game.thread, "game finish", result).await.text(), "Done!");
}

/// Each as "kind holder value game".
async fn records(server: &Server, query: &str) -> Vec<String> {
    let line = |it: &serde_json::Value| {
        let kind = it["victory"].as_str().or(it["kind"].as_str()).unwrap();
        format!(
            "{kind} {} {} {}",
            it["players"][0]["name"].as_str().unwrap(),
            it["value"],
            it["game"]
        )
    };
    let all = api(server, &format!("records{query}")).await;
    sorted(all["records"].as_array().unwrap().iter().map(line))
}

#[tokio::test]
async fn records_lead_to_their_games_and_corrections_move_them() {
    let server = Server::new().await;
    let [olha, taras, iryna] = trio(&server);
    let site = server.site().await.signed_in(&olha).await;
    assert_says(&site.get("/records").await, "No records yet");
    let (hers, his) =
        ([olha.clone(), taras.clone(), iryna.clone()], [taras.clone(), olha.clone(), iryna]);
    win(&server, &hers, "Science", 200).await;
    win(&server, &hers, "Science", 150).await;
    let rating = async |at: usize| crate::modes::ladder(&server, "ffa", &hers).await[at][1];
    let (best, gap) = (rating(0).await, rating(0).await - rating(1).await);
    win(&server, &his, "Domination", 90).await;
    let expected = [
        "domination Taras 90 3".to_owned(),
        format!("rating Olha {best} 2"),
        "science Olha 150 2".to_owned(),
        "streak Olha 2 2".to_owned(),
        format!("upset Taras {gap} 3"),
    ];
    assert_eq!(records(&server, "").await, expected);
    assert_eq!(games_on(&site.get("/records").await), [2, 2, 3, 3, 2]);
    let card = taras.runs(server.general, "stats records", json!({})).await.message();
    card.shows("Fastest win: Science\n> **Olha** · 150 turns · game 2");

    start_season(&server, "Spring").await;
    win(&server, &his, "Science", 170).await;
    assert!(records(&server, "?season=2").await.contains(&"science Taras 170 4".to_owned()));
    assert_eq!(records(&server, "").await, expected);
    let honours = block(&site.get(&profile(&olha)).await, "honours");
    assert_says(&honours, "🥇 Season 1");
    assert_says(&honours, "Fastest win: Science 150 turns");

    confirmed(&server, "moderator void", json!({ "number": 2, "reason": "Rehost" })).await;
    server.bot.wait(minutes(1)).await;
    let left = records(&server, "").await;
    assert!(left.contains(&"science Taras 170 4".to_owned()), "{left:?}");
    assert!(left.iter().all(|it| !it.ends_with(" 2")), "{left:?}");
}

#[tokio::test]
async fn the_biggest_comeback_is_the_winners_by_the_save_and_goes_with_it() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let game = table.save().await.turn(120).close().won_by(0, sample_save::Victory::Science);
    let behind = |seed| {
        let save = civ5save::read(&game.clone().seed(seed).file()).unwrap();
        Some((seed, story::most_behind(&save, &save.slots[0])?))
    };
    let (seed, behind) = (0..40).find_map(behind).unwrap();
    table.send(&olha, &game.seed(seed).file()).await;
    let comebacks = async || {
        Vec::from_iter(
            records(&server, "?mode=duel")
                .await
                .into_iter()
                .filter(|it| it.starts_with("comeback")),
        )
    };
    assert_eq!(comebacks().await, [""; 0]);
    server.report(&olha, &table.game, &olha).await;
    assert_eq!(comebacks().await, [format!("comeback Olha {} 1", behind.points)]);
    let page = server.site().await.signed_in(&olha).await.get("/records?mode=duel").await;
    assert!(page.links_to(&format!("/games/1?turn={}#replay", behind.turn)));

    server.admin.runs(server.general, "moderator detach", json!({ "number": 1 })).await;
    assert_eq!(comebacks().await, [""; 0]);
}
