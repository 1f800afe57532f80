//! `/league`, for an admin with no shell.

use serde_json::Value;

use super::ledger::board;
use crate::{bot::support::*, modes::api};

const RESULTS: &str = "Played,Winner,Others\n03/04/2024,Olha,\"*Taras*, @everyone\"\n04/04/2024,Olha,Max;Olha\n04/04/2024,Max,Max";

async fn import(server: &Server, by: &Person, file: &str, mut options: Value) -> Message {
    options["file"] = by.member.upload("results.csv", file.as_bytes()).to_string().into();
    by.runs(server.general, "league import", options).await.message().now()
}

fn choices() -> Value {
    json!({ "columns": "date=Played", "dates": "day-first", "skip_bad": true })
}

#[tokio::test]
async fn the_dry_run_is_the_preview_and_names_the_commands_own_options() {
    let server = Server::new().await;
    let stopped = import(&server, &server.admin, RESULTS, json!({})).await;
    assert!(
        stopped.text().contains("columns:date=NAME")
            || stopped.text().contains("columns\\:date=NAME"),
        "{}",
        stopped.text()
    );
    assert!(stopped.button("Confirm").is_none());
    let preview = import(&server, &server.admin, RESULTS, choices()).await;
    assert!(
        preview.is_private() && preview.text().contains("Would import 2 games"),
        "{}",
        preview.text()
    );
    assert_eq!(api(&server, "games").await["games"], json!([]));

    let olha = server.member("Olha K");
    let done = server.admin.presses(&preview, "Confirm").await.message().now();
    assert!(
        done.text().contains("Imported 2 games") && done.text().contains("row 4"),
        "{}",
        done.text()
    );
    assert_pings(&done, &[]);
    server.admin.presses(&done, "Hand nicknames to members").await;
    let list = done.now();
    assert!(list.text().contains("Imported nicknames: 4"), "{}", list.text());
    let merge = server.admin.selects(&list, &["Olha → Olha K"]).await.message().now();
    server.admin.presses(&merge, "Confirm").await;
    assert_eq!(board(&server).await, ["1040 1 1 Olha K"]);
    let again = import(&server, &server.admin, RESULTS, choices()).await;
    assert!(again.text().contains("nothing new") && again.button("Confirm").is_none());

    assert_told(
        olha.runs(server.general, "league export", json!({})).await,
        "You must be a moderator to use this command.",
    );
    let export =
        server.admin.runs(server.general, "league export", json!({})).await.message().now();
    assert_eq!(String::from_utf8(export.file("games.csv").unwrap()).unwrap().lines().count(), 6);
}

#[tokio::test]
async fn it_is_for_admins_in_their_language_and_within_its_limits() {
    let server = Server::new().await;
    let (moderator, _) = moderator(&server).await;
    assert!(import(&server, &moderator, RESULTS, choices()).await.text().contains("admin"));
    let large = import(&server, &server.admin, &" ".repeat((8 << 20) + 1), json!({})).await;
    assert!(large.text().contains("it is over 8 MB"), "{}", large.text());
    let many = format!("date,winner,others\n{}", "2024-03-05,A,B\n".repeat(10_001));
    assert!(
        import(&server, &server.admin, &many, json!({}))
            .await
            .text()
            .contains("more than 10000 games")
    );

    server.admin.member.set_locale("uk");
    let bad = format!("date,winner,others\n{}", "soon,A,B\n".repeat(40));
    let stopped = import(&server, &server.admin, &bad, json!({})).await;
    assert!(stopped.text().contains("не читається"), "{}", stopped.text());
    assert!(
        String::from_utf8(stopped.file("report.txt").unwrap()).unwrap().contains("рядок 41: дата")
    );
}

#[tokio::test]
async fn accents_make_a_look_alike_the_unplaced_come_last_and_a_stranger_is_not_suggested() {
    let server = Server::new().await;
    server.play(&server.members(["Orion @everyone", "Chloé K"])).await;
    let file =
        "game,date,who,place\n1,2024-03-05,Eve,DNF\n1,2024-03-05,Chloe,1\n1,2024-03-05,Chloé,2";
    let preview = import(&server, &server.admin, file, json!({})).await;
    assert!(preview.text().contains("is a look-alike of"), "{}", preview.text());
    let done = server.admin.presses(&preview, "Confirm").await.message().now();
    server.admin.presses(&done, "Hand nicknames to members").await;
    let suggested = sorted(done.now().options().into_iter().map(|it| it.label));
    assert_eq!(suggested, ["Chloe → Chloé K", "Chloé → Chloé K"]);
    let page = crate::modes::page(&server, "/games/2").await;
    assert!(page.find("Place 2").unwrap() < page.find("Eve").unwrap(), "{page}");
}
