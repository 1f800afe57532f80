//! From a ready gathering to a numbered thread and its game card.

use std::collections::BTreeSet;

use super::support::*;

#[tokio::test]
async fn the_card_gives_way_to_a_public_thread_whose_first_message_mentions_everyone() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let card = server.gather(players).await;
    iryna.presses(&card, "Start with Draft").await;

    assert!(card.is_gone());
    let [thread] = &server.guild.threads()[..] else { panic!("not exactly one thread") };
    assert_eq!((thread.parent, thread.private), (server.history_channel, false));
    assert_pings(&server.guild.messages(thread.id)[0], &[olha, taras, iryna]);
    assert_eq!(sorted(thread.members.clone()), sorted(players.iter().map(Person::id)));
}

#[tokio::test]
async fn threads_are_numbered_in_order_of_starting_and_named_after_mode_size_and_type() {
    let server = Server::new().await;
    let players = server.crowd(6);
    let duel = server.open(&players[0], "Duel", "Vanilla").await;
    players[1].presses(&duel, JOIN).await;
    server.start_without_draft(&players).await;
    for player in &players[..2] {
        player.presses(&duel, "Ready").await;
    }
    server.admin.presses(&duel, "Skip Draft & Start").await;

    let names: Vec<_> = server.guild.threads().into_iter().map(|thread| thread.name).collect();
    assert_eq!(names, ["1 — FFA 6 Patch", "2 — Duel Vanilla"]);
}

#[tokio::test]
async fn a_start_checks_the_count_and_the_marks_whatever_the_pressers_card_showed() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    let all_ready = server.gather(players).await;
    for button in ["Ready", JOIN] {
        taras.presses(&all_ready, button).await;
        let answer = olha.member.press(&all_ready, "Start with Draft").await;
        assert_told(
            answer,
            "The game starts when there are enough players and everyone is ready. Ask those without ✅ to press “Ready”.",
        );
    }
    assert_eq!(server.start_with_draft(players).await.number, 1);
}

/// Four games of six fall into one order by chance once in 720³ runs.
#[tokio::test]
async fn players_are_shuffled_into_slots() {
    let server = Server::new().await;
    let (players, mut orders) = (server.crowd(6), BTreeSet::new());
    for _ in 0..4 {
        let game = server.start_with_draft(&players).await;
        let order: Vec<_> = players.iter().map(|player| place_of(&game, player)).collect();
        assert_eq!(sorted(order.clone()), [0, 1, 2, 3, 4, 5]);
        orders.insert(order);
        if orders.len() > 1 {
            return;
        }
    }
    panic!("the order is always {orders:?}");
}

#[tokio::test]
async fn the_game_card_is_green_and_shows_each_slot_with_its_offers_by_badge_and_name() {
    let server = registered_server().await;
    let players = trio(&server);
    let game = server.start_with_draft(&players).await;
    let card = game.card();
    assert_eq!((card.title().as_str(), card.colour()), ("1 — FFA 3 Patch ⚔️ In progress", "green"));
    card.shows(&format!("Started {}", time_in(&server, seconds(0), 'f')));

    for player in &players {
        let badged = |nation: &String| format!(":{}: {nation}", nation.to_lowercase());
        let hand: Vec<_> = offers(&game, player).await.iter().map(badged).collect();
        let (slot, name, hand) = (place_of(&game, player) + 1, player.name(), hand.join(" / "));
        let expected = format!("**{slot}.** ⭐⭐ @{name} {name} · +40 for a win\nDraft: {hand}");
        assert_eq!(slot_of(&game, player), expected);
    }
}

#[tokio::test]
async fn only_a_draft_game_has_pick_nation_and_redraft_and_only_ffa_has_stakes() {
    let server = Server::new().await;
    let players = duo(&server);
    let always = ["Swap slot", "Steam Link", "Finish game", "Cancel game"];
    let (draft, free) =
        (server.start_with_draft(&players).await, server.start_without_draft(&players).await);
    for label in always.into_iter().chain(["Pick nation", "Redraft"]) {
        assert!(draft.card().button(label).is_some(), "{label}");
        assert_eq!(free.card().button(label).is_some(), always.contains(&label), "{label}");
    }
    assert!(server.messages_with(draft.thread, "assign").is_empty());
    draft.card().does_not_show("for a win");
}
