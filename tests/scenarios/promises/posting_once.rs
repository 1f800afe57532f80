//! Promise 4: a message or a thread exists once, however its making was lost, late or repeated.

use harness::{Bot, Options, Server, TableFault, minutes, seconds};
use standin::Fault;

use crate::bot::support::{OnScreen, duo, last_in, propose};

#[tokio::test(flavor = "multi_thread")]
async fn a_gathering_that_ends_while_its_card_is_on_the_way_leaves_nothing() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let types = olha.presses(&server.panel(), "FFA").await.message();
    olha.member.press(&types, "Patch").await;
    let slow = server.bot.discord.inject(Fault::hold_after("POST", "/messages$"));
    let cancel = async {
        slow.hit().await;
        let waiting = server.gathering_cards().remove(0);
        let join = waiting.buttons()[0][0].custom_id.clone().unwrap();
        olha.member.forge_press(&waiting, &join.replace("join", "cancel")).await;
        slow.release();
    };
    tokio::join!(server.bot.work(), cancel);
    server.bot.wait(minutes(1)).await;
    assert_eq!(server.guild.messages(server.gathering_channel).len(), 1, "only the panel");
}

#[tokio::test]
async fn a_lost_reply_from_discord_makes_nothing_twice_even_after_the_nonce_is_forgotten() {
    for path in ["/threads$", "/messages$"] {
        let server = Server::new().await;
        let players = server.crowd(2);
        let card = server.gather(&players).await;
        server.bot.wait(minutes(1)).await;
        let lost = server.bot.discord.inject(Fault::lose_reply("POST", path));
        players[0].presses(&card, "Start with Draft").await;
        // The worker is down for so long that Discord has archived the thread.
        server.bot.clock.move_to(server.bot.now() + minutes(25 * 60));
        server.bot.host.run_due().await.unwrap();
        server.bot.wait(minutes(1)).await;

        assert_eq!((lost.hits(), server.guild.threads().len()), (1, 1), "{path}");
        assert_eq!(server.guild.messages(server.newest_game().thread).len(), 1, "{path}");
    }
}

#[tokio::test]
async fn news_of_a_pause_is_not_taken_for_the_card_whose_buttons_it_shares() {
    let server = Server::new().await;
    let players = server.crowd(2);
    let game = server.start_with_draft(&players).await;
    players[0].runs(game.thread, "game adjourn", serde_json::json!({})).await;
    let news = last_in(&server, game.thread);
    server.guild.delete_message(game.card().id);
    let unsent = server.bot.discord.inject(Fault::error("POST", "/messages$", 500, 0));
    players[1].presses(&news, "I am coming").await;
    server.bot.wait(minutes(2)).await;

    assert_eq!((unsent.hits(), news.reread().unwrap().text()), (1, news.text()));
    last_in(&server, game.thread).shows("⏸️ Adjourned");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_run_that_outlasts_its_lease_and_its_thread_leaves_nothing_twice() {
    for path in ["/threads$", "/messages$"] {
        let server = Server::new().await;
        let (bot, guild, players) = (&server.bot, &server.guild, server.crowd(2));
        let card = server.gather(&players).await;
        bot.wait(minutes(1)).await;
        let slow = bot.discord.inject(Fault::hold_after("POST", path));
        players[0].member.press(&card, "Start with Draft").await;
        let work = || async {
            for ticket in bot.data.store().jobs_due(bot.now()).await.unwrap() {
                bot.host.worker.work(&ticket).await.unwrap();
            }
        };
        let overtake = async {
            slow.hit().await;
            let deleted = guild.threads()[0].id;
            guild.delete_channel(deleted);
            // Keeps the lost reply for what takes the deleted thread's place.
            bot.discord.inject(Fault::error("POST", &format!("{deleted}/messages$"), 404, 10003));
            let lost = bot.discord.inject(Fault::lose_reply("POST", path));
            bot.clock.move_to(bot.now() + seconds(16));
            work().await;
            assert_eq!(lost.hits(), 1, "{path}");
            slow.release();
        };
        tokio::join!(work(), overtake);
        bot.wait(minutes(1)).await;

        assert_eq!(guild.threads().len(), 1, "{path}");
        assert_eq!(guild.messages(server.newest_game().thread).len(), 1, "{path}");
    }
}

#[tokio::test]
async fn nothing_is_sent_that_could_land_after_its_lease() {
    for path in ["/threads", "/messages"] {
        let server = Server::new().await;
        let (bot, players) = (&server.bot, server.crowd(2));
        let card = server.gather(&players).await;
        bot.wait(minutes(1)).await;
        players[0].member.press(&card, "Start with Draft").await;
        // The thread takes two commits, and the third is the card's lease.
        bot.spoil(
            "TransactWriteItems",
            TableFault::Slow(0),
            if path == "/threads" { 0 } else { 2 },
        );
        bot.spoil("TransactWriteItems", TableFault::Slow(6), 1);
        bot.discord.take_requests();
        let drawing = bot.data.store().jobs_due(bot.now()).await.unwrap().pop().unwrap();
        bot.host.worker.work(&drawing).await.unwrap();
        let is_sent = || {
            bot.discord.requests().iter().any(|it| it.method == "POST" && it.path.ends_with(path))
        };
        assert!(!is_sent(), "{path}");

        bot.wait(minutes(1)).await;
        assert!(is_sent(), "{path}");
        assert_eq!(server.guild.threads().len(), 1, "{path}");
        assert_eq!(server.guild.messages(server.newest_game().thread).len(), 1, "{path}");
    }
}

#[tokio::test]
async fn nor_is_a_channel_made_that_late() {
    let bot = Bot::start(Options::default()).await;
    let guild = bot.discord.add_guild("League");
    guild.authorize().await;
    bot.spoil("TransactWriteItems", TableFault::Slow(21), 1);
    let set_up = bot.data.store().jobs_due(bot.now()).await.unwrap().remove(0);
    bot.host.worker.work(&set_up).await.unwrap();
    let made = || guild.channels().iter().filter(|(_, name)| name.starts_with("civ-")).count();
    assert_eq!(made(), 0);
    bot.wait(minutes(1)).await;
    assert_eq!(made(), 2);
}

#[tokio::test]
async fn a_notification_in_doubt_is_not_mistaken_for_another_gatherings() {
    let server = Server::new().await;
    let options = serde_json::json!({ "channel": server.general });
    server.admin.runs(server.general, "guild notifications configure", options).await;
    let olha = server.member("Olha");
    let first = server.open(&olha, "FFA", "Patch").await;
    let second = server.open(&olha, "FFA", "Patch").await;

    let unsent = server.bot.discord.inject(Fault::error("POST", "/messages$", 500, 0));
    olha.fills_in(&first, "Notify gathering", "").await;
    let sent = server.bot.discord.inject(Fault::lose_reply("POST", "/messages$"));
    olha.fills_in(&second, "Notify gathering", "").await;
    server.bot.wait(minutes(1)).await;
    olha.presses(&first, "🗑️").await;

    assert_eq!((unsent.hits(), sent.hits()), (1, 1));
    let notifications = server.guild.messages(server.general);
    let titles = Vec::from_iter(notifications.iter().map(|it| &it.raw["embeds"][0]["title"]));
    assert_eq!(titles, ["+5 FFA6 Gathering", "FFA6 · The gathering has ended"]);
}

#[tokio::test]
async fn a_call_in_doubt_is_not_mistaken_for_another_that_reads_the_same() {
    let server = Server::new().await;
    let [olha, taras] = ["Olha", "Taras"].map(|name| server.member(name));
    let first = server.open(&olha, "Duel", "Patch").await;
    let second = server.open(&olha, "Duel", "Patch").await;

    let unsent = server.bot.discord.inject(Fault::error("POST", "/messages$", 500, 0));
    for card in [&first, &second] {
        taras.presses(card, "Join | Leave").await;
    }
    server.bot.wait(minutes(1)).await;

    let messages = server.guild.messages(server.gathering_channel);
    let calls = messages.iter().filter(|it| it.text().contains("the gathering is full"));
    assert_eq!((unsent.hits(), calls.count()), (1, 2));
}

#[tokio::test]
async fn an_offer_that_is_answered_before_the_bot_knows_its_message_is_not_posted_again() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let (game, marko) = (server.start_with_draft(players).await, server.member("Marko"));
    let lost = server.bot.discord.inject(Fault::lose_reply("POST", "/messages$"));
    propose(olha, &game, olha, &marko).await;
    marko.presses(&last_in(&server, game.thread), "Decline").await;
    let before = server.guild.messages(game.thread).len();

    // By then Discord has forgotten the nonce.
    server.bot.clock.move_to(server.bot.now() + minutes(14));
    server.bot.wait(minutes(1)).await;
    assert_eq!((lost.hits(), server.guild.messages(game.thread).len()), (1, before));
}
