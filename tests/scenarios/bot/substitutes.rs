//! `/game substitute`, and who pays or gains on a seat that changed hands.

use super::support::*;

const SEATED: &str = "That player already has a seat in this game. Choose someone who has none.";

#[tokio::test]
async fn the_newcomer_accepts_and_takes_over_the_slot_with_its_nation() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let (game, marko) = (server.ready_to_finish(players).await, server.member("Marko"));
    let (place, nation) = (place_of(&game, olha), offers(&game, olha).await.remove(0));
    assert!(propose(olha, &game, olha, &marko).await.is_private());
    let question = last_in(&server, game.thread);
    assert_pings(&question, &[&marko]);
    for other in [olha, taras, &server.admin] {
        assert_told(other.presses(&question, "Accept").await, NOT_ALLOWED);
    }

    marko.presses(&question, "Accept").await;
    assert_eq!(place_of(&game, &marko), place);
    assert_slot_shows(&game, &marko, &format!("Substitute for @Olha Olha\n**{nation}**"));
    assert!(server.guild.threads()[0].members.contains(&marko.id()));
    server.panel().shows("Marko");
    assert_told(server.report(olha, &game, taras).await, "You are not in this lobby.");
    assert_told(server.report(&marko, &game, olha).await, NO_SUCH_SEAT);
}

#[tokio::test]
async fn only_the_outgoing_player_or_a_moderator_proposes_even_for_one_who_left_the_server() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let (game, marko) = (server.start_with_draft(players).await, server.member("Marko"));
    for other in [taras, &marko] {
        assert_told(propose(other, &game, olha, &marko).await, NOT_ALLOWED);
    }
    server.guild.remove_member(olha.id());
    propose(&server.admin, &game, olha, &marko).await;
    marko.presses(&last_in(&server, game.thread), "Accept").await;
    assert_slot_shows(&game, &marko, "Substitute for");
}

#[tokio::test]
async fn the_newcomer_is_a_person_who_is_neither_seated_nor_suspended() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let (game, marko) = (server.start_with_draft(players).await, server.member("Marko"));
    assert_told(propose(olha, &game, olha, taras).await, SEATED);
    assert_told(propose(olha, &game, olha, olha).await, SEATED);
    let bot = json!({ "out": "Olha", "in": server.bot.discord.application_id() });
    let answer = olha.runs(game.thread, "game substitute", bot).await;
    assert_told(answer, "Choose a member, not a bot.");

    propose(olha, &game, olha, &marko).await;
    suspend(&server, &marko, 1).await;
    let suspended = format!(
        "That player is suspended until {}. Choose someone else.",
        time_in(&server, hours(24), 'f')
    );
    assert_told(marko.presses(&last_in(&server, game.thread), "Accept").await, &suspended);
    assert_told(propose(taras, &game, taras, &marko).await, &suspended);
    game.card().does_not_show("Marko");
}

#[tokio::test]
async fn a_declined_or_unanswered_offer_changes_nothing() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let (game, marko) = (server.start_with_draft(players).await, server.member("Marko"));
    propose(olha, &game, olha, &marko).await;
    let declined = marko.presses(&last_in(&server, game.thread), "Decline").await;
    assert_eq!(declined.text(), "@Marko declined to take over from @Olha.");

    propose(olha, &game, olha, &marko).await;
    let question = last_in(&server, game.thread);
    assert_disappears_after(&server, &question, minutes(15)).await;
    assert_told(
        marko.presses(&question, "Accept").await,
        "This offer has ended. Ask the other player to make it again.",
    );
    game.card().does_not_show("Marko");
}

#[tokio::test]
async fn of_several_who_were_asked_the_first_to_accept_gets_the_seat() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let [marko, petro] = server.members(["Marko", "Petro"]);
    propose(olha, &game, olha, &petro).await;
    let to_petro = last_in(&server, game.thread);
    substitute(&server, &game, olha, &marko).await;

    assert!(to_petro.is_gone());
    assert_told(
        petro.presses(&to_petro, "Accept").await,
        "This offer has ended. Ask the other player to make it again.",
    );
    game.card().does_not_show("Petro");
}

#[tokio::test]
async fn a_loss_is_charged_to_whoever_started_the_seat() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    seed_record(&server, olha, 1200, 0, 1).await;
    let game = server.ready_to_finish(players).await;
    let [marko, petro] = server.members(["Marko", "Petro"]);
    substitute(&server, &game, olha, &marko).await;
    substitute(&server, &game, &marko, &petro).await;
    server.report(taras, &game, taras).await;

    assert_slot_shows(&game, &petro, "Petro\nSubstitute for @Olha Olha · 1200 → 1174 (-26)");
    assert_slot_shows(&game, taras, "1000 → 1046 (+46)");
    let board = server.leaderboard().await;
    board.does_not_show("Marko");
    board.does_not_show("Petro");
}

#[tokio::test]
async fn a_win_goes_to_the_substitute() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    let (game, marko) = (server.ready_to_finish(players).await, server.member("Marko"));
    seed_record(&server, &marko, 1200, 0, 1).await;
    substitute(&server, &game, olha, &marko).await;
    server.report(&marko, &game, &marko).await;

    assert_slot_shows(&game, &marko, "1200 → 1230 (+30)\nSubstitute for @Olha Olha\n");
    server.leaderboard().await.does_not_show("Olha");
}

#[tokio::test]
async fn a_replaced_player_may_return_to_their_own_seat_but_to_no_other() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let (game, marko) = (server.start_with_draft(players).await, server.member("Marko"));
    let before = slots(&game);
    substitute(&server, &game, olha, &marko).await;
    assert_told(propose(taras, &game, taras, olha).await, SEATED);

    substitute(&server, &game, &marko, olha).await;
    assert_eq!(slots(&game), before);
}
