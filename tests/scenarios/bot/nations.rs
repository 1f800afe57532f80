//! "Pick nation", "Nation Assignment" and `/game nation`.

use standin::Answer;

use super::support::*;

fn pages(server: &Server, game: &Game) -> Vec<Message> {
    server.messages_with(game.thread, "assign")
}

/// The picker for a nation of the first page.
async fn picker(server: &Server, game: &Game, by: &Person, nation: &str) -> Message {
    by.presses(&pages(server, game)[0], nation).await.message()
}

async fn assign(server: &Server, game: &Game, by: &Person, nation: &str, to: &str) {
    by.selects(&picker(server, game, by, nation).await, &[to]).await;
}

async fn record(by: &Person, game: &Game, player: &str, nation: &str) -> Answer {
    by.runs(game.thread, "game nation", json!({ "player": player, "nation": nation })).await
}

#[tokio::test]
async fn a_player_privately_picks_one_of_their_three_offers_and_may_change_it() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_with_draft(players).await;
    for nation in offers(&game, olha).await {
        let menu = olha.presses(&game.card(), "Pick nation").await.message();
        assert!(menu.is_private());
        olha.presses(&menu, &nation).await;
        assert!(slot_of(&game, olha).ends_with(&format!("Olha\n**{nation}**")));
    }
    assert_told(server.admin.presses(&game.card(), "Pick nation").await, NOT_ALLOWED);
}

#[tokio::test]
async fn without_a_draft_the_unbanned_nations_come_in_messages_of_20_buttons() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let sizes = |game| pages(&server, game).iter().map(|p| p.labels().len()).collect::<Vec<_>>();
    let unbanned = server.start_without_draft(players).await;
    assert_eq!(sizes(&unbanned), [20, 20, 3]);

    let (card, banned) = (server.gather(players).await, ["America", "Japan", "Zulu"]);
    for nation in banned {
        olha.bans(&card, nation).await;
    }
    olha.presses(&card, "Skip Draft & Start").await;
    let game = server.newest_game();
    assert_eq!(sizes(&game), [20, 20]);
    for page in pages(&server, &game) {
        assert!(page.title().starts_with("Nation Assignment"));
        assert!(banned.iter().all(|nation| page.button(nation).is_none()));
    }
}

#[tokio::test]
async fn a_nation_button_privately_lists_the_seats_even_of_those_who_left_the_server() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let game = server.start_without_draft(players).await;
    server.guild.remove_member(taras.id());
    let outsider = server.member("Marko").presses(&pages(&server, &game)[0], "China").await;
    assert_told(outsider, NOT_ALLOWED);

    let picker = picker(&server, &game, olha, "China").await;
    assert!(picker.is_private());
    assert_eq!(sorted(picker.choices()), ["Iryna", "Olha", "Taras"]);
    olha.selects(&picker, &["Taras"]).await;
    game.card().shows("Taras · +40 for a win\n**China**");
}

#[tokio::test]
async fn in_ffa_a_nation_moves_to_its_new_seat_but_in_a_duel_both_may_play_it() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    for (size, olhas) in [(3, "*no nation yet*"), (2, "**China**")] {
        let game = server.start_without_draft(&players[..size]).await;
        assign(&server, &game, olha, "China", "Olha").await;
        assign(&server, &game, &server.admin, "China", "Taras").await;
        assert_slot_shows(&game, taras, "**China**");
        assert_slot_shows(&game, olha, olhas);
    }
}

#[tokio::test]
async fn the_player_picker_works_for_60_seconds() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_without_draft(players).await;
    let in_time = picker(&server, &game, olha, "China").await;
    let too_late = picker(&server, &game, olha, "Aztec").await;
    almost(&server, seconds(60)).await;
    olha.selects(&in_time, &["Olha"]).await;
    server.bot.wait(seconds(1)).await;
    assert_eq!(olha.member.select(&too_late, &["Olha"]).await.text(), EXPIRED);
    assert_slot_shows(&game, olha, "**China**");
}

#[tokio::test]
async fn a_moderator_records_any_nation_that_is_not_banned() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let card = server.gather(players).await;
    olha.bans(&card, "China").await;
    olha.presses(&card, "Start with Draft").await;
    let (game, admin) = (server.newest_game(), &server.admin);

    let not_hers = offers(&game, taras).await.remove(0);
    assert_told(record(olha, &game, "Olha", &not_hers).await, NOT_A_MODERATOR);
    record(admin, &game, "Olha", &not_hers).await;
    assert_told(
        record(admin, &game, "Olha", "China").await,
        "That nation is banned in this game. Choose another.",
    );
    assert_told(record(admin, &game, "Olha", "Atlantis").await, "Choose a nation from the list.");
    assert_told(record(admin, &game, "Marko", &not_hers).await, NO_SUCH_SEAT);
    assert_slot_shows(&game, olha, &format!("**{not_hers}**"));
}

#[tokio::test]
async fn unbanned_nations_are_suggested_from_their_names_in_any_of_the_three_languages() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let card = server.gather(players).await;
    olha.bans(&card, "Polynesia").await;
    olha.presses(&card, "Skip Draft & Start").await;
    let game = server.newest_game();

    for typed in ["pol", "Польщ", "польш"] {
        let typing = json!({ "nation": typed });
        let answer = server.admin.member.autocomplete(game.thread, "game nation", "nation", typing);
        let names: Vec<_> = answer.await.choices().into_iter().map(|choice| choice.name).collect();
        assert_eq!(names, ["Poland"], "for {typed}");
    }
    record(&server.admin, &game, "Olha", "польща").await;
    assert_slot_shows(&game, olha, "**Poland**");
}

#[tokio::test]
async fn nations_do_not_change_once_the_game_has_ended() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let menu = olha.presses(&game.card(), "Pick nation").await.message();
    server.report(olha, &game, olha).await;
    assert_told(olha.presses(&menu, &menu.labels()[1]).await, NOT_IN_PROGRESS);
    assert_told(record(&server.admin, &game, "Olha", "Rome").await, NOT_IN_PROGRESS);
}
