//! Deleted things and missing permissions never block a game or retry for ever: the bot repairs
//! what it can and tells a moderator what to mend.

use harness::{Bot, Options, Server, hours, minutes, seconds};
use serde_json::json;
use standin::Fault;
use standin::permissions::*;

use super::seated;

fn warnings(server: &Server) -> Vec<String> {
    let channels = server.guild.channels().into_iter();
    let texts =
        channels.flat_map(|(id, _)| server.guild.messages(id)).map(|message| message.text());
    texts.filter(|text| text.starts_with("⚠️")).collect()
}

#[track_caller]
fn assert_told_once(server: &Server, words: &str) {
    let told = warnings(server);
    assert_eq!(told.iter().filter(|text| text.contains(words)).count(), 1, "{told:#?}");
}

async fn assert_all_quiet(server: &Server) {
    server.bot.wait(minutes(20)).await;
    assert_eq!(server.bot.pending_jobs().await, 0);
}

#[tokio::test]
async fn a_deleted_card_panel_or_leaderboard_is_posted_again() {
    let server = Server::new().await;
    let [olha, taras] = server.members(["Olha", "Taras"]);
    let (card, board) = (server.open(&olha, "FFA", "KEK").await, server.leaderboard().await);
    taras.presses(&card, "Join | Leave").await;
    for message in [&card, &board, &server.panel()] {
        server.guild.delete_message(message.id);
    }
    server.bot.wait(seconds(10)).await;
    assert_eq!(server.gathering_cards().iter().map(seated).collect::<Vec<_>>(), [2]);
    server.bot.sweep().await;
    assert_eq!(server.messages_with(server.gathering_channel, "mode").len(), 1);
    server.bot.wait(hours(1)).await;
    assert!(server.guild.messages(server.general)[0].text().contains("Топ игроков"));
    assert_eq!(warnings(&server), [""; 0]);
}

#[tokio::test]
async fn a_notification_follows_a_card_that_was_posted_again() {
    let server = Server::new().await;
    let (olha, general) = (server.member("Olha"), server.general);
    server
        .admin
        .runs(general, "guild notifications configure", json!({ "channel": general }))
        .await;
    let card = server.open(&olha, "FFA", "KEK").await;
    olha.fills_in(&card, "Notify gathering", "").await;
    server.guild.delete_message(card.id);
    server.bot.wait(seconds(10)).await;
    let link = server.guild.messages(general)[0].raw["embeds"][0]["url"].to_string();
    assert!(link.contains(&server.gathering_cards()[0].id.to_string()), "{link}");
}

#[tokio::test]
async fn a_deleted_thread_comes_back_with_the_next_change() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let game = server.start_without_draft(&players).await;
    server.guild.delete_channel(game.thread);
    let nation = json!({ "player": "Player 2", "nation": "Rome", "number": 1 });
    server.admin.runs(server.general, "game nation", nation).await;

    let restored = server.newest_game();
    assert!(restored.card().text().contains("**Rome**"));
    assert_eq!(server.guild.messages(restored.thread).len(), 4);
    assert!(players.iter().all(|player| server.guild.threads()[0].members.contains(&player.id())));
    assert!(server.panel().text().contains(&format!("/{})", restored.thread)));
    let refresh = players[0].runs(restored.thread, "game refresh", json!({})).await;
    assert!(refresh.text().contains("game 1"), "the new thread knows its game");
}

#[tokio::test]
async fn the_deleted_thread_of_an_ended_game_does_not_come_back_unasked() {
    let server = Server::new().await;
    let players = server.crowd(2);
    let game = server.start_with_draft(&players).await;
    players[0].fills_in(&game.card(), "Cancel game", "").await;
    server.guild.delete_channel(game.thread);
    assert_all_quiet(&server).await;
    assert!(server.guild.threads().is_empty());
}

#[tokio::test]
async fn without_its_history_channel_a_game_gets_a_thread_in_the_gathering_channel() {
    let server = Server::new().await;
    server.guild.delete_channel(server.history_channel);
    server.play(&server.crowd(3)).await;
    assert_eq!(server.guild.threads()[0].parent, server.gathering_channel);
    assert_told_once(&server, "Game history channel: the channel was deleted. Run `/guild setup`");
    assert_all_quiet(&server).await;
}

#[tokio::test]
async fn set_up_brings_back_a_deleted_gathering_channel_with_its_panel_and_cards() {
    let server = Server::new().await;
    server.gather(&server.crowd(3)).await;
    server.guild.delete_channel(server.gathering_channel);
    assert_all_quiet(&server).await;
    assert_told_once(&server, "Game gathering channel: the channel was deleted.");

    server.admin.runs(server.general, "guild setup", json!({})).await;
    let channel = server.guild.channel("civ-gathering").unwrap();
    assert_eq!(server.messages_with(channel, "mode").len(), 1);
    assert_eq!(server.messages_with(channel, "join").iter().map(seated).collect::<Vec<_>>(), [3]);
}

#[tokio::test]
async fn a_deleted_log_notification_or_leaderboard_channel_is_forgotten_and_named() {
    let server = Server::new().await;
    let [log, calls, top] = ["log", "calls", "top"].map(|name| server.guild.add_channel(name));
    let (admin, olha) = (&server.admin, server.member("Olha"));
    admin.runs(top, "guild log_channel", json!({ "channel": log })).await;
    admin.runs(top, "guild notifications configure", json!({ "channel": calls })).await;
    admin.runs(top, "leaderboard show", json!({})).await;
    [log, calls, top].into_iter().for_each(|channel| server.guild.delete_channel(channel));

    let card = server.open(&olha, "FFA", "Patch").await;
    olha.fills_in(&card, "Notify gathering", "").await;
    server.bot.wait(hours(2)).await;
    for command in ["/guild log_channel", "/guild notifications configure", "/leaderboard show"] {
        assert_told_once(&server, command);
    }
    assert!(
        olha.presses(&card, "Notify gathering").await.text().contains("no gathering notifications")
    );
}

#[tokio::test]
async fn a_game_that_can_have_no_thread_is_played_from_the_gathering_channel() {
    for (permission, name) in [
        (CREATE_PUBLIC_THREADS, "**Create Public Threads**"),
        (SEND_MESSAGES_IN_THREADS, "**Send Messages in Threads**"),
        (VIEW_CHANNEL, "**View Channel**"),
    ] {
        let server = Server::new().await;
        let players = server.crowd(2);
        server.guild.deny_bot(server.history_channel, permission);
        players[0].presses(&server.gather(&players).await, "Start with Draft").await;
        assert_told_once(&server, &format!("The bot lacks {name} in #civ-history."));
        let card = server.messages_with(server.gathering_channel, "pick").remove(0);
        let offers = players[0].presses(&card, "Pick nation").await.message();
        let nation = offers.buttons()[0][0].label.clone();
        players[0].presses(&offers, &nation).await;
        assert_all_quiet(&server).await;

        server.guild.allow_bot(server.history_channel, permission);
        server.admin.runs(server.general, "guild setup", json!({})).await;
        assert!(card.reread().is_none());
        assert_eq!(server.guild.threads().len(), 1);
        assert!(server.newest_game().card().text().contains(&format!("**{nation}**")));
    }
}

#[tokio::test]
async fn a_card_that_cannot_be_posted_tells_its_creator_and_calls_the_moderators_once() {
    let server = Server::new().await;
    let moderators = server.guild.add_role("Moderators");
    server.guild.set_mentionable(moderators, true);
    server.admin.selects(&server.configure("Roles").await, &[moderators]).await;
    server.guild.deny_bot(server.gathering_channel, SEND_MESSAGES);
    for player in server.crowd(2) {
        let types = player.presses(&server.panel(), "FFA").await.message();
        player.presses(&types, "Patch").await;
        assert!(types.reread().unwrap().text().contains("could not be posted"));
    }
    assert_told_once(&server, "The bot lacks **Send Messages** in #civ-gathering.");
    assert_eq!(server.guild.messages(server.history_channel)[0].pinged.roles, [moderators]);
    assert_all_quiet(&server).await;

    server.guild.allow_bot(server.gathering_channel, SEND_MESSAGES);
    server.admin.runs(server.general, "guild setup", json!({})).await;
    assert_eq!(server.gathering_cards().len(), 2);
}

#[tokio::test]
async fn a_locked_thread_keeps_the_result_and_is_drawn_once_the_bot_may() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let game = server.ready_to_finish(&players).await;
    server.guild.deny_bot(server.history_channel, MANAGE_THREADS);
    server.guild.lock_thread(game.thread);
    server.guild.archive_thread(game.thread);
    let result = json!({ "winner": "Player 1", "victory": "Time", "turns": 330, "number": 1 });
    assert_eq!(players[0].runs(server.general, "game finish", result).await.text(), "Done!");
    assert_told_once(&server, "is locked");
    assert!(server.leaderboard().await.text().contains("1040"));
    assert_all_quiet(&server).await;

    server.guild.allow_bot(server.history_channel, MANAGE_THREADS);
    players[0].runs(server.general, "game refresh", json!({ "number": 1 })).await;
    assert!(game.card().text().contains("Finished"));
}

#[tokio::test]
async fn automod_and_the_thread_cap_are_named_and_not_retried() {
    let server = Server::new().await;
    let players = server.crowd(2);
    let card = server.gather(&players).await;
    server.bot.discord.inject(Fault::error("POST", "/threads$", 400, 160_006));
    players[0].presses(&card, "Start with Draft").await;
    assert_told_once(&server, "too many active threads");
    assert_eq!(server.messages_with(server.gathering_channel, "pick").len(), 1);

    server.bot.discord.inject(Fault::error("POST", "/messages$", 400, 200_000));
    server.admin.runs(server.general, "leaderboard show", json!({})).await;
    assert_told_once(&server, "AutoMod");
    assert_all_quiet(&server).await;
}

#[tokio::test]
async fn two_servers_with_the_same_trouble_at_once_are_both_told() {
    let home = Server::new().await;
    let abroad = Server::on(home.bot.clone()).await;
    for server in [&home, &abroad] {
        let players = server.crowd(2);
        let card = server.gather(&players).await;
        server.bot.discord.inject(Fault::error("POST", "/threads$", 400, 160_006));
        players[0].presses(&card, "Start with Draft").await;
        assert_told_once(server, "too many active threads");
    }
}

#[tokio::test]
async fn set_up_names_the_channels_that_it_could_not_create() {
    let bot = Bot::start(Options::default()).await;
    let guild = bot.discord.add_guild("League");
    guild.revoke_bot(MANAGE_CHANNELS);
    let (admin, general) = (guild.add_admin("Admin"), guild.channel("general").unwrap());
    let report =
        admin.command(general, "guild setup", json!({ "gathering": general })).await.message();
    bot.work().await;
    let report = report.reread().unwrap().text();
    assert!(
        report.contains(
            "Game history channel: the bot could not create it. Give the bot Manage Channels"
        ),
        "{report}"
    );
    assert!(guild.messages(general)[0].text().contains("Game panel"));
}

#[tokio::test]
async fn a_channel_that_is_hidden_from_the_bot_is_neither_called_deleted_nor_replaced() {
    let server = Server::new().await;
    let channels = server.guild.channels();
    server.guild.deny_bot(server.history_channel, VIEW_CHANNEL);
    let report = server.admin.runs(server.general, "guild setup", json!({})).await.message();
    let report = report.reread().unwrap().text();
    assert!(report.contains("The bot lacks **View Channel** in #civ-history."), "{report}");
    assert_eq!(server.guild.channels(), channels);
}

#[tokio::test]
async fn the_moderators_hear_which_channel_has_been_hidden_from_the_bot() {
    let server = Server::new().await;
    let (log, players) = (server.guild.add_channel("log"), server.crowd(2));
    server.admin.runs(server.general, "guild log_channel", json!({ "channel": log })).await;
    server.guild.deny_bot(log, VIEW_CHANNEL);
    server.start_with_draft(&players).await;
    assert_told_once(&server, "The bot lacks **View Channel** in #log.");

    server.guild.deny_bot(server.history_channel, VIEW_CHANNEL);
    players[0].runs(server.general, "game refresh", json!({ "number": 1 })).await;
    assert_told_once(&server, "The bot lacks **View Channel** in #civ-history.");
}

#[tokio::test]
async fn set_up_says_so_when_a_server_requires_two_factor_sign_in() {
    let bot = Bot::start(Options::default()).await;
    let guild = bot.discord.add_guild("League");
    guild.require_two_factor();
    let (admin, general) = (guild.add_admin("Admin"), guild.channel("general").unwrap());
    let report = admin.command(general, "guild setup", json!({})).await.message();
    bot.work().await;
    let report = report.reread().unwrap().text();
    assert!(report.contains("only if its owner has 2FA switched on"), "{report}");
}

#[tokio::test]
async fn where_discord_has_stopped_uploads_a_card_comes_without_its_chart() {
    let server = Server::new().await;
    let players = server.crowd(3);
    server.play(&players).await;
    let refusal = server.bot.discord.inject(Fault::error("PATCH", "@original", 403, 400_001));
    let card = players[0].runs(server.general, "stats show", json!({})).await.message();
    let card = card.reread().unwrap();
    assert!(card.text().contains("Rating **1040**") && card.picture().is_none(), "{}", card.text());
    assert_eq!(refusal.hits(), 1);
}
