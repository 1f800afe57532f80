//! The form, the two commands, and who may use them where.

use harness::shared_file;

use super::*;

#[tokio::test]
async fn add_save_opens_a_form_whose_file_is_accepted_in_public() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let file = olha.member.upload(NAME, &table.save().await.file()).to_string();

    let answer = olha.fills_in(&table.game.card(), "Add save", &file).await.message();
    assert!(answer.reread().unwrap().is_loading() && !answer.is_private());
    table.read().await;

    assert_says(&answer, &[ACCEPTED, "turn-20.Civ5Save from **Olha**, for game 1", "turn 20"]);
    assert_says(&table.game.card(), &["In progress", "Save of turn 20"]);
}

#[tokio::test]
async fn game_save_takes_a_number_outside_the_thread_and_a_redelivery_counts_once() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let file = olha.member.upload(NAME, &table.save().await.file());
    let lost = olha.runs(server.general, "game save", json!({ "file": file })).await;
    assert_told(lost, "Game ID not found.");

    let answer = olha.runs(server.general, "game save", json!({ "file": file, "number": 1 })).await;
    assert_eq!(answer.redeliver().await.0, 200);
    table.read().await;

    assert_says(&answer.message(), &[ACCEPTED]);
    assert!(table.has_save() && table.answers().is_empty());
}

#[tokio::test]
async fn the_message_command_needs_no_intent_and_picks_the_save_among_the_files() {
    let server = Server::new().await;
    let (table, [olha, taras]) = Table::duel(&server).await;
    server.bot.discord.set_message_content(false);
    let files = [("score.png", b"a picture".to_vec()), (NAME, table.save().await.file())];
    let files = files.map(|(name, bytes)| taras.member.upload(name, &bytes));
    let said = taras.member.say_with(table.game.thread, "Here", &files).unwrap();
    table.poll().await;
    assert!(table.answers().is_empty());

    let answer = olha.member.message_command(ATTACH, said.id).await;
    table.read().await;
    assert_says(&answer.message(), &[ACCEPTED, "turn-20.Civ5Save from **Olha**"]);

    let chat = taras.member.say(table.game.thread, "gg").unwrap();
    let empty = olha.member.message_command(ATTACH, chat.id).await;
    assert_told(empty, "That message has no file. Choose one with a .Civ5Save.");
}

#[tokio::test]
async fn only_the_games_players_and_moderators_add_a_save() {
    let server = Server::new().await;
    let (table, _) = Table::duel(&server).await;
    let (outsider, file) = (server.member("Mira"), table.save().await.file());
    assert_told(outsider.presses(&table.game.card(), "Add save").await, NOT_ALLOWED);
    assert_told(table.offer(&outsider, &file).await, NOT_ALLOWED);
    assert!(!table.has_save());

    assert_says(&table.send(&server.admin, &file).await, &[ACCEPTED]);
}

#[tokio::test]
async fn a_server_with_no_site_says_so_and_is_not_polled() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    quick::begin(&server, players).await;
    server.bot.work().await;
    let table = Table { server: &server, game: server.newest_game(), players: players.to_vec() };
    let file = table.save().await.file();

    assert!(table.game.card().button("Add save").is_none());
    assert_told(
        table.offer(olha, &file).await,
        "Saves are read by the site, and this server has none.",
    );
    assert_not_sent(
        olha.member.message_command(ATTACH, table.drop_file(olha, NAME, &file).id).await,
    );
    table.poll().await;
    assert!(server.bot.discord.requests().iter().all(|it| !it.path.ends_with("/threads/active")));
}

#[tokio::test]
async fn public_saves_go_through_by_each_way_and_give_a_recap() {
    let Some(folder) = shared_file("saves") else { return };
    let file = |name: &str| std::fs::read(folder.join(format!("{name}.Civ5Save"))).unwrap();
    let server = Server::new().await;
    give_site(&server).await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_without_draft(players).await;
    let table = Table { server: &server, game, players: players.to_vec() };

    assert_says(&table.send(olha, &file("bnw-hotseat-t27")).await, &[ACCEPTED, "turn 27"]);
    assert_says(&table.send(olha, &file("old-1.0.1.135")).await, &[REFUSED, "too old"]);
    let early = olha.member.upload(NAME, &file("bnw-hotseat-t1")).to_string();
    let early = olha.fills_in(&table.game.card(), "Add save", &early).await;
    table.drop_file(olha, "AutoSave_0041.Civ5Save", &file("bnw-hotseat-t41-eliminated"));
    table.read().await;
    table.poll().await;

    assert_says(&early.message(), &[ACCEPTED, "It is of turn 1. The game keeps the save"]);
    assert_says(&table.game.card(), &["Save of turn 41", "players to match on the site"]);
    olha.fills_in(&table.game.card(), "Cancel game", "").await;
    assert_says(
        &table.recaps()[0],
        &["Scores on turn 41", "**Byzantium** takes the capital of **Aztec**"],
    );
}
