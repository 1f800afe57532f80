use super::*;
use crate::thread::Table;

async fn league() -> (Server, [Person; 3]) {
    let server = Server::new().await;
    customs(&server, json!({ "confirm": "Opponent" })).await;
    let players = trio(&server);
    (server, players)
}

/// The first player claims the win. Returns the game, and the message that asks the others.
async fn claimed(server: &Server, players: &[Person]) -> (Game, Message) {
    let game = server.ready_to_finish(players).await;
    assert_has(server.report(&players[0], &game, &players[0]).await.text(), "No rating moves");
    let asked = message(server, game.thread, "Votes: 1/2");
    (game, asked)
}

async fn ratings(server: &Server, players: &[Person]) -> Vec<u64> {
    ladder(server, "ffa", players).await.iter().map(|row| row[1]).collect()
}

#[tokio::test]
async fn a_false_win_is_contested_moves_nothing_and_is_settled_by_a_moderator() {
    let (server, players) = league().await;
    let [olha, taras, iryna] = &players;
    let (game, asked) = claimed(&server, &players).await;
    assert_pings(&asked, &[taras, iryna]);
    assert_has(olha.presses(&asked, "Confirm result").await.text(), "An opponent");
    assert_has(server.report(taras, &game, taras).await.text(), "Confirm or contest it");
    taras.fills_in(&asked, "Contest", "I won").await;
    assert_has(iryna.presses(&asked, "Confirm result").await.text(), "1/2");
    server.bot.wait(hours(72)).await;
    server.bot.sweep().await;
    let api_game = api(&server, "games/1").await;
    assert_eq!(
        (&api_game["state"], &api_game["result_pending"]),
        (&json!("in-progress"), &json!(true))
    );
    assert_has(page(&server, "/games/1").await, "Olha reports the result");
    assert_eq!(ratings(&server, &players).await, [0; 3]);

    confirm(
        &server,
        "moderator result",
        json!({ "number": 1, "winner": "Taras", "reason": "Screenshot" }),
    )
    .await;
    assert_eq!(ratings(&server, &players).await, [980, 1040, 980]);
    assert!(asked.reread().is_none());
    assert_has(record(&server, olha).await, "report of game 1 was overturned** · by Admin");
    assert_has(record(&server, taras).await, "**Contested game 1** · I won");
}

#[tokio::test]
async fn an_honest_result_stands_after_24_hours_before_the_games_that_finished_meanwhile() {
    let (server, players) = league().await;
    let (first, _) = claimed(&server, &players).await;
    let later = [1, 0, 2].map(|at| players[at].clone());
    players[2].presses(&claimed(&server, &later).await.1, "Confirm result").await;
    almost(&server, hours(24)).await;
    assert_eq!(ratings(&server, &players).await, [980, 1040, 980]);
    server.bot.wait(minutes(1)).await;
    assert_slot_shows(&first, &players[0], "1000 → 1040");
    assert_eq!(ratings(&server, &players).await, [1017, 1018, 965]);
    message(&server, first.thread, "The result stands");
}

#[tokio::test]
async fn a_result_keeps_the_season_of_its_report_and_a_late_contest_does_not_hold_it_up() {
    let (server, players) = league().await;
    let (game, _) = claimed(&server, &players).await;
    confirm(&server, "season start", json!({ "name": "Winter" })).await;
    let form = players[1].presses(&game.card(), "Contest").await.modal();
    // No timer rings.
    server.bot.clock.move_to(server.bot.now() + hours(24));
    players[1].submits(&form, &[(form.labels()[0], "Too late")]).await;
    assert_eq!(api(&server, "games/1").await["result"]["season"], 1);
    assert_eq!(api(&server, "standings?season=1").await["standings"][0]["rating"], 1040);
    game.card().shows("Contested by");
}

#[tokio::test]
async fn a_moderator_reopens_voids_upholds_or_purges_a_result_that_waits() {
    let (server, players) = league().await;
    let ruling = |number: u32| json!({ "number": number, "reason": "Seen" });
    let (game, _) = claimed(&server, &players).await;
    confirm(&server, "moderator reopen", ruling(1)).await;
    game.card().shows("In progress");
    server.report(&players[0], &game, &players[0]).await;
    confirm(&server, "moderator void", ruling(1)).await;
    game.card().shows("Scrapped");

    let (game, asked) = claimed(&server, &players).await;
    players[1].fills_in(&asked, "Contest", "No").await;
    server.admin.runs(server.general, "moderator uphold", ruling(2)).await;
    game.card().does_not_show("Contested by");
    server.bot.wait(hours(25)).await;
    assert_eq!(ratings(&server, &players).await, [1040, 980, 980]);

    claimed(&server, &players).await;
    let purge = json!({ "player": players[0].id(), "reason": "Map hack" });
    assert_has(confirm(&server, "moderator purge", purge).await, "2 in all: 2, 3");
    server.bot.wait(hours(25)).await;
    assert_eq!(ratings(&server, &players).await, [0; 3]);
}

#[tokio::test]
async fn a_save_that_bears_it_out_makes_it_stand_only_if_a_loser_sent_it() {
    for (sender, stands) in [(0, false), (1, true)] {
        let (server, players) = league().await;
        let table = Table::on(&server, &players).await;
        server.report(&players[0], &table.game, &players[0]).await;
        let save = table.save().await.turn(120).won_by(0, sample_save::Victory::Science);
        table.send(&players[sender], &save.file()).await.shows("Save accepted");
        server.bot.wait(minutes(1)).await;
        table.game.card().shows(if stands { "Verified by save" } else { "Result pending" });
        let thread = server.guild.messages(table.game.thread);
        assert_eq!(thread.iter().any(|it| it.picture().is_some()), stands);
    }
}
