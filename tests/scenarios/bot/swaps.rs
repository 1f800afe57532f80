//! "Swap slot".

use super::support::*;

async fn picker(game: &Game, by: &Person) -> Message {
    by.presses(&game.card(), "Swap slot").await.message()
}

/// Returns the question in the thread.
async fn ask(server: &Server, game: &Game, by: &Person, with: &Person) -> Message {
    by.selects(&picker(game, by).await, &[with.name()]).await;
    last_in(server, game.thread)
}

#[tokio::test]
async fn when_the_asked_player_accepts_offers_and_nation_stay_with_the_slot() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let card = server.gather(players).await;
    olha.bans(&card, "China").await;
    olha.presses(&card, "Start with Draft").await;
    let game = server.newest_game();
    let (hers, his) = (offers(&game, olha).await, offers(&game, taras).await);
    olha.presses(&olha.presses(&game.card(), "Pick nation").await.message(), &hers[0]).await;
    let opened_before = olha.presses(&game.card(), "Pick nation").await.message();
    let places = || players.each_ref().map(|player| place_of(&game, player));
    let [first, second, third] = places();

    assert_eq!(sorted(picker(&game, olha).await.choices()), ["Iryna", "Taras"]);
    let question = ask(&server, &game, olha, taras).await;
    assert_pings(&question, &[taras]);
    for other in [olha, iryna, &server.admin] {
        assert_told(other.presses(&question, "Accept").await, NOT_ALLOWED);
    }
    assert_eq!(places(), [first, second, third]);

    taras.presses(&question, "Accept").await;
    assert_eq!(places(), [second, first, third]);
    assert_eq!(offers(&game, olha).await, his);
    assert_slot_shows(&game, taras, &format!("**{}**", hers[0]));
    assert_slot_shows(&game, olha, "Bans: ||China||");
    olha.presses(&opened_before, &hers[1]).await.message().shows("not among your offers");
}

#[tokio::test]
async fn a_declined_swap_changes_nothing_and_cannot_be_accepted_afterwards() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let (before, question) = (slots(&game), ask(&server, &game, olha, taras).await);
    taras.presses(&question, "Decline").await;
    question.shows("@Taras declined to swap slots with @Olha.");
    assert!(question.labels().is_empty());

    assert_told(
        taras.member.press(&question, "Accept").await,
        "This offer has ended. Ask the other player to make it again.",
    );
    server.bot.work().await;
    assert_eq!(slots(&game), before);
}

#[tokio::test]
async fn a_swap_must_be_answered_within_3_minutes() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna, petro] =
        &server.members(["Olha", "Taras", "Iryna", "Petro"]);
    let game = server.start_with_draft(players).await;
    let in_time = ask(&server, &game, olha, taras).await;
    let too_late = ask(&server, &game, petro, iryna).await;
    almost(&server, minutes(3)).await;
    taras.presses(&in_time, "Accept").await;
    let swapped = slots(&game);
    assert!(!too_late.is_gone());

    server.bot.wait(seconds(1)).await;
    in_time.shows("@Olha and @Taras have swapped slots.");
    assert!(too_late.is_gone());
    assert_told(
        iryna.presses(&too_late, "Accept").await,
        "This offer has ended. Ask the other player to make it again.",
    );
    assert_eq!(slots(&game), swapped);
}

#[tokio::test]
async fn two_players_who_ask_each_other_swap_once() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let wanted = place_of(&game, taras);
    let to_taras = ask(&server, &game, olha, taras).await;
    assert_eq!(ask(&server, &game, taras, olha).await.id, to_taras.id);
    taras.presses(&to_taras, "Accept").await;
    assert_told(
        taras.member.press(&to_taras, "Accept").await,
        "This offer has ended. Ask the other player to make it again.",
    );
    assert_eq!(place_of(&game, olha), wanted);
}

#[tokio::test]
async fn a_moderator_swaps_two_players_directly_and_a_player_cannot() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let game = server.start_with_draft(players).await;
    let (his, hers) = (place_of(&game, taras), place_of(&game, iryna));

    let menu = picker(&game, olha).await;
    let action = menu.raw["components"][0]["components"][0]["custom_id"].as_str().unwrap();
    let pair = [taras, iryna].map(|player| player.id().to_string());
    assert_told(olha.member.forge_select(&menu, action, &[&pair[0], &pair[1]]).await, NOT_ALLOWED);

    server.admin.selects(&picker(&game, &server.admin).await, &["Taras", "Iryna"]).await;
    assert_eq!((place_of(&game, taras), place_of(&game, iryna)), (hers, his));
    assert_eq!(server.guild.messages(game.thread).len(), 1, "nobody was asked");
}

#[tokio::test]
async fn an_open_question_goes_when_the_game_ends() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.ready_to_finish(players).await;
    let question = ask(&server, &game, olha, taras).await;
    server.report(olha, &game, olha).await;
    let finished = slots(&game);

    assert!(question.is_gone());
    assert_told(
        taras.presses(&question, "Accept").await,
        "This offer has ended. Ask the other player to make it again.",
    );
    assert_eq!(slots(&game), finished);
}

#[tokio::test]
async fn the_swap_picker_stops_working_after_60_seconds() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let (in_time, late) = (picker(&game, olha).await, picker(&game, taras).await);
    almost(&server, seconds(60)).await;
    assert!(olha.selects(&in_time, &[taras.name()]).await.text().contains("has been asked"));
    server.bot.wait(seconds(1)).await;
    assert_eq!(taras.member.select(&late, &[olha.name()]).await.text(), EXPIRED);
}
