//! The shapes in which leagues keep their results.

use harness::{shared_file, sheet};
use league::import::PastGame;
use rules::{ImportChoices, Language, ModeOptions, Settings};
use sheets::Reading;

/// With a mode of two teams.
fn read(file: impl AsRef<[u8]>, flags: &str) -> Result<Reading, String> {
    let mut settings = Settings::new(Language::English);
    let teams = ModeOptions {
        name: Some("Teams"),
        min_players: Some(4),
        teams: Some(2),
        ..ModeOptions::default()
    };
    settings.put_mode(settings.new_mode(&teams).unwrap()).unwrap();
    let mut choices = ImportChoices::default();
    for (flag, value) in flags.split(';').filter_map(|flag| flag.split_once(' ')) {
        match flag {
            "column" => choices.columns.push(value.into()),
            "date" => choices.date = Some(value.into()),
            "mode" => choices.mode = Some(value.into()),
            "first-place" => choices.first_place = value.parse().ok(),
            _ => choices.skip_bad = true,
        }
    }
    let now = "2026-09-12T07:00:00Z".parse().unwrap();
    sheet::read(file, &choices, (&settings, now)).map_err(|cause| cause.to_string())
}

/// Such as "FFA: Olha/rome > Max = Taras, Iryna", where Iryna has no place and + joins a team.
fn told(game: &PastGame) -> String {
    let side = |side| {
        let seats = game.seats.iter().zip(&game.sides).filter(|it| *it.1 == side).map(|it| it.0);
        let names = seats.map(|(player, nation)| {
            nation.map_or(player.name.clone(), |it| format!("{}/{it}", player.name))
        });
        Vec::from_iter(names).join("+")
    };
    let placed =
        game.places.0.iter().map(|tied| Vec::from_iter(tied.iter().copied().map(side)).join(" = "));
    let rest = std::collections::BTreeSet::from_iter(
        game.sides.iter().copied().filter(|it| game.places.of(*it).is_none()),
    );
    let all = [Vec::from_iter(placed).join(" > ")].into_iter().chain(rest.into_iter().map(side));
    format!("{}: {}", game.mode.name, Vec::from_iter(all).join(", "))
}

fn games(file: impl AsRef<[u8]>, flags: &str) -> String {
    let reading = read(file, flags).unwrap();
    assert_eq!(sheet::problems(&reading), [""; 0]);
    Vec::from_iter(reading.games.iter().map(told)).join("; ")
}

/// Rows are parted by `|`.
fn file(rows: &str) -> String {
    rows.replace('|', "\n")
}

#[test]
fn each_sample_sheet_reads_as_its_readme_says() {
    let Some(folder) = shared_file("sheets") else { return };
    let sample = |name: &str| std::fs::read(folder.join(format!("{name}.csv"))).unwrap();
    for (name, reading) in [
        (
            "places",
            "FFA: Taras/holland > Olha/maya = Iryna/rome > Max/korea; FFA: Olha/poland > Max/inca > Taras/zulu",
        ),
        ("teams", "Teams: Olha+Taras > Iryna+Max"),
        ("winner-by-name", "FFA: Тарас, Ольга, Ірина"),
        ("row-per-game-list", "FFA: Olha, Taras, Iryna, Max; FFA: Max, Olha, Taras"),
        (
            "row-per-game-columns",
            "FFA: Taras/turkey, Olha/belgium, Iryna/ottoman, Max/venice; FFA: Olha/poland, Taras/rome, Iryna/korea",
        ),
    ] {
        assert_eq!(games(sample(name), "date 2024-01-31"), reading, "{name}");
    }
    let game = |name, at: usize| read(sample(name), "").unwrap().games.remove(at);
    assert_eq!(game("winner-by-name", 0).finished_at.to_string(), "2024-03-25T21:30:00Z");
    let (lek, patch) = (game("row-per-game-columns", 0), game("row-per-game-columns", 1));
    assert_eq!(
        (lek.game_type.key(), lek.turns, patch.game_type.key()),
        ("lek", Some(360), "patch")
    );
    assert!(read(sample("places"), "").err().unwrap().contains("--date 2024-01-31"));
}

#[test]
fn other_files_of_those_kinds_are_read_too() {
    for (rows, flags, reading) in [
        ("game_id,name,rank|1,A,1|1,B,0|1,C,3|1,D,1", "", "FFA: B > A = D > C"),
        ("game,name,rank|1,A,1|1,B,2|1,C,0", "first-place 1", "FFA: A > B, C"),
        ("match,player,is_winner,elo|1,A,False,9|1,B,True,8", "", "Duel: B, A"),
        ("game,player,Result|1,A,L|1,B,W", "", "Duel: B, A"),
        ("game,player,winner|1,X,X|1,No,X|2,X,Olha|2,Olha,Olha", "", "Duel: X, No; Duel: Olha, X"),
        (
            "game,player,team,winner|1,A,Red,Blue|1,B,Blue,|1,C,Red,|1,D,Blue,",
            "",
            "Teams: B+D, A+C",
        ),
        (
            "game,player,team,place|1,A,1,2|1,B,2,1|1,C,1,2|1,D,2,1|1,E,1,2",
            "",
            "Teams: B+D > A+C+E",
        ),
        ("game,player,format,won|1,A,2v2,1|1,B,2v2,0|1,C,2v2,1|1,D,2v2,0", "", "Teams: A+C, B+D"),
        ("game,player,rank|1,A,1|1,B,1|1,C,3|1,D,3", "mode teams", "Teams: A+B > C+D"),
        (
            "game,player,format,rank|1,A,6 ffa,1|1,B,,2|1,C,,3|2,A,1v1,2|2,B,,1",
            "",
            "FFA: A > B > C; Duel: B > A",
        ),
        (
            "game,player,type,won,civ|1,A,Duel,1,Turkey|1,B,,0,The Huns",
            "",
            "Duel: A/ottoman, B/huns",
        ),
        ("game,player,won,civ|1,A,1,Turkey|1,B,0,Belgium", "", "Duel: A/turkey, B/belgium"),
        ("1st,2nd,3rd,1st civ|A,\"B, C\",D,French", "", "FFA: A/france > B = C > D"),
        ("Winner,Second place,Third place|A,B,C", "", "FFA: A > B > C"),
        ("Winner,Winner Civ,Loser,Loser Civ|A,Rome,B,Korea", "", "Duel: A/rome, B/korea"),
        ("Players,Winner|\"A; B; C\",b", "", "FFA: B, A, C"),
        ("Winner,Others|A,\"B b|C\"", "", "FFA: A, B b, C"),
        ("Winners,Losers|A & B,C and D", "", "Teams: A+B, C+D"),
        ("Team 1,Team 2,Winner|A/B,C/D,Team 2", "", "Teams: C+D, A+B"),
        (
            "Game,Players,P1,P2,P3,Winner|Civ,2,A,B,-,Player 2|Civ,2,A,B,,A",
            "",
            "Duel: B, A; Duel: A, B",
        ),
        ("Player 1,Place 1,Player 2,Place 2|A,2,B,1", "", "Duel: B > A"),
        (
            "Home,Away,Champ|A,B,B",
            "column player 1=Home;column player 2=Away;column winner=Champ",
            "Duel: B, A",
        ),
        (
            "date,player,place|2024-03-05,A,1|2024-03-05,B,2|2024-03-06,B,1|2024-03-06,A,2",
            "",
            "Duel: A > B; Duel: B > A",
        ),
        ("game,player_id,name,won|1,7,A,1|1,8,B,0|2,7,Aa,0|2,8,B,1", "", "Duel: A, B; Duel: B, A"),
        ("game,player_id,name,won|1,7,A,1|1,8,A,0", "", "Duel: A, A (2)"),
    ] {
        assert_eq!(games(file(rows), &format!("date 2024-01-31;{flags}")), reading, "{rows}");
    }
}

#[test]
fn dates_are_read_as_people_and_programs_write_them() {
    for date in [
        "2024-03-05 19:30:00+00",
        "2024-03-05T21:30:00.000+02:00",
        "2024-03-05 19:30 UTC",
        "2024-03-05 21:30 Europe/Kyiv",
        "Tue Mar 05 2024 21:30:00 GMT+0200 (Eastern European Standard Time)",
        "1709667000",
        "1709667000000",
        "5th of March 2024 at 7:30 PM",
        "середа, 05.03.2024 19.30",
    ] {
        let reading = read(format!("When;Winner;Loser\n{date};A;B"), "column date=when").unwrap();
        assert_eq!(sheet::problems(&reading), [""; 0]);
        assert_eq!(reading.games[0].finished_at.to_string(), "2024-03-05T19:30:00Z", "{date}");
    }
}

#[test]
fn a_file_with_two_readings_names_the_flag_that_settles_it() {
    for (rows, said) in [
        ("game,player,rank|1,A,1|1,B,1|1,C,2|1,D,2", "name a mode of teams with --mode"),
        ("game,player,rank|1,A,1|1,B,2|2,A,1|2,B,0", "add --first-place 1 if 0 is no place"),
        ("game,player,format,rank|1,A,2v2,1|1,B,,2|1,C,,3|1,D,,4", "add a `team` column"),
        ("Winner,Players|A,4", "--column others=NAME"),
        ("Winner,Player 1,Player 2|C,A,B", "has the winner \"C\", who is not among its players"),
        ("game,player,winner|1,A,A|1,B,B", "has a different `winner` in row 2"),
        ("game,player,rank,standing|1,A,1,2", "choose with --column place=NAME"),
        ("game,player,score|1,A,9|1,B,8", "--column winner=NAME"),
        (
            "Winner,Others|A,\"B,C,D,E,F,G,H,I,J,K\"",
            "/mode add name:FFA 11 min_players:11 max_players:11 bans:0",
        ),
    ] {
        let reading = read(file(rows), "date 2024-01-31");
        let problems = reading.map_or_else(|cause| cause, |it| sheet::problems(&it).concat());
        assert!(problems.contains(said), "{rows}: {problems}");
    }
}

#[test]
fn what_is_unknown_or_unfinished_is_noted_and_fails_nothing() {
    let rows = "game,date,player,rank,civ,victory|1,2024-03-05,A,1,Atlantis,Luck|1,2024-03-05,B,2,Rome,|2,,A,,,|2,,B,,,";
    assert_eq!(games(file(rows), ""), "Duel: A > B/rome");
    insta::assert_snapshot!(sheet::notes(&read(file(rows), "").unwrap()).join("\n"), @r#"
    1 game has no result yet, and is left out: row 4
    these nations are unknown, so their seats have none: "Atlantis"
    these victories are unknown, so their games have none: "Luck"
    "#);
}

#[test]
fn skipping_bad_rows_never_brings_in_a_game_that_lacks_a_player() {
    for slip in [
        ",2024-03-05,C,no",
        "11,2024-03-05,C,no",
        "1,2024-03-06,C,no",
        "1,soon,C,no",
        "1,2024-03-05,C,no,x",
        "1,2024-03-05,B,no",
        "1,2024-04-05,C,",
    ] {
        let rows = format!(
            "game,date,player,won|1,2024-03-05,A,yes|1,2024-03-05,B,no|{slip}|2,2024-03-07,D,yes|2,2024-03-07,E,no"
        );
        let reading = read(file(&rows), "skip bad").unwrap();
        assert_eq!(Vec::from_iter(reading.games.iter().map(told)), ["Duel: D, E"], "{slip}");
    }
}
