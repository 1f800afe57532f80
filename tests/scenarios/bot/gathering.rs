//! The gathering card: joining, the ready mark, who may press what, and cancelling.

use standin::Fault;

use super::support::*;

const STARTS: [&str; 2] = ["Start with Draft", "Skip Draft & Start"];

#[track_caller]
fn can_start(card: &Message) -> bool {
    let [draft, skip] = STARTS.map(|label| !card.now().button(label).unwrap().disabled);
    assert_eq!(draft, skip, "the start buttons disagree");
    draft
}

#[tokio::test]
async fn the_card_is_yellow_with_nine_buttons_in_three_rows() {
    let server = Server::new().await;
    let card = server.open(&server.member("Olha"), "FFA", "Patch").await;
    assert_eq!(card.colour(), "yellow");
    let labels = |row: Vec<standin::Button>| row.into_iter().map(|b| b.label).collect::<Vec<_>>();
    assert_eq!(
        card.buttons().into_iter().map(labels).collect::<Vec<_>>(),
        [
            [JOIN, "Kick", ""],
            ["Bans", "Ready", "Start with Draft"],
            ["Skip Draft & Start", "Steam Link", "Notify gathering"],
        ]
    );
    assert_eq!(card.buttons()[0][2].emoji.as_deref(), Some("🗑️"));
    assert_eq!(card.button("Bans").unwrap().style, RED_BUTTON);
}

#[tokio::test]
async fn the_title_counts_the_players_in_ffa_but_not_in_a_duel() {
    let server = Server::new().await;
    let players = server.crowd(4);
    assert_eq!(gathering_of(&server, "FFA", &players).await.title(), "FFA Patch 4 🚦Gathering");
    let duel = server.open(&players[0], "Duel", "Vanilla").await;
    assert_eq!(duel.title(), "Duel Vanilla 🚦Gathering");
}

#[tokio::test]
async fn the_creator_heads_the_card_even_after_leaving_and_has_no_special_rights() {
    let server = Server::new().await;
    let players = duo(&server);
    let card = gathering_of(&server, "FFA", &players).await;
    players[0].presses(&card, JOIN).await;

    assert_eq!(roster(&card), ["⭐⭐ @Taras Taras"]);
    let author = &card.now().raw["embeds"][0]["author"];
    assert_eq!(author["name"], "Olha");
    assert!(author["icon_url"].as_str().unwrap().contains("avatars/"));
    assert_told(players[0].presses(&card, "🗑️").await, NOT_ALLOWED);
}

#[tokio::test]
async fn players_are_listed_from_the_highest_rank_down_with_a_star_for_each_rank() {
    let server = Server::new().await;
    let players = rated(&server, &[1199, 799, 1600, 800, 1400, 1200]).await;
    assert_eq!(
        roster(&gathering_of(&server, "FFA", &players).await),
        [
            "⭐⭐⭐⭐⭐ @Player 3 Player 3",
            "⭐⭐⭐⭐ @Player 5 Player 5",
            "⭐⭐⭐ @Player 6 Player 6",
            "⭐⭐ @Player 1 Player 1",
            "⭐ @Player 4 Player 4",
            "@Player 2 Player 2",
        ]
    );
}

#[tokio::test]
async fn a_second_press_signs_the_player_out_and_they_come_back_not_ready_and_without_bans() {
    let server = Server::new().await;
    let players = duo(&server);
    let (card, taras) = (gathering_of(&server, "FFA", &players).await, &players[1]);
    taras.presses(&card, "Ready").await;
    taras.bans(&card, "Arabia").await;
    assert_eq!(roster(&card)[1..], ["✅ ⭐⭐ @Taras Taras", "Bans: Arabia"]);

    taras.presses(&card, JOIN).await;
    assert_eq!(roster(&card), ["⭐⭐ @Olha Olha"]);
    taras.presses(&card, JOIN).await;
    assert_eq!(roster(&card)[1..], ["⭐⭐ @Taras Taras"]);
}

#[tokio::test]
async fn ffa_takes_six_players_and_a_duel_two() {
    let server = Server::new().await;
    let (players, late) = (server.crowd(6), server.member("Marko"));
    for (mode, places) in [("FFA", 6), ("Duel", 2)] {
        let card = gathering_of(&server, mode, &players[..places]).await;
        assert_told(
            late.presses(&card, JOIN).await,
            "This gathering is full. Wait for a free place, or open another on the game panel.",
        );
        assert_eq!(roster(&card).len(), places);

        players[1].presses(&card, JOIN).await;
        late.presses(&card, JOIN).await;
        card.shows("@Marko");
    }
}

#[tokio::test]
async fn ready_turns_only_the_pressers_own_mark_on_and_off() {
    let server = Server::new().await;
    let players = duo(&server);
    let card = gathering_of(&server, "FFA", &players).await;
    players[1].presses(&card, "Ready").await;
    assert_eq!(roster(&card), ["⭐⭐ @Olha Olha", "✅ ⭐⭐ @Taras Taras"]);
    players[1].presses(&card, "Ready").await;
    assert_told(server.admin.presses(&card, "Ready").await, NOT_ALLOWED);
    card.does_not_show("✅");
}

#[tokio::test]
async fn the_start_buttons_are_on_only_with_enough_players_who_are_all_ready() {
    let server = Server::new().await;
    let players = server.crowd(4);
    for (mode, enough) in [("Duel", 2), ("FFA", 3)] {
        let card = server.open(&players[0], mode, "Patch").await;
        players[0].presses(&card, "Ready").await;
        for player in &players[1..enough] {
            assert!(!can_start(&card), "too few players for {mode}");
            player.presses(&card, JOIN).await;
            assert!(!can_start(&card), "the newcomer is not ready");
            player.presses(&card, "Ready").await;
        }
        assert!(can_start(&card));
    }
    let ffa = server.gathering_cards().pop().unwrap();
    players[3].presses(&ffa, JOIN).await;
    assert!(!can_start(&ffa));
}

#[tokio::test]
async fn only_participants_and_moderators_press_the_other_buttons() {
    let server = Server::new().await;
    let (card, outsider) = (server.gather(&duo(&server)).await, server.member("Marko"));
    let before = roster(&card);
    for button in ["Kick", "🗑️", "Bans", "Ready", "Steam Link"].into_iter().chain(STARTS) {
        assert_told(outsider.presses(&card, button).await, NOT_ALLOWED);
    }
    assert_eq!(roster(&card), before);
}

#[tokio::test]
async fn any_participant_or_a_moderator_cancels_at_once_and_nothing_is_left() {
    let server = Server::new().await;
    let players = duo(&server);
    for by in [&players[1], &server.admin] {
        by.presses(&gathering_of(&server, "Duel", &players).await, "🗑️").await;
        assert!(server.gathering_cards().is_empty());
        // Until then the others can restore it.
        server.bot.wait(minutes(10)).await;
        assert_eq!(server.guild.messages(server.gathering_channel).len(), 1, "only the panel");
    }
    assert!(server.guild.threads().is_empty());
    assert_eq!(server.start_with_draft(&players).await.number, 1);
}

#[tokio::test]
async fn an_empty_gathering_stays_open() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let card = server.open(&olha, "FFA", "Patch").await;
    olha.presses(&card, JOIN).await;
    server.bot.wait(hours(1)).await;
    server.bot.sweep().await;
    card.shows("Nobody is signed up.");
    assert!(!can_start(&card));

    taras.presses(&card, JOIN).await;
    assert_eq!(roster(&card), ["⭐⭐ @Taras Taras"]);
}

#[tokio::test]
async fn a_press_on_a_card_that_outlived_its_gathering_says_so_and_turns_the_buttons_off() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let card = server.open(&olha, "FFA", "Patch").await;
    server.bot.discord.inject(Fault::error("DELETE", &card.id.to_string(), 403, 50013));
    server.bot.wait(hours(3)).await;

    assert_told(olha.presses(&card, "Ready").await, GONE);
    let buttons = card.now().buttons().concat();
    assert_eq!(buttons.iter().filter(|button| button.disabled).count(), 9);
}

#[tokio::test]
async fn every_button_of_an_ended_gathering_says_that_it_has_ended() {
    let server = Server::new().await;
    let players = duo(&server);
    let card = server.gather(&players).await;
    players[0].presses(&card, "🗑️").await;
    for button in card.buttons().concat() {
        assert_told(players[1].presses(&card, &button.custom_id.unwrap()).await, GONE);
    }
}

#[tokio::test]
async fn a_gathering_that_fills_up_calls_the_unready_once_and_the_call_goes_with_the_card() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let card = server.open(&olha, "Duel", "Patch").await;
    olha.presses(&card, "Ready").await;
    taras.presses(&card, JOIN).await;
    let call = last_in(&server, server.gathering_channel);
    assert_eq!(call.text(), "@Taras, the gathering is full. Press “Ready”.");
    assert_pings(&call, &[&taras]);

    for button in [JOIN, JOIN, "Ready"] {
        taras.presses(&card, button).await;
    }
    assert_eq!(last_in(&server, server.gathering_channel).id, call.id);
    olha.presses(&card, "Start with Draft").await;
    assert!(call.is_gone());
}

#[tokio::test]
async fn a_player_sits_in_several_gatherings_and_loses_their_mark_in_the_others_at_a_start() {
    let server = Server::new().await;
    let players = trio(&server);
    let other = server.gather(&players).await;
    server.start_with_draft(&players[..2]).await;
    assert_eq!(roster(&other), ["⭐⭐ @Olha Olha", "⭐⭐ @Taras Taras", "✅ ⭐⭐ @Iryna Iryna"]);
    assert!(!can_start(&other));
}

#[tokio::test]
async fn each_time_it_fills_it_calls_those_whom_it_has_not_called_yet() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let card = gathering_of(&server, "Duel", &players[..2]).await;
    for player in [taras, iryna, iryna, taras] {
        player.presses(&card, JOIN).await;
    }
    let calls = server.guild.messages(server.gathering_channel).split_off(2);
    let [first, second] = &calls[..] else { panic!("{calls:?}") };
    assert_pings(first, &[olha, taras]);
    assert_pings(second, &[iryna]);
    olha.presses(&card, "🗑️").await;
    assert!(first.is_gone() && second.is_gone());
}
