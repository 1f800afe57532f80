//! What the tests of the league's pages share.

pub use harness::{Browser, Reply, quick};
use ids::PlayerId;
use rules::Player;

pub use crate::bot::support::*;

/// The numbers of the games that a page lists, in its order.
pub fn games_on(page: &Reply) -> Vec<u32> {
    assert_eq!(page.status, 200, "{}: {}", page.url, page.text());
    let number = |href: &String| href.strip_prefix("/games/")?.parse().ok();
    page.attributes("href").iter().filter_map(number).collect()
}

/// The card with this id, as if it were the whole page.
pub fn block(page: &Reply, id: &str) -> Reply {
    let (_, rest) = page.body.split_once(&format!(" id=\"{id}\"")).expect(id);
    let body = rest.split("</section>").next().unwrap().to_owned();
    Reply { body, url: page.url.clone(), status: page.status, headers: page.headers.clone() }
}

#[track_caller]
pub fn assert_says(page: &Reply, words: &str) {
    assert!(page.text().contains(words), "no {words:?} on {}: {}", page.url, page.text());
}

/// Where the link that holds these words leads.
pub fn link(page: &Reply, words: &str) -> String {
    let links = page.body.split("<a ").skip(1).map(|rest| rest.split("</a>").next().unwrap());
    let link = links.into_iter().find(|link| link.contains(words)).expect(words);
    link.split("href=\"").nth(1).unwrap().split('"').next().unwrap().replace("&amp;", "&")
}

/// Follows each count in the page's tables, and expects just that many games.
pub async fn assert_counts_lead_to_their_games(browser: &Browser, page: &Reply) {
    let figure = |rest: &str| {
        let (href, rest) = rest.split_once("\">")?;
        Some((href.replace("&amp;", "&"), rest.split_once("</a>")?.0.parse::<usize>().ok()?))
    };
    let figures: Vec<_> =
        page.body.split("class=\"figure\" href=\"").skip(1).filter_map(figure).collect();
    assert!(!figures.is_empty(), "{} has no counts", page.url);
    for (href, count) in figures {
        assert_eq!(games_on(&browser.get(&href).await).len(), count, "{href}");
    }
}

pub fn profile(person: &Person) -> String {
    format!("/players/{}", person.id())
}

/// Plays a game that the first of `players` wins, and runs what follows from it.
pub async fn play(server: &Server, players: &[&Person]) -> u32 {
    let game = quick::play(server, &Vec::from_iter(players.iter().copied().cloned())).await;
    server.bot.work().await;
    game
}

pub async fn confirmed(server: &Server, command: &str, options: serde_json::Value) {
    let question = server.admin.runs(server.general, command, options).await.message();
    let question = question.reread().unwrap();
    server.admin.presses(&question, "Confirm").await;
}

pub async fn start_season(server: &Server, name: &str) {
    let (league, id) = quick::league(server);
    let admin = &rules::Actor { rights: rules::Rights::Admin, ..quick::actor(&server.admin) };
    let start = |txn| async move { league::seasons::start(&txn, admin, name).await };
    league.transact(id, start).await.unwrap();
    server.bot.work().await;
}

/// A nickname as an import leaves it.
pub async fn placeholder(server: &Server, nickname: &str) -> PlayerId {
    let (league, id) = quick::league(server);
    let player = &Player { id: PlayerId::placeholder(nickname), name: nickname.to_owned() };
    let introduce = |txn| async move { league::players::introduce(&txn, player).await };
    league.transact(id, introduce).await.unwrap();
    player.id
}

/// Imports a spreadsheet, with its times in UTC.
pub async fn import(server: &Server, csv: &str) {
    let (league, id) = quick::league(server);
    let settings = league::servers::settings(&league.begin(id)).await.unwrap();
    let settings = rules::Settings { time_zone: "UTC".to_owned(), ..settings };
    let games = harness::sheet::read(csv, &Default::default(), (&settings, server.bot.now()))
        .unwrap()
        .games;
    assert!(league::import::import(league, id, &games, &[]).await.unwrap().unwrap().added() > 0);
    server.bot.work().await;
}

pub async fn merge(server: &Server, placeholder: PlayerId, member: &Person) {
    let options = json!({ "placeholder": placeholder.to_string(), "member": member.id() });
    confirmed(server, "moderator merge", options).await;
}
