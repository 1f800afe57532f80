//! What `civbot inspect` prints.

use insta::assert_snapshot;
use sample_save::{Game, Layout, Player, SECRET, Victory};
use serde_json::{Value, json};

use super::{OLHA, game, inspect, read};

/// With round figures in place of those that the generator made up.
fn finished() -> sample_save::Save {
    let mut save = game().layout(Layout::PATCH).won_by(0, Victory::Science).play();
    save.mods.push("Quick Turns".into());
    save.messages.truncate(3);
    for (slot, score) in save.slots.iter_mut().zip([1200, 300, 0, 45]) {
        slot.score = score;
        slot.series = vec![("REPLAYDATASET_SCORE".into(), vec![(11, 10), (20, score)])];
    }
    save.slots[0].series.push(("REPLAYDATASET_GOLDPERTURN".into(), vec![(11, -4), (15, 6)]));
    save
}

#[test]
fn the_summary_has_the_settings_the_winner_and_the_players() {
    assert_snapshot!(inspect(&finished().file(), &[]).success(), @r"
    Name         Generated game
    Game         Patch, network game, version 1.0.3.279 (403694)
    Turn         20, Ancient era, Quick speed
    Winner       Olha (Poland), Science victory on turn 20
    Map          Pangaea, Duel, 20 × 12 plots
    Victories    Science, Domination, Culture, Diplomacy
    Options      Hybrid Turns, End Turn Timer Enabled, Quick Combat, Quick Movement
    DLC          Expansion - Gods and Kings, Expansion - Brave New World, Babylon, Upgrade 1
    Mods         Quick Turns (v1)
    City-states  Geneva, Zanzibar
    Recorded     2 series, 3 in the event log

    Slot  Nation    Team  Score  State                  Steam id           Nick
       0  Poland       0   1200  human                  76561190000000001  Olha
       1  Mongolia     1    300  left                   76561190000000002  Taras
       2  Holland      2      0  eliminated on turn 20                     Mira
       3  Rome         3     45  computer
    ");
}

#[test]
fn the_summary_names_what_is_missing() {
    let summary = inspect(&finished().front(), &[]).success();
    assert!(summary.contains("Olha") && !summary.contains("Winner") && !summary.contains("Score"));
    let last = summary.lines().last().unwrap();
    assert_eq!(last, "Missing scores and winner, events, map, series: the file is cut off.");

    let file = finished().file();
    let summary = inspect(&file[..file.len() - 1], &[]).success();
    assert!(summary.ends_with("The file is cut off, after all of the above.\n"));
}

#[test]
fn the_json_has_the_documented_shape_and_reads_back_as_the_model() {
    let file = finished().file();
    let printed = inspect(&file, &["--json"]).success();
    let save: Value = serde_json::from_str(&printed).unwrap();
    let top = json!([save["turn"], save["core"], save["status"]]);
    assert_eq!(top, json!([20, "patch_family", "ok"]));
    let olha = ["slot", "nick", "steam_id", "civ", "series"].map(|key| &save["slots"][0][key]);
    let series = json!({"SCORE": [[11, 10], [20, 1200]], "GOLDPERTURN": [[11, -4], [15, 6]]});
    assert_eq!(json!(olha), json!([0, "Olha", OLHA.to_string(), "CIVILIZATION_POLAND", series]));
    assert_eq!(serde_json::from_value::<civ5save::Save>(save).unwrap(), read(&file));
    assert!(!printed.contains(SECRET));
}

#[test]
fn the_csv_has_a_row_for_each_player_and_turn() {
    assert_snapshot!(inspect(&finished().file(), &["--csv"]).success(), @r"
    turn,slot,nick,civ,SCORE,GOLDPERTURN
    11,0,Olha,CIVILIZATION_POLAND,10,-4
    15,0,Olha,CIVILIZATION_POLAND,,6
    20,0,Olha,CIVILIZATION_POLAND,1200,
    11,1,Taras,CIVILIZATION_MONGOL,10,
    20,1,Taras,CIVILIZATION_MONGOL,300,
    11,2,Mira,CIVILIZATION_NETHERLANDS,10,
    20,2,Mira,CIVILIZATION_NETHERLANDS,0,
    11,3,,CIVILIZATION_ROME,10,
    20,3,,CIVILIZATION_ROME,45,
    ");
}

#[test]
fn a_csv_with_no_series_says_why() {
    let ended = inspect(&finished().front(), &["--csv"]);
    assert_eq!(ended.errors, "civbot: Missing series: the file is cut off.\n");
    assert_eq!(ended.success(), "turn,slot,nick,civ\n");
}

#[test]
fn a_nick_is_never_a_formula() {
    let cases = [
        ("=SUM(A1)", "'=SUM(A1)"),
        ("+1", "'+1"),
        ("-=Pro=-", "'-=Pro=-"),
        ("@home", "'@home"),
        ("\t=1", " '=1"),
        ("a;=1", "a;'=1"),
        ("a\r\n=1", "a  =1"),
        ("Оля, \"the\" 2-nd", "Оля, \"the\" 2-nd"),
    ];
    let file = Game::new(cases.map(|(nick, _)| Player::new(nick, "ROME"))).turn(0).file();
    let printed = inspect(&file, &["--csv"]).success();
    let mut sheet = csv::Reader::from_reader(printed.as_bytes());
    let nicks: Vec<_> = sheet.records().map(|row| row.unwrap()[2].to_owned()).collect();
    assert_eq!(nicks, cases.map(|(_, cell)| cell));
}

#[test]
fn no_text_of_a_save_steers_the_terminal() {
    let text = "a\x1b[2J\u{9b}31m\u{202e}\x07\r\nWinner";
    let mut written = Game::new([Player::new(text, text)]).name(text).turn(0).play();
    (written.dlc, written.mods) = (vec![text.into()], vec![text.into()]);
    written.options.push((text.into(), 1));
    let file = written.file();
    for flags in [&[][..], &["--json"], &["--csv"]] {
        let printed = inspect(&file, flags).success();
        assert!(printed.contains("[2J") && !printed.contains("\nWinner\n"), "{printed}");
        assert!(!printed.contains(['\x1b', '\u{9b}', '\x07', '\r']), "{printed:?}");
    }
    assert!(!inspect(&file, &[]).success().contains('\u{202e}'));
    let json: Value = serde_json::from_str(&inspect(&file, &["--json"]).success()).unwrap();
    assert_eq!(json["slots"][0]["nick"], text);
}
