//! A game's one recap, and the save as referee.

use sample_save::Victory;

use super::*;
use crate::modes::{add, api, begin, confirm};

fn frames(recap: &Message) -> usize {
    let gif = recap.file("picture-0.gif").expect("it has no replay");
    let mut decoder = gif::Decoder::new(&*gif).unwrap();
    std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|_| ())).count()
}

#[tokio::test]
async fn the_one_recap_follows_a_better_save_a_correction_a_reopening_and_an_erasure() {
    let server = Server::new().await;
    let (table, [olha, taras]) = Table::duel(&server).await;
    let only = || <[Message; 1]>::try_from(table.recaps()).expect("not one recap")[0].clone();
    table.send(&olha, &table.save().await.turn(10).file()).await;
    assert!(table.recaps().is_empty());
    server.report(&olha, &table.game, &olha).await;
    let first = only();
    assert_says(&first, &["🏆 **Olha**, Science, turn 120", "Scores on turn 10"]);
    assert!(first.file("picture-1.png").is_some() && first.pinged.is_empty());
    let early = frames(&first);

    table.send(&olha, &table.save().await.turn(20).file()).await;
    assert_says(&only(), &["Scores on turn 20"]);
    assert_eq!((only().id, frames(&only())), (first.id, early + 10));

    let result = json!({ "number": 1, "winner": "Taras", "reason": "Misreported" });
    confirm(&server, "moderator result", result).await;
    assert_says(&only(), &["🏆 **Taras**"]);

    confirm(&server, "moderator reopen", json!({ "number": 1, "reason": "Not over" })).await;
    assert!(table.recaps().is_empty());
    server.report(&olha, &table.game, &taras).await;
    let named = only().file("picture-0.gif");

    server.guild.archive_thread(table.game.thread);
    let browser = server.site().await.signed_in(&taras).await;
    browser.submit("/account/erase", &[("understood", "true")]).await;
    server.bot.wait(minutes(10)).await;
    assert!(!only().text().contains("Taras") && only().text().contains("Anonymous"));
    assert!(only().file("picture-0.gif") != named);

    let detach = || server.admin.runs(server.general, "moderator detach", json!({ "number": 1 }));
    detach().await;
    assert_says(&only(), &["Scores on turn 10"]);
    detach().await;
    assert!(table.recaps().is_empty());
}

/// The players' nations, with what `change` makes of each.
async fn save_with(
    table: &Table<'_>,
    change: impl Fn(usize, Player) -> Player,
) -> sample_save::Game {
    let nations = table.nations().await.into_iter().enumerate();
    let players = nations
        .map(|(at, it)| change(at, Player::new(&format!("nick{at}"), it.facts().unwrap().save_id)));
    sample_save::Game::new(players).turn(120).map_size(24, 16).city_states(0)
}

#[tokio::test]
async fn the_save_proposes_the_places_and_tells_of_each_elimination() {
    let server = Server::new().await;
    give_site(&server).await;
    add(&server, json!({ "name": "Ranked", "result": "Places" })).await;
    let players = server.crowd(4);
    begin(&server, "Ranked", &players).await;
    let table = Table::of_newest_game(&server, &players);
    let fates = |at, player: Player| match at {
        0 => player.eliminated_on(60),
        1 => player.eliminated_on(90),
        _ => player,
    };
    table
        .send(&players[0], &save_with(&table, fates).await.won_by(3, Victory::Science).file())
        .await;

    let asked = server.report(&players[0], &table.game, &players[3]).await.message();
    asked.shows("The save proposes: Player 4 › Player 3 › Player 2 › Player 1");
    players[0].presses(&asked, "As the save has it").await;
    let game = api(&server, "games/1").await;
    let place = |it: &serde_json::Value| {
        format!("{} {}", it["place"], it["seat"]["player"]["name"].as_str().unwrap())
    };
    let places = sorted(game["slots"].as_array().unwrap().iter().map(place));
    assert_eq!(places, ["1 Player 4", "2 Player 3", "3 Player 2", "4 Player 1"]);
    let out = format!("[Turn 90]({SITE}/games/1?turn=90#replay) · **Player 2** is eliminated");
    assert_says(&table.recaps()[0], &[&out]);
}

#[tokio::test]
async fn a_teams_win_in_the_save_verifies_that_team_and_contradicts_the_other() {
    let server = Server::new().await;
    give_site(&server).await;
    add(&server, json!({ "name": "Pairs", "teams": 2, "min_players": 4 })).await;
    let players = server.crowd(4);
    for (seed, verdict) in [(1, "Verified by save"), (2, "The save contradicts")] {
        let number = begin(&server, "Pairs", &players).await.number;
        let (table, (league, id)) =
            (Table::of_newest_game(&server, &players), quick::league(&server));
        let game = league::catalogue::game(&league.begin(id), number).await.unwrap();
        let side = |at: usize| game.slot_of(ids::PlayerId(players[at].id())).unwrap().seat.side;
        let teamed = |at, player: Player| player.team(i32::from(side(at) != side(0)));
        let save =
            save_with(&table, teamed).await.seed(seed).won_by(seed as i32 - 1, Victory::Science);
        table.send(&players[0], &save.file()).await;
        server.report(&players[0], &table.game, &players[0]).await;
        assert_says(&table.game.card(), &[verdict]);
    }
}
