//! The command line.

use std::{fs, io, process::Stdio};

use crate::operator::program::{Operator, until};

const RESULTS: &str = "\
game,date,player,winner,season,nation,comment
7,03/04/2024,Olha,yes,Season 1,Poland
7,03/04/2024,Taras,no,Season 1,Рим
7,03/04/2024,Ірина,no,Season 1,
9,03/05/2024,Olha,no,,
9,03/05/2024,Taras,yes,,
9,03/05/2024,Ірина,no,,
";

fn write(operator: &Operator, name: &str, text: &str) {
    fs::write(operator.path(name), text).unwrap();
}

#[tokio::test]
async fn a_dry_run_shows_the_standings_and_an_import_beside_serve_happens_once() {
    let operator = Operator::new().await;
    let (_serving, guild) = operator.starts_a_league().await;
    let (olha, admin) = (guild.add_member("Olha"), guild.add_admin("Admin"));
    write(&operator, "results.csv", RESULTS);
    write(&operator, "map.csv", &format!("OLHA;<@{}>\n", olha.id()));
    let import = ["import", "results.csv", "--players", "map.csv", "--dates", "day-first"];

    let dry = operator.runs(&[&import[..], &["--dry-run", "--all"]].concat()).await;
    assert_eq!(
        dry.errors,
        "Columns: game, date, player, winner, season, nation. Not read: \"comment\".\n"
    );
    insta::assert_snapshot!(dry.success(), @r"
    Would import 2 games, numbered 7 to 9 as in the file.
    Season 2 (the current season), FFA: 1 game. Top: Taras 1040, Olha 980, Ірина 980
    Season 1 (a new past season), FFA: 1 game. Top: Olha 1040, Taras 980, Ірина 980
    2 placeholders with no Discord id, for /league placeholders: Taras, Ірина

    Season 1 (a new past season), FFA
        #  Rating  Wins  Games  Player
        1    1040     1      1  Olha
        2     980     0      1  Taras (placeholder)
        2     980     0      1  Ірина (placeholder)

    Season 2 (the current season), FFA
        #  Rating  Wins  Games  Player
        1    1040     1      1  Taras (placeholder)
        2     980     0      1  Olha
        2     980     0      1  Ірина (placeholder)
    ");
    assert!(
        operator.runs(&import).await.success().starts_with("Imported 2 games, numbered 7 to 9")
    );
    let again = operator.runs(&import).await.success();
    assert_eq!(again, "There is nothing new to import.\nSkipped 2 games imported before.\n");

    let general = guild.channel("general").unwrap();
    admin.command(general, "leaderboard show", serde_json::json!({})).await;
    let shown =
        || guild.messages(general).iter().any(|m| m.text().contains("980    0     1` Olha"));
    until("the leaderboard", async || shown()).await;
    let elsewhere = operator.runs(&["import", "results.csv", "--guild", "5"]).await;
    assert!(elsewhere.complaint().starts_with("server 5 is not set up"));
}

#[tokio::test]
async fn one_bad_row_stops_everything_unless_it_is_to_be_skipped() {
    let operator = Operator::new().await;
    let bad: String = (10..22).map(|game| format!("{game},soon,Olha,yes\n")).collect();
    write(&operator, "results.csv", &(RESULTS.replace('/', ".") + &bad));
    write(&operator, "map.csv", "Nickname,ID\nOlha,8.1E+17\n");
    let import = ["import", "results.csv", "--players", "map.csv", "--guild", "5"];
    let named = |errors: &str| errors.lines().filter(|line| line.starts_with("row ")).count();

    let ended = operator.runs(&import).await;
    assert!(!ended.succeeded && ended.errors.contains("has 13 bad rows, so nothing was imported"));
    assert_eq!(named(&ended.errors), 2);
    assert!(ended.errors.contains("(12 rows; also 9, 10, 11, 12 and 7 more)"), "{}", ended.errors);
    let dry = operator.runs(&[&import[..], &["--dry-run", "--all"]].concat()).await;
    assert!(!dry.succeeded && dry.output.starts_with("Would import 2 games"));
    assert_eq!(named(&dry.errors), 13);
    assert!(dry.errors.contains("row 2 of map.csv: the id \"8.1E+17\" was rounded"));
    assert!(!operator.path("civbot-data").exists());
    let skipping = operator.runs(&[&import[..], &["--skip-bad"]].concat()).await;
    assert_eq!(named(&skipping.errors), 13, "{}", skipping.errors);
    assert!(skipping.success().starts_with("Imported 2 games"));
}

#[tokio::test]
async fn the_dry_run_of_a_messy_league_of_2000_games_fits_one_screen() {
    let operator = Operator::new().await;
    let game = |n: usize| {
        let (date, winner) =
            (["2024-03-05", "soon", "1999-01-01"][(n % 50).min(2) % 2 * (1 + n % 3 % 2)], n % 300);
        let others = Vec::from_iter(
            (1..2 + n % 7).map(|it| format!("P{}{}", (winner + it) % 300, ["", "."][n % 97 / 96])),
        );
        format!("{date},S{},P{winner},{},Luck {n}\n", n % 12, others.join(";"))
    };
    write(
        &operator,
        "results.csv",
        &format!("date,season,winner,others,victory\n{}", String::from_iter((0..2_000).map(game))),
    );
    let dry = operator.runs(&["import", "results.csv", "--guild", "5", "--dry-run"]).await;
    let said = dry.errors + &dry.output;
    assert!(
        said.contains("Would import") && said.contains("look-alike") && said.contains("/mode add"),
        "{said}"
    );
    assert!(
        said.lines().map(|line| line.chars().count().div_ceil(120)).sum::<usize>() <= 40,
        "{said}"
    );
}

#[tokio::test]
async fn a_league_can_bring_its_history_before_it_adds_the_bot() {
    let operator = Operator::new().await;
    let serving = operator.serves().await;
    operator.runs(&["register", "--url", &serving.url]).await.success();
    let guild = operator.discord.add_guild("League");
    write(&operator, "results.csv", &RESULTS.replace('/', "."));
    assert!(operator.runs(&["import", "results.csv"]).await.complaint().contains("--guild"));
    operator.runs(&["import", "results.csv", "--guild", &guild.id().to_string()]).await.success();

    guild.authorize().await;
    until("the panel", async || crate::operator::program::has_panel(&guild)).await;
    assert!(operator.runs(&["export", "league.jsonl"]).await.success().contains(": 2 games in "));
}

#[tokio::test]
async fn a_file_past_a_limit_is_refused() {
    let operator = Operator::new().await;
    fs::File::create(operator.path("huge.csv")).unwrap().set_len((64 << 20) + 1).unwrap();
    let duel = |n| format!("{n},2024-01-31,A,yes,S{n}\n{n},2024-01-31,B,no,S{n}\n");
    let seasons: String = (1..=41).map(duel).collect();
    write(&operator, "seasons.csv", &format!("game,date,player,winner,season\n{seasons}"));
    for (file, cause) in [("huge.csv", "over 64 MB"), ("seasons.csv", "more than 40 seasons")] {
        let ended = operator.runs(&["import", file, "--guild", "5"]).await;
        assert!(!ended.succeeded && ended.errors.contains(cause), "{}", ended.errors);
    }
}

#[tokio::test]
async fn an_import_whose_output_nobody_reads_still_ends_well() {
    let operator = Operator::new().await;
    write(&operator, "results.csv", RESULTS);
    let import = ["import", "results.csv", "--guild", "5", "--dates", "day-first"];
    // As after `| head`.
    let closed = || Stdio::from(io::pipe().unwrap().1);
    let ended = operator.civbot(&import).stdout(closed()).stderr(closed()).status().await;
    assert!(ended.unwrap().success());
    assert!(operator.runs(&import).await.success().ends_with("Skipped 2 games imported before.\n"));
}
