//! A save shows Ivan playing Taras's Rome.

use super::*;
use crate::operator::template::assert_role_allows;

const PROPOSED: &str = "The save shows Ivan in the seat of Taras.";

async fn with_ivan() -> (Stage, Person) {
    let stage = Stage::new().await;
    let ivan = stage.server.member("Ivan");
    let browser = stage.site.signed_in(&ivan).await;
    let asked = browser.submit("/account/steam/link", &[]).await;
    browser.get(&browser.consents(&asked, &ivan).await).await;
    (stage, ivan)
}

async fn upload(stage: &Stage, ivan: &Person) -> Reply {
    let [lynx, _, wren] = cast();
    let steam_id = stage.server.bot.discord.steam_id(ivan.id());
    stage
        .upload(&save([lynx, Player::new("Ferret", "ROME").steam_id(steam_id), wren], 30).file())
        .await
}

async fn decide(stage: &Stage, newcomer: &Person, confirm: &str) -> Reply {
    let fields = [("slot", "1"), ("newcomer", &newcomer.id().to_string()), ("confirm", confirm)];
    stage.browser.submit("/games/1/substitution", &fields).await
}

#[tokio::test]
async fn the_readers_role_lets_it_find_the_name_of_a_member_who_has_never_played() {
    let (stage, ivan) = with_ivan().await;
    let bot = &stage.server.bot;
    let ivan = Player::new("Ferret", "ROME").steam_id(bot.discord.steam_id(ivan.id()));
    let [lynx, _, wren] = cast();
    stage.deliver(&save([lynx, ivan, wren], 30).file()).await;
    bot.table_calls();
    bot.s3.catch_up().await.unwrap();
    assert_role_allows("functions/site/template.yaml", "SaveReaderRole", &bot.table_calls());
    assert_shows(&stage.page().await, &[PROPOSED]);
}

#[tokio::test]
async fn confirmed_before_the_finish_it_hands_over_the_seat_and_a_loss_stays_with_the_starter() {
    let (stage, ivan) = with_ivan().await;
    assert_shows(&upload(&stage, &ivan).await, &[PROPOSED, "Confirm Reject"]);
    let [olha, taras, iryna] = &stage.seats();
    stage.pair(&[olha, taras, iryna]).await;
    assert_shows(&stage.page().await, &[PROPOSED]);
    assert_refused(&decide(&stage, &stage.server.admin, "true").await, 409, "no longer proposed");

    let page = stage.browser.open(decide(&stage, &ivan, "true").await.location()).await;
    assert_shows(
        &page,
        &["Substitute for Taras", "Ferret Ivan by Steam id", "Ivan took over from Taras"],
    );
    assert_eq!(page.header("Refresh"), "");
    let told = last_in(&stage.server, stage.game.thread);
    told.shows("**Olha** confirms what the save shows:\nSubstitution: **Taras** → **Ivan**");
    assert_pings(&told, &[&ivan, &stage.players[0], &stage.players[1], &stage.players[2]]);
    assert_refused(&decide(&stage, &ivan, "true").await, 409, "no longer proposed");
    stage.finish(0).await;
    assert_shows(&stage.page().await, &["Closed", "Substitute for Taras 1000 → 980"]);
}

#[tokio::test]
async fn confirmed_after_the_finish_it_gives_the_win_to_the_substitute_and_closes_the_game() {
    let (stage, ivan) = with_ivan().await;
    stage.finish(1).await;
    let page = upload(&stage, &ivan).await;
    assert_shows(&page, &[PROPOSED, "re-rates this game", "Still needed: Confirm or reject"]);
    assert!(!stage.is_closed().await);

    let (token, newcomer) = (page.token(), ivan.id().to_string());
    let fields = [("token", &*token), ("slot", "1"), ("newcomer", &newcomer), ("confirm", "true")];
    let sent = stage.browser.request("POST", "/games/1/substitution").form(&fields);
    let waiting = stage.browser.open(stage.browser.send(sent).await.location()).await;
    assert_shows(&waiting, &["Confirmed. The ratings are being worked out again."]);
    assert_eq!(waiting.header("Refresh"), "3; url=/games/1#matching");

    stage.server.bot.work().await;
    let page = stage.page().await;
    assert_shows(&page, &["Closed", "Winner Ivan", "Substitution recorded: Taras → Ivan"]);
    assert_slot_shows(&stage.game, &ivan, "1000 → 1040 (+40)");
    let board = stage.server.leaderboard().await;
    board.shows("Ivan");
    board.does_not_show("Taras");
}

#[tokio::test]
async fn rejected_it_leaves_the_seat_and_the_steam_account_with_their_owners() {
    let (stage, ivan) = with_ivan().await;
    stage.finish(1).await;
    upload(&stage, &ivan).await;
    decide(&stage, &ivan, "false").await;
    let page = stage.page().await;
    assert_shows(&page, &["Closed", "Winner Taras", "Ferret Taras by nation"]);
    assert_lacks(&page, &["Ivan"]);
    let (league, id) = quick::league(&stage.server);
    let steam_id = stage.server.bot.discord.steam_id(ivan.id());
    let owner = league::steam::owner_of(&league.begin(id), steam_id).await.unwrap();
    assert_eq!(owner, Some(PlayerId(ivan.id())));
}

#[tokio::test]
async fn a_suspended_member_gets_no_seat_from_a_save_before_the_finish_or_after() {
    let (stage, ivan) = with_ivan().await;
    upload(&stage, &ivan).await;
    suspend(&stage.server, &ivan, 2).await;
    assert_refused(&decide(&stage, &ivan, "true").await, 409, "suspended until 14 Sep 2026");
    stage.finish(1).await;
    assert_refused(&decide(&stage, &ivan, "true").await, 409, "suspended until 14 Sep 2026");
    let by_command = propose(&stage.server.admin, &stage.game, &stage.players[1], &ivan).await;
    assert!(by_command.text().starts_with("That player is suspended"));
    stage.game.card().does_not_show("Ivan");
}

#[tokio::test]
async fn someone_who_has_erased_their_data_is_neither_seated_nor_named() {
    let (stage, ivan) = with_ivan().await;
    upload(&stage, &ivan).await;
    // With none of its jobs run.
    let ((league, id), player) = (quick::league(&stage.server), PlayerId(ivan.id()));
    league
        .transact(id, |txn| async move { league::erasure::ask(&txn, player).await })
        .await
        .unwrap();
    assert_refused(&decide(&stage, &ivan, "true").await, 409, "no longer proposed");
    assert_lacks(&stage.page().await, &["Ivan", "Ferret", &ivan.id().to_string()]);
    stage.game.card().does_not_show("Ivan");
}

#[tokio::test]
async fn a_players_confirmation_settles_no_contest_and_passes_for_no_moderators() {
    let (stage, ivan) = with_ivan().await;
    stage.finish(0).await;
    stage.players[2].fills_in(&stage.game.card(), "Contest", "Olha cheated").await;
    upload(&stage, &ivan).await;
    decide(&stage, &ivan, "true").await;
    let card = stage.game.card();
    card.shows("Confirmed from the save\nSubstitution");
    card.shows("Olha cheated");
    card.does_not_show("Moderator");
}

#[tokio::test]
async fn a_save_that_contradicts_the_result_moves_no_win() {
    let (stage, ivan) = with_ivan().await;
    stage.finish_with(1, "Science", 10).await;
    let page = upload(&stage, &ivan).await;
    assert_shows(&page, &[PROPOSED, "only a moderator can record the substitution"]);
    assert_lacks(&page, &["name=\"confirm\" value=\"true\""]);
    assert_refused(&decide(&stage, &ivan, "true").await, 409, "only a moderator");
    stage.game.card().shows("Winner\n@Taras");
}
