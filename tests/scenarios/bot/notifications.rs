//! "Notify gathering", its pause, and `/guild notifications`.

use serde_json::Value;
use standin::Answer;

use super::support::*;

const NOTIFY: &str = "Notify gathering";
const CONFIGURE: &str = "guild notifications configure";

/// Notifications go to #general.
async fn configure(server: &Server, mut options: Value) -> Answer {
    options["channel"] = server.general.into();
    server.admin.runs(server.general, CONFIGURE, options).await
}

/// A server with notifications, and Olha's FFA gathering on it.
async fn scene(options: Value) -> (Server, Person, Message) {
    let server = Server::new().await;
    configure(&server, options).await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    (server, olha, card)
}

fn sent(server: &Server) -> Vec<Message> {
    server.guild.messages(server.general)
}

fn button_style(card: &Message) -> u64 {
    card.now().button(NOTIFY).unwrap().style
}

#[tokio::test]
async fn the_title_counts_the_free_places_and_leads_to_the_card() {
    let (server, olha, card) = scene(json!({})).await;
    for player in server.crowd(2) {
        player.presses(&card, JOIN).await;
    }
    olha.fills_in(&card, NOTIFY, "quick game tonight").await;
    let notification = last_in(&server, server.general);
    assert_eq!(notification.title(), "+3 FFA6 Gathering");
    assert_eq!(notification.raw["embeds"][0]["url"], link_to(&server, &card));
    notification.shows("quick game tonight");

    // The pause is each gathering's own, and a moderator need not play.
    let duel = server.open(&olha, "Duel", "Patch").await;
    server.admin.fills_in(&duel, NOTIFY, "").await;
    assert_eq!(last_in(&server, server.general).title(), "+1 Duel Gathering");
}

#[tokio::test]
async fn it_pings_only_the_configured_role() {
    let (server, olha, card) = scene(json!({})).await;
    let roles @ [gamers, others] = ["Gamers", "Others"].map(|name| server.guild.add_role(name));
    roles.iter().for_each(|role| server.guild.set_mentionable(*role, true));
    let everyone = configure(&server, json!({ "role": server.guild.id() })).await;
    assert_told(everyone, "Choose a role other than @everyone.");
    configure(&server, json!({ "role": gamers })).await;

    let message = format!("@everyone <@&{others}> <@{}>", server.admin.id());
    olha.fills_in(&card, NOTIFY, &message).await;
    let only_gamers = standin::Pings { roles: vec![gamers], ..Default::default() };
    assert_eq!(sent(&server)[0].pinged, only_gamers);
}

#[tokio::test]
async fn the_message_is_one_line_of_up_to_200_characters() {
    let (server, olha, card) = scene(json!({})).await;
    let form = olha.presses(&card, NOTIFY).await.modal();
    assert_eq!((form.title(), form.labels()), (NOTIFY, vec!["Add a message"]));
    let (longest, too_long) = ("я".repeat(200), "я".repeat(201));
    for text in [too_long.as_str(), "two\nlines"] {
        assert_not_sent(olha.member.submit(&form, &[("Add a message", text)]).await);
    }
    let forced = force_form(&olha, &form, &card, &too_long).await;
    assert_told(
        forced,
        "That text is too long: the limit is 200 characters. Shorten it and try again.",
    );

    olha.fills_in(&card, NOTIFY, &longest).await;
    sent(&server)[0].shows(&longest);
}

#[tokio::test]
async fn the_form_opens_for_anyone_and_refuses_an_outsider_on_submit() {
    let (server, _, card) = scene(json!({})).await;
    assert_told(server.member("Marko").fills_in(&card, NOTIFY, "hello").await, NOT_ALLOWED);
    assert!(sent(&server).is_empty());
}

#[tokio::test]
async fn during_the_pause_the_button_is_grey_and_says_how_long_to_wait() {
    let (server, olha, card) = scene(json!({ "cooldown_minutes": 3 })).await;
    assert_eq!(button_style(&card), BLUE_BUTTON);
    let opened_earlier = server.admin.presses(&card, NOTIFY).await.modal();
    olha.fills_in(&card, NOTIFY, "").await;
    let refusal = format!("This game can notify again {}.", time_in(&server, minutes(3), 'R'));
    assert_told(server.admin.submits(&opened_earlier, &[]).await, &refusal);

    almost(&server, minutes(3)).await;
    assert_eq!(button_style(&card), GREY_BUTTON);
    assert_told(olha.presses(&card, NOTIFY).await, &refusal);

    server.bot.wait(seconds(1)).await;
    assert_eq!(button_style(&card), BLUE_BUTTON);
    olha.fills_in(&card, NOTIFY, "").await;
    assert_eq!(sent(&server).len(), 2);
}

#[tokio::test]
async fn the_stored_time_ends_the_pause_even_if_its_one_shot_has_not_rung() {
    let (server, olha, card) = scene(json!({})).await;
    olha.fills_in(&card, NOTIFY, "").await;
    server.bot.clock.move_to(server.bot.now() + minutes(15));
    let form = olha.member.press(&card.now(), NOTIFY).await.modal();
    olha.submits(&form, &[]).await;

    assert_eq!(sent(&server).len(), 2);
    assert_eq!(button_style(&card), GREY_BUTTON, "the late one-shot ended the second pause");
}

#[tokio::test]
async fn the_pause_is_3_to_60_minutes_and_goes_back_to_15_when_left_out() {
    let (server, olha, card) = scene(json!({})).await;
    for pause in [2, 61] {
        let options = json!({ "channel": server.general, "cooldown_minutes": pause });
        assert_not_sent(server.admin.member.command(server.general, CONFIGURE, options).await);
    }
    for (options, pause) in [(json!({ "cooldown_minutes": 60 }), 60), (json!({}), 15)] {
        configure(&server, options).await;
        olha.fills_in(&card, NOTIFY, "").await;
        let refusal = olha.presses(&card, NOTIFY).await.message();
        refusal.shows(&time_in(&server, minutes(pause), 'R'));
        server.bot.wait(minutes(pause)).await;
    }
}

#[tokio::test]
async fn nothing_is_sent_for_a_full_gathering_or_once_notifications_are_disabled() {
    let (server, olha, card) = scene(json!({})).await;
    let full = gathering_of(&server, "Duel", &[olha.clone(), server.member("Taras")]).await;
    assert_told(
        olha.presses(&full, NOTIFY).await,
        "This gathering is full. Wait for a free place, or open another on the game panel.",
    );

    let form = olha.presses(&card, NOTIFY).await.modal();
    server.admin.runs(server.general, "guild notifications disable", json!({})).await;
    for refusal in [olha.submits(&form, &[]).await, olha.presses(&card, NOTIFY).await] {
        refusal.message().shows("This server has no gathering notifications.");
    }
    assert!(sent(&server).is_empty());
}

#[tokio::test]
async fn at_the_start_every_notification_is_edited_to_lead_to_the_thread() {
    let (server, olha, card) = scene(json!({})).await;
    for _ in 0..2 {
        olha.fills_in(&card, NOTIFY, "").await;
        server.bot.wait(minutes(15)).await;
    }
    for player in server.crowd(2) {
        player.presses(&card, JOIN).await;
        player.presses(&card, "Ready").await;
    }
    olha.presses(&card, "Ready").await;
    olha.presses(&card, "Start with Draft").await;

    let thread = link_to_channel(&server, server.newest_game().thread);
    assert_eq!(sent(&server).len(), 2);
    for notification in sent(&server) {
        notification.shows("Game 1 has started");
        assert_eq!(notification.raw["embeds"][0]["url"], thread);
    }
}

#[tokio::test]
async fn a_cancelled_or_expired_gathering_leaves_no_dead_link() {
    let (server, olha, cancelled) = scene(json!({})).await;
    let expiring = server.open(&olha, "Duel", "Patch").await;
    for card in [&cancelled, &expiring] {
        olha.fills_in(card, NOTIFY, "").await;
    }
    olha.presses(&cancelled, "🗑️").await;
    sent(&server)[0].shows("The gathering has ended");
    sent(&server)[1].does_not_show("ended");

    server.bot.wait(hours(3)).await;
    sent(&server)[1].shows("The gathering has ended");
    assert!(sent(&server).iter().all(|message| message.raw["embeds"][0]["url"].is_null()));
}
