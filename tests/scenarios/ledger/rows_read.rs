//! Promise 8: what a screen costs does not grow with other players' games.

use harness::{quick, rows_read};

use super::*;

#[tokio::test]
async fn no_screen_reads_more_rows_when_other_players_games_grow_tenfold() {
    let server = Server::new().await;
    let (players @ [olha, taras, _], others) = (&trio(&server), server.crowd(30));
    let mut played = 0;
    let mut others_play = async |until: usize| {
        for game in played..until {
            let seats: Vec<_> = (0..3).map(|seat| others[(game * 3 + seat) % 30].clone()).collect();
            quick::play(&server, &led_by(&seats, game % 3)).await;
            server.bot.clock.move_to(server.bot.now() + hours(7));
        }
        played = until;
    };
    others_play(6).await;
    for winner in 0..3 {
        quick::play(&server, &led_by(players, winner)).await;
    }
    let costs = async || {
        server.bot.wait(hours(1)).await;
        let mut costs = Vec::new();
        let mut count = |screen: String| {
            let mut calls = server.bot.table_calls();
            // The host's own look for due jobs.
            calls.retain(|call| call.request.get("IndexName").is_none());
            costs.push((screen, rows_read(&calls)));
        };
        server.bot.table_calls();
        for (command, options) in [
            ("stats versus", json!({ "a": olha.id(), "b": taras.id() })),
            ("search games_by_players", json!({ "player1": olha.id(), "player2": taras.id() })),
            ("gametime", json!({ "force_update": true })),
            ("stats nations", json!({ "period": "season" })),
            ("stats nations", json!({ "period": "30-days" })),
            ("stats nations", json!({ "period": "all-time" })),
            ("leaderboard show", json!({})),
        ] {
            ask(&server, &server.admin, command, options.clone()).await;
            count(format!("{command} {options}"));
        }
        let card = ask(&server, olha, "stats show", json!({})).await;
        for period in ["30 days", "All time", "This season"] {
            olha.selects(&card, &[period]).await;
            for tab in ["Nations", "Opponents", "Recent"] {
                olha.presses(&card, tab).await;
            }
            count(format!("stats show {period}"));
        }
        costs
    };
    // The first leaderboard has no predecessor to remove.
    server.leaderboard().await;
    let few = costs().await;

    others_play(60).await;

    assert!(few.iter().all(|(_, rows)| *rows > 0));
    assert_eq!(costs().await, few);
}
