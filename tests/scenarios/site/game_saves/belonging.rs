//! A save must be this game's: of its match, with its nations, and from its end.

use sample_save::Layout;

use super::*;

const TAKEN: &str = "It is a save of the match that was played as game 1.";
const CONTRADICTS: &str = "The save contradicts the recorded result.";

#[tokio::test]
async fn one_finished_match_verifies_one_game() {
    let Some(file) = public("synthetic-patch-layout-finished") else { return };
    let mut stage = Stage::with(3, &HOTSEAT).await;
    stage.finish_with(2, "Domination", 41).await;
    assert_shows(&stage.upload(&file).await, &["Closed Verified by save"]);

    stage.next_with_nations(&HOTSEAT).await;
    stage.finish_with(2, "Domination", 41).await;
    for file in [file, public("bnw-hotseat-t27").unwrap()] {
        let page = stage.upload(&file).await;
        assert_shows(&page, &["Save not accepted", TAKEN]);
        assert_lacks(&page, &["Verified by save", ">Closed<"]);
    }
}

#[tokio::test]
async fn a_match_is_its_seed_and_its_nations_by_slot_and_a_scrapped_game_lets_go_of_it() {
    let mut stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    let first = stage.game.card();
    stage.next_with_nations(&NATIONS).await;
    assert_shows(&stage.upload(&on_turn(40)).await, &[TAKEN]);

    let [lynx, otter, wren] = cast();
    for other in [save(cast(), 10).seed(2), save([otter, lynx, wren], 10)] {
        assert_shows(&stage.upload(&other.file()).await, &["Save accepted"]);
    }
    stage.players[0].fills_in(&first, "Cancel game", "Restarted").await;
    assert_shows(&stage.upload(&on_turn(40)).await, &["It is now the game’s save"]);
}

#[tokio::test]
async fn of_two_games_that_are_sent_one_match_at_once_one_takes_it() {
    let mut stage = Stage::new().await;
    let first = stage.deliver(&on_turn(30)).await;
    stage.next_with_nations(&NATIONS).await;
    let second = stage.deliver(&on_turn(40)).await;
    let (s3, folder) = (&stage.server.bot.s3, stage.server.bot.s3_folder.path());
    let incoming = folder.join("bucket/saves/incoming").read_dir().unwrap();
    let keys = Vec::from_iter(
        incoming.map(|it| format!("incoming/{}", it.unwrap().file_name().display())),
    );
    futures::future::try_join_all(keys.iter().map(|key| s3.reader.arrived(key))).await.unwrap();

    let pages = [stage.outcome(&first).await.text(), stage.outcome(&second).await.text()];
    assert_eq!(pages.iter().filter(|page| page.contains("Save accepted")).count(), 1);
}

#[tokio::test]
async fn a_game_that_closed_on_a_rehost_takes_its_final_save() {
    let Some(rehost) = public("bnw-hotseat-t27") else { return };
    let stage = Stage::with(3, &HOTSEAT).await;
    stage.upload(&rehost).await;
    stage.finish_with(2, "Domination", 41).await;
    assert_shows(&stage.page().await, &["Closed", "a later one of the same match is still taken"]);
    let matches = stage.saves().await.matches;

    let page = stage.upload(&public("bnw-hotseat-t41-eliminated").unwrap()).await;
    assert_shows(&page, &["Turn 41. It is now the game’s save.", "Closed"]);
    assert_eq!(stage.saves().await.matches, matches);
    stage.game.card().shows("Save of turn 41");
}

#[tokio::test]
async fn a_closed_game_takes_nothing_earlier_nothing_foreign_and_nothing_after_its_end() {
    let stage = Stage::new().await;
    stage.upload(&on_turn(30)).await;
    stage.upload(&save(cast(), 200).seed(2).file()).await;
    let chosen = stage.saves().await.saves[0].facts.hash.clone();
    stage.browser.submit("/games/1/choice", &[("save", &chosen)]).await;
    stage.finish(0).await;

    for file in [on_turn(20), save(cast(), 100).seed(3).file()] {
        assert_shows(&stage.upload(&file).await, &["closed on its save of turn 30"]);
    }
    assert_shows(&stage.upload(&won_by(0)).await, &["Closed Verified by save"]);
    assert_refused(&stage.ask(&stage.browser, 100).await, 409, "This game is closed");
}

#[tokio::test]
async fn a_save_that_the_nations_picked_since_do_not_fit_gives_way_whatever_its_turn() {
    let stage = Stage::with(3, &[]).await;
    let strangers = ["ZULU", "MONGOL", "EGYPT"].map(|nation| Player::new("Stranger", nation));
    stage.upload(&save(strangers, 200).file()).await;
    stage.assign(&NATIONS).await;
    stage.server.bot.work().await;
    stage.game.card().does_not_show("Save of turn");
    assert_shows(
        &stage.page().await,
        &["Turn 200 Olha just now Use this one Take back Not in this save"],
    );

    let [lynx, otter, _] = cast();
    stage.upload(&save([lynx, otter, Player::new("Wren", "ZULU")], 100).file()).await;
    stage.game.card().shows("Save of turn 100");
    stage.upload(&on_turn(30)).await;
    stage.game.card().shows("Save of turn 30");
}

#[tokio::test]
async fn a_save_that_lacks_a_nation_verifies_nothing_and_teaches_nothing() {
    let stage = Stage::new().await;
    stage.finish(0).await;
    let [lynx, otter, _] = cast();
    let players = [lynx, otter, Player::new("Wren", "ZULU")];
    stage.upload(&save(players, 120).won_by(0, Victory::Science).file()).await;
    stage.pair(&["", "", &stage.seats()[2]]).await;
    let page = stage.page().await;
    assert_shows(&page, &["Closed", "The save lacks some of the game’s nations"]);
    assert_lacks(&page, &["Verified by save"]);
    assert_eq!((stage.steam_id_of(0).await, stage.nicknames_of(2).await), (None, vec![]));
}

#[tokio::test]
async fn a_save_teaches_only_while_it_agrees_with_the_result() {
    let stage = Stage::with(3, &NATIONS[..2]).await;
    stage.upload(&won_by(1)).await;
    stage.pair(&["", "", &stage.seats()[2]]).await;
    assert_eq!(stage.nicknames_of(2).await, ["wren"]);
    stage.finish(0).await;
    assert_shows(&stage.page().await, &["Closed", CONTRADICTS]);
    assert_eq!((stage.steam_id_of(0).await, stage.nicknames_of(2).await), (None, vec![]));

    for (winner, known) in [("Taras", Some(STEAM_IDS[0])), ("Iryna", None)] {
        let result = json!({ "number": 1, "winner": winner, "reason": "Looked again" });
        crate::ledger::confirmed(&stage.server, "moderator result", result).await;
        assert_eq!(stage.steam_id_of(0).await, known);
    }
}

#[tokio::test]
async fn a_concession_agrees_with_the_diplomatic_victory_that_a_mod_stores_for_it() {
    let mut stage = Stage::new().await;
    for (seed, (game_type, layout, agrees)) in (1..).zip([
        ("Patch", Layout::PATCH, true),
        ("Vanilla", Layout::PATCH, true),
        ("Vanilla", Layout::VANILLA, false),
    ]) {
        let card = stage.server.open(&stage.players[0], "FFA", game_type).await;
        for player in &stage.players[1..] {
            player.presses(&card, JOIN).await;
        }
        for player in &stage.players {
            player.presses(&card, "Ready").await;
        }
        stage.players[0].presses(&card, "Skip Draft & Start").await;
        stage.game = stage.server.newest_game();
        stage.assign(&NATIONS).await;
        stage.finish_with(1, "Concession", 120).await;
        let voted = save(cast(), 120).layout(layout).seed(seed).won_by(1, Victory::Diplomacy);
        let page = stage.upload(&voted.file()).await.text();
        assert_eq!(
            (page.contains("Verified by save"), page.contains(CONTRADICTS)),
            (agrees, !agrees)
        );
    }
}
