//! Promise 6: a server can never read or change another's data, whatever ids a request carries.

use harness::{Server, hours, minutes};
use serde_json::json;

use super::seated;

#[tokio::test]
async fn another_servers_buttons_and_numbers_reach_nothing() {
    let home = Server::new().await;
    let players = home.crowd(3);
    let game = home.ready_to_finish(&players).await;
    let card = home.gather(&players).await;
    let abroad = Server::on(home.bot.clone()).await;
    home.bot.wait(minutes(20)).await;
    let before = (card.reread().unwrap().text(), game.card().text());
    home.bot.table_calls();

    // The same person, who does have a seat at home, and an admin of the other server.
    for presser in [abroad.guild.admit(&players[0].member), abroad.admin.member.clone()] {
        let menu = presser.press(&abroad.panel(), "Info").await.message();
        for (message, refusal) in
            [(&card, "This game has ended"), (&game.card(), "Game ID not found.")]
        {
            for button in message.buttons().concat() {
                let answer = presser.forge_press(&menu, &button.custom_id.unwrap()).await;
                assert!(answer.text().starts_with(refusal), "{}: {}", button.label, answer.text());
            }
        }
        let result = json!({ "winner": players[0].id().to_string(), "victory": "Time", "turns": 9, "number": 1 });
        assert_eq!(
            presser.command(abroad.general, "game finish", result).await.text(),
            "Game ID not found."
        );
        let typing = json!({ "winner": "", "number": 1 });
        assert!(
            presser
                .autocomplete(abroad.general, "game finish", "winner", typing)
                .await
                .choices()
                .is_empty()
        );
    }
    let touched: String =
        home.bot.table_calls().iter().map(|call| call.request.to_string()).collect();
    assert!(touched.contains(&format!("{}#", abroad.guild.id())));
    assert!(!touched.contains(&format!("{}#", home.guild.id())));

    home.bot.wait(minutes(1)).await;
    assert_eq!((card.reread().unwrap().text(), game.card().text()), before);
    assert_eq!(seated(&card), 3);
}

#[tokio::test]
async fn each_server_has_its_own_numbers_and_ratings() {
    let home = Server::new().await;
    let players = home.crowd(3);
    home.play(&players).await;
    let abroad = Server::on(home.bot.clone()).await;
    abroad.guild.admit(&players[0].member);

    assert!(abroad.leaderboard().await.text().contains("No finished FFA games"));
    assert!(abroad.panel().text().contains("No games yet."));
    assert_eq!(abroad.start_with_draft(&abroad.crowd(2)).await.number, 1);
}

#[tokio::test]
async fn two_servers_timers_for_the_same_moment_both_ring() {
    let home = Server::new().await;
    let abroad = Server::on(home.bot.clone()).await;
    let boards = [home.leaderboard().await, abroad.leaderboard().await];
    let armed = home.bot.host.one_shots.pending().await.unwrap();
    assert!(matches!(&armed[..], [a, b] if a.at == b.at), "{armed:?}");
    for server in [&home, &abroad] {
        server.play(&server.crowd(3)).await;
    }
    home.bot.wait(hours(1)).await;
    for board in boards {
        assert!(board.reread().unwrap().text().contains("1040"));
    }
}
