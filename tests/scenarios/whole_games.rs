//! From the panel to the leaderboard.

use harness::{Options, Server, minutes};
use insta::assert_snapshot;
use serde_json::json;

#[tokio::test]
async fn an_ffa_game_with_a_draft_goes_from_the_panel_to_the_leaderboard() {
    let server = Server::with(Options { registered: true, ..Options::default() }).await;
    let players = server.members(["Olha", "Taras", "Iryna"]);
    let [olha, taras, iryna] = &players;

    let card = server.open(olha, "FFA", "Patch").await;
    taras.presses(&card, "Join | Leave").await;
    iryna.presses(&card, "Join | Leave").await;
    taras.bans(&card, "Poland").await;
    for player in &players {
        player.presses(&card, "Ready").await;
    }
    assert_snapshot!(card.reread().unwrap().text(), @r"
    Olha
    FFA Patch 3 🚦Gathering
    Autodelete <t:1789246800:R>

    ✅ ⭐⭐ @Olha Olha
    ✅ ⭐⭐ @Taras Taras
    Bans: :poland:
    ✅ ⭐⭐ @Iryna Iryna
    ");

    iryna.presses(&card, "Start with Draft").await;
    assert!(card.reread().is_none());
    let [thread] = &server.guild.threads()[..] else { panic!("not exactly one thread") };
    assert_eq!((thread.name.as_str(), thread.parent), ("1 — FFA 3 Patch", server.history_channel));
    assert!(!thread.private);
    assert!(players.iter().all(|player| thread.members.contains(&player.id())));

    let game = server.newest_game();
    for player in &players {
        let offers = player.presses(&game.card(), "Pick nation").await.message();
        let nations: Vec<_> = offers.buttons().concat().into_iter().map(|b| b.label).collect();
        assert_eq!(nations.len(), 3);
        assert!(!nations.contains(&"Poland".to_owned()));
        player.presses(&offers, &nations[1]).await;
        assert!(game.card().text().contains(&format!("{}**", nations[1])));
    }

    server.bot.wait(minutes(95)).await;
    assert_eq!(server.report(olha, &game, taras).await.text(), "Done!");
    let result = game.card().text();
    for line in [
        "🏁 Finished",
        "@Taras Taras · 1000 → 1040 (+40)",
        "@Olha Olha · 1000 → 980 (-20)",
        "Science",
        "120",
        "1 h 35 min",
    ] {
        assert!(result.contains(line), "no {line:?} in {result}");
    }
    assert!(server.panel().text().contains("🏁 **1** FFA Patch"));
    assert_snapshot!(server.leaderboard().await.text(), @r"
    Топ игроков
    `## Rating Wins Games`
    `01   1040    1     1` Taras ⭐⭐
    `02    980    0     1` Olha ⭐
    `02    980    0     1` Iryna ⭐
    Updated every hour
    ");

    server.bot.wait(minutes(5)).await;
    assert_eq!(server.bot.pending_jobs().await, 0);
}

#[tokio::test]
async fn a_duel_without_a_draft_is_played_out_and_changes_no_rating() {
    let server = Server::new().await;
    let players = server.members(["Olha", "Taras"]);
    let game = server.start_without_draft(&players).await;
    assert_eq!(server.guild.threads()[0].name, "1 — Duel Patch");

    let pages = server.messages_with(game.thread, "assign");
    for player in &players {
        let picker = players[0].presses(&pages[0], "Babylon").await.message();
        players[0].selects(&picker, &[player.name()]).await;
    }
    assert_eq!(game.card().text().matches("**Babylon**").count(), 2);

    let result = json!({ "winner": "taras", "victory": "Domination", "turns": 88, "number": 1 });
    assert_eq!(players[0].runs(server.general, "game finish", result).await.text(), "Done!");
    let card = game.card().text();
    assert!(card.contains("🏆 ⭐⭐ @Taras") && !card.contains('→'), "{card}");
    assert_eq!(server.guild.messages(game.thread).len(), 2, "only the card and the news are left");
    assert!(server.leaderboard().await.text().contains("No finished FFA games"));
}

#[tokio::test]
async fn a_scrapped_game_keeps_its_number_and_rates_nobody() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let game = server.ready_to_finish(&players).await;
    players[1].fills_in(&game.card(), "Cancel game", "the host crashed").await;

    let card = game.card();
    assert!(card.text().contains("Scrapped by @Player 2 Player 2\nReason: the host crashed"));
    assert_eq!(Vec::from_iter(card.buttons().concat().into_iter().map(|b| b.label)), ["Contest"]);
    let late = server.report(&players[0], &game, &players[0]).await;
    assert_eq!(late.text(), "Can't do this command in current lobby state.");
    assert!(server.leaderboard().await.text().contains("No finished FFA games"));
    assert_eq!(server.start_with_draft(&players).await.number, 2);
}
