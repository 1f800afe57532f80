//! `/game finish` and the "Finish game" form.

use serde_json::Value;

use super::support::*;

const FINISH: &str = "game finish";
const NATIONS_MISSING: &str = "All players must pick their nations before finishing!";
const VICTORIES: [&str; 6] =
    ["Domination", "Science", "Culture", "Diplomacy", "Time", "Concession"];

fn report(winner: &str, turns: i64, number: u32) -> Value {
    json!({ "winner": winner, "victory": "Culture", "turns": turns, "number": number })
}

#[tokio::test]
async fn a_finished_card_is_blue_with_winner_victory_turns_and_duration() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    server.bot.wait(minutes(125)).await;
    assert_told(server.report(olha, &game, taras).await, "Done!");

    let card = game.card();
    assert_eq!((card.title().as_str(), card.colour()), ("1 — Duel Patch 🏁 Finished", "blue"));
    card.shows("Winner\n@Taras Taras\nVictory\nScience\nTurns\n120\nDuration\n2 h 5 min");
    assert!(card.button("Rematch").is_some());
    assert!(card.button("Finish game").is_none() && card.button("Cancel game").is_none());
}

#[tokio::test]
async fn a_number_names_the_game_even_in_another_games_thread_and_a_moderator_needs_no_seat() {
    let server = Server::new().await;
    let players = duo(&server);
    let (first, second) =
        (server.ready_to_finish(&players).await, server.ready_to_finish(&players).await);
    assert_told(server.admin.runs(second.thread, FINISH, report("Olha", 1, 1)).await, "Done!");
    first.card().shows("Finished");
    second.card().shows("In progress");
}

#[tokio::test]
async fn refusals_for_a_missing_game_seat_or_state_disappear_after_20_seconds() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let (game, outsider) = (server.play(players).await, server.member("Marko"));
    let no_number = json!({ "winner": "Olha", "victory": "Time", "turns": 330 });
    for (person, options, words) in [
        (olha, no_number, "Game ID not found."),
        (olha, report("Olha", 90, 2), "Game ID not found."),
        (&outsider, report("Olha", 90, 1), "You are not in this lobby."),
        (olha, report("Taras", 90, 1), NOT_IN_PROGRESS),
    ] {
        let answer = person.runs(server.general, FINISH, options).await;
        let refusal = answer.message();
        assert_told(answer, words);
        assert_disappears_after(&server, &refusal, seconds(20)).await;
    }
    game.card().shows("Winner\n@Olha");
}

#[tokio::test]
async fn every_player_needs_a_nation_and_that_refusal_stays() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let menu = olha.presses(&game.card(), "Pick nation").await.message();
    olha.presses(&menu, &menu.labels()[0]).await;

    assert_told(olha.presses(&game.card(), "Finish game").await, NATIONS_MISSING);
    let answer = server.report(olha, &game, olha).await;
    server.bot.wait(hours(1)).await;
    assert!(!answer.message().is_gone());
    assert_told(answer, NATIONS_MISSING);
}

#[tokio::test]
async fn the_winner_holds_a_seat_but_need_not_be_on_the_server() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    assert_told(server.report(olha, &game, &server.member("Marko")).await, NO_SUCH_SEAT);

    server.guild.remove_member(taras.id());
    let offered =
        olha.member.autocomplete(game.thread, FINISH, "winner", json!({})).await.choices();
    assert_eq!(offered.len(), 2);
    let taras = offered.iter().find(|choice| choice.name.starts_with("Taras")).unwrap();
    let answer = olha.runs(game.thread, FINISH, report(taras.value.as_str().unwrap(), 330, 1));
    assert_told(answer.await, "Done!");
    game.card().shows("Taras\nVictory");
}

/// Discord sends a suggestion's words instead of its value once the player has edited the field.
#[tokio::test]
async fn a_suggested_winner_is_understood_by_the_words_of_the_suggestion() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let typing = json!({ "winner": "tar" });
    let offered = olha.member.autocomplete(game.thread, FINISH, "winner", typing).await.choices();
    assert_told(olha.runs(game.thread, FINISH, report(&offered[0].name, 90, 1)).await, "Done!");
    assert_slot_shows(&game, taras, "🏆");
}

#[tokio::test]
async fn turns_are_1_to_330() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let too_many = olha.runs(game.thread, FINISH, report("Olha", 331, 1)).await;
    assert_told(too_many, "Turns must be a whole number from 1 to 330.");
    for turns in [0, 1501] {
        assert_not_sent(olha.member.command(game.thread, FINISH, report("Olha", turns, 1)).await);
    }
    for turns in ["0", "331", "-5", "12.5", "many"] {
        let form = olha.presses(&game.card(), "Finish game").await.modal();
        let fields = [("Winner", "Olha"), ("Victory", "Time"), ("Turns", turns)];
        let answer = olha.submits(&form, &fields).await;
        assert_told(answer, "Turns must be a whole number from 1 to 330.");
    }
    game.card().shows("In progress");
}

#[tokio::test]
async fn the_form_has_the_fields_of_the_command_and_only_the_first_report_counts() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let hers = olha.presses(&game.card(), "Finish game").await.modal();
    let his = taras.presses(&game.card(), "Finish game").await.modal();
    let choices = |field| hers.options(field).into_iter().map(|o| o.label).collect::<Vec<_>>();
    assert_eq!(hers.labels(), ["Winner", "Victory", "Turns"]);
    assert_eq!(sorted(choices("Winner")), ["Olha", "Taras"]);
    assert_eq!(choices("Victory"), VICTORIES);

    let won_by = |winner| [("Winner", winner), ("Victory", "Concession"), ("Turns", " 330")];
    assert_told(olha.submits(&hers, &won_by("Olha")).await, "Done!");
    assert_told(taras.submits(&his, &won_by("Taras")).await, NOT_IN_PROGRESS);
    game.card().shows("Winner\n@Olha Olha\nVictory\nConcession\nTurns\n330");
}

#[tokio::test]
async fn the_command_takes_each_of_the_six_victories_and_no_other() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let by = |victory, winner| json!({ "winner": winner, "victory": victory, "turns": 90 });
    assert_not_sent(olha.member.command(game.thread, FINISH, by("Religion", "Olha")).await);
    // Only the winner is wrong in these, so that one game serves for all six.
    for victory in VICTORIES {
        assert_told(olha.runs(game.thread, FINISH, by(victory, "Marko")).await, NO_SUCH_SEAT);
    }
    olha.runs(game.thread, FINISH, by("Diplomacy", "Olha")).await;
    game.card().shows("Victory\nDiplomacy\n");
}

#[tokio::test]
async fn a_name_that_two_players_share_names_no_winner() {
    let server = Server::new().await;
    let players @ [olha, namesake] = &duo(&server);
    namesake.member.set_nick("olha");
    let game = server.ready_to_finish(players).await;
    assert_told(olha.runs(game.thread, FINISH, report("Olha", 90, 1)).await, NO_SUCH_SEAT);
    let mention = format!("<@{}>", namesake.id());
    assert_told(olha.runs(game.thread, FINISH, report(&mention, 90, 1)).await, "Done!");
    assert!(game.card().raw["embeds"][0]["fields"][0]["value"].to_string().contains(&mention));
}
