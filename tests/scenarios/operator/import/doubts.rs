//! What a spreadsheet leaves in doubt is named by row and cause, never guessed.

use super::{
    read,
    xlsx::{Cell, workbook},
};

/// A duel on each of these dates.
fn duels(dates: &[&str]) -> String {
    let duel = |(n, date)| format!("{n};{date};Olha;yes\n{n};{date};Taras;no\n");
    format!("game;date;player;winner\n{}", (1..).zip(dates).map(duel).collect::<String>())
}

fn finishes(dates: &[&str]) -> Vec<String> {
    let reading = read(duels(dates)).unwrap();
    assert_eq!(reading.problems.each().next(), None);
    reading.games.iter().map(|game| game.finished_at.strftime("%F %R").to_string()).collect()
}

fn problems(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file).unwrap().problems.each().map(|it| it.to_string()).collect()
}

#[test]
fn a_files_other_dates_settle_whether_the_day_comes_first() {
    assert_eq!(finishes(&["03/04/2024", "13/04/2024"])[0], "2024-04-03 09:00");
    assert_eq!(finishes(&["03/04/2024", "04/13/2024"])[0], "2024-03-04 10:00");
    assert_eq!(finishes(&["03.04.2024", "05/05/2024"]), ["2024-04-03 09:00", "2024-05-05 09:00"]);
    assert_eq!(
        problems(duels(&["2024-04-13", "03/04/2024"]))[0],
        "row 4: the date \"03/04/2024\" reads both as 2024-04-03 and as 2024-03-04: add --dates day-first or --dates month-first"
    );
    let mixed = problems(duels(&["13/04/2024", "04/13/2024"]));
    assert!(mixed[0].contains("row 2 has the day first and row 4 the month"), "{mixed:?}");
}

#[test]
fn a_workbook_whose_dates_a_spreadsheet_half_converted_is_refused() {
    let book = |day| {
        let cell = |text: &str| match text {
            "converted" => Cell::Date(jiff::civil::date(2024, 3, day).into()),
            _ => Cell::Text(text.into()),
        };
        let file = duels(&["converted", "13/04/2024"]);
        workbook(&[("Games", file.lines().map(|row| row.split(';').map(cell).collect()).collect())])
    };
    assert!(problems(book(4))[0].contains("swapped by a spreadsheet, which left row 4 as text"));
    assert_eq!(problems(book(14)), [""; 0]);
}

#[test]
fn times_are_local_and_a_bare_date_is_noon_but_never_later_than_now() {
    let dates = ["31 січня 2024 р. 21:30", "2024-07-31 21:30", "2024-07-31T21:30Z", "2026-09-12"];
    let utc = ["2024-01-31 19:30", "2024-07-31 18:30", "2024-07-31 21:30", "2026-09-12 07:00"];
    assert_eq!(finishes(&dates), utc);
    // The clocks went from 03:00 to 04:00 that night.
    assert_eq!(finishes(&["2024-03-31 03:30"]), ["2024-03-31 01:30"]);
    for (date, cause) in [
        ("2026-09-13", "is in the future"),
        ("2026-09-12 10:01", "is in the future"),
        ("1924-01-31", "before Civilization V"),
        ("30.02.2024", "is not a date"),
        ("24-01-15", "is not a date"),
        ("45322", "is a bare number"),
        ("2024-01-31 25:00", "no readable time"),
    ] {
        assert!(problems(duels(&[date]))[0].contains(cause), "{date}");
    }
}

#[test]
fn an_id_that_a_spreadsheet_rounded_is_refused() {
    let file = |id: &str| {
        format!("game;date;player;winner;player_id\n1;2024-01-31;A;yes;\n1;2024-01-31;B;no;{id}")
    };
    for id in ["8.12346E+17", "8,12346E+17", "812345678901234000", "812345678901234560.0"] {
        let said = problems(file(id)).concat();
        assert!(said.starts_with("row 3: the id") && said.contains("rounded"), "{said}");
    }
    assert!(
        problems(file("42").replace("yes;", "yes;812345678901234561"))[0]
            .contains("17 to 20 digits")
    );
    for id in ["<@812345678901234000>", "'812345678901234000", "=\"812345678901234561\""] {
        assert_eq!(problems(file(id)), [""; 0]);
    }
    let cells = |line: &str| line.split(';').map(|text| Cell::Text(text.into())).collect();
    let mut rows: Vec<Vec<_>> = file("").lines().map(cells).collect();
    rows[2][4] = Cell::Number(812_345_678_901_234_561_f64);
    assert!(problems(workbook(&[("Games", rows)]))[0].contains("was rounded"));
}

#[test]
fn a_formulas_error_is_no_game_player_or_season() {
    let said = problems("game,date,player,winner,season\n#REF!,2024-01-31,#Н/Д,yes,#N/A");
    assert_eq!(said.iter().filter(|it| it.ends_with("is a formula's error")).count(), 3);
}

#[test]
fn every_bad_row_is_named_as_the_spreadsheet_numbers_it() {
    let file = "Our league

game,date,player,winner,nation,turns,player_id,note
1,2024-01-01,Olha,yes,Polland,,,\"two
lines\"
1,2024-01-01,Taras,maybe,,4000

2,2024-01-02,Olha,yes,Rome,100
2,2024-01-02,OLHA,no,,101
2,2024-01-02,Iryna,yes,Rome
3,2024-01-03,Olha,no
3,2024-01-03,Taras,no
3,2024-01-04,Iryna,yes
4,2024-01-05,,yes
,2024-01-05,Taras,no
5,2024-01-06,Twin,yes,,,812345678901234561
5,2024-01-06,Twin,no,,,812345678901234562
6,2024-01-07,Twin,yes
6,2024-01-07,Smith, John,no,,,,
7,2024-01-08,????,yes
7,2024-01-08,Olha,no,,,,one,two
8,2024-01-09,Olha,yes,,,,\"never closed
8,2024-01-09,Taras,no,,,,
";
    insta::assert_snapshot!(problems(file).join("\n"), @r#"
    row 5: "maybe" under `winner` is neither yes nor no
    row 5: "4000" is not a number of turns from 1 to 1500
    row 8: game 2 has a different `turns` in row 7
    row 10: game 3 has no winner: put yes under `winner` in one row (row 12 gives the game another date)
    row 12: game 3 has fewer than 2 players (row 10 gives the game another date)
    row 13: `player` is empty
    row 14: `game` is empty
    row 17: "Twin" has one id in row 15 and another in row 16: add theirs
    row 18: "John" under `winner` is neither yes nor no
    row 19: the nickname "????" lost its letters when the file was saved: save it as CSV UTF-8 or xlsx
    row 20: it has more cells than the header: put quotes around text with a ','
    row 21: a quote is not closed, and swallows the rows below it
    "#);
}

#[test]
fn a_file_that_is_no_table_of_results_is_refused_with_the_cause() {
    let mut damaged = format!("\u{feff}{}", duels(&["31.01.2024"])).into_bytes();
    damaged.push(0xff);
    for (file, cause) in [
        (&b"\n"[..], "it is empty"),
        (b"game,date,player,winner\n,,,\n", "no rows below its header"),
        (b"Title\ngame;date;player;score\n", "the header in row 2 lacks `winner`"),
        (b"1,2024-01-31,Olha,yes\n", "no row at its top names the columns"),
        (b"game,date,player,winner,Date\n", "more than one column for `date`"),
        (b"PK\x03\x04 and no more", "not an xlsx workbook"),
        (b"\xd0\xcf\x11\xe0", "an old or password-protected workbook"),
        (b"g\0a\0m\0e\0", "if it is UTF-16, add --encoding utf-16le"),
        (&damaged, "line 4 is not valid UTF-8"),
    ] {
        let said = format!("{:#}", read(file).err().unwrap());
        assert!(said.contains(cause), "{said}");
    }
}
