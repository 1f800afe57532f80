//! `--undo` leaves the league as if the import had never been.

use harness::{Server, quick, sheet};
use league::import;
use serde_json::{Value, json};

use super::ledger::{merge, moderate};
use crate::{modes::api, operator::program::Operator};

const OLD: &str = "date,started,season,winner,others
2024-03-05 22:00,2024-03-05 19:00,Season 1,Old,Olha;Taras
2024-03-06,,,Taras,Old;Older
2024-03-07,,,Older,Old";

/// All that a visitor sees, but for the numbers and times of games.
async fn league_as_seen(server: &Server) -> Value {
    let (league, id) = quick::league(server);
    let txn = league.begin(id);
    let profiles = txn.list::<rules::Profile>(store::Page::default()).await.unwrap();
    let mut names = Vec::from_iter(
        profiles.iter().map(|it| (it.player.name.clone(), it.merged_into.is_some())),
    );
    names.sort();
    let seasons = league::seasons::all(&txn).await.unwrap();
    let seasons = seasons
        .iter()
        .map(|it| json!([it.name, it.ordinal, it.results, it.modes.len(), it.started_at]));
    let standings = api(server, "standings").await["standings"].as_array().unwrap().clone();
    let mut standings = Vec::from_iter(
        standings
            .iter()
            .map(|it| format!("{} {} {}", it["player"]["name"], it["rating"], it["games"])),
    );
    standings.sort();
    json!({
        "names": names,
        "found": api(server, "players?q=ol").await.to_string().matches("name").count(),
        "seasons": Vec::from_iter(seasons),
        "standings": standings,
        "games": api(server, "games").await["games"].as_array().unwrap().len(),
        "starts": txn.get::<rules::Starts>(()).await.unwrap().map_or(0, |it| it.games()),
        "totals": league::stats::totals(&txn, rules::Period::AllTime).await.unwrap().games(),
    })
}

async fn undo(server: &Server) {
    moderate(server, "league undo", json!({})).await;
    assert_eq!(server.bot.data.store().failed_jobs().await.unwrap(), []);
}

#[tokio::test]
async fn games_played_merged_and_corrected_since_leave_no_trace_of_it() {
    let (server, never) = (Server::new().await, Server::new().await);
    let [players, others] = [&server, &never].map(|it| it.members(["Olha", "Taras", "Iryna"]));
    quick::play(&server, &players).await;
    quick::play(&never, &others).await;
    sheet::import(&server, OLD, &Default::default()).await;
    quick::play(&server, &players).await;
    quick::play(&never, &others).await;
    merge(&server, "Taras", &players[1]).await;
    merge(&server, "Older", &server.member("Newcomer")).await;
    moderate(
        &server,
        "moderator result",
        json!({ "number": 2, "winner": "Olha", "reason": "Slip" }),
    )
    .await;
    moderate(&server, "moderator void", json!({ "number": 3, "reason": "Slip" })).await;
    moderate(&server, "moderator reopen", json!({ "number": 4, "reason": "Slip" })).await;
    assert_ne!(league_as_seen(&server).await, league_as_seen(&never).await);

    undo(&server).await;
    assert_eq!(league_as_seen(&server).await, league_as_seen(&never).await);
    let again = server.admin.runs(server.general, "league undo", json!({})).await;
    assert_eq!(again.text(), "There is no import to undo.");
    assert_eq!(sheet::import(&server, OLD, &Default::default()).await.added(), 3);
}

#[tokio::test]
async fn imports_are_undone_latest_first_with_their_links_and_numbers() {
    let server = Server::new().await;
    let (empty, olha) = (league_as_seen(&server).await, server.member("Olha K"));
    sheet::import(&server, OLD.replace("Season 1", ""), &Default::default()).await;
    let unlinked = league_as_seen(&server).await;
    let linking = format!(
        "game,date,player,player_id,won\n9,2024-04-01,Olha,<@{}>,1\n9,2024-04-01,Old,,0",
        olha.id()
    );
    assert_eq!(sheet::import(&server, linking, &Default::default()).await.links.due.len(), 1);
    let games_of_olha = async || {
        api(&server, &format!("games?player={}", olha.id())).await["games"]
            .as_array()
            .map_or(0, Vec::len)
    };
    assert_eq!(games_of_olha().await, 2);

    undo(&server).await;
    assert_eq!((league_as_seen(&server).await, games_of_olha().await), (unlinked, 0));
    undo(&server).await;
    assert_eq!(league_as_seen(&server).await, empty);
    assert_eq!(quick::play(&server, &server.crowd(3)).await, 1);
}

#[tokio::test]
async fn a_game_that_is_being_removed_cannot_be_corrected_back_into_the_ratings() {
    let server = Server::new().await;
    sheet::import(&server, OLD, &Default::default()).await;
    let (league, id) = quick::league(&server);
    let (by, request) = (
        &rules::Actor { rights: rules::Rights::Admin, ..quick::actor(&server.admin) },
        ids::InteractionId(7),
    );
    let amendment = rules::Amendment { turns: Some(9), ..Default::default() };
    let correction = &rules::Correction::Result { amendment };
    let ask = |txn| async move {
        league::requests::ask_correction(&txn, by, request, 2, correction.clone(), None).await?;
        league::requests::confirm(&txn, by, request).await
    };
    league.transact(id, ask).await.unwrap();
    import::undo(league, id, import::to_undo(&league.begin(id)).await.unwrap().at).await.unwrap();
    assert!(league::corrections::carry_out(league, id, request).await.is_err());
    server.bot.work().await;
    assert_eq!(league_as_seen(&server).await["standings"], json!([]));
}

#[tokio::test]
async fn a_save_that_was_on_its_way_to_a_removed_game_is_answered() {
    let server = Server::new().await;
    crate::thread::give_site(&server).await;
    sheet::import(&server, OLD, &Default::default()).await;
    let admin = &server.admin.member;
    let options = json!({ "file": admin.upload("turn.Civ5Save", b"CIV5"), "number": 1 });
    let answer = admin.command(server.general, "game save", options).await.message();
    assert!(answer.is_loading());

    let (league, id) = quick::league(&server);
    import::undo(league, id, import::to_undo(&league.begin(id)).await.unwrap().at).await.unwrap();
    server.bot.wait(harness::minutes(2)).await;
    assert_eq!(answer.reread().unwrap().text(), "Game ID not found.");
}

#[tokio::test]
async fn the_command_line_previews_it_first() {
    let operator = Operator::new().await;
    std::fs::write(operator.path("old.csv"), OLD).unwrap();
    operator.runs(&["import", "old.csv", "--guild", "5"]).await.success();
    let undo = ["import", "--undo", "--guild", "5", "--dry-run"];
    let dry = operator.runs(&undo).await.success();
    assert!(
        dry.starts_with("Would undo")
            && dry.contains("3 games, 1 past season")
            && dry.contains("Taras 1040 → none"),
        "{dry}"
    );
    assert!(operator.runs(&undo[..4]).await.success().starts_with("Undid the import of "));
    assert_eq!(operator.runs(&undo[..4]).await.complaint(), "server 5 has no import to undo");
    assert!(
        operator
            .runs(&["export", "all.csv", "--guild", "5"])
            .await
            .success()
            .contains(": 0 games.")
    );
}
