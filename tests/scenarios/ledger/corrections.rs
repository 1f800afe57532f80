//! `/moderator result`, `void` and `reopen`, and a substitution after the finish.

use harness::{TableFault, quick};

use super::*;

/// Olha wins game 1 and Taras game 2.
async fn two_games(server: &Server) -> ([Person; 3], [Game; 2]) {
    let players = trio(server);
    let games = [server.play(&players).await, server.play(&led_by(&players, 1)).await];
    (players, games)
}

const AS_PLAYED: [&str; 3] = ["965 0 2 Iryna", "1017 1 2 Olha", "1018 1 2 Taras"];

#[tokio::test]
async fn a_corrected_result_shows_who_would_move_and_then_rerates_the_later_games() {
    let server = Server::new().await;
    let log = server.guild.add_channel("log");
    server.admin.runs(log, "guild log_channel", json!({ "channel": log })).await;
    let ([_, taras, iryna], [first, second]) = two_games(&server).await;
    assert_slot_shows(&second, &taras, "980 → 1018 (+38)");

    let preview = ask(&server, &server.admin, "moderator result", won_by(&iryna, 1)).await;
    assert!(preview.is_private());
    preview.shows("Result: **Olha**, Science, turn 120 → **Iryna**, Culture, turn 200");
    preview.shows("`1017 →  965  -52` Olha\n` 965 → 1017  +52` Iryna");
    preview.shows("This re-rates 1 other game.");
    preview.does_not_show("Taras");
    assert_eq!(table(&server).await, AS_PLAYED, "a preview changes nothing");

    server.admin.presses(&preview, "Confirm").await;
    assert_eq!(preview.now().text(), "Game 1 is corrected, and the ratings are up to date.");
    assert_eq!(table(&server).await, ["1017 1 2 Iryna", "965 0 2 Olha", "1018 1 2 Taras"]);
    assert_slot_shows(&first, &iryna, "1000 → 1040 (+40)");
    assert_slot_shows(&second, &iryna, "1040 → 1017 (-23)");
    for trail in [first.card(), last_in(&server, first.thread), last_in(&server, log)] {
        for part in ["Admin", "**Olha**, Science, turn 120 → **Iryna**", "Reason: Misclick"] {
            trail.shows(part);
        }
    }
}

#[tokio::test]
async fn a_void_game_counts_for_nothing_and_a_player_with_no_other_game_leaves_the_table() {
    let server = Server::new().await;
    let [olha, taras, iryna] = trio(&server);
    let first = server.play(&[server.member("Ivan"), olha.clone(), taras.clone()]).await;
    server.play(&[olha, taras, iryna]).await;

    let preview = ask(&server, &server.admin, "moderator void", because(1)).await;
    preview.shows("Void game 1?\nIf you confirm:");
    preview.shows("`1040 →    —     ` Ivan");
    server.admin.presses(&preview, "Confirm").await;

    assert_eq!(table(&server).await, ["980 0 1 Iryna", "1040 1 1 Olha", "980 0 1 Taras"]);
    assert_eq!(first.card().colour(), "grey");
    first.card().shows("The result is void. It was: **Ivan**");
    first.card().does_not_show("1000 →");
}

#[tokio::test]
async fn a_reopened_game_keeps_its_place_in_the_order_even_after_a_void() {
    let server = Server::new().await;
    let ([olha, taras, _], [first, second]) = two_games(&server).await;
    confirmed(&server, "moderator void", because(1)).await;
    confirmed(&server, "moderator reopen", because(1)).await;
    assert_eq!(first.card().colour(), "green");
    assert_slot_shows(&second, &taras, "1000 → 1040 (+40)");

    server.bot.wait(hours(5)).await;
    assert_eq!(server.report(&olha, &first, &olha).await.text(), "Done!");

    assert_eq!(table(&server).await, AS_PLAYED);
    assert_slot_shows(&first, &olha, "1000 → 1040 (+40)");
    assert_slot_shows(&second, &taras, "980 → 1018 (+38)");
}

#[tokio::test]
async fn a_scrapped_game_is_reopened_with_its_nation_buttons_and_finishes_as_the_newest() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    let game = server.start_without_draft(players).await;
    olha.fills_in(&game.card(), "Cancel game", "").await;
    assert!(server.messages_with(game.thread, "assign").is_empty());

    let preview = ask(&server, &server.admin, "moderator reopen", because(1)).await;
    preview.shows("Nobody's rating changes.");
    server.admin.presses(&preview, "Confirm").await;

    assert_eq!(server.messages_with(game.thread, "assign").len(), 3);
    server.panel().shows("⚔️ **1**");
    for (player, nation) in players.iter().zip(["Rome", "Spain", "Zulu"]) {
        let seat = json!({ "player": player.name(), "nation": nation });
        server.admin.runs(game.thread, "game nation", seat).await;
    }
    server.report(olha, &game, olha).await;
    assert_slot_shows(&game, olha, "1000 → 1040 (+40)");
}

#[tokio::test]
async fn a_late_substitute_gets_a_win_and_leaves_a_loss_with_whoever_started() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let game = server.play(players).await;
    let [ivan, petro] = server.members(["Ivan", "Petro"]);
    assert_told(propose(olha, &game, olha, &ivan).await, NOT_IN_PROGRESS);

    for (out, newcomer) in [(olha, &ivan), (taras, &petro)] {
        let preview = propose(&server.admin, &game, out, newcomer).await.message();
        server.admin.presses(&preview, "Confirm").await;
    }

    assert_eq!(table(&server).await, ["980 0 1 Iryna", "1040 1 1 Ivan", "980 0 1 Taras"]);
    game.card().shows("Substitution: **Taras** → **Petro**");
}

#[tokio::test]
async fn what_cannot_be_corrected_is_refused_with_its_cause() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    server.play(players).await;
    server.start_with_draft(players).await;
    let same =
        json!({ "number": 1, "winner": "Olha", "victory": "Science", "turns": 120, "reason": "x" });
    for (command, options, cause) in [
        ("result", same, "That is already this game's result."),
        ("result", won_by(&server.admin, 1), NO_SUCH_SEAT),
        ("result", won_by(olha, 2), "This game has no result."),
        ("void", because(2), "This game has no result."),
        (
            "reopen",
            because(2),
            "This game is still in progress. Finish or cancel it from its card.",
        ),
        ("void", because(3), "Game ID not found."),
        ("void", json!({ "number": 1, "reason": "\u{a0}" }), "Give a reason."),
        (
            "uphold",
            json!({ "number": 1 }),
            "This game has no open contest. `/moderator queue` lists those that have one.",
        ),
        ("merge", json!({ "placeholder": "Olha", "member": olha.id() }), "No imported name"),
    ] {
        let command = format!("moderator {command}");
        ask(&server, &server.admin, &command, options.clone()).await.shows(cause);
        assert_told(olha.runs(server.general, &command, options).await, NOT_A_MODERATOR);
    }
}

#[tokio::test]
async fn a_preview_that_is_cancelled_old_overtaken_or_no_longer_a_moderators_changes_nothing() {
    let server = Server::new().await;
    let ([.., iryna], _) = two_games(&server).await;
    let (judge, role) = moderator(&server).await;
    let preview = async |by| ask(&server, by, "moderator void", because(1)).await;

    let cancelled = preview(&judge).await;
    judge.presses(&cancelled, "Cancel").await;
    assert_eq!(cancelled.now().text(), "Nothing was changed.");
    assert!(judge.member.press(&cancelled, "Confirm").await.failure.is_none());

    let old = preview(&judge).await;
    server.bot.wait(minutes(10)).await;
    assert_eq!(judge.member.press(&old, "Confirm").await.text(), EXPIRED);

    let demoted = preview(&judge).await;
    judge.member.take_role(role);
    assert_told(judge.presses(&demoted, "Confirm").await, NOT_A_MODERATOR);
    assert_eq!(table(&server).await, AS_PLAYED);

    let overtaken = preview(&server.admin).await;
    confirmed(&server, "moderator result", won_by(&iryna, 1)).await;
    let answer = server.admin.presses(&overtaken, "Confirm").await;
    assert!(answer.text().starts_with("Someone has changed this since you asked."));
    assert_eq!(table(&server).await[0], "1017 1 2 Iryna");
}

#[tokio::test]
async fn a_double_click_and_a_lost_reply_make_one_correction_and_one_audit_entry() {
    let server = Server::new().await;
    let ([.., iryna], [first, _]) = two_games(&server).await;
    let preview = ask(&server, &server.admin, "moderator result", won_by(&iryna, 1)).await;
    let before = server.guild.messages(first.thread).len();
    for _ in 0..2 {
        assert!(server.admin.member.press(&preview, "Confirm").await.failure.is_none());
    }
    server.bot.spoil("TransactWriteItems", TableFault::LostReply, 6);
    server.bot.wait(minutes(1)).await;

    preview.shows("Game 1 is corrected");
    assert_eq!(server.guild.messages(first.thread).len(), before + 1);
    assert_eq!(table(&server).await[0], "1017 1 2 Iryna");
}

#[tokio::test]
async fn rerated_cards_are_redrawn_a_few_at_a_time_and_deleted_threads_stay_deleted() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    let mut games = Vec::new();
    for _ in 0..8 {
        let number = quick::begin(&server, players).await;
        quick::finish(&server, number, olha).await;
        server.bot.wait(minutes(20)).await;
        games.push(server.newest_game());
    }
    server.guild.delete_channel(games.remove(1).thread);
    server.bot.wait(hours(30)).await;
    let before: Vec<_> = games.iter().map(|game| slot_of(game, olha)).collect();
    let redrawn = || games.iter().zip(&before).filter(|(g, was)| slot_of(g, olha) != **was).count();

    confirmed(&server, "moderator void", because(1)).await;
    assert_eq!(redrawn(), 1 + 5);
    server.bot.wait(seconds(10)).await;
    assert_eq!(redrawn(), 7);
    assert_eq!(server.guild.threads().len(), 7);
}

#[tokio::test]
async fn stars_in_open_gatherings_and_rank_roles_follow_a_correction() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let (picker, prince) = (server.configure("Rank roles").await, server.guild.add_role("Prince"));
    server.admin.selects(&picker, &[2]).await;
    server.admin.selects_in(&picker, "Rank roles", &[prince]).await;
    server.play(players).await;
    let card = server.open(taras, "FFA", "Patch").await;
    card.does_not_show("⭐⭐");

    confirmed(&server, "moderator result", won_by(taras, 1)).await;

    card.shows("⭐⭐");
    assert_eq!((olha.member.roles(), taras.member.roles()), (vec![], vec![prince]));
}
