//! The six blocks of "Overview".

use super::support::*;

#[tokio::test]
async fn a_new_league_says_what_to_do() {
    let server = Server::new().await;
    let browser = server.site().await.signed_in(&server.member("Guest")).await;
    let page = browser.get("/overview").await;
    for words in [
        "My recent games You have not played yet To gather a game",
        "Games in progress Nobody is playing now",
        "Recent results No results yet",
        "Your week My profile Games 0 Wins 0 Rating 0",
        "This month Nations Games 0 Players 0",
        "Leaderboard Season 1 Nobody is rated",
    ] {
        assert_says(&page, words);
    }
    assert_says(&browser.get("/games").await, "No games yet");
    assert_says(&browser.get("/nations").await, "No nations to count");
    assert_says(&browser.get(&link(&page, "My profile")).await, "Guest Not rated this season");
}

#[tokio::test]
async fn it_shows_three_own_games_five_of_twenty_in_progress_and_ten_results() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let browser = server.site().await.signed_in(olha).await;
    for _ in 0..21 {
        quick::begin(&server, players).await;
    }
    let page = browser.get("/overview").await;
    assert_eq!(games_on(&block(&page, "own-games")), [21, 20, 19]);
    assert_eq!(games_on(&block(&page, "running")), [21, 20, 19, 18, 17]);
    assert_says(&page, "15 more in progress");

    for game in (1..=11).rev() {
        quick::finish(&server, game, olha).await;
        quick::skip_drawing(&server).await;
        server.bot.wait(minutes(1)).await;
    }
    let page = browser.get("/overview").await;
    assert_eq!(games_on(&block(&page, "results")), Vec::from_iter(1..=10));
    assert_eq!(games_on(&browser.get(&link(&page, "5 more in progress")).await).len(), 10);

    server.bot.wait(hours(48)).await;
    assert_says(&browser.get("/overview").await, "Nobody is playing now");
}

#[tokio::test]
async fn the_week_is_seven_days_and_the_month_is_the_calendars() {
    let server = Server::new().await;
    let [olha, taras, iryna] = &trio(&server);
    let browser = server.site().await.signed_in(olha).await;
    play(&server, &[taras, olha, iryna]).await;
    server.bot.wait(hours(24 * 6)).await;
    play(&server, &[olha, taras]).await;
    let page = browser.get("/overview").await;
    assert_says(&block(&page, "week"), "Games 2 Wins 1 Rating −20");
    assert_says(&block(&page, "month"), "Games 2 Players 3 Most played");
    assert_says(&block(&page, "leaders"), "1 Taras 1040");
    assert_eq!(games_on(&browser.get(&link(&block(&page, "week"), "Wins")).await), [2]);

    server.bot.wait(hours(25)).await;
    let week = block(&browser.get("/overview").await, "week");
    assert_says(&week, "Games 1 Wins 1 Rating 0");
    assert_eq!(games_on(&browser.get(&link(&week, "Games")).await), [2]);

    server.bot.wait(hours(24 * 12)).await;
    play(&server, &[taras, iryna]).await;
    let month = block(&browser.get("/overview").await, "month");
    assert_says(&month, "Games 1 Players 2");
    assert_eq!(games_on(&browser.get(&link(&month, "Games")).await), [3]);
}
