//! A running game's save, sent to the inspector or to another game.

use super::*;
use crate::site::inspector::upload as inspect;

const WITHHELD: &str = "This save belongs to a running game";

impl Stage {
    async fn inspector_withholds(&self, file: &[u8]) -> bool {
        let page = inspect(&self.server, &self.browser, file).await;
        let is_withheld = self.browser.get(&page).await.text().contains(WITHHELD);
        let sheet = self.browser.get(&format!("{page}/series.csv")).await;
        assert_eq!(sheet.status, if is_withheld { 403 } else { 200 });
        is_withheld
    }

    fn charts(&self, game: &Game) -> usize {
        self.server.guild.messages(game.thread).iter().filter(|it| it.picture().is_some()).count()
    }
}

fn nameless(nations: &[&str]) -> Vec<u8> {
    save(nations.iter().map(|nation| Player::new("", nation)), 30).seed(9).file()
}

#[tokio::test]
async fn a_later_save_of_a_running_games_match_is_withheld_for_as_long_as_it_runs() {
    let Some((first, later)) = public("bnw-hotseat-t1").zip(public("bnw-hotseat-t27")) else {
        return;
    };
    let stage = Stage::with(3, &[]).await;
    assert!(!stage.inspector_withholds(&later).await);
    stage.upload(&first).await;
    assert!(stage.inspector_withholds(&later).await);
    stage.server.bot.wait(hours(24 * 7)).await;
    assert!(stage.inspector_withholds(&later).await);
    stage.players[0].fills_in(&stage.game.card(), "Cancel game", "").await;
    assert!(!stage.inspector_withholds(&later).await);
}

#[tokio::test]
async fn for_48_hours_a_game_with_no_save_is_told_by_exactly_its_nations() {
    let stage = Stage::new().await;
    let with_a_computer = cast().into_iter().chain([Player::computer("ZULU")]);
    assert!(stage.inspector_withholds(&save(with_a_computer, 30).file()).await);
    let ours = nameless(&["INCA", "POLAND", "ROME"]);
    assert!(stage.inspector_withholds(&ours).await);
    for others in [&["POLAND", "ROME"][..], &["POLAND", "ROME", "INCA", "ZULU"]] {
        assert!(!stage.inspector_withholds(&nameless(others)).await, "{others:?}");
    }
    stage.server.bot.wait(hours(48) + seconds(1)).await;
    assert!(!stage.inspector_withholds(&ours).await);
}

#[tokio::test]
async fn it_is_told_by_two_seats_nicknames_too() {
    let mut stage = Stage::new().await;
    stage.finish(0).await;
    stage.upload(&won_by(0)).await;
    stage.next_game().await;
    for (nicks, is_withheld) in
        [(["lynx", "Otter"], true), (["Olha", "Wren"], true), (["Lynx", "Olha"], false)]
    {
        let players = [Player::new(nicks[0], "ZULU"), Player::new(nicks[1], "SIAM")];
        assert_eq!(
            stage.inspector_withholds(&save(players, 30).file()).await,
            is_withheld,
            "{nicks:?}"
        );
    }
}

#[tokio::test]
async fn sent_to_an_ended_game_it_shows_nothing_there_until_its_own_has_ended() {
    let stage = Stage::new().await;
    stage.finish(0).await;
    let others = stage.server.members(["Mira", "Ivan", "Lev"]);
    let running = stage.server.start_without_draft(&others).await;
    for (person, steam_id) in others.iter().zip(STEAM_IDS) {
        stage.link(person, steam_id).await;
    }
    let [lynx, otter, wren] = cast();
    let page = stage.upload(&save([lynx, otter, wren.eliminated_on(20)], 30).file()).await;
    assert_shows(&page, &["Save accepted", WITHHELD]);
    assert_lacks(&page, &["Eliminated", "Score", "/games/1/save\""]);
    for route in ["/save", "/save/chart", "/save/series.csv"] {
        assert_refused(&stage.browser.get(&stage.url(route)).await, 403, WITHHELD);
    }
    assert_eq!(stage.charts(&stage.game), 0);

    others[0].fills_in(&running.card(), "Cancel game", "").await;
    assert_shows(&stage.page().await, &["Eliminated", "Charts"]);
    stage.server.bot.wait(minutes(30)).await;
    assert_eq!(stage.charts(&stage.game), 1);
}

#[tokio::test]
async fn a_rematch_hides_nothing_of_the_game_before_it() {
    let mut stage = Stage::new().await;
    stage.finish(0).await;
    stage.upload(&won_by(0)).await;
    stage.server.bot.wait(minutes(5)).await;
    stage.next_with_nations(&NATIONS).await;
    assert_eq!(stage.browser.get("/games/1/save").await.status, 200);
}

#[tokio::test]
async fn a_running_game_of_the_same_people_hides_a_save_only_while_its_nations_allow_it() {
    let mut stage = Stage::new().await;
    stage.finish(0).await;
    let second = stage.server.start_without_draft(&stage.players).await;
    assert_shows(&stage.upload(&won_by(0)).await, &["Verified by save", WITHHELD]);

    stage.game = second;
    stage.assign(&["zulu", "siam"]).await;
    assert_eq!(stage.browser.get("/games/1/save").await.status, 200);
    assert!(stage.inspector_withholds(&won_by(0)).await);
}
