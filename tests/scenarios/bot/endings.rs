//! Telling a game's players how it ended, and for how long they can contest that.

use super::support::*;
use crate::ledger::confirmed;

fn is_archived(server: &Server, game: &Game) -> bool {
    server.guild.threads().iter().any(|thread| thread.id == game.thread && thread.archived)
}

#[tokio::test]
async fn a_finish_a_scrap_and_a_correction_mention_everyone_who_may_contest_them() {
    let server = Server::new().await;
    let (players @ [olha, taras], marko) = (&duo(&server), &server.member("Marko"));
    let until = time_in(&server, hours(48), 'f');
    let contest = format!("If that is wrong, press “Contest” on the game card by {until}.");

    let game = server.ready_to_finish(players).await;
    substitute(&server, &game, taras, marko).await;
    server.report(olha, &game, marko).await;
    let finish = last_in(&server, game.thread);
    finish.shows("Game 1 is finished. Winner: **Marko**, Science, turn 120. Reported by **Olha**.");
    finish.shows(&contest);
    assert_pings(&finish, &[olha, taras, marko]);
    confirmed(&server, "moderator void", json!({ "number": 1, "reason": "Desync" })).await;
    assert_pings(&last_in(&server, game.thread), &[olha, taras, marko]);

    let game = server.start_with_draft(players).await;
    taras.fills_in(&game.card(), "Cancel game", "@everyone *lag*").await;
    let scrap = last_in(&server, game.thread);
    scrap.shows(&format!(
        "Game 2 is scrapped by **Taras**.\nReason: \\@everyone \\*lag\\*\n{contest}"
    ));
    assert_pings(&scrap, &[olha, taras]);
}

#[tokio::test]
async fn contest_leaves_the_card_after_48_hours_and_the_thread_stays_archived() {
    let server = Server::new().await;
    let game = server.play(&duo(&server)).await;
    server.bot.wait(hours(1)).await;
    confirmed(&server, "moderator result", json!({ "number": 1, "turns": 99, "reason": "Typo" }))
        .await;
    almost(&server, hours(48)).await;
    server.bot.sweep().await;
    assert!(game.card().button("Contest").is_some() && is_archived(&server, &game));
    server.bot.wait(seconds(1)).await;
    assert!(game.card().button("Contest").is_none() && is_archived(&server, &game));
}

#[tokio::test]
async fn a_finished_card_says_that_its_numbers_are_slots() {
    let server = Server::new().await;
    let game = server.play(&trio(&server)).await;
    for (slot, text) in (1..).zip(slots(&game)) {
        assert!(text.starts_with(&format!("Slot {slot} · ")), "{text}");
    }
}

#[tokio::test]
async fn the_cards_of_old_games_follow_the_ratings_and_their_threads_stay_archived() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let (finished, running) = (server.play(players).await, server.start_with_draft(players).await);
    server.bot.wait(hours(72)).await;
    let newest = server.play(players).await;
    assert_slot_shows(&running, olha, "+26 for a win");
    assert_slot_shows(&running, taras, "+38 for a win");

    server.bot.wait(hours(72)).await;
    confirmed(
        &server,
        "moderator result",
        json!({ "number": 1, "winner": "Taras", "reason": "Misclick" }),
    )
    .await;
    assert_slot_shows(&newest, olha, "980 → 1018");
    assert_slot_shows(&running, olha, "+33 for a win");
    assert_slot_shows(&running, taras, "+33 for a win");
    assert_eq!(
        [&finished, &running, &newest].map(|game| is_archived(&server, game)),
        [false, true, true]
    );
}
