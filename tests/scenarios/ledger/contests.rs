//! "Contest", `/moderator uphold` and `/moderator queue`.

use super::*;

async fn queue(server: &Server) -> String {
    ask(server, &server.admin, "moderator queue", json!({})).await.text()
}

#[tokio::test]
async fn a_contest_calls_the_moderator_roles_and_waits_in_the_queue_until_it_is_upheld() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let (judge, role) = moderator(&server).await;
    server.guild.set_mentionable(role, true);
    let game = server.play(players).await;
    assert_told(judge.presses(&game.card(), "Contest").await, NOT_ALLOWED);

    taras.fills_in(&game.card(), "Contest", "@everyone I *won*").await;

    let call = last_in(&server, game.thread);
    assert_eq!((call.pinged.roles.clone(), call.pinged.everyone), (vec![role], false));
    call.shows(r"Contested by **Taras**: \@everyone I \*won\*");
    game.card().shows("Contested by **Taras**");
    assert!(queue(&server).await.contains("Open contests"));
    let again = "You have already contested this ending. Write anything more in the game's thread.";
    assert_told(taras.presses(&game.card(), "Contest").await, again);
    olha.fills_in(&game.card(), "Contest", "The turns are wrong").await;
    assert_eq!(last_in(&server, game.thread).pinged.roles, [role]);
    game.card().shows("Contested by **Olha**");
    let listed = queue(&server).await;
    assert!(listed.contains("Taras: ") && listed.contains("Olha: The turns are wrong"), "{listed}");

    let upheld = judge.runs(server.general, "moderator uphold", json!({ "number": 1 })).await;
    assert_told(upheld, "Game 1 stands as it ended.");
    game.card().does_not_show("Contested by");
    game.card().shows("the ending stands");
    assert!(!queue(&server).await.contains("Open contests"));
    assert_told(taras.presses(&game.card(), "Contest").await, again);
    iryna.fills_in(&game.card(), "Contest", "So did I").await;
    game.card().shows("Contested by **Iryna**");
    game.card().does_not_show("the ending stands");
}

#[tokio::test]
async fn a_scrap_can_be_contested_for_48_hours_and_a_correction_settles_it() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let [first, second] =
        [server.start_with_draft(players).await, server.start_with_draft(players).await];
    for game in [&first, &second] {
        olha.fills_in(&game.card(), "Cancel game", "").await;
    }
    almost(&server, hours(48)).await;
    taras.fills_in(&first.card(), "Contest", "I was winning").await;
    let stale = second.card();
    server.bot.wait(seconds(1)).await;
    let late = taras.member.press(&stale, "Contest").await;
    assert_told(
        late,
        "A game can be contested only in the 48 hours after it ends. Write to a moderator, who can still correct it.",
    );

    confirmed(&server, "moderator reopen", because(1)).await;
    assert!(!queue(&server).await.contains("Open contests"));
}

#[tokio::test]
async fn the_queue_lists_suspensions_that_hold_and_games_unfinished_after_48_hours() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    suspend(&server, olha, 1).await;
    suspend(&server, taras, 3).await;
    almost(&server, hours(48)).await;
    assert!(!queue(&server).await.contains("Unfinished"));

    server.bot.wait(seconds(1)).await;
    let queue = queue(&server).await;
    assert!(
        queue.contains(&format!("[**1**]({})", link_to_channel(&server, game.thread))),
        "{queue}"
    );
    let is_listed = |player: &Person| queue.contains(&format!("@{} until", player.name()));
    assert_eq!((is_listed(olha), is_listed(taras)), (false, true));
    assert_told(olha.runs(server.general, "moderator queue", json!({})).await, NOT_A_MODERATOR);
}
