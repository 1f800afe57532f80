//! The `/guild config` card, its menu, and the Channels, Time zone and Language items.

use standin::permissions::{CREATE_PUBLIC_THREADS, EMBED_LINKS};

use super::support::*;

async fn card(server: &Server) -> Message {
    server.admin.runs(server.general, "guild config", json!({})).await.message().now()
}

#[tokio::test]
async fn the_private_card_shows_the_current_settings_above_a_menu_of_six_items() {
    let server = Server::new().await;
    let (admin, role) = (&server.admin, server.guild.add_role("Gamers"));
    server.guild.set_mentionable(role, true);
    let options = json!({ "channel": server.general, "role": role, "cooldown_minutes": 7 });
    admin.runs(server.general, "guild notifications configure", options).await;
    let log = json!({ "channel": server.guild.add_channel("log") });
    admin.runs(server.general, "guild log_channel", log).await;

    let card = card(&server).await;
    assert!(card.is_private());
    for setting in [
        "Game gathering channel\n#civ-gathering",
        "Game history channel\n#civ-history",
        "Notification channel\n#general\nPings @Gamers, at most every 7 min",
        "Event log\n#log",
        "Moderator roles\nadmins only",
        "Time zone\nUTC",
        "Language\nEnglish",
    ] {
        card.shows(setting);
    }
    card.does_not_show("To mend");
    let menu = &card.raw["components"][0]["components"][0];
    assert_eq!(menu["placeholder"], "Select what you want to configure ...");
    assert_eq!(
        card.choices(),
        ["Channels", "Roles", "Server bans", "Time zone", "Language", "Rank roles"]
    );
}

#[tokio::test]
async fn the_card_lists_each_permission_that_the_bot_lacks_in_each_channel() {
    let server = Server::new().await;
    server.guild.deny_bot(server.gathering_channel, EMBED_LINKS);
    server.guild.deny_bot(server.history_channel, EMBED_LINKS | CREATE_PUBLIC_THREADS);
    let card = card(&server).await;
    card.shows("lacks **Embed Links** in #civ-gathering");
    card.shows("lacks **Embed Links**, **Create Public Threads** in #civ-history");
}

#[tokio::test]
async fn the_menu_stops_working_when_nothing_is_picked_for_3_minutes() {
    let server = Server::new().await;
    let card = card(&server).await;
    for _ in 0..2 {
        almost(&server, minutes(3)).await;
        server.admin.selects(&card, &["Channels"]).await.message().shows("gathering channel");
    }
    let card = card.now();
    server.bot.wait(minutes(3)).await;
    assert_eq!(server.admin.member.select(&card, &["Channels"]).await.text(), EXPIRED);
}

#[tokio::test]
async fn a_card_that_is_used_for_longer_than_a_token_lasts_still_shows_each_change() {
    let server = Server::new().await;
    let (admin, card) = (&server.admin, card(&server).await);
    let open = async |item| {
        admin.selects(&card, &[item]).await;
        admin.member.private_messages().pop().unwrap()
    };
    for zone in ["Europe/Kyiv", "Asia/Tokyo"].repeat(4) {
        let picker = open("Time zone").await;
        almost(&server, minutes(3)).await;
        admin.fills_in(&picker, "Time zone", zone).await;
        card.shows(&format!("Time zone\n{zone}"));
    }
    assert_disappears_after(&server, &open("Channels").await, seconds(60)).await;
    assert!(!card.is_gone());
}

#[tokio::test]
async fn the_channel_and_role_pickers_disappear_after_60_seconds() {
    let server = Server::new().await;
    for item in ["Channels", "Roles"] {
        let picker = server.configure(item).await;
        assert!(picker.is_private());
        assert_disappears_after(&server, &picker, seconds(60)).await;
    }
}

#[tokio::test]
async fn a_new_gathering_channel_gets_the_panel_and_the_open_cards() {
    let server = Server::new().await;
    let (admin, lobby) = (&server.admin, server.guild.add_channel("lobby"));
    server.open(&server.member("Olha"), "FFA", "Patch").await;
    let card = card(&server).await;
    let picker = admin.selects(&card, &["Channels"]).await.message();
    admin.selects_in(&picker, "Game gathering channel", &[lobby]).await;

    card.shows("Game gathering channel\n#lobby");
    assert!(server.guild.messages(server.gathering_channel).is_empty());
    let titles = sorted(server.guild.messages(lobby).iter().map(Message::title));
    assert_eq!(titles, ["FFA Patch 1 🚦Gathering", "Game panel"]);
}

#[tokio::test]
async fn a_new_history_channel_gets_only_the_new_threads() {
    let server = Server::new().await;
    let (players, games) = (duo(&server), server.guild.add_channel("games"));
    server.start_with_draft(&players).await;
    let picker = server.configure("Channels").await;
    server.admin.selects_in(&picker, "Game history channel", &[games]).await;
    server.start_with_draft(&players).await;

    let parents: Vec<_> = server.guild.threads().iter().map(|thread| thread.parent).collect();
    assert_eq!(parents, [server.history_channel, games]);
}

#[tokio::test]
async fn the_time_zone_is_an_iana_name() {
    let server = Server::new().await;
    let (admin, card) = (&server.admin, card(&server).await);
    let picker = admin.selects(&card, &["Time zone"]).await.message();
    for wrong in ["Mars/Olympus", "+02:00", "Etc/Unknown"] {
        admin.fills_in(&picker, "Time zone", wrong).await.message().shows("not a time zone");
    }
    card.shows("Time zone\nUTC");
    admin.fills_in(&picker, "Time zone", " europe/kyiv ").await;
    card.shows("Time zone\nEurope/Kyiv");
}

#[tokio::test]
async fn a_chosen_language_wins_over_the_one_that_discord_reports() {
    let server = Server::new().await;
    server.guild.set_locale("ru");
    let picker = server.configure("Language").await;
    for (choice, language) in [("English", "English"), ("As set in Discord", "Русский")] {
        server.admin.selects(&picker, &[choice]).await;
        card(&server).await.shows(&format!("Language\n{language}"));
        assert_eq!(server.panel().title() == "Game panel", language == "English");
    }
}
