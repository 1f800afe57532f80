//! One member cannot spoil the evening.

use super::support::*;

const NOTIFY: &str = "Notify gathering";

async fn notifications_on(server: &Server, role: Option<u64>) -> standin::Answer {
    let mut options = json!({ "channel": server.general });
    role.into_iter().for_each(|role| options["role"] = role.into());
    server.admin.runs(server.general, "guild notifications configure", options).await
}

async fn open_several(server: &Server, creator: &Person, count: usize) -> Vec<Message> {
    let mut cards = Vec::new();
    for _ in 0..count {
        cards.push(server.open(creator, "FFA", "Patch").await);
    }
    cards
}

fn is_told_until_when(answer: standin::Answer) -> bool {
    answer.text().starts_with("You are suspended until")
}

#[tokio::test]
async fn a_member_has_three_gatherings_of_their_own_making_and_a_moderator_any_number() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let opened_before = olha.presses(&server.panel(), "Duel").await.message();
    let cards = open_several(&server, &olha, 3).await;
    olha.presses(&cards[0], JOIN).await;
    let refusal = "You have reached the limit of open gatherings of your own: 3. Start or cancel one of them first.";
    assert_told(olha.presses(&server.panel(), "FFA").await, refusal);
    assert_told(olha.presses(&opened_before, "Patch").await, refusal);

    olha.presses(&cards[1], "🗑️").await;
    open_several(&server, &olha, 1).await;
    open_several(&server, &server.admin, 4).await;
    assert_eq!(server.gathering_cards().len(), 7);
}

#[tokio::test]
async fn a_member_sends_three_notifications_within_the_pause_and_a_moderator_any_number() {
    let server = Server::new().await;
    notifications_on(&server, None).await;
    let (olha, cards) = (server.member("Olha"), open_several(&server, &server.admin, 8).await);
    let again = time_in(&server, minutes(15), 'R');
    for card in &cards[..4] {
        olha.presses(card, JOIN).await;
    }
    let form = olha.presses(&cards[3], NOTIFY).await.modal();
    for card in &cards[..3] {
        olha.fills_in(card, NOTIFY, "").await;
        server.bot.wait(minutes(1)).await;
    }
    let refusal = format!(
        "You have sent as many notifications as one member may. You can send another {again}."
    );
    assert_told(olha.presses(&cards[3], NOTIFY).await, &refusal);
    assert_told(olha.submits(&form, &[]).await, &refusal);

    for card in &cards[4..] {
        server.admin.fills_in(card, NOTIFY, "").await;
    }
    server.bot.wait(minutes(12)).await;
    olha.fills_in(&cards[3], NOTIFY, "").await;
    assert_eq!(server.guild.messages(server.general).len(), 8);
}

#[tokio::test]
async fn a_suspension_empties_forty_gatherings_and_takes_their_cards_down() {
    let server = Server::new().await;
    let ((judge, _), olha) = (moderator(&server).await, server.member("Olha"));
    let log = server.guild.add_channel("log");
    let cards = open_several(&server, &judge, 40).await;
    server.admin.runs(server.general, "guild log_channel", json!({ "channel": log })).await;
    olha.presses(&cards[39], JOIN).await;
    suspend(&server, &judge, 1).await;

    let [left] = &server.gathering_cards()[..] else {
        panic!("{}", server.gathering_cards().len())
    };
    assert_eq!(roster(left), ["⭐⭐ @Olha Olha"]);
    assert_eq!(server.guild.messages(log).len(), 42);
}

#[tokio::test]
async fn a_suspended_moderator_runs_nothing_and_a_suspended_player_cancels_no_game() {
    let server = Server::new().await;
    notifications_on(&server, None).await;
    let ((judge, _), players @ [olha, _]) = (moderator(&server).await, &duo(&server));
    let game = server.start_with_draft(players).await;
    let card = server.gather(&server.members(["Mira", "Ivan"])).await;
    let form = olha.presses(&game.card(), "Cancel game").await.modal();
    suspend(&server, &judge, 1).await;
    suspend(&server, olha, 1).await;

    for button in [NOTIFY, "Start with Draft", "🗑️", "Kick", "Steam Link"] {
        assert!(is_told_until_when(judge.presses(&card, button).await), "{button}");
    }
    for person in [&judge, olha] {
        assert!(is_told_until_when(person.presses(&game.card(), "Cancel game").await));
    }
    assert!(is_told_until_when(olha.submits(&form, &[]).await));
    for (command, options) in [
        ("moderator unsuspend", json!({ "player": judge.id() })),
        ("moderator suspend", json!({ "player": judge.id(), "days": 1, "reason": "shorter" })),
        ("moderator void", json!({ "number": 1, "reason": "spite" })),
        ("guild config", json!({})),
    ] {
        assert!(
            is_told_until_when(judge.runs(server.general, command, options).await),
            "{command}"
        );
    }
    game.card().shows("In progress");
}

#[tokio::test]
async fn only_an_admin_suspends_or_frees_a_moderator_and_nobody_themselves() {
    let server = Server::new().await;
    let ((judge, role), other) = (moderator(&server).await, server.member("Other"));
    other.member.give_role(role);
    let ask_an_admin = "That member is a moderator. Ask an admin to suspend or free them.";
    for target in [&other, &server.admin] {
        let options = json!({ "player": target.id(), "days": 1, "reason": "rival" });
        assert_told(judge.runs(server.general, "moderator suspend", options).await, ask_an_admin);
    }
    assert_told(
        suspend(&server, &server.admin, 1).await,
        "Nobody can suspend or free themselves. Ask an admin.",
    );

    suspend(&server, &other, 1).await;
    for (by, words) in [(&judge, ask_an_admin), (&server.admin, "@Other is no longer suspended.")] {
        assert_told(
            by.runs(server.general, "moderator unsuspend", json!({ "player": other.id() })).await,
            words,
        );
    }
}

#[tokio::test]
async fn a_role_that_members_get_by_themselves_is_no_moderator_role_whichever_is_chosen_first() {
    let server = Server::new().await;
    let ((_, judges), [ping, prince]) =
        (moderator(&server).await, ["Ping", "Prince"].map(|name| server.guild.add_role(name)));
    notifications_on(&server, Some(ping)).await;
    let (ranks, moderators) =
        (server.configure("Rank roles").await, server.configure("Roles").await);
    server.admin.selects_in(&ranks, "Rank roles", &[prince]).await;
    for answer in [
        server.admin.selects(&moderators, &[judges, ping]).await,
        server.admin.selects(&moderators, &[prince]).await,
        server.admin.selects_in(&ranks, "Rank roles", &[judges]).await,
        notifications_on(&server, Some(judges)).await,
        notifications_on(&server, Some(prince)).await,
    ] {
        assert!(answer.text().contains("A role has one use"), "{}", answer.text());
    }
}

#[tokio::test]
async fn a_role_that_was_given_both_uses_earlier_makes_nobody_a_moderator() {
    let server = Server::new().await;
    let (holder, role) = moderator(&server).await;
    stored_before_the_rule(&server, |settings| settings.rank_roles[2] = Some(ids::RoleId(role)))
        .await;
    assert_told(holder.runs(server.general, "moderator queue", json!({})).await, NOT_A_MODERATOR);
    server
        .admin
        .runs(server.general, "guild config", json!({}))
        .await
        .message()
        .shows("cannot give @Judges");
}

#[tokio::test]
async fn the_same_offer_is_open_once_even_if_made_twice_at_once() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let (game, marko) = (server.start_with_draft(players).await, server.member("Marko"));
    let menu = async |of: &Person| of.presses(&game.card(), "Swap slot").await.message();
    let [first, second, back] = [menu(olha).await, menu(olha).await, menu(taras).await];
    tokio::join!(olha.member.select(&first, &["Taras"]), olha.member.select(&second, &["Taras"]));
    assert!(taras.selects(&back, &["Olha"]).await.text().starts_with("This offer is already open"));
    for _ in 0..2 {
        propose(olha, &game, olha, &marko).await;
    }
    assert_eq!(server.messages_with(game.thread, "decide").len(), 2);

    server.bot.wait(minutes(3)).await;
    olha.selects(&menu(olha).await, &["Taras"]).await;
    assert_eq!(server.messages_with(game.thread, "decide").len(), 2);
}
