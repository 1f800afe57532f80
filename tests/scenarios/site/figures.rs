//! Profiles, the leaderboard and the nations.

use super::support::*;

#[tokio::test]
async fn a_profile_keeps_modes_and_periods_apart() {
    let server = Server::new().await;
    let [olha, taras, iryna] = &trio(&server);
    play(&server, &[olha, taras, iryna]).await;
    start_season(&server, "Winter").await;
    server.bot.wait(hours(24 * 31)).await;
    play(&server, &[taras, olha, iryna]).await;
    play(&server, &[olha, taras]).await;
    let browser = server.site().await.signed_in(taras).await;

    let page = browser.get(&profile(olha)).await;
    assert_says(&page, "Olha 980 ★ · place 2 of 3");
    assert_says(
        &page,
        "Games 1 Wins 0 Win rate 0% Losses in a row 1 Highest rating 1000 Quits, all time 0",
    );
    assert_says(
        &page,
        "Winter 1 game · 0 wins ★ 980 place 2 of 3 Season 1 1 game · 1 win ★★ 1040 place 1 of 3",
    );
    // The two records lead to the first game.
    assert_eq!(games_on(&page), [2, 1, 1]);
    assert!(!page.text().contains("Link Steam") && !page.links_to("/account/erase"));
    assert_says(&browser.get(&link(&page, "30 days")).await, "Games 1 Wins 0");

    let all_time = browser.get(&link(&page, "All time")).await;
    assert_says(&all_time, "Games 2 Wins 1 Win rate 50% Losses in a row 1 Highest rating 1040");
    assert_says(&all_time, "Taras 2 1 1 50%");
    assert_says(&all_time, "Iryna 2 1 0 100%");
    assert!(all_time.body.contains("· 1040</title>") && !page.body.contains("· 1040</title>"));
    assert_counts_lead_to_their_games(&browser, &all_time).await;

    let duel = browser.get(&link(&all_time, ">Duel")).await;
    assert_says(&duel, "Games 1 Wins 1 Win rate 100% Wins in a row 1 Quits");
    assert_eq!(games_on(&duel), [3, 3]);
    assert!(!duel.body.contains("class=\"chart\""));
    let own = browser.get(&profile(taras)).await;
    assert!(own.text().contains("Link Steam") && own.links_to("/account/erase"));
}

#[tokio::test]
async fn a_merged_nickname_leads_to_its_member() {
    let server = Server::new().await;
    let (olha, nickname) = (server.member("Olha"), placeholder(&server, "Old Nick").await);
    let browser = server.site().await.signed_in(&server.admin).await;
    let address = format!("/players/{nickname}?mode=duel");
    assert_says(&browser.get(&address).await, "comes from imported games");
    merge(&server, nickname, &olha).await;
    assert_eq!(browser.get(&address).await.location(), format!("{}?mode=duel", profile(&olha)));
    assert_eq!(
        browser.get(&format!("/api/v1/players/{nickname}")).await.json()["player"]["name"],
        "Olha"
    );
}

#[tokio::test]
async fn the_leaderboard_keeps_past_seasons_and_equal_records_share_a_place() {
    let server = Server::new().await;
    let [olha, taras, iryna] = &trio(&server);
    play(&server, &[olha, taras, iryna]).await;
    start_season(&server, "<Winter>").await;
    let browser = server.site().await.signed_in(olha).await;
    let page = browser.get("/leaderboard").await;
    assert_says(&page, "<Winter> 12 Sep 2026 – now · 0 players · 0 games Nobody is rated");

    play(&server, &[taras, olha, iryna]).await;
    let past = browser.get(&link(&page, "Season 1")).await;
    for row in ["1 Olha ★★ 1040 1 1 100%", "2 Taras ★ 980 0 1 0%", "2 Iryna ★ 980 0 1 0%"] {
        assert_says(&past, row);
    }
    assert_counts_lead_to_their_games(&browser, &past).await;
}

#[tokio::test]
async fn pages_say_which_names_and_games_are_imported() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let rows = format!(
        "1,2024-01-31,Olha,yes,<@{}>\n1,2024-01-31,Ghost,no,\n1,2024-01-31,Queen,no,",
        olha.id()
    );
    import(&server, &format!("game,date,player,winner,player_id\n{rows}")).await;
    let browser = server.site().await.signed_in(&olha).await;
    let page = browser.get("/leaderboard").await;
    for row in ["1 Olha played 955 days ago ★★ 1040", "2 Ghost imported played 955 days ago ★ 980"]
    {
        assert_says(&page, row);
    }
    assert_says(&browser.get("/games").await, "31 Jan 2024 · imported");

    import(&server, "game,date,player,winner\n2,2024-02-01,Ghost,yes\n2,2024-02-01,Queen,no").await;
    assert_says(&browser.get("/games/2").await, "Winner Ghost imported");
}

#[tokio::test]
async fn the_leaderboard_turns_pages_and_keeps_the_visitors_row_in_sight() {
    let server = Server::new().await;
    let players = rated(&server, &Vec::from_iter((1000..1052).rev())).await;
    let browser = server.site().await.signed_in(&players[51]).await;
    let first = browser.get("/leaderboard").await;
    assert!(first.links_to(&profile(&players[49])) && !first.links_to(&profile(&players[50])));
    assert_says(&first, "Player 52 ★★ 1000");
    let second = browser.get(&link(&first, "Next")).await;
    assert!(second.links_to(&profile(&players[50])) && !second.links_to(&profile(&players[49])));
    assert!(!second.text().contains("Next"));

    let next = browser.get("/api/v1/standings").await.json()["next"].clone();
    let rest =
        browser.get(&format!("/api/v1/standings?after={}", next.as_str().unwrap())).await.json();
    assert_eq!((&rest["standings"][0]["rating"], &rest["next"]), (&json!(1001), &json!(null)));
}

#[tokio::test]
async fn nations_are_counted_sorted_and_lead_to_their_games() {
    let server = Server::new().await;
    let [olha, taras, iryna] = &trio(&server);
    play(&server, &[olha, taras, iryna]).await;
    play(&server, &[taras, olha]).await;
    let browser = server.site().await.signed_in(olha).await;
    let game = browser.get("/api/v1/games/1").await.json();
    let mut slots = game["slots"].as_array().unwrap().iter();
    let won = slots.find(|slot| slot["seat"]["player"]["name"] == "Olha").unwrap()["nation"]
        .as_str()
        .unwrap();

    let page = browser.get("/nations").await;
    assert_says(&page, "1 1 100% +0.7 0% 100%");
    assert_says(&page, "1 0 0% −0.3 0% 100%");
    assert_says(&page, "0 0 – 0.0 0% 0%");
    assert_counts_lead_to_their_games(&browser, &page).await;
    assert_eq!(games_on(&browser.get(&link(&page, "offered=")).await), [1]);

    let sorted = browser.get(&link(&page, "Over chance")).await;
    assert!(link(&sorted, "nation=").contains(&format!("nation={won}&")));
    assert!(sorted.text().rfind(" 0.0 ") < sorted.text().find("−0.3"));
    assert_says(&browser.get(&link(&page, ">Duel")).await, "1 1 100% +0.5");
    assert_says(&browser.get(&link(&page, ">KEK")).await, "No nations to count");
}
