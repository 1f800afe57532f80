//! The files that `civbot` leaves: who can read them, and whether they are whole.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
};

use tokio::process::Command;

use super::program::{Operator, run};

const SERVE: &[&str] = &["serve", "--port", "0"];

fn open_to_others<'a>(operator: &Operator, names: &[&'a str]) -> Vec<&'a str> {
    let mode = |name| fs::metadata(operator.path(name)).unwrap().permissions().mode();
    names.iter().copied().filter(|name| mode(name) & 0o077 != 0).collect()
}

#[tokio::test]
async fn the_league_is_its_owners_alone_in_a_folder_that_was_there_and_in_an_export() {
    let operator = Operator::new().await;
    let allow_all = |name| fs::set_permissions(operator.path(name), Permissions::from_mode(0o777));
    fs::create_dir(operator.path("civbot-data")).unwrap();
    allow_all("civbot-data").unwrap();
    let files = [
        "civbot-data/civbot.db",
        "civbot-data/civbot.db-wal",
        "civbot-data/civbot.db-shm",
        "civbot-data/bucket",
        "civbot-data/backups",
    ];
    let serving = Operator::serves_by(&mut operator.civbot_after("umask 0", SERVE)).await;
    let (mut serving, _guild) = operator.starts_a_league_on(serving).await;
    assert_eq!(open_to_others(&operator, &files), [""; 0]);

    serving.process.kill().await.unwrap();
    files.into_iter().try_for_each(allow_all).unwrap();
    let _restarted = operator.serves().await;
    let is_closed = async || open_to_others(&operator, &files).is_empty();
    super::program::until("the files to be closed", is_closed).await;

    run(&mut operator.civbot_after("umask 0", &["export", "named.jsonl"])).await.success();
    run(&mut operator.civbot_after("umask 0 && exec >piped.jsonl", &["export"])).await.success();
    assert_eq!(open_to_others(&operator, &["named.jsonl", "piped.jsonl"]), [""; 0]);
}

#[tokio::test]
async fn once_serve_is_stopped_the_database_file_alone_holds_the_league() {
    for signal in ["INT", "TERM"] {
        let operator = Operator::new().await;
        let (mut serving, _guild) = operator.starts_a_league().await;
        let stop = format!("kill -{signal} {}", serving.process.id().unwrap());
        run(Command::new("/bin/sh").args(["-c", &stop])).await.success();
        assert!(serving.process.wait().await.unwrap().success(), "{signal}");

        assert!(!operator.path("civbot-data/civbot.db-wal").exists(), "{signal}");
        fs::create_dir(operator.path("copy")).unwrap();
        fs::copy(operator.path("civbot-data/civbot.db"), operator.path("copy/civbot.db")).unwrap();
        let export = operator.runs(&["export", "--data", "copy"]).await.success();
        assert!(export.contains(r#""kind":"panel""#), "{signal}");
    }
}

#[tokio::test]
async fn a_command_leaves_no_log_beside_the_database() {
    let operator = Operator::new().await;
    operator.imports_duels(1).await.success();
    assert!(!operator.path("civbot-data/civbot.db-wal").exists());
}
