//! Who is who in a save, and what the site remembers of it.

use super::*;

#[tokio::test]
async fn a_steam_id_comes_before_a_nation_and_the_hand_settles_the_rest() {
    let stage = Stage::with(3, &NATIONS[..2]).await;
    let [olha, taras, iryna] = &stage.seats();
    stage.link(&stage.players[0], STEAM_IDS[0]).await;
    let page = stage.upload(&on_turn(30)).await;
    assert_shows(&page, &["Lynx Olha by Steam id", "Otter Taras by nation", "Wren Not matched"]);
    assert_shows(&page, &["Still needed: Match all players Seats left: Iryna"]);

    assert_eq!(stage.pair(&[olha, taras, iryna]).await.location(), "/games/1#matching");
    let page = stage.page().await;
    assert_shows(&page, &["Lynx Olha by Steam id", "Wren Iryna by hand", "Done: Match all"]);
    assert_slot_shows(&stage.game, &stage.players[2], "Inca");
    assert_shows(&stage.upload(&on_turn(40)).await, &["turn 40", "Wren Iryna by hand"]);
}

#[tokio::test]
async fn a_pair_by_hand_is_remembered_at_once_and_every_pair_at_the_closing() {
    let mut stage = Stage::with(3, &NATIONS[..2]).await;
    stage.upload(&on_turn(30)).await;
    stage.pair(&["", "", &stage.seats()[2]]).await;
    let second = stage.server.start_without_draft(&stage.players).await;
    let first = std::mem::replace(&mut stage.game, second);
    let page = stage.upload(&save(cast(), 10).seed(2).file()).await;
    assert_shows(&page, &["Lynx Not matched", "Wren Iryna by nickname"]);

    stage.server.report(&stage.players[0], &first, &stage.players[0]).await;
    stage.next_game().await;
    let later = [
        Player::new("Renamed", "ZULU").steam_id(STEAM_IDS[0]),
        Player::new("OTTER", "EGYPT"),
        Player::new("Lynx", "CHINA").steam_id(STEAM_IDS[2]),
    ];
    let page = stage.upload(&save(later, 10).file()).await;
    let known = ["Renamed Olha by Steam id", "OTTER Taras by nickname", "Lynx Iryna by Steam id"];
    assert_shows(&page, &known);
    assert_slot_shows(&stage.game, &stage.players[1], "Egypt");
}

#[tokio::test]
async fn mending_a_wrong_pair_mends_the_nations_and_what_is_remembered() {
    let mut stage = Stage::with(3, &[]).await;
    let [olha, taras, iryna] = &stage.seats();
    stage.upload(&on_turn(30)).await;
    stage.pair(&[taras, olha, iryna]).await;
    assert_slot_shows(&stage.game, &stage.players[0], "Rome");

    stage.pair(&[olha, taras, iryna]).await;
    assert_slot_shows(&stage.game, &stage.players[0], "Poland");
    assert_slot_shows(&stage.game, &stage.players[1], "Rome");
    let (league, id) = quick::league(&stage.server);
    let known = identities::nicknames_of(&league.begin(id), PlayerId(stage.players[0].id())).await;
    assert_eq!(known.unwrap(), ["lynx"]);
    stage.finish(0).await;
    stage.next_game().await;
    assert_shows(&stage.upload(&save(cast(), 10).seed(2).file()).await, &["Lynx Olha by Steam id"]);
}

#[tokio::test]
async fn a_form_that_makes_no_sense_changes_nothing() {
    let stage = Stage::new().await;
    let [olha, taras, _] = &stage.seats();
    stage.upload(&on_turn(30)).await;
    let before = stage.saves().await;
    assert_eq!(stage.pair(&[taras, taras]).await.status, 303);
    assert_refused(&stage.pair(&[taras, "7"]).await, 400, "no seat in this game");
    assert_refused(&stage.pair(&["Olha"]).await, 400, "does not understand");
    assert_refused(&stage.pair(&["", "", "", olha]).await, 404, "no such save");
    let stale = [("save", "replaced"), ("slot-0", taras)];
    assert_refused(&stage.browser.submit("/games/1/matching", &stale).await, 404, "no such save");
    assert_eq!(stage.saves().await, before);
}

#[tokio::test]
async fn a_seat_chosen_twice_brings_the_form_back_as_it_was_filled_in_and_says_why() {
    let stage = Stage::new().await;
    let [_, taras, _] = &stage.seats();
    stage.upload(&on_turn(30)).await;
    assert_lacks(&stage.page().await, &["same seat", "\"by-hand\" open"]);
    let page = stage.browser.get(stage.pair(&[taras, taras, "none"]).await.location()).await;
    assert_eq!((page.status, page.url.path()), (200, "/games/1"));
    let (_, form) = page.body.split_once("\"by-hand\" open").expect("the form is closed");
    assert!(form.contains("cannot have the same seat"));
    let chosen = |seat| form.matches(&format!("value=\"{seat}\" selected")).count();
    assert_eq!((chosen(&**taras), chosen("none"), form.matches("aria-invalid").count()), (2, 1, 2));
}

#[tokio::test]
async fn those_who_left_or_were_eliminated_are_matched_and_the_computer_needs_no_seat() {
    let stage = Stage::new().await;
    stage.finish(0).await;
    let [lynx, otter, _] = cast();
    let wren = Player::new("Wren", "INCA").eliminated_on(20);
    let players = [lynx, otter.left(), wren, Player::computer("ZULU")];
    let page = stage.upload(&save(players, 30).file()).await;
    let rows = ["Otter Left the game Taras by", "Wren Eliminated Iryna by", "Zulu Computer"];
    assert_shows(&page, &rows);
    assert_shows(&page, &["Closed Verified by save"]);
}

#[tokio::test]
async fn someone_without_a_seat_holds_up_the_closing_until_a_player_says_so() {
    let stage = Stage::with(2, &NATIONS).await;
    stage.finish(0).await;
    assert_shows(&stage.upload(&on_turn(30)).await, &["Wren Not matched"]);
    assert!(!stage.is_closed().await);
    stage.pair(&["", "", "none"]).await;
    assert_shows(&stage.page().await, &["Closed", "Wren No seat in this game by hand"]);
}

#[tokio::test]
async fn in_a_mirror_duel_the_nation_settles_nothing_until_one_side_is_known() {
    let stage = Stage::with(2, &["rome", "rome"]).await;
    let mirror = [Player::new("Lynx", "ROME"), Player::new("Otter", "ROME")];
    let page = stage.upload(&save(mirror, 30).file()).await;
    assert_shows(&page, &["Lynx Not matched", "Otter Not matched"]);
    stage.pair(&[&stage.seats()[1]]).await;
    assert_shows(&stage.page().await, &["Lynx Taras by hand", "Otter Olha by nation"]);
}

#[tokio::test]
async fn a_nation_from_a_seats_offers_matches_it_and_is_filled_in() {
    let mut stage = Stage::with(2, &[]).await;
    stage.game = stage.server.start_with_draft(&stage.players).await;
    let (league, id) = quick::league(&stage.server);
    let game = catalogue::game(&league.begin(id), 2).await.unwrap();
    let page = stage.upload(&civbot::generated_save::fitting(&game)).await;
    assert_shows(&page, &["Olha (generated) Olha by nation", "Taras (generated) Taras by nation"]);
    let filled = catalogue::game(&league.begin(id), 2).await.unwrap();
    assert!(filled.slots.iter().all(|slot| slot.nation == Some(slot.offers[0])));
}
