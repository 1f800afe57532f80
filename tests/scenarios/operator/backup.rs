//! `civbot export` and `civbot restore`.

use std::{collections::BTreeSet, env::temp_dir, fs, pin::pin};

use aws_sdk_dynamodb::types::AttributeValue;
use civbot::{
    backup::{self, Export, Rows},
    data::{Data, TABLE},
};
use harness::{Game, Person, Server, TableFault, hours};
use ids::ServerId;
use serde_json::{Value, json};
use store::backup::{Progress, Restored};

use super::program::Operator;
use crate::thread::Table;

/// With a finished game, a running one, an open gathering and an open private menu.
async fn busy_server() -> (Server, Vec<Person>, Game) {
    let server = Server::new().await;
    let players = server.crowd(3);
    server.play(&players).await;
    server.leaderboard().await;
    let running = server.ready_to_finish(&players).await;
    let card = server.open(&players[1], "Duel", "Vanilla").await;
    players[1].presses(&card, "Bans").await;
    (server, players, running)
}

pub async fn export(server: &Server) -> String {
    let export =
        backup::take(server.bot.host.league(), ServerId(server.guild.id()), &temp_dir()).await;
    let mut text = Vec::new();
    export.unwrap().write_with_saves(&mut text, Some(&server.bot.s3.bucket())).await.unwrap();
    String::from_utf8(text).unwrap()
}

fn read(text: &[u8]) -> anyhow::Result<(Export, String)> {
    Export::read(text, &temp_dir())
}

async fn restore(server: &Server, text: &str) -> anyhow::Result<Restored> {
    restore_with(server, text, &|_| ()).await
}

async fn restore_with(
    server: &Server,
    text: &str,
    progress: Progress<'_>,
) -> anyhow::Result<Restored> {
    let (mut export, checksum) = read(text.as_bytes())?;
    let (store, rows) = (server.bot.host.league().store(), export.rows.read()?);
    store.restore(export.server, server.bot.now(), (&checksum, rows), progress).await
}

async fn restore_halfway(server: &Server, text: &str) {
    lose_everything(server).await;
    let outage = |_| server.bot.spoil("TransactWriteItems", TableFault::Throttled, 3);
    assert!(restore_with(server, text, &outage).await.is_err());
}

/// The lines of an export but its first, its last, and the redraw that each restore adds.
pub fn rows(export: &str) -> Vec<&str> {
    let is_row = |line: &&str| line.starts_with(r#"{"row""#) && !line.contains("draw_live");
    export.lines().filter(is_row).collect()
}

async fn stored(data: &Data) -> Vec<std::collections::HashMap<String, AttributeValue>> {
    data.client().scan().table_name(TABLE).send().await.unwrap().items.unwrap()
}

async fn lose_everything(server: &Server) {
    for row in stored(&server.bot.data).await {
        let delete = server.bot.data.client().delete_item().table_name(TABLE);
        delete.key("pk", row["pk"].clone()).key("sk", row["sk"].clone()).send().await.unwrap();
    }
}

#[tokio::test]
async fn a_restore_into_an_empty_folder_exports_the_same_and_cannot_be_done_twice() {
    let (operator, (server, ..)) = (Operator::new().await, busy_server().await);
    let first = export(&server).await;
    fs::write(operator.path("league.jsonl"), first.replace('\n', "\r\n")).unwrap();
    let said = operator.runs(&["restore", "league.jsonl"]).await.success();
    assert!(said.contains("as it was at 2026-09-12 18:00 UTC: 2 games in "), "{said}");

    operator.runs(&["export", "league.jsonl"]).await.success();
    assert_eq!(rows(&fs::read_to_string(operator.path("league.jsonl")).unwrap()), rows(&first));
    let again = operator.runs(&["restore", "league.jsonl"]).await;
    assert!(again.complaint().contains("already has data"));
    assert_eq!(rows(&operator.runs(&["export"]).await.success()), rows(&first));

    fs::write(operator.path("results.csv"), "game,date").unwrap();
    assert!(operator.runs(&["export", "results.csv"]).await.complaint().contains("not an export"));
    assert_eq!(fs::read_to_string(operator.path("results.csv")).unwrap(), "game,date");
}

#[tokio::test]
async fn a_restored_server_carries_on_with_its_games_messages_and_pending_work() {
    let (server, players, running) = busy_server().await;
    let (gathering, stats) =
        (server.gathering_cards().remove(0), server.guild.add_channel("stats"));
    server.admin.member.command(stats, "leaderboard show", json!({})).await;
    let export = export(&server).await;
    lose_everything(&server).await;
    assert_eq!(restore(&server, &export).await.unwrap(), Restored::Done);

    server.bot.work().await;
    assert_eq!(server.guild.messages(stats).len(), 1);
    assert_eq!(server.report(&players[0], &running, &players[0]).await.text(), "Done!");
    assert!(server.leaderboard().await.text().contains("1066    2     2` Player 1"));
    assert_eq!(server.gathering_cards().iter().map(|c| c.id).collect::<Vec<_>>(), [gathering.id]);
    assert_eq!(server.start_with_draft(&players).await.number, 3);
    server.bot.wait(hours(3)).await;
    server.bot.sweep().await;
    assert!(gathering.reread().is_none());
}

#[tokio::test]
async fn an_export_has_no_token_and_no_other_server_and_knows_every_kind() {
    let (server, ..) = busy_server().await;
    let other = Server::on(server.bot.clone()).await;
    let export = export(&server).await;
    assert!(!export.contains(&other.gathering_channel.to_string()));
    let mut tokens = BTreeSet::new();
    for row in stored(&server.bot.data).await {
        let kind = row["pk"].as_s().unwrap().split_once('#').unwrap().1;
        assert!(store::backup::kinds().any(|known| known == kind), "{kind}");
        // The stand-in's tokens are the only words of this length.
        let words = row["data"].as_s().unwrap().split(|c: char| !c.is_ascii_alphanumeric());
        tokens.extend(words.filter(|word| word.len() > 200).map(str::to_owned));
    }
    assert!(tokens.len() > 1 && !tokens.iter().any(|token| export.contains(token)));
}

#[tokio::test]
async fn a_game_that_ends_during_an_export_is_in_it_whole() {
    let (server, players, running) = busy_server().await;
    server.bot.table_calls();
    let mut exporting = pin!(export(&server));
    let games_are_read = async {
        let is_of_games = |call: &harness::Call| call.request.to_string().contains("#game\"");
        while !server.bot.table_calls().iter().any(is_of_games) {
            tokio::task::yield_now().await;
        }
    };
    tokio::select! { _ = &mut exporting => panic!("too soon"), () = games_are_read => {} }
    server.report(&players[0], &running, &players[0]).await;
    assert_eq!(rows(&exporting.await), rows(&export(&server).await));
}

#[tokio::test]
async fn an_interrupted_restore_can_be_run_again_with_the_same_or_another_export() {
    let (server, players, running) = busy_server().await;
    let earlier = export(&server).await;
    server.report(&players[0], &running, &players[0]).await;
    let later = export(&server).await;
    for second in [&earlier, &later] {
        restore_halfway(&server, &earlier).await;
        assert!(stored(&server.bot.data).await.len() > 10);
        let half =
            backup::take(server.bot.host.league(), ServerId(server.guild.id()), &temp_dir()).await;
        assert!(half.err().unwrap().to_string().contains("only half restored"));
        assert_eq!(restore(&server, second).await.unwrap(), Restored::Done);
        assert_eq!(rows(&export(&server).await), rows(second));
    }
}

#[tokio::test]
async fn a_half_restored_server_cannot_be_set_up_so_the_restore_can_be_finished() {
    let (server, ..) = busy_server().await;
    let whole = export(&server).await;
    restore_halfway(&server, &whole).await;

    let answer = server.admin.member.command(server.gathering_channel, "guild setup", json!({}));
    assert!(answer.await.text().contains("run `civbot restore` again"));
    assert_eq!(server.guild.authorize().await, 204);
    server.bot.work().await;
    let txn = server.bot.host.league().begin(ServerId(server.guild.id()));
    let imported = league::import::make_room(&txn).await;
    assert!(matches!(imported, Err(league::Error::Refused(rules::Refusal::BeingRestored))));

    assert_eq!(restore(&server, &whole).await.unwrap(), Restored::Done);
    assert_eq!(rows(&export(&server).await), rows(&whole));
}

#[tokio::test]
async fn a_set_up_that_a_restore_overtakes_writes_nothing() {
    let (server, ..) = busy_server().await;
    let whole = export(&server).await;
    lose_everything(&server).await;
    let txn = server.bot.host.league().begin(ServerId(server.guild.id()));
    league::servers::set_up(&txn, None, None, rules::Language::English).await.unwrap();
    restore_halfway(&server, &whole).await;
    assert!(matches!(txn.commit().await, Err(store::Error::Conflict)));
}

/// With the functions' client, which tries each call only three times.
#[tokio::test]
async fn a_batch_that_is_throttled_whole_is_written_later() {
    let (server, ..) = busy_server().await;
    let whole = export(&server).await;
    lose_everything(&server).await;
    server.bot.spoil("BatchWriteItem", TableFault::Throttled, 15);
    assert_eq!(restore(&server, &whole).await.unwrap(), Restored::Done);
    assert_eq!(rows(&export(&server).await), rows(&whole));
}

#[tokio::test]
async fn a_league_of_many_pages_and_batches_comes_back_whole() {
    let operator = Operator::new().await;
    operator.imports_duels(210).await.success();
    let first = operator.runs(&["export", "--guild", "1"]).await.success();
    assert_eq!(first.matches(r#"{"row":{"kind":"game","#).count(), 210);
    fs::write(operator.path("league.jsonl"), &first).unwrap();
    operator.runs(&["restore", "league.jsonl", "--data", "new"]).await.success();
    let again = operator.runs(&["export", "--guild", "1", "--data", "new"]).await.success();
    assert!(rows(&first).len() > 500 && rows(&again) == rows(&first));
}

#[tokio::test]
async fn a_damaged_cut_off_or_newer_export_is_refused_before_anything_is_written() {
    let (operator, server) = (Operator::new().await, Server::new().await);
    let whole = export(&server).await;
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    let rewritten = |change: fn(&mut store::backup::Row)| {
        let (mut export, mut text) = (read(whole.as_bytes()).unwrap().0, Vec::new());
        let mut rows = Vec::from_iter(export.rows.read().unwrap().map(Result::unwrap));
        change(&mut rows[1]);
        export.rows = Rows::new_in(&temp_dir()).unwrap();
        rows.iter().for_each(|row| export.rows.push(row).unwrap());
        export.write(&mut text).unwrap().end().unwrap();
        String::from_utf8(text).unwrap()
    };
    for (text, cause) in [
        (String::new(), "it is empty"),
        ("game,date\n".to_owned(), "not a file from `civbot export`"),
        (lines[..3].concat(), "cut off after line 3"),
        (whole[..lines[0].len() + 20].to_owned(), "cut off in line 2"),
        ([&lines[..1], &lines[2..]].concat().concat(), "it is damaged"),
        (whole.replacen("\"row\"", "\"r", 1), "damaged in line 2"),
        (whole.replace("\"UTC\"", "\"CET\""), "checksum does not match"),
        (whole.repeat(2), "goes on after its end"),
        (whole.replacen("\"format\":1", "\"format\":2", 1), "upgrade CivBot"),
        (rewritten(|row| row.format = 99), "has format 99"),
        (rewritten(|row| row.kind = "trophy".to_owned()), "no such kind"),
        (rewritten(|row| row.data = Value::Null.to_string()), "is damaged"),
    ] {
        fs::write(operator.path("league.jsonl"), text).unwrap();
        let ended = operator.runs(&["restore", "league.jsonl"]).await;
        assert!(ended.complaint().contains(cause), "{cause}: {}", ended.errors);
        assert!(!operator.path("civbot-data").exists());
    }
    assert!((0..whole.len() - 1).all(|cut| read(&whole.as_bytes()[..cut]).is_err()));
}

#[tokio::test]
async fn saves_and_their_matching_are_carried_and_a_damaged_one_is_refused_first() {
    let (operator, server) = (Operator::new().await, Server::new().await);
    let players = server.crowd(2);
    let table = Table::on(&server, &players).await;
    let files = [table.save().await.file(), table.save().await.turn(21).file()];
    for file in files.iter().map(Vec::as_slice).chain([&b"Dear diary"[..]]) {
        table.send(&players[0], file).await;
    }
    server.report(&players[0], &table.game, &players[0]).await;
    let whole = export(&server).await;

    let id = server.guild.id();
    for (text, cause) in [
        (whole.replacen(r#""base64":"Q0lW"#, r#""base64":"Q0lX"#, 1), "checksum does not match"),
        (whole.replacen(r#""base64":"Q0lW"#, r#""base64":"?0lW"#, 1), "damaged in line"),
        (whole.replacen(&format!("summaries/{id}-"), "summaries/1-", 1), "damaged in line"),
        (whole.replacen("summaries/", "incoming/", 1), "damaged in line"),
    ] {
        fs::write(operator.path("league.jsonl"), text).unwrap();
        let ended = operator.runs(&["restore", "league.jsonl"]).await;
        assert!(ended.complaint().contains(cause), "{cause}: {}", ended.errors);
        assert!(!operator.path("civbot-data").exists());
    }

    fs::write(operator.path("league.jsonl"), &whole).unwrap();
    assert!(operator.runs(&["restore", "league.jsonl"]).await.success().contains(", and 2 saves."));
    let kept = fs::read_dir(operator.path("civbot-data/bucket/saves/saves")).unwrap();
    let kept: BTreeSet<_> = kept.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    assert!(kept == files.into());

    let again = operator.runs(&["export"]).await.success();
    let file_lines = |export: &str| -> Vec<String> {
        export.lines().filter(|line| line.starts_with(r#"{"file""#)).map(String::from).collect()
    };
    assert!(file_lines(&again).len() == 4 && file_lines(&again) == file_lines(&whole));
    assert_eq!(rows(&again), rows(&whole));
    assert!(again.contains(r#""by":"nation""#) && again.contains(r#""kind":"nickname""#));
}
