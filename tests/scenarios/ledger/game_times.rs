//! `/gametime`.

use harness::quick;

use super::*;

async fn map(server: &Server, force_update: bool) -> Message {
    ask(server, &server.admin, "gametime", json!({ "force_update": force_update })).await
}

#[tokio::test]
async fn the_map_is_recounted_once_an_hour_or_when_forced() {
    let server = Server::new().await;
    let players = duo(&server);
    map(&server, false).await.shows("No game has started yet.");
    quick::play(&server, &players).await;
    almost(&server, hours(1)).await;
    map(&server, false).await.shows("No game has started yet.");

    server.bot.wait(seconds(1)).await;
    let first = map(&server, false).await;
    first.shows("1 game · UTC\nBusiest hour: Sat 18:00");
    assert!(!first.is_private() && first.picture().unwrap().starts_with(b"\x89PNG"));

    quick::begin(&server, &players).await;
    assert_eq!(map(&server, false).await.picture(), first.picture());
    let forced = map(&server, true).await;
    forced.shows("2 games");
    assert_ne!(forced.picture(), first.picture());
}

#[tokio::test]
async fn starts_count_at_the_local_hour_on_both_sides_of_a_clock_change_and_of_a_change_of_zone() {
    let server = Server::new().await;
    let players = duo(&server);
    let start_at = async |time: &str| {
        let time: jiff::Timestamp = time.parse().unwrap();
        server.bot.wait(time.duration_since(server.bot.now())).await;
        quick::play(&server, &players).await;
    };
    // Kyiv's clocks go back on 25 October. By UTC, Saturday 18:00 would be the busiest.
    for time in ["09-19T18:00", "10-23T21:30", "10-31T18:00"] {
        start_at(&format!("2026-{time}Z")).await;
    }
    map(&server, false).await.shows("Busiest hour: Sat 18:00");
    let zone = server.configure("Time zone").await;
    server.admin.fills_in(&zone, &zone.labels()[0], "Europe/Kyiv").await;
    map(&server, false).await.shows("3 games · Europe/Kyiv");

    start_at("2026-11-06T22:59Z").await;
    map(&server, false).await.shows("4 games · Europe/Kyiv\nBusiest hour: Sat 00:00");
}
