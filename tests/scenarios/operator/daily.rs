//! The backups that `serve` makes by itself.

use std::fs;

use civbot::backup::daily;
use harness::{Server, hours};
use ids::ServerId;
use jiff::Timestamp;

use super::{
    doctor::{assert_problem, on},
    program::{Operator, until},
};

#[tokio::test]
async fn each_server_gets_one_a_day_and_the_last_seven_are_kept() {
    let server = Server::new().await;
    let other = Server::on(server.bot.clone()).await;
    let (bot, data) = (&server.bot, tempfile::tempdir().unwrap());
    let folder = daily::folder_in(data.path());
    let name = |server: &Server, time: &str| format!("{}-{time}Z.jsonl", server.guild.id());
    let strangers = ["notes.txt".to_owned(), name(&server, "2031-01-01T0000")];
    fs::create_dir(&folder).unwrap();
    for name in strangers.iter().chain([&"killed.jsonl.a1b2c3.partial".to_owned()]) {
        fs::write(folder.join(name), "").unwrap();
    }
    for _ in 0..18 {
        daily::catch_up(bot.host.league(), &bot.s3.bucket(), data.path()).await.unwrap();
        bot.clock.move_to(bot.now() + hours(12));
    }

    let week = |server| (14..=20).map(move |day| name(server, &format!("2026-09-{day}T1800")));
    let mut wanted = Vec::from_iter(week(&server).chain(week(&other)).chain(strangers));
    let found = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    let mut found = Vec::from_iter(found.map(|name| name.into_string().unwrap()));
    wanted.sort();
    found.sort();
    assert_eq!(found, wanted);
}

#[tokio::test]
async fn serve_makes_one_that_can_be_restored_and_doctor_tells_its_age() {
    let operator = Operator::new().await;
    let (mut serving, guild) = operator.starts_a_league().await;
    serving.process.kill().await.unwrap();
    let _restarted = operator.serves().await;
    let data = operator.path("civbot-data");
    let backups = || daily::of(&data, ServerId(guild.id()), Timestamp::now()).unwrap();
    until("the backup", async || !backups().is_empty()).await;
    let (at, file) = backups().remove(0);

    let ended = operator.runs(&["doctor"]).await;
    let line = on(&ended, "backups");
    assert!(line.starts_with("ok") && line.contains("the newest is 0 hours old"), "{line}");
    operator.runs(&["restore", file.to_str().unwrap(), "--data", "new"]).await.success();

    let old = format!("{}-{}Z.jsonl", guild.id(), (at - hours(49)).strftime("%FT%H%M"));
    fs::rename(&file, file.with_file_name(old)).unwrap();
    assert_problem(&operator.runs(&["doctor"]).await, "backups", "the newest is 49 hours old");
}
