//! Promise 9: what is stored carries its format, and a newer one is left alone.

use aws_sdk_dynamodb::types::AttributeValue::{N, S};
use civbot::data::TABLE;
use harness::{Server, minutes};
use store::FORMAT;

async fn set_format(server: &Server, kind: &str, sort: &str, format: u32) {
    (server.bot.data.client().update_item().table_name(TABLE))
        .key("pk", S(format!("{}#{kind}", server.guild.id())))
        .key("sk", S(sort.to_owned()))
        .condition_expression("attribute_exists(pk)")
        .update_expression("SET v = :v")
        .expression_attribute_values(":v", N(format.to_string()))
        .send()
        .await
        .unwrap();
}

#[tokio::test]
async fn every_row_carries_the_format() {
    let server = Server::new().await;
    server.play(&server.crowd(3)).await;
    let rows =
        server.bot.data.client().scan().table_name(TABLE).send().await.unwrap().items.unwrap();
    assert!(rows.len() > 20 && rows.iter().all(|row| row["v"] == N(FORMAT.to_string())));
}

#[tokio::test]
async fn a_record_of_a_newer_format_is_not_overwritten() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let game = server.ready_to_finish(&players).await;
    set_format(&server, "season", "one", FORMAT + 1).await;
    let refused = server.report(&players[0], &game, &players[0]).await;
    assert!(refused.text().starts_with("Something went wrong"), "{}", refused.text());

    set_format(&server, "season", "one", FORMAT).await;
    assert_eq!(server.report(&players[0], &game, &players[0]).await.text(), "Done!");
}

#[tokio::test]
async fn nor_is_one_that_a_press_writes_without_reading_it() {
    let server = Server::new().await;
    let [olha] = server.members(["Olha"]);
    let card = server.open(&olha, "FFA", "Patch").await;
    let countdown = async || {
        let mut rows = server.bot.rows().await.into_iter();
        rows.find(|row| row["pk"]["S"].as_str().unwrap().ends_with("#countdown")).unwrap()
    };
    set_format(&server, "countdown", countdown().await["sk"]["S"].as_str().unwrap(), FORMAT + 1)
        .await;
    let refused = olha.presses(&card, "Ready").await;
    assert!(refused.text().starts_with("Something went wrong"), "{}", refused.text());
    assert_eq!(countdown().await["v"]["N"], (FORMAT + 1).to_string());
}

#[tokio::test]
async fn a_job_of_a_newer_format_waits_for_the_upgrade() {
    let server = Server::new().await;
    server.admin.member.command(server.general, "moderator panel", serde_json::json!({})).await;
    let job = server.bot.data.store().jobs_due(server.bot.now()).await.unwrap().remove(0).job;
    set_format(&server, "job", &job.id, FORMAT + 1).await;
    server.bot.wait(minutes(1)).await;
    assert!(server.guild.messages(server.general).is_empty());

    set_format(&server, "job", &job.id, FORMAT).await;
    server.bot.wait(minutes(2)).await;
    assert_eq!(server.guild.messages(server.general).len(), 1);
}
