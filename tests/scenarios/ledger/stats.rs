//! `/stats show`, "Player Stats" and `/stats nations`.

use harness::quick;

use super::*;

async fn show(server: &Server, by: &Person) -> Message {
    ask(server, by, "stats show", json!({})).await
}

fn is_live(card: &Message) -> bool {
    let rows = card.now().raw["components"].as_array().unwrap().clone();
    let mut controls = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
    controls.any(|control| control["disabled"] != true)
}

#[tokio::test]
async fn the_overview_is_public_with_rating_rank_place_score_streak_and_a_chart() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    for winner in [1, 0, 0] {
        quick::play(&server, &led_by(players, winner)).await;
    }
    server
        .admin
        .runs(server.general, "moderator quit", json!({ "number": 1, "player": "Olha" }))
        .await;

    let card = ask(&server, taras, "stats show", json!({ "player": olha.id() })).await;

    assert!(!card.is_private());
    card.shows("Rating **1051**\nRank **2** ⭐⭐\nPlace **1** of 3\nHighest rating **1051**");
    card.shows("**3 games, 2 wins (67%)**\nStreak: 2 wins\nQuits, all time: 1");
    assert_eq!(card.labels(), ["Overview", "Nations", "Opponents", "Recent", "FFA", "Duel"]);
    assert_eq!(card.choices(), ["This season", "30 days", "All time"]);
    assert!(card.picture().unwrap().starts_with(b"\x89PNG"));

    taras.presses(&card, "Opponents").await;
    card.shows("**Taras** · 3 games · wins 2 : 1");
    card.shows("**Iryna** · 3 games · wins 2 : 0");
    assert!(card.now().picture().is_none());
    taras.presses(&card, "Recent").await;
    assert_eq!(card.now().text().matches('🏆').count(), 2);
    card.shows(" · -20");
    taras.presses(&card, "Nations").await;
    card.shows("(100%)");
}

#[tokio::test]
async fn modes_and_periods_are_counted_apart_and_a_streak_runs_on_across_seasons() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    quick::play(&server, &led_by(players, 1)).await;
    server.bot.wait(hours(24 * 20)).await;
    quick::play(&server, players).await;
    confirmed(&server, "season start", json!({ "name": "Winter" })).await;
    server.bot.wait(hours(24 * 20)).await;
    quick::play(&server, players).await;
    quick::play(&server, &[taras.clone(), olha.clone()]).await;

    let (card, nations) =
        (show(&server, olha).await, ask(&server, olha, "stats nations", json!({})).await);
    for (period, score, games) in [
        ("All time", "3 games, 2 wins (67%)**\nStreak: 2 wins", "From 3 finished games."),
        ("30 days", "2 games, 2 wins (100%)**\nStreak: 2 wins", "From 2 finished games."),
        ("This season", "1 game, 1 win (100%)**\nStreak: 1 win", "From 1 finished game."),
    ] {
        for (screen, part) in [(&card, score), (&nations, games)] {
            olha.selects(screen, &[period]).await;
            screen.shows(part);
        }
        card.shows("Rating **1040**");
    }
    olha.presses(&card, "Duel").await;
    card.shows("1 game, 0 wins (0%)**\nStreak: 1 loss");
    card.does_not_show("Rating");
}

#[tokio::test]
async fn only_its_owner_turns_a_card_and_each_press_restarts_its_3_minutes() {
    let server = Server::new().await;
    let [olha, taras] = duo(&server);
    let card = show(&server, &olha).await;
    card.shows("No finished games in this mode and period.");
    // For longer than the token of the command lasts.
    for tab in ["Nations", "Recent"].repeat(3) {
        almost(&server, minutes(3)).await;
        olha.presses(&card, tab).await;
        assert_eq!(card.title(), format!("Olha · {tab}"));
    }
    almost(&server, minutes(3)).await;
    assert!(
        taras.presses(&card, "Overview").await.text().starts_with("Only the person who opened")
    );
    assert!(is_live(&card));

    let before = card.now();
    server.bot.wait(seconds(1)).await;
    assert!(!is_live(&card));
    assert_eq!(olha.member.press(&before, "Overview").await.text(), EXPIRED);
    assert_eq!(card.title(), "Olha · Recent");
}

#[tokio::test]
async fn a_public_card_is_in_the_servers_language_and_a_private_one_in_the_players() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    olha.member.set_locale("uk");
    assert_eq!(show(&server, &olha).await.title(), "Olha · Overview");
    let picker = olha.presses(&server.panel(), "Player Stats").await.message();
    olha.selects(&picker, &[olha.id()]).await;
    assert_eq!(picker.title(), "Olha · Огляд");
}

#[tokio::test]
async fn nations_have_games_wins_chance_ban_rate_and_pick_rate_by_mode_and_type() {
    let server = Server::new().await;
    let players @ [olha, taras, _] = &trio(&server);
    for (winner, ban) in [(olha, Some("Poland")), (taras, None)] {
        let card = server.gather(players).await;
        if let Some(nation) = ban {
            olha.bans(&card, nation).await;
        }
        olha.presses(&card, "Skip Draft & Start").await;
        let game = server.newest_game();
        for (player, nation) in players.iter().zip(["Rome", "Spain", "Zulu"]) {
            let seat = json!({ "player": player.name(), "nation": nation });
            server.admin.runs(game.thread, "game nation", seat).await;
        }
        server.report(olha, &game, winner).await;
    }
    quick::play(&server, &players[..2]).await;
    let nations = async |options| ask(&server, olha, "stats nations", options).await;

    let ffa = nations(json!({})).await;
    ffa.shows("**Rome** · 2 games, 1 win (50%)\nWins expected by chance: 0.7 · banned 0%");
    ffa.shows("**Poland** · 0 games\nbanned 50%");
    let duel = nations(json!({ "mode": "duel", "type": "patch" })).await.text();
    let count = |part| duel.matches(part).count();
    assert_eq!(
        [count("Wins expected by chance: 0.5"), count("picked 100%"), count("picked 0%")],
        [2, 2, 4]
    );
    nations(json!({ "type": "kek" })).await.shows("No finished games");
}

#[tokio::test]
async fn a_long_list_is_paged_by_ten() {
    let server = Server::new().await;
    let (olha, crowd) = (server.member("Olha"), server.crowd(15));
    for five in crowd.chunks(5) {
        quick::play(&server, &[std::slice::from_ref(&olha), five].concat()).await;
    }
    let card = show(&server, &olha).await;
    olha.presses(&card, "Opponents").await;
    assert_eq!(card.now().text().matches("**Player ").count(), 10);
    olha.presses(&card, ">").await;
    assert_eq!(card.now().text().matches("**Player ").count(), 5);
    card.shows("2/2");
}
