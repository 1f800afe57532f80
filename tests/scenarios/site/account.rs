//! Downloading and erasing one's own data.

use harness::Website;

use super::support::*;

async fn erase(browser: &Browser) -> Reply {
    browser.submit("/account/erase", &[("understood", "true")]).await
}

async fn link_steam(browser: &Browser, person: &Person) {
    browser
        .get(&browser.consents(&browser.submit("/account/steam/link", &[]).await, person).await)
        .await;
}

/// Each player's name and rating in a season, by name.
async fn ratings(server: &Server, site: &Website, season: u32) -> Vec<String> {
    let browser = site.signed_in(&server.admin).await;
    let page = browser.get(&format!("/api/v1/standings?season={season}")).await.json();
    sorted(page["standings"].as_array().unwrap().iter().map(|row| {
        let name = row["player"]["name"].as_str().unwrap().split(' ').next().unwrap();
        format!("{name} {}", row["rating"])
    }))
}

/// The kinds of row that hold any of these, among those that are kept for good.
async fn kinds_holding(server: &Server, traces: &[&str]) -> Vec<String> {
    let scan = server.bot.data.client().scan().table_name(civbot::data::TABLE).into_paginator();
    let rows: Vec<_> = scan.items().send().try_collect().await.unwrap();
    let kept = rows
        .iter()
        .filter(|row| !row.contains_key("ttl") || row["pk"].as_s().unwrap().ends_with("#session"));
    let holding = kept
        .filter(|row| traces.iter().any(|trace| format!("{row:?}").to_lowercase().contains(trace)));
    let mut kinds =
        sorted(holding.map(|row| row["pk"].as_s().unwrap().rsplit('#').next().unwrap().to_owned()));
    kinds.dedup();
    kinds
}

#[tokio::test]
async fn the_download_has_the_players_own_data_and_nobody_elses_steam() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    play(&server, &[olha, taras, iryna]).await;
    let game = server.start_with_draft(players).await;
    taras.fills_in(&game.card(), "Steam Link", LOBBY).await;
    olha.fills_in(&game.card(), "Cancel game", "Desync").await;
    merge(&server, placeholder(&server, "Old Nick").await, olha).await;
    suspend(&server, olha, 1).await;
    let browser = server.site().await.signed_in(olha).await;
    link_steam(&browser, olha).await;

    let file = browser.get("/account/data").await;
    assert_eq!(
        file.header("Content-Disposition"),
        format!("attachment; filename=\"civbot-{}.json\"", olha.id())
    );
    let data = file.json();
    for (place, value) in [
        ("/profile/player/name", json!("Olha")),
        ("/profile/seasons/0/rating", json!(1040)),
        ("/imported_nicknames", json!(["Old Nick"])),
        ("/steam_id", json!(server.bot.discord.steam_id(olha.id()).to_string())),
        ("/sessions/0/until", json!("2026-10-12T18:00:00Z")),
        ("/suspension/reason", json!("left mid-game")),
        ("/games/0/you_scrapped/reason", json!("Desync")),
        ("/games/0/your_lobby", json!(null)),
        ("/games/1/you_reported", json!(true)),
        ("/about/older_games", json!(null)),
    ] {
        assert_eq!(data.pointer(place), Some(&value), "{place}");
    }
    let older =
        browser.get(&format!("/account/data?after={}-2", server.bot.now().as_second())).await;
    assert_eq!(older.json()["games"], json!([data["games"][1]]));
}

#[tokio::test]
async fn erasing_leaves_no_name_or_id_and_moves_no_rating() {
    let server = Server::new().await;
    let (players @ [olha, taras, iryna], site) = (&trio(&server), server.site().await);
    play(&server, &[olha, taras, iryna]).await;
    start_season(&server, "Winter").await;
    let game = server.ready_to_finish(players).await;
    olha.fills_in(&game.card(), "Steam Link", LOBBY).await;
    server.report(olha, &game, taras).await;
    olha.fills_in(&game.card(), "Contest", "It was a draw").await;
    let scrapped = server.start_with_draft(players).await;
    substitute(&server, &scrapped, olha, &server.member("Newcomer")).await;
    taras.fills_in(&scrapped.card(), "Cancel game", "Desync").await;
    let nickname = placeholder(&server, "Old Nick").await;
    merge(&server, nickname, olha).await;
    let board = server.leaderboard().await;
    let (browser, phone) = (site.signed_in(olha).await, site.signed_in(olha).await);
    link_steam(&browser, olha).await;
    let (id, steam_id) =
        (olha.id().to_string(), server.bot.discord.steam_id(olha.id()).to_string());
    let traces = ["olha", "old nick", &id, &steam_id, "76561198000000001"];
    assert!(kinds_holding(&server, &traces).await.len() > 10);

    assert_eq!(browser.submit("/account/erase", &[]).await.status, 400);
    assert_eq!(browser.post("/account/erase", &[("understood", "true")]).await.status, 403);
    assert_says(&browser.open(erase(&browser).await.location()).await, "being erased");
    server.bot.wait(minutes(61)).await;

    assert_eq!(phone.get("/overview").await.status, 303);
    assert_eq!(kinds_holding(&server, &traces).await, ["erased"]);
    assert_eq!(ratings(&server, &site, 1).await, ["Anonymous 1040", "Iryna 980", "Taras 980"]);
    assert_eq!(ratings(&server, &site, 2).await, ["Anonymous 980", "Iryna 980", "Taras 1040"]);
    for message in [game.card(), board.reread().unwrap(), server.panel()] {
        assert!(
            !message.text().contains("Olha") && !message.text().contains(&id),
            "{}",
            message.text()
        );
    }
    let other = site.signed_in(taras).await;
    assert_eq!(other.get(&profile(olha)).await.status, 404);
    assert_eq!(other.get(&format!("/players/{nickname}")).await.status, 404);
    let anonymous = other.get(&link(&other.get("/games/1").await, "Anonymous")).await;
    assert_says(&anonymous, "has erased their data");

    start_season(&server, "Spring").await;
    assert_eq!(kinds_holding(&server, &traces).await, [""; 0]);
}

#[tokio::test]
async fn erasing_waits_out_a_gathering_an_unfinished_game_and_a_suspension() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let browser = server.site().await.signed_in(olha).await;
    let waits = async |words| {
        let (page, refusal) = (browser.get("/account/erase").await, erase(&browser).await);
        assert!(!page.text().contains("Erase my data"));
        assert_eq!(refusal.status, 409);
        assert_says(&page, words);
        assert_says(&refusal, words);
    };
    let card = server.open(olha, "FFA", "Patch").await;
    waits("leave your gatherings").await;
    olha.presses(&card, JOIN).await;
    let game = server.ready_to_finish(players).await;
    server.bot.wait(hours(49)).await;
    waits("finish or cancel").await;
    quick::finish(&server, game.number, olha).await;
    suspend(&server, olha, 1).await;
    waits("once your suspension ends: 15 Sep 2026, 19:00").await;
    server.bot.wait(hours(24)).await;
    assert_eq!(erase(&browser).await.location(), "/account/erased");
}

#[tokio::test]
async fn erasing_is_no_way_back_to_1000_within_a_season() {
    let server = Server::new().await;
    let ([olha, taras, iryna], site) = (&trio(&server), server.site().await);
    let leave = async || {
        erase(&site.signed_in(olha).await).await;
        server.bot.wait(minutes(1)).await;
    };
    play(&server, &[olha, taras, iryna]).await;
    start_season(&server, "Winter").await;
    play(&server, &[taras, olha, iryna]).await;
    leave().await;
    server.start_with_draft(&[olha.clone(), taras.clone()]).await;
    assert_eq!(ratings(&server, &site, 2).await, ["Iryna 980", "Olha 980", "Taras 1040"]);
    assert_eq!(ratings(&server, &site, 1).await, ["Anonymous 1040", "Iryna 980", "Taras 980"]);
    assert_eq!(games_on(&site.signed_in(olha).await.get("/games?mine=true").await), [3, 2]);

    olha.fills_in(&server.newest_game().card(), "Cancel game", "").await;
    leave().await;
    start_season(&server, "Spring").await;
    play(&server, &[olha, taras, iryna]).await;
    assert_eq!(ratings(&server, &site, 2).await, ["Anonymous 980", "Iryna 980", "Taras 1040"]);
    assert_eq!(ratings(&server, &site, 3).await, ["Iryna 980", "Olha 1040", "Taras 980"]);
    assert_eq!(games_on(&site.signed_in(olha).await.get("/games?mine=true").await), [4]);
}

#[tokio::test]
async fn a_game_that_starts_before_the_erasure_has_run_is_a_return() {
    let server = Server::new().await;
    let (players @ [olha, taras, iryna], site) = (&trio(&server), server.site().await);
    play(&server, &[taras, olha, iryna]).await;
    let browser = site.signed_in(olha).await;
    let form = [("token", &*browser.get("/").await.token()), ("understood", "true")]
        .map(|(name, value)| (name, value.to_owned()));
    assert_eq!(
        browser.send(browser.request("POST", "/account/erase").form(&form)).await.status,
        303
    );
    server.bot.clock.move_to(server.bot.now() + seconds(5));
    quick::begin(&server, players).await;
    server.bot.wait(minutes(1)).await;
    assert_eq!(ratings(&server, &site, 1).await, ["Iryna 980", "Olha 980", "Taras 1040"]);
}

#[tokio::test]
async fn an_erased_player_who_is_put_in_their_own_old_game_gets_no_second_seat() {
    let server = Server::new().await;
    let (players @ [olha, taras, _], site) = (&trio(&server), server.site().await);
    let game = server.play(players).await;
    erase(&site.signed_in(olha).await).await;
    server.bot.wait(minutes(1)).await;

    let preview = propose(&server.admin, &game, taras, olha).await.message();
    server.admin.presses(&preview, "Confirm").await;
    server.bot.wait(minutes(1)).await;

    game.card().shows("Substitution: **Taras** → **Olha**");
    assert_eq!(ratings(&server, &site, 1).await, ["Anonymous 1040", "Iryna 980", "Taras 980"]);
    assert_eq!(site.signed_in(taras).await.get("/search?q=Olha").await.status, 303);
}
