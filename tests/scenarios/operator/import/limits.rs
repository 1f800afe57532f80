//! Files that hold more than an import takes.

use super::{read, xlsx};

const HEADER: &str = "game,date,player,winner\n";

fn duels(games: usize, players: usize) -> String {
    let duel = |n: usize| {
        let (a, b) = (2 * n % players, (2 * n + 1) % players);
        format!("{n},2024-01-31,P{a},yes\n{n},2024-01-31,P{b},no\n")
    };
    HEADER.to_owned() + &String::from_iter((0..games).map(duel))
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    format!("{:#}", read(file).err().expect("the file was taken"))
}

#[test]
fn more_than_600_000_rows_are_refused() {
    let said = refusal(HEADER.to_owned() + &"1\n".repeat(600_001));
    assert!(said.contains("more than 600000 rows of seats: split it"), "{said}");
}

#[test]
fn more_than_100_000_games_are_refused() {
    let said = refusal(duels(100_001, 2));
    assert!(said.contains("more than 100000 games: split it"), "{said}");
}

#[test]
fn up_to_5_000_players_are_taken() {
    assert_eq!(read(duels(2_501, 5_000)).unwrap().games.len(), 2_501);
    let said = refusal(duels(2_501, 5_001));
    assert!(said.contains("more than 5000 players: check its `player` column"), "{said}");
}

#[test]
fn a_row_that_no_spreadsheet_has_is_refused() {
    for (row, cause) in [
        (",".repeat(2 << 20), "is over 1 MB long"),
        ("\"\n\",".repeat(1 << 19), "is over 1 MB long"),
        (",".repeat(16_384), "has more than 16384 cells"),
    ] {
        assert!(refusal(&row).contains(&format!("row 1 {cause}")));
        assert!(refusal(HEADER.to_owned() + &row).contains(&format!("row 2 {cause}")));
    }
}

/// A workbook of these rows, whose cells hold the places of shared texts.
fn sharing(texts: &[&str], rows: &[&[(&str, usize)]]) -> Vec<u8> {
    let mut parts = xlsx::parts(&[("Games", Vec::new())]);
    let mut sheet = String::new();
    for (number, cells) in (1..).zip(rows) {
        let cell = |(column, text): &(&str, usize)| {
            format!(r#"<c r="{column}{number}" t="s"><v>{text}</v></c>"#)
        };
        sheet += &format!("<row>{}</row>", String::from_iter(cells.iter().map(cell)));
    }
    parts[0].1 = format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>");
    let texts = String::from_iter(texts.iter().map(|text| format!("<si><t>{text}</t></si>")));
    parts.push(("xl/sharedStrings.xml".to_owned(), format!("<sst>{texts}</sst>")));
    xlsx::zip(&parts)
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let long = "a".repeat(1 << 19);
    assert!(refusal(sharing(&[long.as_str(); 65], &[])).contains("unpacks to over 32 MB"));
    assert!(refusal(sharing(&[&long.repeat(5)], &[])).contains("has a text of over 1 MB"));
    let styles = xlsx::zip(&[("xl/styles.xml".to_owned(), "<xf/>".repeat(1_000_001))]);
    assert!(refusal(styles).contains("too many cell styles"));
}

#[test]
fn a_workbooks_last_column_is_read() {
    let texts =
        ["game", "date", "player", "winner", "season", "1", "2024-03-05", "A", "B", "Spring"];
    let rows: [&[_]; 3] = [
        &[("A", 0), ("B", 1), ("C", 2), ("D", 3), ("XFD", 4)],
        &[("A", 5), ("B", 6), ("C", 7), ("D", 5), ("XFD", 9)],
        &[("A", 5), ("B", 6), ("C", 8)],
    ];
    assert_eq!(read(sharing(&texts, &rows)).unwrap().games[0].season.as_deref(), Some("Spring"));
}
