//! A file's games are paired one to one with those that were imported before.

use harness::{Server, quick};
use ids::PlayerId;
use jiff::tz::TimeZone;
use league::import::{self, Difference, Obstacle, Outcome, PastGame};
use proptest::prelude::*;
use rules::Player;
use serde_json::json;

use super::{
    ledger::{board, import, merge, moderate, try_import},
    read, read_in,
};

const TRIO: &str = "Olha Taras Iryna";

fn counts(outcome: &Outcome) -> (usize, usize) {
    (outcome.added(), outcome.skipped)
}

fn differences(outcome: &Outcome) -> Vec<Difference> {
    outcome.changed.iter().flat_map(|changed| changed.differences.clone()).collect()
}

/// Each game as its label, date and players, the winner first.
fn sheet(games: &[(&str, &str, &str)]) -> String {
    let mut file = "game,date,player,winner\n".to_owned();
    for (label, date, players) in games {
        for (slot, name) in players.split(' ').enumerate() {
            file += &format!("{label},{date},{name},{}\n", slot == 0);
        }
    }
    file
}

fn games(games: &[(&str, &str, &str)]) -> Vec<PastGame> {
    read(sheet(games)).unwrap().games
}

async fn bring(server: &Server, games: &[PastGame]) -> Outcome {
    let (league, id) = quick::league(server);
    let outcome = import::import(league, id, games, &[]).await.unwrap().unwrap();
    server.bot.work().await;
    outcome
}

#[tokio::test]
async fn a_game_with_the_label_day_and_most_players_is_skipped_and_what_differs_is_named() {
    let server = Server::new().await;
    bring(&server, &games(&[("1", "2024-03-05 20:00", TRIO)])).await;
    let mended = bring(&server, &games(&[("1", "2024-03-05 21:00", "Taras Olha Max")])).await;
    assert_eq!(counts(&mended), (0, 1));
    let [
        Difference::Finish(..),
        Difference::Players(new, old),
        Difference::Winner(one, Some(other)),
    ] = &differences(&mended)[..]
    else {
        panic!("{mended:?}")
    };
    assert_eq!(
        [&new[0], &old[0], one, other].map(|it| &*it.name),
        ["Max", "Iryna", "Taras", "Olha"]
    );

    let other = bring(&server, &games(&[("1", "2024-03-05 20:00", "Olha Max Petro")])).await;
    assert_eq!((counts(&other), other.namesakes[0].game), ((1, 0), 1));
}

#[tokio::test]
async fn a_mended_date_is_the_same_game_within_24_hours_and_under_the_same_winner() {
    for (date, players, added) in [
        ("2024-03-06 20:00", TRIO, 0),
        ("2024-03-04 20:00", TRIO, 0),
        ("2024-03-06 20:01", TRIO, 1),
        ("2024-03-06 19:00", "Taras Olha Iryna", 1),
        ("2024-03-06 19:00", "Olha Taras Max", 1),
    ] {
        let server = Server::new().await;
        bring(&server, &games(&[("1", "2024-03-05 20:00", TRIO)])).await;
        let again = bring(&server, &games(&[("1", date, players)])).await;
        assert_eq!(counts(&again), (added, 1 - added), "{date} {players}");
    }
}

#[tokio::test]
async fn a_new_time_zone_doubles_nothing_even_where_labels_restart_each_day() {
    let server = Server::new().await;
    let file = sheet(&[("1", "2024-03-05T23:30:00Z", TRIO), ("1", "2024-03-06T23:30:00Z", TRIO)]);
    let in_utc = read_in(&file, TimeZone::UTC, server.bot.now()).unwrap().games;
    assert_eq!(counts(&bring(&server, &in_utc).await), (2, 0));
    let again = bring(&server, &read(&file).unwrap().games).await;
    assert_eq!((counts(&again), differences(&again)), ((0, 2), vec![]));
}

#[tokio::test]
async fn a_game_is_known_again_after_a_correction_and_an_erasure() {
    let server = Server::new().await;
    let [olha, taras] = server.members(["Olha", "Taras"]);
    import(&server, &[("1", "2024-03-05 23:50", "", "Olha Taras")]).await;
    let winner = taras.id().to_string();
    let result =
        json!({ "number": 1, "winner": winner, "victory": "Time", "turns": 330, "reason": "Slip" });
    moderate(&server, "moderator result", result).await;
    let (league, id) = quick::league(&server);
    let (from, at) = (PlayerId(olha.id()), server.bot.now());
    let to = Player { id: PlayerId::anonymous(7), name: "Anonymous".to_owned() };
    let erasure = rules::Renaming { from, to, at, season: None, by: None };
    league::erasure::erase(league, id, &erasure).await.unwrap();
    server.bot.work().await;

    let again = import(&server, &[("1", "2024-03-06 00:10", "", "Olha Taras")]).await;
    assert_eq!(counts(&again), (0, 1));
    assert!(matches!(differences(&again)[..], [Difference::Date(..), Difference::Winner(..)]));
}

#[tokio::test]
async fn a_rerun_without_the_ids_doubles_neither_games_nor_players() {
    let server = Server::new().await;
    server.members(["Olha", "Taras", "Iryna"]);
    import(&server, &[("1", "2024-03-05", "", TRIO)]).await;
    let grown =
        bring(&server, &games(&[("1", "2024-03-05", TRIO), ("2", "2024-03-06", TRIO)])).await;
    assert_eq!((counts(&grown), &*grown.placeholders), ((1, 1), &[][..]));
    assert_eq!(board(&server).await[0], "1066 2 2 Olha");

    let doubt = try_import(&server, &[("1", "2024-03-05", "", "Queen King Rook")]).await.unwrap();
    assert!(matches!(doubt, Err(Obstacle::LacksIds(earlier)) if earlier.game == 1));
}

#[tokio::test]
async fn players_that_were_stored_as_misread_are_known_again() {
    let server = Server::new().await;
    let [lukasz] = server.members(["Lukas"]);
    let mut stored = games(&[("1", "2024-03-05", "A B C D"), ("2", "2024-03-06", "A B C")]);
    let misread =
        [&["£ukasz", "Jiøí", "Pawe³", "Îëüãà"][..], &["@Olha", "\u{2068}Max\u{2069}", "n/a"]];
    for (game, names) in stored.iter_mut().zip(misread) {
        let player = |name: &&str| Player { id: PlayerId::placeholder(name), name: (*name).into() };
        game.seats = names.iter().map(|name| (player(name), None)).collect();
        game.sides = (0..).map(rules::Side).take(names.len()).collect();
        game.places = rules::Places::won_by(game.sides[0]);
    }
    bring(&server, &stored).await;
    merge(&server, "£ukasz", &lukasz).await;

    let file = [
        ("1", "2024-03-05", "Łukasz Jiří Paweł Ольга"),
        ("2", "2024-03-06", "@Olha Max n/a"),
        ("3", "2024-03-07", "Łukasz Jiří Olha Max Ольга Тарас"),
    ];
    let again = bring(&server, &games(&file)).await;
    assert_eq!(counts(&again), (1, 2));
    assert_eq!(again.placeholders, ["@Olha", "Jiøí", "Îëüãà", "Тарас", "\u{2068}Max\u{2069}"]);
    assert!(differences(&again).contains(&Difference::Mode("Duel".into(), "FFA".into())));
}

#[tokio::test]
async fn names_of_one_alphabet_and_length_are_not_taken_for_misread_ones() {
    let server = Server::new().await;
    bring(&server, &games(&[("1", "2024-03-05", "Ольга Тарас")])).await;
    assert_eq!(bring(&server, &games(&[("1", "2024-03-05", "Ірина Петро")])).await.added(), 1);
}

#[tokio::test]
async fn a_new_nickname_that_looks_like_an_earlier_one_is_named() {
    let server = Server::new().await;
    bring(&server, &games(&[("1", "2024-03-05", "Olha Max Тарас Iryna")])).await;
    let outcome =
        bring(&server, &games(&[("2", "2024-03-06", "Olha. Ｍａｘ Tapac IRYNA Olga")])).await;
    assert_eq!(outcome.look_alikes, [["Ｍａｘ", "Max"], ["Olha.", "Olha"], ["Tapac", "Тарас"]]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..crate::promises::seeded() })]

    /// Three friends play up to three games a day, and number them from 1 each day.
    #[test]
    fn a_growing_file_brings_each_game_once(
        days in prop::collection::vec(prop::collection::vec((0..24, any::<bool>()), 1..4), 2..6),
        cut: prop::sample::Index,
    ) {
        let mut all = Vec::new();
        for (day, played) in (1..).zip(&days) {
            for (label, (hour, olha_won)) in (1..).zip(played) {
                let players = if *olha_won { TRIO } else { "Taras Olha Iryna" };
                all.extend(games(&[(&label.to_string(), &format!("2024-03-0{day} {hour}:00"), players)]));
            }
        }
        let cut = cut.index(all.len());
        let outcomes = tokio::runtime::Runtime::new().unwrap().block_on(async {
            let server = Server::new().await;
            bring(&server, &all[..cut]).await;
            [bring(&server, &all).await, bring(&server, &all).await]
        });
        prop_assert_eq!(outcomes.each_ref().map(counts), [(all.len() - cut, cut), (0, all.len())]);
        prop_assert!(outcomes.iter().all(|outcome| outcome.changed.is_empty()));
    }
}
