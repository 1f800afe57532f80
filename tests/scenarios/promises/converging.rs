//! Promise 4: once things are quiet, every message shows the stored state.

use std::time::Duration;

use harness::{Options, Server, TableFault, minutes, seconds};
use standin::Fault;

use super::seated;

#[tokio::test(flavor = "multi_thread")]
async fn an_answer_that_lands_late_is_drawn_over() {
    let server = Server::new().await;
    let [olha, taras, iryna] = server.members(["Olha", "Taras", "Iryna"]);
    let card = server.open(&olha, "FFA", "Patch").await;
    let late = server.bot.discord.inject(Fault::hold_answer());
    let overtake = async {
        late.hit().await;
        iryna.presses(&card, "Join | Leave").await;
        late.release();
    };
    tokio::join!(taras.member.press(&card, "Join | Leave"), overtake);
    assert_eq!(seated(&card), 2, "the older card has overwritten the newer");

    server.bot.wait(seconds(10)).await;
    assert_eq!(seated(&card), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_deferral_is_filled_in_however_slowly_discord_said_that_it_had_none() {
    let server = Server::new().await;
    let (olha, bot) = (server.member("Olha"), &server.bot);
    let late = bot.discord.inject(Fault::hold_answer());
    let slow = bot.discord.inject(Fault::hold_after("PATCH", "@original"));
    let edit_too_early = async {
        late.hit().await;
        bot.work().await;
    };
    let delay = async {
        slow.hit().await;
        late.release();
        bot.clock.move_to(bot.now() + seconds(20));
        slow.release();
    };
    let asked = olha.member.command(server.general, "stats show", serde_json::json!({}));
    let (answer, (), ()) = tokio::join!(asked, edit_too_early, delay);

    bot.wait(minutes(1)).await;
    assert!(!answer.message().reread().unwrap().is_loading());
}

#[tokio::test]
async fn a_press_whose_answer_is_lost_shows_on_the_card_ten_seconds_later() {
    let server = Server::new().await;
    let [olha, taras] = server.members(["Olha", "Taras"]);
    let card = server.open(&olha, "FFA", "Patch").await;
    server.bot.discord.inject(Fault::lose_answer());
    assert!(taras.member.press(&card, "Join | Leave").await.failure.is_some());
    assert_eq!(seated(&card), 1);

    server.bot.wait(seconds(10)).await;
    assert_eq!(seated(&card), 2);
}

#[tokio::test]
async fn presses_close_together_share_one_settling_redraw() {
    let server = Server::new().await;
    server.gather(&server.crowd(4)).await;
    let before = server.bot.discord.requests().len();
    server.bot.wait(seconds(30)).await;
    let edits = server.bot.discord.requests().split_off(before);
    assert_eq!(edits.iter().map(|request| request.method.as_str()).collect::<Vec<_>>(), ["PATCH"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_edit_is_followed_by_the_newer_state() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    let menu = olha.presses(&card, "Bans").await.message();
    olha.member.press(&menu, "Babylon").await;
    let slow = server.bot.discord.inject(Fault::hold_before("PATCH", "/channels/"));
    let store = server.bot.data.store();
    let first = store.jobs_due(server.bot.now()).await.unwrap().remove(0);
    let overtake = async {
        slow.hit().await;
        olha.member.press(&menu, "Egypt").await;
        for second in
            store.jobs_due(server.bot.now()).await.unwrap().iter().filter(|t| **t != first)
        {
            server.bot.host.worker.work(second).await.unwrap();
        }
        assert!(card.reread().unwrap().text().contains("Babylon, Egypt"));
        slow.release();
    };
    tokio::join!(server.bot.host.worker.work(&first), overtake).0.unwrap();
    assert!(card.reread().unwrap().text().contains("Babylon, Egypt"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_that_times_out_is_drawn_over_though_another_run_has_finished_its_job() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    olha.member.press(&olha.presses(&card, "Bans").await.message(), "Babylon").await;
    let (bot, worker) = (&server.bot, &server.bot.host.worker);
    let slow = bot.discord.inject(Fault::hold_before("PATCH", "/channels/"));
    let ticket = bot.data.store().jobs_due(bot.now()).await.unwrap().remove(0);
    let second_run = async {
        slow.hit().await;
        worker.work(&ticket).await.unwrap();
    };
    tokio::join!(worker.work(&ticket), second_run).0.unwrap();

    bot.discord.take_requests();
    bot.wait(seconds(15)).await;
    assert!(bot.discord.requests().iter().any(|request| request.method == "PATCH"));
}

#[tokio::test]
async fn a_stale_edit_is_drawn_over_though_its_run_meets_a_limit_and_its_job_is_done() {
    let server = Server::new().await;
    let (bot, olha) = (&server.bot, server.member("Olha"));
    let card = server.open(&olha, "FFA", "Patch").await;
    let menu = olha.presses(&card, "Bans").await.message();
    bot.wait(seconds(30)).await;
    olha.member.press(&menu, "Babylon").await;
    let slow = bot.discord.inject(Fault::hold_before("PATCH", "/channels/"));
    let first = bot.data.store().jobs_due(bot.now()).await.unwrap().remove(0);
    let overtake = async {
        slow.hit().await;
        olha.member.press(&menu, "Egypt").await;
        for again in bot.data.store().jobs_due(bot.now()).await.unwrap() {
            bot.host.worker.work(&again).await.unwrap();
        }
        bot.discord.inject(Fault::rate_limit("PATCH", "/channels/", Duration::from_secs(2)));
        bot.spoil("TransactWriteItems", TableFault::Conflict, 1);
        slow.release();
    };
    tokio::join!(bot.host.worker.work(&first), overtake).0.unwrap();
    assert!(!card.reread().unwrap().text().contains("Egypt"));

    bot.wait(seconds(15)).await;
    assert!(card.reread().unwrap().text().contains("Babylon, Egypt"));
}

#[tokio::test]
async fn a_notification_sent_while_its_card_is_being_replaced_leads_to_the_new_card() {
    for earlier in 0..=1 {
        let server = Server::new().await;
        let (bot, olha) = (&server.bot, server.member("Olha"));
        let options = serde_json::json!({ "channel": server.general, "cooldown_minutes": 3 });
        server.admin.runs(server.general, "guild notifications configure", options).await;
        let card = server.open(&olha, "FFA", "Patch").await;
        for _ in 0..earlier {
            olha.fills_in(&card, "Notify gathering", "").await;
        }
        bot.wait(minutes(4)).await;
        let menu = olha.presses(&card, "Bans").await.message();
        server.guild.delete_message(card.id);
        olha.member.press(&menu, "Babylon").await;

        // The old card is forgotten, a lease is taken, and the third commit stores the new card.
        bot.spoil("TransactWriteItems", TableFault::Slow(0), 2);
        bot.spoil("TransactWriteItems", TableFault::Held, 1);
        let due = || async { bot.data.store().jobs_due(bot.now()).await.unwrap() };
        let drawing = due().await.remove(0);
        let notify = bot.while_held(async {
            let new_card = &server.gathering_cards()[0];
            let form = olha.member.press(new_card, "Notify gathering").await.modal();
            olha.member.submit(&form, &[(form.labels()[0], "Come")]).await;
            for ticket in due().await.iter().filter(|it| it.job != drawing.job) {
                bot.host.worker.work(ticket).await.unwrap();
            }
            assert_eq!(server.guild.messages(server.general).len(), earlier + 1);
        });
        tokio::join!(bot.host.worker.work(&drawing), notify).0.unwrap();
        bot.wait(minutes(1)).await;

        let new_card = server.gathering_cards()[0].id.to_string();
        for notification in server.guild.messages(server.general) {
            let link = notification.raw["embeds"][0]["url"].to_string();
            assert!(link.contains(&new_card), "after {earlier} earlier: {link}");
        }
    }
}

#[tokio::test]
async fn errors_and_rate_limits_only_delay_a_start() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let card = server.gather(&players).await;
    let discord = &server.bot.discord;
    let faults = [
        discord.inject(Fault::error("POST", "/threads$", 500, 0).times(2)),
        discord.inject(Fault::rate_limit("POST", "/messages$", Duration::from_secs(7)).times(2)),
        discord.inject(Fault::not_json("POST", "/messages$", 429)),
        discord.inject(Fault::not_json("DELETE", "/channels/", 503)),
    ];
    players[0].presses(&card, "Skip Draft & Start").await;
    server.bot.wait(minutes(5)).await;

    assert_eq!(faults.map(|fault| fault.hits()), [2, 2, 1, 1]);
    assert!(card.reread().is_none());
    assert_eq!(server.guild.threads().len(), 1);
    assert_eq!(server.guild.messages(server.newest_game().thread).len(), 4);
    assert!(server.panel().text().contains(">>"));
}

#[tokio::test]
async fn more_cards_than_the_channels_rate_limit_all_arrive() {
    let server = Server::with(Options { rate_limits: true, ..Options::default() }).await;
    let crowd = server.crowd(12);
    for player in &crowd {
        let types = player.presses(&server.panel(), "Duel").await.message();
        player.presses(&types, "KEK").await;
    }
    assert!(server.gathering_cards().len() < 12);
    server.bot.wait(minutes(1)).await;
    let refused = server.bot.discord.requests().into_iter().filter(|it| it.status == 429);
    assert_eq!(refused.count(), 0, "Discord's headers warned of each limit");
    let cards = server.gathering_cards();
    assert_eq!(cards.iter().filter(|card| card.text().contains("🚦Gathering")).count(), 12);
    assert_eq!(cards.len(), 12);
}

#[tokio::test]
async fn a_reply_is_filled_in_once_discord_has_processed_the_first_answer() {
    let server = Server::new().await;
    server.bot.discord.inject(Fault::error("PATCH", "@original", 404, 10015).times(3));
    let card =
        server.admin.runs(server.general, "guild config", serde_json::json!({})).await.message();
    assert!(card.reread().unwrap().is_loading());
    server.bot.wait(seconds(5)).await;
    assert!(card.reread().unwrap().text().contains("CivBot settings"));

    let never = server.bot.discord.inject(Fault::error("PATCH", "@original", 404, 10015).times(99));
    server.admin.runs(server.general, "guild config", serde_json::json!({})).await;
    server.bot.wait(minutes(2)).await;
    assert!(never.hits() < 10);
    server.bot.wait(minutes(8)).await;
    assert_eq!(server.bot.pending_jobs().await, 0);
}
