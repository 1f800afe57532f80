//! What a game's page shows.

use crate::bot::support::*;

#[tokio::test]
async fn a_game_in_progress_shows_its_seats_offers_bans_and_thread_in_the_servers_time() {
    let server = Server::new().await;
    let zone = server.configure("Time zone").await;
    server.admin.fills_in(&zone, "Time zone", "Europe/Kyiv").await;
    let players @ [olha, ..] = &trio(&server);
    let card = server.gather(players).await;
    olha.bans(&card, "Venice").await;
    olha.presses(&card, "Start with Draft").await;
    let game = server.newest_game();

    let browser = server.site().await.signed_in(&server.member("Guest")).await;
    let page = browser.get("/games/1").await;
    for part in ["Game 1 FFA 3 Patch In progress", "Bans Olha VEN Venice", "12 Sep 2026, 21:00"] {
        assert!(page.text().contains(part), "no {part:?} in {}", page.text());
    }
    for player in players {
        let seat = format!("{} {} ★★ no nation Draft", place_of(&game, player) + 1, player.name());
        assert!(page.text().contains(&seat), "no {seat:?} in {}", page.text());
        assert!(offers(&game, player).await.iter().all(|o| page.attributes("title").contains(o)));
    }
    let thread = format!("/channels/{}/{}", server.guild.id(), game.thread);
    assert!(page.links_to(&format!("{}{thread}", server.bot.discord_url)));
}

#[tokio::test]
async fn a_finished_game_shows_the_winner_and_whose_rating_moved() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let (game, newcomer) = (server.ready_to_finish(players).await, server.member("Newcomer"));
    substitute(&server, &game, taras, &newcomer).await;
    server.bot.wait(minutes(200)).await;
    server.report(olha, &game, olha).await;
    let text = server.site().await.signed_in(olha).await.get("/games/1").await.text();
    for part in [
        "Finished",
        "Winner Olha",
        "Science · turn 120",
        "1000 → 1040 +40",
        "Substitute for Taras 1000 → 980 −20",
        "3 h 20 min",
        "Result reported · by Olha",
    ] {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    assert!(!text.contains("Finish game") && !text.contains("Join the game"));
}

#[tokio::test]
async fn after_48_hours_a_game_has_no_result_and_can_be_finished_but_not_joined() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    olha.fills_in(&game.card(), "Steam Link", LOBBY).await;
    let browser = server.site().await.signed_in(olha).await;
    almost(&server, hours(48)).await;
    let text = browser.get("/games/1").await.text();
    assert!(text.contains("In progress Join the game Finish game"), "{text}");

    server.bot.wait(minutes(1)).await;
    let text = browser.get("/games/1").await.text();
    assert!(text.contains("No result Finish game"), "{text}");
    let back = browser.open(browser.submit("/games/1/join", &[]).await.location()).await;
    assert!(back.text().contains("no longer looks for its lobby"), "{back:?}");
    game.card().shows("In progress");
}

#[tokio::test]
async fn names_and_reasons_stay_text() {
    const MARKUP: &str = "<img src=x>\"&{ $a }";
    let server = Server::new().await;
    let players @ [odd, _] = &server.members([MARKUP, "Taras"]);
    let game = server.ready_to_finish(players).await;
    let browser = server.site().await.signed_in(odd).await;
    let running = browser.get("/games/1").await;
    odd.fills_in(&game.card(), "Cancel game", MARKUP).await;
    let scrapped = browser.get("/games/1").await;
    assert!(scrapped.text().contains(&format!("Scrapped by {MARKUP}. Reason: {MARKUP}")));
    for page in [running, scrapped] {
        assert!(page.text().contains(MARKUP) && !page.body.contains("<img src=x"));
    }
}

#[tokio::test]
async fn a_wrong_number_gets_a_page_with_400_or_404() {
    let server = Server::new().await;
    let browser = server.site().await.signed_in(&server.admin).await;
    for (number, status) in [
        ("1", 404),
        ("0", 404),
        ("4294967295", 404),
        ("4294967296", 400),
        ("-1", 400),
        ("one", 400),
        ("%FF", 400),
        ("1/more", 404),
    ] {
        let page = browser.get(&format!("/games/{number}")).await;
        assert!(page.status == status && page.text().contains("To the home page"), "{page:?}");
    }
}

#[tokio::test]
async fn a_contest_shows_until_it_is_settled_and_each_ruling_stays_in_the_history() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let game = server.play(players).await;
    let browser = server.site().await.signed_in(olha).await;
    taras.fills_in(&game.card(), "Contest", "<b>I</b> won").await;
    let text = browser.get("/games/1").await.text();
    assert!(text.contains("Taras has asked the moderators to look at this game: <b>I</b> won"));

    let winner = taras.id().to_string();
    let result = json!({ "winner": winner, "victory": "Time", "turns": 330, "number": 1, "reason": "Misreported" });
    let reopening = json!({ "number": 1, "reason": "They play on" });
    for (command, options) in [("moderator result", result), ("moderator reopen", reopening)] {
        server.bot.wait(minutes(1)).await;
        let preview = server.admin.runs(server.general, command, options).await.message();
        server.admin.presses(&preview, "Confirm").await;
    }
    let text = browser.get("/games/1").await.text();
    let history = "18:00 Contested · by Taras Reason: <b>I</b> won 12 Sep 2026, 18:01 \
        Result corrected: Olha (Science · turn 120) → Taras (Time · turn 330) · by Admin \
        Reason: Misreported 12 Sep 2026, 18:02 \
        Reopened, and the result withdrawn: Taras (Time · turn 330) · by Admin Reason: They play on";
    assert!(text.contains(history) && !text.contains("has asked"), "{text}");
    assert!(text.contains("Finish the game?"));
}

#[tokio::test]
async fn an_imported_game_claims_no_time_victory_or_rank_that_its_spreadsheet_lacked() {
    let server = Server::new().await;
    server.play(&duo(&server)).await;
    let as_imported = |txn: store::Txn| async move {
        let mut game = league::catalogue::game(&txn, 1).await?;
        game.imported = Some(rules::Imported {
            label: "A-17".into(),
            date: game.started_at.to_zoned(jiff::tz::TimeZone::UTC).date(),
            timed: false,
            undated: false,
            by_import: 1,
            linked: Vec::new(),
        });
        game.slots.iter_mut().for_each(|slot| slot.offers.clear());
        if let rules::State::Finished { result } = &mut game.state {
            (result.victory, result.turns, result.reported_by) = (None, None, None);
        }
        txn.put(&game);
        Ok(())
    };
    server.bot.host.league().transact(ids::ServerId(server.guild.id()), as_imported).await.unwrap();
    let text = server.site().await.signed_in(&server.admin).await.get("/games/1").await.text();
    assert!(text.contains("Winner Olha"), "{text}");
    assert!(text.contains("12 Sep 2026 Imported from a spreadsheet as “A-17”"), "{text}");
    for unknown in ["18:00", "Science", "turn", "Duration", "Draft", "★"] {
        assert!(!text.contains(unknown), "{unknown} is in {text}");
    }
}

#[tokio::test]
async fn an_imported_game_has_a_start_only_if_its_spreadsheet_gave_one() {
    let server = Server::new().await;
    let rows = "1,2024-01-31,A,yes,\n1,2024-01-31,B,no,\n2,2024-02-02,A,yes,2024-02-01 21:30\n2,2024-02-02,B,no,";
    super::support::import(&server, &format!("game,date,player,winner,started\n{rows}")).await;
    let browser = server.site().await.signed_in(&server.admin).await;
    for (game, dates) in
        [(1, "Finished 31 Jan 2024"), (2, "Started 1 Feb 2024, 21:30 Finished 2 Feb 2024")]
    {
        let text = browser.get(&format!("/games/{game}")).await.text();
        assert!(text.contains(&format!("Type Vanilla {dates} Rated")), "{text}");
    }
}

#[tokio::test]
async fn a_void_game_keeps_its_duration_and_a_reopened_one_tells_of_both_reports() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    server.bot.wait(hours(1)).await;
    server.report(olha, &game, olha).await;
    let site = server.site().await;
    let browser = site.signed_in(olha).await;

    for command in ["moderator void", "moderator reopen"] {
        server.bot.wait(hours(1)).await;
        crate::ledger::confirmed(&server, command, json!({ "number": 1, "reason": "Desync" }))
            .await;
        let text = browser.get("/games/1").await.text();
        assert!(text.contains("19:00 Result reported"), "{text}");
        assert_eq!(text.contains("Duration 1 h"), command == "moderator void", "{text}");
    }
    server.bot.wait(hours(1)).await;
    server.report(taras, &game, taras).await;
    let text = browser.get("/games/1").await.text();
    assert!(text.contains("22:00 Result reported · by Taras"), "{text}");
}
