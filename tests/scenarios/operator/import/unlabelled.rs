//! Files without labels or dates are as safe to repeat as any.

use harness::{Server, sheet};
use rules::ImportChoices;

/// How many games are added, and how many skipped.
async fn import(server: &Server, rows: &[&str], date: Option<&str>) -> (usize, usize) {
    let header = if date.is_some() { "winner,others" } else { "date,winner,others" };
    let choices = ImportChoices { date: date.map(str::to_owned), ..ImportChoices::default() };
    let outcome = sheet::import(server, [&[header], rows].concat().join("\n"), &choices).await;
    (outcome.added(), outcome.skipped)
}

#[tokio::test]
async fn games_are_counted_by_day_and_players() {
    let (server, game) = (Server::new().await, "2024-03-05,A,B;C;D");
    assert_eq!(import(&server, &[game], None).await, (1, 0));
    assert_eq!(import(&server, &["2024-03-05,a,D;C;B"], None).await, (0, 1));
    assert_eq!(import(&server, &[game, game], None).await, (1, 1));
    assert_eq!(import(&server, &["2024-03-05,B,A;C;D", game, game], None).await, (1, 2));
    assert_eq!(import(&server, &["2024-03-05,A,B;C;E", "2024-03-06,A,B;C;D"], None).await, (2, 0));
    let labelled = "game,date,winner,others\n7,2024-03-06,A,B;C;D";
    assert_eq!(sheet::import(&server, labelled, &ImportChoices::default()).await.skipped, 1);
}

#[tokio::test]
async fn a_file_without_dates_keeps_its_order_and_is_known_again_under_another_day() {
    let server = Server::new().await;
    assert_eq!(import(&server, &["A,B;C", "B,A;C"], Some("2024-03-05")).await, (2, 0));
    assert_eq!(import(&server, &["A,B;C", "B,A;C", "A,B;C"], Some("2024-06-01")).await, (1, 2));
    assert_eq!(import(&server, &["C,A;B", "B,A;C"], Some("2024-07-01")).await, (2, 0));

    let server = Server::new().await;
    let choices = ImportChoices { date: Some("2024-03-05".into()), ..ImportChoices::default() };
    sheet::import(&server, "game,winner,others\n9,A,B;C\n3,B,A;C", &choices).await;
    let first = crate::modes::api(&server, "games/9").await;
    assert!(
        first["slots"].as_array().unwrap().iter().all(|it| it["seat"]["rating"]["before"] == 1000),
        "{first}"
    );
}
