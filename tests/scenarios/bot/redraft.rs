//! Voting for a new deal.

use standin::Answer;

use super::support::*;

const CLOSED: &str = "A game can be redrafted once, in its first 15 minutes. Press “Pick nation” to take one of your offers.";
const COUNTED: &str = "Your vote for a new deal is counted. Press again to take it back.";
const CARRIED: &str = "The vote has carried: the nations are dealt again.";

fn redraft_button(game: &Game) -> Option<String> {
    game.card().labels().into_iter().find(|label| label.starts_with("Redraft"))
}

async fn vote(game: &Game, player: &Person) -> Answer {
    player.presses(&game.card(), &redraft_button(game).unwrap()).await
}

#[tokio::test]
async fn it_takes_two_thirds_of_the_players_rounded_up() {
    let server = Server::new().await;
    let players = server.crowd(6);
    for (size, needed) in [(4, 3), (6, 4)] {
        let game = server.start_with_draft(&players[..size]).await;
        for (player, votes) in players.iter().zip(1..needed) {
            assert_told(vote(&game, player).await, COUNTED);
            assert_eq!(redraft_button(&game), Some(format!("Redraft {votes}/{needed}")));
        }
        assert_told(vote(&game, &players[needed - 1]).await, CARRIED);
    }
}

#[tokio::test]
async fn a_new_deal_clears_the_picks_calls_the_players_and_happens_once() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    let game = server.start_with_draft(players).await;
    let (first_deal, stale) = (slots(&game), game.card());
    let menu = iryna.presses(&game.card(), "Pick nation").await.message();
    iryna.presses(&menu, &menu.labels()[0]).await;
    vote(&game, olha).await;
    vote(&game, taras).await;

    // Nine nations come back in the same order once in 10¹⁴ deals.
    assert_ne!(slots(&game), first_deal);
    assert_slot_shows(&game, iryna, "Draft: ");
    assert_pings(&last_in(&server, game.thread), &[olha, taras, iryna]);
    assert_eq!(redraft_button(&game), None);
    assert_told(iryna.member.press(&stale, "Redraft").await, CLOSED);
}

#[tokio::test]
async fn each_seated_player_has_one_vote() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    vote(&game, olha).await;
    assert_told(vote(&game, olha).await, "Your vote is taken back.");
    assert_told(vote(&game, &server.admin).await, NOT_ALLOWED);
    assert_told(vote(&game, taras).await, COUNTED);

    substitute(&server, &game, taras, &server.member("Marko")).await;
    assert_told(vote(&game, olha).await, COUNTED);
}

#[tokio::test]
async fn voting_closes_15_minutes_after_the_start() {
    let server = Server::new().await;
    let players @ [olha, taras] = &duo(&server);
    let game = server.start_with_draft(players).await;
    let stale = game.card();
    almost(&server, minutes(15)).await;
    assert_told(vote(&game, olha).await, COUNTED);

    server.bot.wait(seconds(1)).await;
    assert_eq!(redraft_button(&game), None);
    assert_told(taras.member.press(&stale, "Redraft").await, CLOSED);
}
