//! `serve` on a small disk of its own, which fills up and is cleared.

use std::{env, fs, io, process::Command};

use serde_json::json;

use super::{
    doctor::assert_problem,
    program::{Operator, until},
};

const INSIDE: &str = "CIVBOT_TEST_HAS_OWN_MOUNTS";

/// Only in a namespace may anyone mount a disk, so the test runs itself again in one.
fn has_run_in_a_namespace() -> bool {
    if env::var_os(INSIDE).is_some() {
        return false;
    }
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount"]).env(INSIDE, "1");
        command
    };
    if !unshare()
        .args(["mount", "-t", "tmpfs", "none", "/tmp"])
        .status()
        .is_ok_and(|it| it.success())
    {
        assert!(env::var_os("CI").is_none(), "CI has to allow `unshare --map-root-user --mount`");
        eprintln!("skipped: this system lets no test mount a disk");
        return true;
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let ended = unshare().arg(env::current_exe().unwrap()).args(["--exact", &test]).output();
    let said = String::from_utf8(ended.unwrap().stdout).unwrap();
    assert!(said.contains("ok. 1 passed"), "{said}");
    true
}

#[tokio::test]
async fn everyone_is_told_that_the_disk_is_full_and_all_goes_on_once_there_is_room() {
    if has_run_in_a_namespace() {
        return;
    }
    let operator = Operator::new().await;
    let (data, ballast) = (operator.path("civbot-data"), operator.path("civbot-data/ballast"));
    fs::create_dir(&data).unwrap();
    let mount = ["-t", "tmpfs", "-o", "size=64m", "none"];
    assert!(Command::new("mount").args(mount).arg(&data).status().unwrap().success());
    let fill = || io::copy(&mut io::repeat(0), &mut fs::File::create(&ballast).unwrap());
    let (mut serving, guild) = operator.starts_a_league().await;
    let (admin, general) = (guild.add_admin("Admin"), guild.channel("general").unwrap());
    let show = async || admin.command(general, "leaderboard show", json!({})).await.text();

    let posting = format!("/channels/{general}/messages");
    let held = operator.discord.inject(standin::Fault::hold_after("POST", &posting));
    show().await;
    held.hit().await;
    assert_eq!(fill().unwrap_err().kind(), io::ErrorKind::StorageFull);
    held.release();
    // The database's log may have room for a few more presses.
    let log = async || admin.command(general, "guild log_channel", json!({})).await.text();
    until("a refusal", async || log().await.contains("disk is full")).await;
    let ended = operator.runs(&["doctor"]).await;
    assert_problem(&ended, "disk", "the disk of civbot-data is full");
    let ended = operator.runs(&["export", "civbot-data/league.jsonl"]).await;
    assert!(ended.complaint().contains("is nearly full"), "{}", ended.errors);

    fs::remove_file(&ballast).unwrap();
    assert!(!log().await.contains("disk is full"));
    let store = operator.data().await.store();
    let due = async || store.jobs_due(jiff::Timestamp::now()).await.unwrap();
    until("the jobs", async || due().await.is_empty()).await;
    assert_eq!(guild.messages(general).len(), 1);
    operator.runs(&["doctor"]).await.success();

    serving.process.kill().await.unwrap();
    fill().unwrap_err();
    let ended = operator.runs(&["serve", "--port", "0", "--data", "civbot-data/new"]).await;
    assert!(ended.complaint().contains("is full: free some space"), "{}", ended.errors);
    Command::new("umount").arg("--lazy").arg(&data).status().unwrap();
}
