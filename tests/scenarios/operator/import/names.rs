//! Each player is one player, and nobody else is.

use std::fs;

use harness::{examples, shared_file};

use super::{
    read,
    xlsx::{Cell, workbook},
};
use crate::operator::program::Operator;

const OLHA: &str = "812345678901234561";

fn names(file: impl AsRef<[u8]>) -> Vec<Vec<String>> {
    let reading = read(file).unwrap();
    assert_eq!(reading.problems.each().next(), None);
    let names =
        |game: league::import::PastGame| game.seats.into_iter().map(|it| it.0.name).collect();
    reading.games.into_iter().map(names).collect()
}

fn duel_with(cell: &str) -> String {
    format!("game,date,player,winner\n1,2024-03-05,Taras,yes\n1,2024-03-05,{cell},no\n")
}

fn sample(name: &str) -> Option<String> {
    Some(shared_file(&format!("sheets/{name}.csv"))?.display().to_string())
}

async fn import(operator: &Operator, arguments: &[&str]) -> String {
    operator.runs(&[&["import", "--guild", "5"], arguments].concat()).await.success()
}

#[test]
fn the_sample_sheets_give_their_players() {
    for (name, players) in [
        ("polish-1250", &[&["Łukasz", "Jiří", "Paweł"][..]][..]),
        ("turkish-1254", &[&["Şükrü", "Çağrı", "Işık"]]),
        ("empty-seats", &[&["Olha", "Taras", "Iryna"], &["Olha", "Taras"]]),
    ] {
        let Some(file) = sample(name) else { return };
        assert_eq!(names(fs::read(file).unwrap()), players, "{name}");
    }
}

#[tokio::test]
async fn the_sample_with_one_name_three_ways_has_one_olha_and_a_look_alike() {
    let Some(file) = sample("one-name-three-ways") else { return };
    let said = import(&Operator::new().await, &[&file, "--dry-run", "--all"]).await;
    assert!(said.contains("     3      3  Olha (placeholder)"), "{said}");
    let named = "\"Olha\" is a look-alike of \"Оlha\", with 'O' (U+004F) for 'О' (U+041E)";
    assert!(said.contains(named), "{said}");
}

#[tokio::test]
async fn the_sample_repeats_are_one_game_with_a_mended_date_and_another() {
    let files = ["repeat-1-first", "repeat-2-date-mended", "repeat-3-other-players"].map(sample);
    let [Some(first), Some(mended), Some(other)] = files else { return };
    let operator = Operator::new().await;
    import(&operator, &[&first]).await;
    insta::assert_snapshot!(import(&operator, &[&mended]).await, @r"
    There is nothing new to import.
    Skipped 1 game imported before.
    Game 1 is the server's game 1, and differs in date (2024-03-06 in the file, 2024-03-05 on the server).
    ");
    assert!(import(&operator, &[&other]).await.starts_with("Imported 1 game, numbered 2"));
}

#[test]
fn marks_that_do_not_show_make_no_second_player_and_an_emoji_keeps_its_own() {
    let id = |cell| read(duel_with(cell)).unwrap().games[0].seats[1].0.id;
    for cell in
        ["@Olha", "@ olha", "Ol\u{2060}ha", "\u{202a}@Olha\u{202c}", "Olha\u{200d}", "Olha\u{3164}"]
    {
        assert_eq!(id(cell), id("Olha"), "{cell:?}");
    }
    assert_eq!(id("Olha ❤\u{fe0f}"), id("Olha ❤"));
    assert_eq!(names(duel_with("👩\u{200d}🚀 a@b"))[0][1], "👩\u{200d}🚀 a@b");
    assert_eq!(id(&format!("<@{OLHA}>")).to_string(), OLHA);
}

#[test]
fn an_empty_seat_is_nobody_but_may_tell_of_its_game() {
    for cell in ["-", "--", "—", "N/A", "н/д"] {
        let file =
            format!("game,date,player,winner,turns\n1,2024-03-05,{cell},,99\n,,A,yes,\n,,B,,\n");
        let game = read(file).unwrap().games.remove(0);
        assert_eq!(
            (game.mode.clone(), game.seats.len(), game.turns),
            (examples::duel(), 2, Some(99))
        );
    }
    for (file, cause) in [
        (duel_with("?"), "names nobody"),
        (duel_with("-"), "fewer than 2 players"),
        (duel_with("Olha").replace("Taras", "-"), "an empty seat has an id or a win"),
    ] {
        let said = String::from_iter(read(file).unwrap().problems.each().map(|it| it.to_string()));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn no_row_is_lost_in_a_hidden_sheet_or_above_a_header_that_was_sorted_down() {
    let cells = |line: &str| line.split(',').map(|text| Cell::Text(text.into())).collect();
    let sheet = |file: String| file.lines().map(cells).collect();
    let old = sheet(duel_with("Max").replace("-05", "-04"));
    let book = workbook(&[("New", sheet(duel_with("Olha"))), (".Old", old)]);
    assert_eq!(names(&book), [["Taras", "Olha"], ["Taras", "Max"]]);
    assert_eq!(
        harness::sheet::notes(&read(book).unwrap()),
        ["the hidden sheet \".Old\" has the header, and is read too"]
    );

    let sorted = "Saved,2024-03-09,by Olha\n7,2024-03-04,A,yes\n7,2024-03-04,B\n".to_owned();
    assert_eq!(names(sorted + &duel_with("Olha")), [["A", "B"], ["Taras", "Olha"]]);
}

#[tokio::test]
async fn the_encoding_can_be_named_and_a_players_file_in_utf_8_stays_so() {
    let operator = Operator::new().await;
    let file = duel_with("Jiří");
    fs::write(operator.path("1250.csv"), encoding_rs::WINDOWS_1250.encode(&file).0).unwrap();
    fs::write(
        operator.path("16.csv"),
        Vec::from_iter(file.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    fs::write(operator.path("map.csv"), format!("Jiří,{OLHA}")).unwrap();
    for (file, encoding, placeholders) in [
        ("1250.csv", "windows-1250", "placeholders: Taras\n"),
        ("1250.csv", "latin1", "placeholders: Jiøí, Taras\n"),
        ("16.csv", "UTF-16LE", "placeholders: Taras\n"),
    ] {
        let said =
            import(&operator, &[file, "--encoding", encoding, "--players", "map.csv", "--dry-run"])
                .await;
        assert!(said.contains(placeholders), "{said}");
    }
    let unknown =
        operator.runs(&["import", "1250.csv", "--encoding", "polish", "--guild", "5"]).await;
    assert!(!unknown.succeeded && unknown.errors.contains("is no encoding: name one such as"));
}

#[tokio::test]
async fn a_rerun_with_a_fuller_players_file_links_the_placeholders() {
    let operator = Operator::new().await;
    let write = |name, text: &str| fs::write(operator.path(name), text).unwrap();
    write("results.csv", &(duel_with("Olha") + "1,2024-03-05,Iryna,no\n"));
    import(&operator, &["results.csv"]).await;
    let rerun = ["results.csv", "--players", "map.csv"];

    write("map.csv", &format!("Olha,{OLHA}\nQueen,{OLHA}\nIryna,{OLHA}"));
    write("next.csv", &duel_with("Max").replace("-05", "-06"));
    let refused =
        operator.runs(&["import", "next.csv", "--guild", "5", "--players", "map.csv"]).await;
    assert!(
        refused.errors.contains("has another seat in the server's game 1, so nothing was imported")
    );

    write("map.csv", &format!("@Olha,{OLHA}"));
    insta::assert_snapshot!(import(&operator, &[&rerun[..], &["--dry-run"]].concat()).await, @r"
    There is nothing new to import.
    Skipped 1 game imported before.
    Season 1 (the current season), FFA: 0 games. Top: Taras 1040, Olha 980, Iryna 980
    Would link 1 placeholder to Discord ids: Olha
    ");
    assert!(
        import(&operator, &rerun).await.ends_with("Linked 1 placeholder to Discord ids: Olha\n")
    );
    assert!(import(&operator, &rerun).await.ends_with("Skipped 1 game imported before.\n"));
    let league = league::League::new(operator.data().await.store(), platform::Clock::system());
    let txn = league.begin(ids::ServerId(5));
    assert_eq!(league::catalogue::game(&txn, 1).await.unwrap().players()[1].to_string(), OLHA);
    assert!(league::catalogue::game(&txn, 2).await.is_err());

    write("map.csv", "Olha,812345678901234562");
    assert!(
        import(&operator, &rerun).await.contains(&format!("stay with \"Olha\", whose id {OLHA}"))
    );
}
