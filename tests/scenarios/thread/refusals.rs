//! Files that are turned down or flagged, the limit on attempts, and a site that stays silent.

use futures::future::join_all;

use super::*;

/// Asks the game's page for leave to upload, which is what counts as an attempt.
async fn ask_on_site(browser: &harness::Browser) -> harness::Reply {
    browser.submit("/games/1/uploads", &[("name", NAME), ("length", "1000")]).await
}

#[tokio::test]
async fn an_unreadable_file_is_told_what_was_found_and_what_was_expected() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let save = table.save().await.file();
    let mut damaged = save.clone();
    let count = memchr::memmem::find(&save, b"Pangaea.lua").unwrap() + "Pangaea.lua".len();
    damaged[count..count + 4].copy_from_slice(&i32::MAX.to_le_bytes());
    for (file, found, expected) in [
        (&b""[..], "An empty file", "A .Civ5Save from"),
        (b"CIV5\x01\0\0\0\x12\0\0\x001.0.3.279 (403694)", "A replay", "A .Civ5Save from"),
        (b"CIV6\x01\0\0\0", "A save of another Civilization game", "A .Civ5Save from"),
        (b"PK\x03\x04\x14\0", "An archive", "The .Civ5Save itself"),
        (b"Dear diary", "A file that is not a save", "A .Civ5Save from"),
        (b"CIV5\x09\0\0\0", "A save in an unknown format", "A save from the current version"),
        (&save[..200], "A save that is cut off", "A whole save"),
        (&damaged, "A damaged save", "A whole save"),
    ] {
        let (found, expected) = (format!("Found\n{found}"), format!("Expected\n{expected}"));
        let card = table.send(&olha, file).await;
        assert_says(&card, &[REFUSED, "We could not read this file", &found, &expected]);
    }
    assert!(!table.has_save());
}

#[tokio::test]
async fn a_read_that_runs_out_of_time_says_so() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let answer = table.offer(&olha, &table.save().await.file()).await.message();
    server.bot.work().await;

    let mut hasty = server.bot.s3.reader.clone();
    hasty.time_limit = std::time::Duration::ZERO;
    let incoming = server.bot.s3_folder.path().join("bucket/saves/incoming");
    let file = incoming.read_dir().unwrap().next().unwrap().unwrap().file_name();
    hasty.arrived(&format!("incoming/{}", file.display())).await.unwrap();
    table.read().await;
    assert_says(&answer, &[REFUSED, "A file that takes over 10 s to read"]);
}

#[tokio::test]
async fn a_repeat_and_another_games_save_are_refused_and_a_small_difference_is_flagged() {
    let server = Server::new().await;
    let players = trio(&server);
    let (table, olha) = (Table::on(&server, &players).await, &players[0]);
    let (ours, others) = (table.nations().await, table.others().await);

    let foreign = table.send(olha, &save_of(&[ours[0], others[0], others[1]]).file()).await;
    let found = [ours[0], others[0], others[1]].map(english).join(", ");
    assert_says(&foreign, &[REFUSED, "another game", &format!("Found\n{found}\nExpected\n")]);
    assert_says(&foreign, &[&english(ours[1]), &english(ours[2])]);
    assert!(!table.has_save());

    let file = save_of(&[ours[0], ours[1], others[0]]).file();
    let differs = format!("Found\n{}\nExpected\n{}", english(others[0]), english(ours[2]));
    assert_says(&table.send(olha, &file).await, &[ACCEPTED, "nations are not in it", &differs]);
    assert_says(&table.send(&players[1], &file).await, &[REFUSED, "It is a repeat", "turn 20"]);
}

#[tokio::test]
async fn a_closed_game_refuses_a_save_until_a_moderator_detaches_its_own() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let (save, before) = (table.save().await, table.game.card());
    table.send(&olha, &save.clone().won_by(0, sample_save::Victory::Science).file()).await;
    table.drop_file(&olha, NAME, &save.clone().turn(21).file());
    server.report(&olha, &table.game, &olha).await;
    assert_says(&table.game.card(), &["Closed"]);
    assert!(table.game.card().button("Add save").is_none());

    table.poll().await;
    assert_says(&table.answers()[1], &[REFUSED, "This game is closed"]);
    let later = save.turn(22).file();
    assert_says(&table.send(&olha, &later).await, &[REFUSED, "This game is closed"]);
    assert!(olha.member.press(&before, "Add save").await.text().starts_with("This game is closed"));

    let detach = json!({ "number": 1, "reason": "Wrong file" });
    assert_told(
        olha.runs(server.general, "moderator detach", detach.clone()).await,
        NOT_A_MODERATOR,
    );
    let done = server.admin.runs(server.general, "moderator detach", detach.clone()).await;
    assert_told(done, "The save of turn 20 is detached from game 1.");
    assert_says(&table.game.card(), &["Finished", "Wrong file"]);
    assert!(!table.has_save() && table.game.card().button("Add save").is_some());
    let again = server.admin.runs(server.general, "moderator detach", detach).await;
    assert!(again.text().starts_with("The game has no such save"));

    table.drop_file(&olha, NAME, &later);
    table.poll().await;
    assert_says(&table.game.card(), &["Closed", "Save of turn 22"]);
}

#[tokio::test]
async fn a_game_that_is_scrapped_refuses_the_files_that_were_on_their_way() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let file = table.save().await.file();
    let answer = table.offer(&olha, &file).await.message();
    table.drop_file(&olha, NAME, &file);
    olha.fills_in(&table.game.card(), "Cancel game", "").await;
    table.read().await;
    table.poll().await;

    assert_says(&answer, &[REFUSED, "while the file was on its way"]);
    assert_says(&table.answers()[1], &[REFUSED, "This game is scrapped"]);
    assert_told(table.offer(&olha, &file).await, NOT_IN_PROGRESS);
    assert!(!table.has_save());
}

#[tokio::test]
async fn eleven_uploads_at_once_let_exactly_ten_through() {
    let server = Server::new().await;
    let (table, [olha, taras]) = Table::duel(&server).await;

    let answers = join_all((0..11).map(|_| table.offer(&olha, b"Dear diary"))).await;
    table.read().await;

    assert_eq!(answers.iter().filter(|answer| answer.text() == TOO_MANY).count(), 1);
    assert_eq!(table.answers().len(), 10);
    assert_told(olha.presses(&table.game.card(), "Add save").await, TOO_MANY);
    assert_says(&table.send(&taras, &table.save().await.file()).await, &[ACCEPTED]);
}

#[tokio::test]
async fn attempts_count_across_the_site_and_the_thread_for_24_hours() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let (browser, file) = (server.site().await.signed_in(&olha).await, table.save().await.file());
    for _ in 0..9 {
        assert_eq!(ask_on_site(&browser).await.status, 200);
    }
    assert_says(&table.send(&olha, b"Dear diary").await, &["We could not read this file"]);

    assert!(ask_on_site(&browser).await.body.contains("You have uploaded 10 saves to this game"));
    table.drop_file(&olha, NAME, &file);
    table.poll().await;
    assert_says(&table.answers()[1], &[REFUSED, TOO_MANY]);

    server.bot.wait(hours(24)).await;
    assert_says(&table.send(&olha, &file).await, &[ACCEPTED]);
}

#[tokio::test]
async fn after_60_seconds_the_bot_stops_waiting_and_a_late_reading_still_counts() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let answer = table.offer(&olha, &table.save().await.file()).await.message();

    server.bot.wait(seconds(59)).await;
    assert!(answer.reread().unwrap().is_loading());
    server.bot.wait(seconds(1)).await;
    assert_says(&answer, &["The site did not answer. Try again later."]);

    table.read().await;
    assert!(table.has_save());
}

#[tokio::test]
async fn only_a_moderator_gives_a_second_game_the_same_start_and_each_then_goes_its_own_way() {
    let server = Server::new().await;
    let (first, players @ [olha, _]) = &Table::duel(&server).await;
    let start = first.save().await;
    first.send(olha, &start.file()).await;
    let second = Table {
        game: server.start_without_draft(players).await,
        players: players.to_vec(),
        server: &server,
    };
    let taken = [REFUSED, "the match that was played as game 1"];
    assert_says(&second.send(olha, &start.file()).await, &taken);
    assert_says(&second.send(&server.admin, &start.file()).await, &[ACCEPTED]);

    let [ours, theirs] = [30, 40].map(|turn| start.clone().turn(turn).file());
    assert_says(&first.send(olha, &ours).await, &[ACCEPTED]);
    assert_says(&second.send(olha, &theirs).await, &[ACCEPTED]);
    assert_says(&second.send(olha, &ours).await, &taken);
}

#[tokio::test]
async fn take_back_is_for_the_sender_and_for_moderators() {
    let server = Server::new().await;
    let (table, [olha, taras]) = Table::duel(&server).await;
    let save = table.save().await;
    let [first, second] =
        [table.send(&olha, &save.file()).await, table.send(&olha, &save.turn(21).file()).await];
    assert!(taras.presses(&second, "Take back").await.text().starts_with("Only its sender"));
    olha.presses(&second, "Take back").await;
    assert_eq!(second.now().text(), "**Olha** has taken the save of turn 21 back.");
    assert_says(&table.game.card(), &["Save of turn 20"]);

    server.report(&olha, &table.game, &olha).await;
    assert!(olha.presses(&first, "Take back").await.text().starts_with("This game is closed"));
    server.admin.presses(&first, "Take back").await;
    assert_says(&table.game.card(), &["Finished", "The save of turn 20 was detached"]);
}

#[tokio::test]
async fn the_thread_of_a_game_that_closed_short_of_its_end_is_still_read() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    table.send(&olha, &table.save().await.file()).await;
    server.report(&olha, &table.game, &olha).await;
    assert!(table.game.card().button("Add save").is_some());
    for _ in 0..6 {
        table.poll().await;
    }
    table.drop_file(&olha, NAME, &table.save().await.turn(120).file());
    table.poll().await;
    assert_says(&table.game.card(), &["Closed", "Save of turn 120"]);
}
