//! Who gets past each route, under each kind of access.

use std::collections::BTreeSet;

use sample_save::Victory;

use self::{Gate::*, Met::*};
use super::support::*;
use crate::thread::Table;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gate {
    Open,
    /// It shows nothing of the league.
    Tool,
    League,
    /// It needs a sign-in even if the league is public.
    Account,
    /// Whoever has left the server still has these.
    OwnData,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Met {
    In,
    SignIn,
    NoMember,
}

/// What a stranger, a signed-in non-member and a member meet.
fn expected(access: &str, gate: Gate) -> [Met; 3] {
    match (access, gate) {
        (_, Open) | ("Signed in" | "Public", Tool) | ("Public", League) => [In, In, In],
        ("Members", Tool | League | Account) => [SignIn, NoMember, In],
        _ => [SignIn, In, In],
    }
}

const ROUTES: &[(&str, Gate)] = &[
    ("GET /", Open),
    ("GET /assets/{*name}", Open),
    ("GET /login", Open),
    ("GET /login/callback", Open),
    ("GET /preview.png", Open),
    ("GET /robots.txt", Open),
    ("GET /account/erased", Open),
    ("GET /api/v1/openapi.json", Tool),
    ("GET /inspector", Account),
    ("POST /inspector/uploads", Tool),
    ("GET /inspector/{id}", Tool),
    ("GET /inspector/{id}/chart", Account),
    ("GET /inspector/{id}/progress", Tool),
    ("GET /inspector/{id}/series.csv", Account),
    ("GET /api/v1/games", League),
    ("GET /api/v1/games/{number}", League),
    ("GET /api/v1/modes", League),
    ("GET /api/v1/players?name=Olha", League),
    ("GET /api/v1/players/{id}", League),
    ("GET /api/v1/records", League),
    ("GET /api/v1/seasons", League),
    ("GET /api/v1/standings", League),
    ("GET /games", League),
    ("GET /games.csv", League),
    ("GET /games/{number}", League),
    ("GET /games/{number}/preview.png", League),
    ("GET /games/{number}/save", League),
    ("GET /games/{number}/save/chart", League),
    ("GET /games/{number}/save/series.csv", League),
    ("GET /icon.png", League),
    ("GET /leaderboard", League),
    ("GET /leaderboard.csv", League),
    ("GET /nations", League),
    ("GET /overview", League),
    ("GET /players/{id}", League),
    ("GET /records", League),
    ("GET /search?q=a", League),
    ("GET /search/suggestions?q=Ol", League),
    ("POST /games/{number}/choice", Account),
    ("POST /games/{number}/finish", Account),
    ("POST /games/{number}/join", Account),
    ("POST /games/{number}/matching", Account),
    ("POST /games/{number}/nation", Account),
    ("POST /games/{number}/substitution", Account),
    ("POST /games/{number}/take-back", Account),
    ("POST /games/{number}/uploads", Account),
    ("GET /games/{number}/uploads/{id}", Account),
    ("GET /account/data", OwnData),
    ("GET /account/erase", OwnData),
    ("POST /account/erase", OwnData),
    ("GET /account/steam", OwnData),
    ("GET /account/steam/callback", OwnData),
    ("POST /account/steam/link", OwnData),
    ("POST /account/steam/unlink", OwnData),
    ("POST /logout", OwnData),
];

const STEAM_ID: u64 = 76_561_190_000_000_001;

async fn choose(server: &Server, access: &str) {
    let chosen = server
        .admin
        .runs(
            server.general,
            "guild site",
            json!({ "access": access.to_lowercase().replace(' ', "-") }),
        )
        .await;
    assert!(chosen.message().is_private());
}

/// Game 1 has ended and game 2 is running, each with a save.
async fn league(server: &Server) -> [Person; 2] {
    server.guild.set_icon(&site::frame::PREVIEW_PNG[..64]);
    let (table, players) = Table::duel(server).await;
    let ended = table.save().await.turn(120).won_by(0, Victory::Science);
    table.send(&players[0], &ended.file()).await;
    server.report(&players[0], &table.game, &players[0]).await;
    let others = server.members(["Mira", "Kenji"]);
    let running = Table::on(server, &others).await;
    running.send(&others[0], &running.save().await.seed(7).file()).await;
    players
}

async fn meets(browser: &Browser, route: &str, player: &Person) -> (Met, u16) {
    let (method, path) = route.split_once(' ').unwrap();
    let path = path.replace("{number}", "1").replace("{id}", &player.id().to_string());
    let mut request = browser.request(method, &path.replace("{*name}", "site.css"));
    if method == "POST" {
        let home = browser.get("/").await;
        let token = if home.body.contains("/logout") { home.token() } else { String::new() };
        request = request.form(&[("token", &*token), ("name", "a.Civ5Save"), ("length", "9999")]);
    }
    let reply = browser.send(request).await;
    let met = if reply.status == 401 || reply.location().contains("/login?next=") {
        SignIn
    } else if reply.body.contains("for the members of its Discord server") {
        NoMember
    } else {
        In
    };
    (met, reply.status)
}

#[tokio::test]
async fn every_route_admits_just_those_whom_the_kind_of_access_allows() {
    let server = Server::new().await;
    let [olha, _] = league(&server).await;
    let site = server.site().await;
    let listed = ROUTES.iter().map(|(route, _)| route.split([' ', '?']).nth(1).unwrap().to_owned());
    assert_eq!(BTreeSet::from_iter(listed), site.routes());

    let outsider =
        Person::new(server.bot.discord.add_guild("Other").add_member("Out"), &server.bot);
    let mut wrong = Vec::new();
    // Public comes first, so that the others are held against whatever it left behind.
    for access in ["Public", "Members", "Signed in"] {
        choose(&server, access).await;
        let all = [site.visitor(), site.signed_in(&outsider).await, site.signed_in(&olha).await];
        for &(route, gate) in ROUTES {
            for (who, (browser, right)) in all.iter().zip(expected(access, gate)).enumerate() {
                let (met, status) = meets(browser, route, &olha).await;
                if met != right || status >= 500 || (gate == League && met == In && status != 200) {
                    wrong.push(format!("{access}, {route}, visitor {who}: {met:?} {status}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[tokio::test]
async fn the_operator_opens_the_api_only_of_a_server_that_has_chosen_nothing() {
    let server = Server::new().await;
    let stranger = server.site_with(|config| config.open_api = true).await.visitor();
    assert_eq!(stranger.get("/api/v1/games").await.status, 200);
    assert_eq!(stranger.get("/games").await.status, 303);
    for access in ["Members", "Signed in"] {
        choose(&server, access).await;
        assert_eq!(stranger.get("/api/v1/games").await.status, 401, "{access}");
    }
}

#[tokio::test]
async fn only_an_admin_chooses() {
    let server = Server::new().await;
    let (moderator, _) = moderator(&server).await;
    moderator.runs(server.general, "guild site", json!({ "access": "public" })).await;
    assert_eq!(server.site().await.visitor().get("/games").await.status, 303);
}

#[tokio::test]
async fn a_public_league_has_its_own_home_page_and_previews_until_it_goes_back() {
    let server = Server::new().await;
    league(&server).await;
    let site = server.site().await;
    let stranger = site.visitor();
    choose(&server, "Public").await;
    let home = stranger.get("/").await;
    assert!(home.text().starts_with("League") && home.links_to("/games/1"), "{}", home.text());
    assert!(home.attributes("src").contains(&"/icon.png".to_owned()));
    assert!(!stranger.get("/games").await.body.contains("name=\"mine\""));
    let said = stranger.get("/games/1").await.attributes("content");
    assert!(said.contains(&format!("{}/games/1/preview.png", site.url)), "{said:?}");
    assert!(said.iter().any(|it| it.starts_with("Winner: Olha")), "{said:?}");

    let picture = stranger.get("/games/1/preview.png").await;
    assert_eq!(picture.header("Content-Type"), "image/png");
    let again = || {
        let request = stranger.request("GET", "/games/1/preview.png");
        stranger.send(request.header("If-None-Match", picture.header("ETag")))
    };
    assert_eq!(again().await.status, 304);

    choose(&server, "Signed in").await;
    assert_eq!(again().await.status, 303);
    let home = stranger.get("/").await;
    assert!(!home.body.contains("og:") && !home.links_to("/games/1"));
    assert!(stranger.get("/robots.txt").await.body.ends_with("Disallow: /\n"));
}

#[tokio::test]
async fn a_public_league_keeps_its_secrets() {
    let server = Server::new().await;
    let [olha, taras] = league(&server).await;
    let ((league, id), player) = (quick::league(&server), ids::PlayerId(olha.id()));
    let link = |txn| async move { league::steam::link(&txn, player, STEAM_ID).await };
    league.transact(id, link).await.unwrap();
    let scrapped = server.start_with_draft(&[olha.clone(), taras.clone()]).await;
    olha.fills_in(&scrapped.card(), "Cancel game", "used a maphack").await;
    let running = server.start_with_draft(&[olha.clone(), taras]).await;
    let lobby = format!("steam://joinlobby/8930/109775240000000001/{STEAM_ID}");
    olha.fills_in(&running.card(), "Steam Link", &lobby).await;
    choose(&server, "Public").await;

    let site = server.site().await;
    let (stranger, player) = (site.visitor(), site.signed_in(&olha).await);
    assert_says(&player.get("/games/3").await, "used a maphack");
    assert!(player.get("/games/4").await.body.contains("joinlobby"));
    for (route, _) in ROUTES.iter().filter(|(_, gate)| *gate == League) {
        for number in 1..=4 {
            let path = route[4..].replace("{number}", &number.to_string());
            let page = stranger.get(&path.replace("{id}", &olha.id().to_string())).await;
            for secret in ["maphack", "joinlobby", &STEAM_ID.to_string()] {
                assert!(!page.body.contains(secret), "{secret} is on {}", page.url);
            }
        }
    }
    assert!(stranger.get("/games/1").await.body.contains("data-replay"));
    for route in ["", "/save", "/save/chart", "/save/series.csv", "/preview.png"] {
        let page = stranger.get(&format!("/games/2{route}")).await;
        assert!(
            !page.body.contains("data-replay") && (route.is_empty() || page.status != 200),
            "{route}"
        );
    }
}
