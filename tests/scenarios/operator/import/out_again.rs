//! CSV out, and in again.

use harness::{Server, quick, sheet};
use ids::PlayerId;
use jiff::SignedDuration;
use league::import::{self, Leavers, PastGame};
use rand::{
    Rng, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use rules::{GameType, Mode, Places, Player, Side};
use serde_json::json;

use crate::{
    bot::support::substitute,
    modes::{add, api, begin},
    site::support::start_season,
};

const NAMES: [&str; 14] = [
    "=SUM(A1)",
    "'=x",
    "-",
    "n/a",
    "@home",
    "a;=b",
    "+1",
    "#N/A",
    "The \"Hun\"",
    "Smith, J",
    "Twin",
    "Twin",
    "Twin",
    "Їжак",
];

async fn server_with_modes() -> Server {
    let server = Server::new().await;
    add(&server, json!({ "name": "Teams", "teams": 2, "min_players": 4 })).await;
    add(&server, json!({ "name": "Places", "result": "Places" })).await;
    server
}

fn random_game(number: u32, modes: &[Mode], now: jiff::Timestamp, rng: &mut StdRng) -> PastGame {
    let mode = modes.choose(rng).unwrap().clone();
    let player = |(at, name): (usize, &&str)| {
        let id = match at % 3 {
            1 => PlayerId::placeholder(&import::nickname::key(name)),
            2 if at > 9 => PlayerId::anonymous(at as u64),
            _ => PlayerId(812_345_678_901_234_000 + at as u64),
        };
        Player { id, name: (*name).to_owned() }
    };
    let mut players = Vec::from_iter(NAMES.iter().enumerate().map(player));
    players.shuffle(rng);
    let (size, teams) = (rng.random_range(mode.rules.players()), mode.rules.teams);
    let count = if teams > 0 { teams } else { size };
    let sides = Vec::from_iter((0..size).map(|at| Side((at % count) as u8)));
    let mut order = sides[..count].to_vec();
    order.shuffle(rng);
    let mut places = Places::won_by(order[0]);
    if rng.random_bool(0.6) {
        places.0.extend(order[1..].chunks(rng.random_range(1..3)).map(|tied| {
            Vec::from_iter(std::collections::BTreeSet::from_iter(tied.iter().copied()))
        }));
    }
    let mut leavers = Leavers::default();
    if rng.random_bool(0.5) {
        let seat = rng.random_range(0..size);
        leavers.starters.push((seat, players[size].clone()));
        leavers.former_substitutes.push((sides[seat], players[size + 1].clone()));
        leavers.quit = players[1..size + 1]
            .iter()
            .filter(|_| rng.random_bool(0.2))
            .chain([&players[size + 1]])
            .map(|it| it.id)
            .collect();
    }
    // Many share a moment, so that their order has to come back too.
    let finished_at = now - SignedDuration::from_millis(rng.random_range(1..4) * 400);
    PastGame {
        label: String::new(),
        date: jiff::tz::TimeZone::UTC.to_datetime(finished_at).date(),
        undated: false,
        season: [None, Some("1"), Some("=Spring")][number as usize % 3].map(str::to_owned),
        started_at: finished_at,
        timed: false,
        finished_at,
        finish_is_timed: true,
        mode,
        game_type: GameType::Lek,
        seats: players.into_iter().take(size).map(|player| (player, None)).collect(),
        sides,
        places,
        victory: None,
        turns: None,
        leavers,
        exported: None,
    }
}

/// Each season's name, whether it runs, and its ladders.
async fn standings(server: &Server) -> Vec<String> {
    let (league, id) = quick::league(server);
    let mut all = Vec::new();
    for season in league::seasons::all(&league.begin(id)).await.unwrap() {
        let name = text::Text::new(rules::Language::English).season(&season);
        for mode in ["ffa", "teams", "places"] {
            let ladder =
                api(server, &format!("standings?mode={mode}&season={}", season.number)).await;
            let row = |it: &serde_json::Value| {
                json!([
                    name,
                    season.ended_at.is_none(),
                    mode,
                    it["player"],
                    it["rating"],
                    it["wins"],
                    it["games"]
                ])
                .to_string()
            };
            all.extend(ladder["standings"].as_array().unwrap().iter().map(row));
        }
    }
    all.sort();
    all
}

async fn assert_comes_back(server: &Server) {
    let csv = server.site().await.signed_in(&server.admin).await.get("/games.csv").await.body;
    for separator in [b',', b';'] {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .flexible(true)
            .from_reader(csv.as_bytes());
        for row in reader.records().map(Result::unwrap) {
            assert!(row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
        }
    }
    let other = server_with_modes().await;
    other.bot.wait(server.bot.now().duration_since(other.bot.now())).await;
    let added = sheet::import(&other, &csv, &Default::default()).await.added();
    assert_eq!(standings(&other).await, standings(server).await);
    for server in [server, &other] {
        let again = sheet::import(server, &csv, &Default::default()).await;
        assert_eq!((again.added(), again.skipped, again.links.due.len()), (0, added, 0), "{csv}");
    }
}

#[tokio::test]
async fn any_league_comes_back_with_the_same_standings_and_names() {
    for seed in 0..4 {
        let (server, rng) = (server_with_modes().await, &mut StdRng::seed_from_u64(seed));
        let (league, id) = quick::league(&server);
        let modes = league::servers::settings(&league.begin(id)).await.unwrap().modes;
        let games = Vec::from_iter(
            (0..24).map(|number| random_game(number, &modes, server.bot.now(), rng)),
        );
        import::import(league, id, &games, &[]).await.unwrap().unwrap();
        server.bot.work().await;
        assert!(standings(&server).await.concat().contains("=SUM(A1)"));
        assert_comes_back(&server).await;
    }
}

#[tokio::test]
async fn so_do_games_that_the_bot_ran_and_only_members_get_the_quit_marks() {
    let server = server_with_modes().await;
    let players = server.crowd(5);
    quick::play(&server, &players[..3]).await;
    start_season(&server, "Winter").await;
    for mode in ["Teams", "FFA"] {
        let game = begin(&server, mode, &players[..4]).await;
        substitute(&server, &game, &players[1], &players[4]).await;
        server
            .admin
            .runs(
                server.general,
                "moderator quit",
                json!({ "number": game.number, "player": players[1].name() }),
            )
            .await;
        server.report(&players[0], &game, &players[0]).await;
    }
    assert_comes_back(&server).await;

    let (site, outsider) = (server.site().await, server.member("Outsider"));
    server.guild.remove_member(outsider.id());
    let quits = async |person| {
        let csv = site.signed_in(person).await.get("/games.csv?mode=teams").await.body;
        let rows = Vec::from_iter(
            csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap),
        );
        (rows.len(), rows.iter().filter(|row| &row[15] == "yes").count())
    };
    assert_eq!([quits(&server.admin).await, quits(&outsider).await], [(5, 1), (5, 0)]);
    let ladder = site.signed_in(&outsider).await.get("/leaderboard.csv").await.body;
    assert!(
        ladder
            .lines()
            .nth(1)
            .unwrap()
            .starts_with(&format!("1,Player 1,<@{}>,1060,1,1,", players[0].id())),
        "{ladder}"
    );
}

#[tokio::test]
async fn a_long_history_comes_in_parts_that_say_so() {
    let server = Server::new().await;
    let duels = format!("date,winner,others\n{}", "2024-03-05,A,B\n".repeat(1_001));
    sheet::import(&server, duels, &Default::default()).await;
    let browser = server.site().await.signed_in(&server.admin).await;
    let first = browser.get("/games.csv").await;
    let next = first.header("link").trim_start_matches('<').split('>').next().unwrap().to_owned();
    assert!(first.body.lines().last().unwrap().starts_with(&format!("# More rows follow: {next}")));
    assert!(first.header("content-disposition").contains("games-part-1.csv"));
    assert_eq!(browser.get(&next).await.body.lines().count(), 3);
    let reading = super::read_at(&first.body, server.bot.now()).unwrap();
    assert_eq!(
        (reading.games.len(), sheet::notes(&reading).concat().contains("one part")),
        (1_000, true)
    );
}
