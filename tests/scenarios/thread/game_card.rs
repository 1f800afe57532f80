//! What the game card, the finish form and the thread make of a save.

use sample_save::Victory;

use super::*;

fn chosen(form: &standin::Modal, field: &str) -> Vec<String> {
    form.options(field).into_iter().filter(|it| it.default).map(|it| it.label).collect()
}

#[tokio::test]
async fn a_won_save_fills_in_the_finish_form_and_is_shown_only_once_the_game_has_ended() {
    let server = Server::new().await;
    let (table, [olha, taras]) = Table::duel(&server).await;
    table.send(&olha, &table.save().await.won_by(1, Victory::Culture).file()).await;
    for message in server.guild.messages(table.game.thread) {
        let text = message.text();
        assert!(!["Culture", "Winner", "🏆"].iter().any(|secret| text.contains(secret)), "{text}");
    }
    assert!(table.recaps().is_empty());

    let form = olha.presses(&table.game.card(), "Finish game").await.modal();
    assert_eq!([chosen(&form, "Winner"), chosen(&form, "Victory")], [["Taras"], ["Culture"]]);
    assert_eq!(form.value("Turns"), Some("20"));
    assert_eq!(olha.submits(&form, &[]).await.text(), "Done!");
    assert_says(&table.game.card(), &["Closed", "Verified by save", "Winner\n@Taras"]);

    taras.runs(table.game.thread, "game refresh", json!({})).await;
    let [chart] = &table.recaps()[..] else { panic!("{:?}", table.recaps()) };
    let nations = table.nations().await;
    let rows = [
        format!("{} · **Olha**", english(nations[0])),
        format!("{} · **Taras**", english(nations[1])),
    ];
    assert_says(chart, &["Scores on turn 20", &rows[0], &rows[1]]);
}

#[tokio::test]
async fn a_save_with_no_winner_fills_in_only_turns_that_the_form_would_take() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    for (turn, filled) in [(330, Some("330")), (331, None)] {
        let late = table.save().await.start_turn(320).turn(turn);
        table.send(&olha, &late.file()).await;
        let form = olha.presses(&table.game.card(), "Finish game").await.modal();
        assert_eq!(form.value("Turns"), filled);
        assert!(chosen(&form, "Winner").is_empty() && chosen(&form, "Victory").is_empty());
    }
}

#[tokio::test]
async fn a_contradiction_and_an_unmatched_player_are_on_the_card() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let nations = [table.nations().await[0], table.others().await[0]];
    table.send(&olha, &save_of(&nations).won_by(0, Victory::Culture).file()).await;
    server.report(&olha, &table.game, &olha).await;

    let (card, page) = (table.game.card(), format!("on the site: 1]({SITE}/games/1)"));
    let contradiction = ["The save contradicts", "the victory is Culture"];
    assert_says(&card, &["Finished", &page, contradiction[0], contradiction[1]]);
    assert!(card.button("Add save").is_some() && !card.text().contains("Verified"));
    let said = server.guild.messages(table.game.thread).into_iter();
    assert_eq!(said.filter(|it| it.text().contains(contradiction[1])).count(), 2);
}

#[tokio::test]
async fn a_chart_that_is_overtaken_by_a_reopening_or_a_detachment_is_not_posted() {
    let server = Server::new().await;
    let (table, [olha, _]) = Table::duel(&server).await;
    let (bot, store, admin) = (&server.bot, server.bot.data.store(), &server.admin);
    table.send(&olha, &table.save().await.file()).await;
    let finish_with_a_late_chart = async || {
        quick::finish(&server, 1, &olha).await;
        let mut held = 0;
        for ticket in store.jobs_due(bot.now()).await.unwrap() {
            let job = store.job(&ticket.job).await.unwrap().unwrap().job.unwrap();
            if let store::Job::PostRecap { .. } = job {
                store.postpone_job(&ticket.job, bot.now() + seconds(30)).await.unwrap();
                held += 1;
            }
        }
        assert_eq!(held, 1);
        bot.work().await;
    };

    finish_with_a_late_chart().await;
    let reopen = json!({ "number": 1, "reason": "Too soon" });
    let preview = admin.runs(server.general, "moderator reopen", reopen).await.message();
    admin.presses(&preview, "Confirm").await;
    bot.wait(seconds(30)).await;
    assert_says(&table.game.card(), &["In progress"]);

    finish_with_a_late_chart().await;
    admin.runs(server.general, "moderator detach", json!({ "number": 1 })).await;
    bot.wait(seconds(30)).await;
    assert!(table.recaps().is_empty());
}
