//! "Link Steam" and "Join the game".

use harness::{Browser, Website};
use ids::{PlayerId, ServerId};
use site::Secret;
use standin::Fault;

use crate::bot::support::*;

const CIVILIZATION_V: u64 = 8930;

/// The address that Steam sends the browser back to.
async fn assertion(browser: &Browser, person: &Person) -> String {
    browser.consents(&browser.submit("/account/steam/link", &[]).await, person).await
}

async fn linked(site: &Website, person: &Person) -> Browser {
    let browser = site.signed_in(person).await;
    let back = browser.get(&assertion(&browser, person).await).await;
    assert_eq!(back.location(), format!("/players/{}#steam", person.id()));
    browser
}

async fn steam_id(server: &Server, person: &Person) -> Option<u64> {
    let txn = server.bot.host.league().begin(ServerId(server.guild.id()));
    league::steam::id_of(&txn, PlayerId(person.id())).await.unwrap()
}

async fn join(browser: &Browser) -> String {
    browser.submit("/games/1/join", &[]).await.location().to_owned()
}

#[tokio::test]
async fn an_account_belongs_to_whoever_proved_it_last_until_they_unlink_it() {
    let server = Server::new().await;
    let ([olha, taras], site) = (duo(&server), server.site().await);
    let account = Some(server.bot.discord.steam_id(olha.id()));
    linked(&site, &olha).await;
    assert_eq!(steam_id(&server, &olha).await, account);

    let browser = linked(&site, &taras).await;
    browser.get(&assertion(&browser, &olha).await).await;
    assert_eq!((steam_id(&server, &olha).await, steam_id(&server, &taras).await), (None, account));
    browser.submit("/account/steam/unlink", &[]).await;
    assert_eq!(steam_id(&server, &taras).await, None);
}

#[tokio::test]
async fn steams_answer_counts_once_in_time_unchanged_and_in_the_session_that_asked() {
    let server = Server::new().await;
    let ([olha, taras], site) = (duo(&server), server.site().await);
    let (own, other) = (site.signed_in(&olha).await, site.signed_in(&taras).await);
    let id = |person: &Person| server.bot.discord.steam_id(person.id()).to_string();
    let changed = assertion(&own, &olha).await.replace(&id(&olha), &id(&taras));
    assert_eq!(own.get(&changed).await.status, 400);
    let late = assertion(&own, &olha).await;
    server.bot.wait(minutes(10)).await;
    assert_eq!(own.get(&late).await.status, 400);
    server.bot.discord.inject(Fault::error("POST", "/openid/login", 503, 0));
    assert_eq!(own.get(&assertion(&own, &olha).await).await.status, 502);

    let (back, others) = (assertion(&own, &olha).await, assertion(&other, &taras).await);
    assert_eq!(other.get(&back).await.status, 400);
    let under_another_state =
        format!("{}&{}", others.split_once('&').unwrap().0, back.split_once('&').unwrap().1);
    assert_eq!(other.get(&under_another_state).await.status, 400);
    assert_eq!((steam_id(&server, &olha).await, steam_id(&server, &taras).await), (None, None));

    assert_eq!(own.get(&back).await.status, 303);
    own.submit("/account/steam/unlink", &[]).await;
    assert_eq!(own.get(&back).await.status, 400);
    assert_eq!(steam_id(&server, &olha).await, None);
}

#[tokio::test]
async fn join_opens_the_lobby_that_holds_most_players_and_a_new_lobby_reaches_the_card() {
    let server = Server::new().await;
    let players @ [olha, taras, third] = &trio(&server);
    let (game, site) = (server.start_with_draft(players).await, server.site().await);
    olha.fills_in(&game.card(), "Steam Link", LOBBY).await;
    let browser = linked(&site, olha).await;
    linked(&site, taras).await;
    linked(&site, third).await;
    let steam = &server.bot.discord;
    steam.enter_lobby(taras.id(), 570, 5);
    assert_eq!(join(&browser).await, LOBBY, "a lobby of another game is no lobby");

    for (player, lobby) in [(olha, 7), (taras, 7), (third, 6)] {
        steam.enter_lobby(player.id(), CIVILIZATION_V, lobby);
    }
    let link = join(&browser).await;
    assert!(link.starts_with("steam://joinlobby/8930/7/"), "{link}");
    game.card().shows(&link);

    let messages = server.guild.messages(game.thread).len();
    steam.enter_lobby(third.id(), CIVILIZATION_V, 7);
    assert!(join(&browser).await.starts_with("steam://joinlobby/8930/7/"));
    assert_eq!(server.guild.messages(game.thread).len(), messages, "the same lobby is no news");
}

#[tokio::test]
async fn without_a_key_or_when_steam_fails_join_opens_the_saved_link_or_says_there_is_none() {
    let server = Server::new().await;
    let players @ [olha, _] = &duo(&server);
    let game = server.start_with_draft(players).await;
    server.bot.discord.enter_lobby(olha.id(), CIVILIZATION_V, 7);
    let keyless = linked(&server.site_with(|c| c.steam_key = Secret::Missing).await, olha).await;
    let page = keyless.open(&join(&keyless).await).await;
    assert!(page.url.path() == "/games/1" && page.text().contains("No lobby is known"), "{page:?}");

    olha.fills_in(&game.card(), "Steam Link", LOBBY).await;
    assert_eq!(join(&keyless).await, LOBBY);
    let outage = server.bot.discord.inject(Fault::error("GET", "GetPlayerSummaries", 503, 0));
    assert_eq!(join(&server.site().await.signed_in(olha).await).await, LOBBY);
    assert_eq!(outage.hits(), 1);
    game.card().shows(LOBBY);
}
