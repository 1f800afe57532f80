use super::*;

async fn plan(server: &Server, by: &Person, when: &str) -> String {
    let options = json!({ "mode": "FFA", "type": "patch", "when": when, "title": "Saturday Civ", "weekly": true });
    by.runs(server.general, "game plan", options).await.text()
}

async fn wait_until(server: &Server, time: &str) {
    let time: jiff::Timestamp = time.parse().unwrap();
    server.bot.wait(time.duration_since(server.bot.now())).await;
}

fn stamp(time: &str) -> String {
    format!("<t:{}:", time.parse::<jiff::Timestamp>().unwrap().as_second())
}

#[tokio::test]
async fn a_weekly_evening_fills_from_its_reserves_and_keeps_its_hour_over_a_clock_change() {
    let server = Server::new().await;
    customs(&server, json!({ "ready_minutes": 5 })).await;
    server.admin.fills_in(&server.configure("zone").await, "Time zone", "Europe/Kyiv").await;
    wait_until(&server, "2026-10-21T12:00Z").await;
    let players = server.crowd(8);
    plan(&server, &players[0], "sat 19:00").await;
    let card = server.gathering_cards().remove(0);
    let (channel, tonight) = (card.channel, "2026-10-24T16:00Z");
    assert_has(card.raw.to_string(), &stamp(tonight));
    for player in &players[1..6] {
        player.presses(&card, JOIN).await;
    }
    assert_has(wait_for_a_place(&players[6], &card).await, "number 1 in line");
    assert_has(wait_for_a_place(&players[7], &card).await, "number 2 in line");
    players[5].presses(&card, "Ready").await;
    assert_has(page(&server, "/overview").await, "Saturday Civ");

    wait_until(&server, "2026-10-24T14:59Z").await;
    assert_eq!(all_with(&server, channel, "“Ready”").len(), 0);
    wait_until(&server, tonight).await;
    let seated = Vec::from_iter(&players[..6]);
    assert_pings(&message(&server, channel, "is planned for"), &seated);
    assert_pings(&message(&server, channel, "time to play"), &seated);
    for player in &players[..5] {
        player.presses(&card, "Ready").await;
    }
    almost(&server, minutes(5)).await;
    card.shows("Reserves: Player 7, Player 8");
    server.bot.wait(seconds(1)).await;
    assert_pings(&message(&server, channel, "not ready in time"), &[&players[6], &players[5]]);
    players[6].presses(&card, "Ready").await;
    players[0].presses(&card, "Start with Draft").await;
    assert_slot_shows(&server.newest_game(), &players[6], "Player 7");
    assert_eq!(all_with(&server, channel, "“Ready”").len(), 0);

    server.bot.wait(hours(48)).await;
    server.bot.sweep().await;
    let [next] = &server.gathering_cards()[..] else { panic!("not one gathering") };
    next.shows("Saturday Civ");
    next.shows("Nobody is signed up.");
    assert_has(next.raw.to_string(), &stamp("2026-10-31T17:00Z"));
}

#[tokio::test]
async fn only_the_planner_moves_or_cancels_and_nobody_is_reminded_of_the_old_time() {
    let server = Server::new().await;
    let [olha, taras] = &duo(&server);
    assert_has(plan(&server, olha, "17:00").await, "which has passed");
    assert_has(plan(&server, olha, "sun 7").await, "That can be");
    let suggested = olha
        .member
        .autocomplete(server.general, "game plan", "when", json!({ "when": "завтра 20:00" }))
        .await;
    assert_eq!(suggested.choices()[0].name, "Sun 2026-09-13 20:00 · UTC");
    plan(&server, olha, &suggested.choices()[0].name).await;
    let card = server.gathering_cards().remove(0);
    taras.presses(&card, JOIN).await;
    for button in ["Move", "🗑️"] {
        assert_has(taras.presses(&card, button).await.text(), "Only whoever planned");
    }

    olha.fills_in(&card, "Move", "tue 20:00").await;
    assert_pings(&message(&server, card.channel, "is moved to"), &[taras]);
    wait_until(&server, "2026-09-15T18:59Z").await;
    assert_eq!(
        (all_with(&server, card.channel, "“Ready”").len(), server.gathering_cards().len()),
        (0, 1)
    );
    wait_until(&server, "2026-09-15T22:59Z").await;
    assert_eq!(server.gathering_cards().len(), 2);
    server.bot.wait(minutes(1)).await;
    let [next] = &server.gathering_cards()[..] else { panic!("not one gathering") };
    olha.presses(next, "🗑️").await;
    server.bot.wait(hours(24 * 8)).await;
    assert!(server.gathering_cards().is_empty());
}
