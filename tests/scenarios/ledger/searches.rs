//! `/search games_by_players` and `/stats versus`.

use harness::quick;

use super::*;

const SEARCH: &str = "search games_by_players";

fn numbers(list: &Message) -> Vec<u32> {
    let text = list.now().text();
    let rows = text.lines().filter(|line| line.starts_with("<t:"));
    rows.map(|row| row.split("**").nth(1).unwrap().parse().unwrap()).collect()
}

#[tokio::test]
async fn a_search_lists_the_games_with_all_the_players_newest_first_and_pages_for_3_minutes() {
    let server = Server::new().await;
    let [olha, taras, iryna] = trio(&server);
    for game in 1..=12 {
        let other = if game % 4 == 0 { &iryna } else { &taras };
        quick::play(&server, &[olha.clone(), other.clone()]).await;
    }
    let both = json!({ "player1": olha.id(), "player2": taras.id(), "player5": olha.id() });
    let list = ask(&server, &iryna, SEARCH, both).await;
    assert_eq!(numbers(&list), [11, 10, 9, 7, 6, 5, 3, 2]);

    let first = list.now();
    for _ in 0..2 {
        iryna.member.press(&first, "Older").await;
    }
    server.bot.work().await;
    assert_eq!(numbers(&list), [1]);
    assert!(list.now().button("Older").unwrap().disabled);
    iryna.presses(&list, "Newer").await;
    assert_eq!(numbers(&list).len(), 8);

    server.bot.wait(minutes(3)).await;
    assert!(list.now().button("Older").unwrap().disabled);
    let never = json!({ "player1": iryna.id(), "player2": taras.id() });
    ask(&server, &iryna, SEARCH, never).await.shows("No games found.");
}

#[tokio::test]
async fn a_search_finds_a_running_game_by_a_substitute_and_by_whoever_started_the_seat() {
    let server = Server::new().await;
    let [olha, taras, iryna] = trio(&server);
    let game = server.start_with_draft(&[olha.clone(), taras.clone()]).await;
    substitute(&server, &game, &taras, &iryna).await;
    let all = json!({ "player1": olha.id(), "player2": taras.id(), "player3": iryna.id() });
    let list = ask(&server, &olha, SEARCH, all).await;
    assert_eq!(numbers(&list), [1]);
    list.shows(&link_to_channel(&server, game.thread));
}

#[tokio::test]
async fn versus_gives_the_score_in_each_mode_over_all_seasons_and_the_games() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    quick::play(&server, players).await;
    confirmed(&server, "season start", json!({ "name": "Winter" })).await;
    quick::play(&server, &led_by(players, 2)).await;
    quick::play(&server, &[taras.clone(), olha.clone()]).await;
    quick::play(&server, &[iryna.clone(), olha.clone()]).await;

    let card =
        ask(&server, iryna, "stats versus", json!({ "a": olha.id(), "b": taras.id() })).await;

    card.shows("**Olha** : **Taras**\nFFA · 2 games · wins 1 : 0\nDuel · 1 game · wins 0 : 1");
    assert_eq!(numbers(&card), [3, 2, 1]);
    let alone =
        ask(&server, iryna, "stats versus", json!({ "a": olha.id(), "b": olha.id() })).await;
    assert!(alone.is_private() && alone.text().contains("two"), "{}", alone.text());
}
