//! Changing a game on its page, and who may not.

use harness::{Browser, Reply, TableFault};

use crate::bot::support::*;

async fn finish(browser: &Browser, winner: &Person, victory: &str, turns: &str) -> Reply {
    let fields = [("winner", &*winner.id().to_string()), ("victory", victory), ("turns", turns)];
    browser.submit("/games/1/finish", &fields).await
}

async fn pick(browser: &Browser, player: &Person, nation: &str) -> Reply {
    let fields = [("player", &*player.id().to_string()), ("nation", nation)];
    browser.submit("/games/1/nation", &fields).await
}

fn commits(server: &Server) -> usize {
    server.bot.table_calls().iter().filter(|call| call.operation == "TransactWriteItems").count()
}

#[tokio::test]
async fn a_player_finishes_the_game_and_the_card_in_the_thread_follows() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let game = server.ready_to_finish(players).await;
    let browser = server.site().await.signed_in(olha).await;
    assert!(browser.get("/games/1").await.text().contains("Finish the game?"));
    assert_eq!(finish(&browser, taras, "culture", "330").await.location(), "/games/1");
    game.card().shows("Finished");
    game.card().shows("Culture");
    assert_slot_shows(&game, taras, "1000 → 1040 (+40)");

    let again = finish(&browser, olha, "science", "1").await;
    assert!(again.status == 409 && again.text().contains("already ended"), "{again:?}");
}

#[tokio::test]
async fn a_report_is_held_to_the_same_rules_as_in_discord() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_without_draft(players).await;
    let browser = server.site().await.signed_in(olha).await;
    pick(&browser, olha, "rome").await;
    assert!(browser.get("/games/1").await.text().contains("Still without a nation: Taras"));
    let early = finish(&browser, olha, "science", "120").await;
    assert!(early.status == 409 && early.text().contains("must pick their nations"));

    pick(&browser, taras, "rome").await;
    for (winner, victory, turns, cause) in [
        (olha, "science", "0", "from 1 to 330"),
        (olha, "science", "331", "from 1 to 330"),
        (olha, "science", "1.5", "from 1 to 330"),
        (olha, "luck", "120", "Choose a victory"),
        (&server.admin, "science", "120", "no seat in this game"),
    ] {
        let page = finish(&browser, winner, victory, turns).await;
        assert!(page.status == 400 && page.text().contains(cause), "{page:?}");
        assert!(page.links_to("/games/1"));
    }
    assert_eq!(browser.submit("/games/1/finish", &[("winner", "Olha")]).await.status, 400);
    assert_eq!(finish(&browser, olha, "science", &"1".repeat(20_000)).await.status, 400);
    game.card().shows("In progress");
}

#[tokio::test]
async fn with_a_draft_a_player_picks_only_for_themselves_and_only_from_their_offers() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let (own, theirs) = (offers(&game, olha).await.remove(1), offers(&game, taras).await.remove(0));
    let key = |name: &str| name.to_lowercase();
    let browser = server.site().await.signed_in(olha).await;
    assert_eq!(pick(&browser, olha, &key(&theirs)).await.status, 409);
    assert_eq!(pick(&browser, taras, &key(&theirs)).await.status, 403);
    assert_eq!(pick(&browser, olha, &key(&own)).await.status, 303);
    assert_slot_shows(&game, olha, &format!("**{own}**"));
    assert_slot_shows(&game, taras, "Draft:");
}

#[tokio::test]
async fn without_a_draft_a_player_gives_any_seat_a_nation_that_is_not_banned() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let card = server.gather(players).await;
    olha.bans(&card, "Venice").await;
    olha.presses(&card, "Skip Draft & Start").await;
    let browser = server.site().await.signed_in(olha).await;
    let choices = browser.get("/games/1").await.attributes("value");
    assert!(choices.contains(&"zulu".into()) && !choices.contains(&"venice".into()));
    assert_eq!(pick(&browser, taras, "zulu").await.status, 303);
    assert_eq!(pick(&browser, taras, "venice").await.status, 409);
    assert_eq!(pick(&browser, taras, "atlantis").await.status, 400);
    assert_slot_shows(&server.newest_game(), taras, "**Zulu");
}

#[tokio::test]
async fn a_visitor_a_non_player_a_seatless_moderator_and_a_replaced_player_change_nothing() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    olha.fills_in(&game.card(), "Steam Link", LOBBY).await;
    let site = server.site().await;
    let mut onlookers = vec![site.signed_in(taras).await];
    substitute(&server, &game, taras, &server.member("Newcomer")).await;
    onlookers.push(site.signed_in(&server.admin).await);
    onlookers.push(site.signed_in(&server.member("Guest")).await);

    commits(&server);
    let id = olha.id().to_string();
    let fields = [
        ("winner", &*id),
        ("victory", "time"),
        ("turns", "9"),
        ("player", &id),
        ("nation", "rome"),
    ];
    for action in ["finish", "nation", "join"].map(|action| format!("/games/1/{action}")) {
        assert_eq!(site.visitor().post(&action, &fields).await.status, 401);
        for browser in &onlookers {
            let page = browser.get("/games/1").await;
            assert!(
                page.status == 200 && !page.body.contains(&action) && !page.body.contains(LOBBY)
            );
            assert_eq!(browser.submit(&action, &fields).await.status, 403, "{action}");
        }
    }
    assert_eq!(commits(&server), 0);
}

#[tokio::test]
async fn a_write_needs_post_and_this_sessions_token_and_must_come_from_the_site() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_without_draft(players).await;
    let site = server.site().await;
    let (browser, other) = (site.signed_in(olha).await, site.signed_in(taras).await);
    let (own, foreign) = (browser.get("/").await.token(), other.get("/").await.token());
    let id = olha.id().to_string();
    let form = |token| [("player", id.as_str()), ("nation", "rome"), ("token", token)];

    commits(&server);
    assert_eq!(browser.post("/games/1/nation", &form("")[..2]).await.status, 403);
    for token in ["", ".", &foreign, &own[1..], &own[..own.len() - 2]] {
        assert_eq!(browser.post("/games/1/nation", &form(token)).await.status, 403, "{token}");
    }
    let by_get = browser.request("GET", "/games/1/nation").query(&form(&own));
    assert_eq!(browser.send(by_get).await.status, 405);
    let posted = || browser.request("POST", "/games/1/nation").form(&form(&own));
    assert_eq!(browser.send(posted().header("Sec-Fetch-Site", "cross-site")).await.status, 403);
    assert_eq!(commits(&server), 0);

    assert_eq!(browser.send(posted().header("Sec-Fetch-Site", "same-origin")).await.status, 303);
    server.bot.work().await;
    assert_slot_shows(&game, olha, "**Rome**");
}

#[tokio::test]
async fn a_repeated_form_changes_nothing_while_another_choice_on_it_counts() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_without_draft(players).await;
    let browser = server.site().await.signed_in(olha).await;
    let (token, id) = (browser.get("/games/1").await.token(), olha.id().to_string());
    for nation in ["rome", "korea", "rome"] {
        let fields = [("token", &*token), ("player", &id), ("nation", nation)];
        assert_eq!(browser.post("/games/1/nation", &fields).await.status, 303);
    }
    assert_slot_shows(&game, olha, "**Korea**");
}

#[tokio::test]
async fn a_finish_that_is_sent_twice_at_once_or_whose_reply_is_lost_counts_once() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    let game = server.ready_to_finish(players).await;
    let browser = server.site().await.signed_in(olha).await;
    let (token, id) = (browser.get("/games/1").await.token(), olha.id().to_string());
    let fields = [("token", &*token), ("winner", &id), ("victory", "time"), ("turns", "9")];
    let send = || browser.send(browser.request("POST", "/games/1/finish").form(&fields));
    server.bot.spoil("TransactWriteItems", TableFault::LostReply, 1);
    let (first, second) = tokio::join!(send(), send());
    assert_eq!((first.status, second.status), (303, 303));
    server.bot.work().await;
    assert_slot_shows(&game, olha, "1000 → 1040 (+40)");
}

#[tokio::test]
async fn another_servers_game_cannot_be_seen_or_changed_even_by_its_player() {
    let server = Server::new().await;
    let elsewhere = Server::on(server.bot.clone()).await;
    let players @ [olha, _] = &duo(&elsewhere);
    let game = elsewhere.ready_to_finish(players).await;
    let browser = server.site().await.signed_in(olha).await;
    assert_eq!(browser.get("/games/1").await.status, 404);
    assert_eq!(finish(&browser, olha, "science", "120").await.status, 404);

    server.ready_to_finish(&server.crowd(2)).await;
    assert!(!browser.get("/games/1").await.text().contains("Olha"));
    assert_eq!(finish(&browser, olha, "science", "120").await.status, 403);
    game.card().shows("In progress");
}
