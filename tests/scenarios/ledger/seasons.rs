//! `/season start`.

use super::*;

const START: &str = "season start";

#[tokio::test]
async fn a_new_season_posts_the_final_table_and_takes_the_games_that_finish_in_it() {
    let server = Server::new().await;
    let players @ [_, taras, _] = &trio(&server);
    server.play(players).await;
    let running = server.ready_to_finish(players).await;
    let board = server.leaderboard().await;

    let question = ask(&server, &server.admin, START, json!({ "name": "Winter *26*" })).await;
    question.shows(r"This ends **Season 1**, posts its final table and starts **Winter \*26\***");
    assert_eq!(rows(&board).len(), 3, "nothing happens before it is confirmed");
    server.admin.presses(&question, "Confirm").await;

    let last = last_in(&server, server.general);
    assert_eq!(last.title(), "🏁 Final table: Season 1");
    assert_eq!(rows(&last), ["980 0 1 Iryna", "1040 1 1 Olha", "980 0 1 Taras"]);
    assert_eq!(rows(&board), [""; 0]);
    assert_slot_shows(&running, taras, "+40 for a win");
    server.report(taras, &running, taras).await;
    assert_eq!(table(&server).await, ["980 0 1 Iryna", "980 0 1 Olha", "1040 1 1 Taras"]);
}

#[tokio::test]
async fn only_an_admin_starts_a_season_under_a_new_name_and_two_questions_start_one() {
    let server = Server::new().await;
    let (judge, _) = moderator(&server).await;
    ask(&server, &judge, START, json!({ "name": "Winter" })).await.shows("Only an admin");

    let other = ask(&server, &server.admin, START, json!({ "name": "Spring" })).await;
    confirmed(&server, START, json!({ "name": "Winter" })).await.shows("**Winter** has started");
    assert!(
        server.admin.presses(&other, "Confirm").await.text().starts_with("Someone has changed")
    );
    let taken = ask(&server, &server.admin, START, json!({ "name": " WINTER " })).await;
    taken.shows("A season already has this name. Choose another.");
    assert_eq!(
        server
            .guild
            .messages(server.history_channel)
            .iter()
            .filter(|m| m.title().contains("Final"))
            .count(),
        1
    );
}

#[tokio::test]
async fn a_seasons_number_is_taken_however_it_is_written() {
    let server = Server::new().await;
    confirmed(&server, START, json!({ "name": "Season 2" })).await.shows("has started");
    for name in ["Season 1", "1", "сезон 1", "2", "S2"] {
        let taken = ask(&server, &server.admin, START, json!({ "name": name })).await;
        taken.shows("A season already has this name.");
    }
}

#[tokio::test]
async fn a_past_season_is_corrected_only_by_an_admin_and_leaves_the_current_one_alone() {
    let server = Server::new().await;
    let players @ [_, taras, _] = &trio(&server);
    let (judge, _) = moderator(&server).await;
    let old = server.play(players).await;
    let in_time = ask(&server, &judge, "moderator void", because(1)).await;
    confirmed(&server, START, json!({ "name": "Winter" })).await;
    server.play(players).await;

    let past = "Only an admin can change a past season. Ask one to run this command.";
    assert_told(judge.presses(&in_time, "Confirm").await, past);
    ask(&server, &judge, "moderator result", won_by(taras, 1)).await.shows(past);
    confirmed(&server, "moderator result", won_by(taras, 1)).await;

    assert_slot_shows(&old, taras, "1000 → 1040 (+40)");
    assert_eq!(table(&server).await, ["980 0 1 Iryna", "1040 1 1 Olha", "980 0 1 Taras"]);
}

#[tokio::test]
async fn a_new_season_takes_back_the_rank_roles() {
    let server = Server::new().await;
    let players @ [olha, ..] = &trio(&server);
    let (picker, prince) = (server.configure("Rank roles").await, server.guild.add_role("Prince"));
    server.admin.selects(&picker, &[2]).await;
    server.admin.selects_in(&picker, "Rank roles", &[prince]).await;
    server.play(players).await;
    assert_eq!(olha.member.roles(), [prince]);

    confirmed(&server, START, json!({ "name": "Winter" })).await;
    assert_eq!(olha.member.roles(), [0; 0]);
}
