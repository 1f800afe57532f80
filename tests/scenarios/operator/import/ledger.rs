//! What imported games do to a living server.

use harness::{Person, Server, TableFault, examples};
use ids::{PlayerId, ServerId};
use league::{
    import::{self, Numbers, Obstacle, Outcome},
    seasons,
};
use serde_json::{Value, json};

use super::read_at;

/// Each game as its label, date, season and players, the winner first.
pub async fn try_import(
    server: &Server,
    games: &[(&str, &str, &str, &str)],
) -> league::Result<Result<Outcome, Obstacle>> {
    let mut file = "game,date,season,player,player_id,winner\n".to_owned();
    for (label, date, season, players) in games {
        for (slot, name) in players.split(' ').enumerate() {
            let id = server.guild.member(name).map(|member| format!("<@{}>", member.id()));
            file += &format!(
                "{label},{date},{season},{name},{},{}\n",
                id.unwrap_or_default(),
                slot == 0
            );
        }
    }
    let reading = read_at(file, server.bot.now()).unwrap();
    assert_eq!(reading.problems.each().next(), None);
    import::import(server.bot.host.league(), ServerId(server.guild.id()), &reading.games, &[]).await
}

pub async fn import(server: &Server, games: &[(&str, &str, &str, &str)]) -> Outcome {
    let outcome = try_import(server, games).await.unwrap().unwrap();
    server.bot.work().await;
    outcome
}

pub async fn moderate(server: &Server, command: &str, options: Value) {
    let preview = server.admin.runs(server.general, command, options).await.message();
    server.admin.presses(&preview.reread().unwrap(), "Confirm").await;
}

pub async fn merge(server: &Server, nickname: &str, member: &Person) {
    let (placeholder, member) = (PlayerId::placeholder(nickname).to_string(), member.id());
    moderate(
        server,
        "moderator merge",
        json!({ "placeholder": placeholder, "member": member.to_string() }),
    )
    .await;
}

/// Each as "rating wins games name".
pub async fn board(server: &Server) -> Vec<String> {
    let text = server.leaderboard().await.text().replace(['`', '⭐'], "");
    let rows = text.lines().filter(|line| line.starts_with('0'));
    rows.map(|row| row.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")).collect()
}

fn numbers(kept: bool, lowest: u32, highest: u32) -> Option<Numbers> {
    Some(Numbers { kept, lowest, highest })
}

#[tokio::test]
async fn older_games_are_rated_before_the_bots_own_and_nothing_is_posted() {
    let server = Server::new().await;
    let players = server.members(["Olha", "Taras", "Iryna"]);
    let played = server.play(&players).await;
    let messages = || {
        let threads = server.guild.threads().into_iter().map(|thread| thread.id);
        let channels = server.guild.channels().into_iter().map(|(id, _)| id).chain(threads);
        channels.flat_map(|id| server.guild.messages(id)).map(|m| m.id).collect::<Vec<_>>()
    };
    let before = messages();
    let outcome = import(&server, &[("1", "2024-01-31", "", "Taras Olha Iryna")]).await;
    server.bot.wait(harness::minutes(15)).await;
    assert_eq!(outcome.numbers, numbers(false, 2, 2));
    assert_eq!(messages(), before);
    // Taras 1040, then Olha wins from 980: he pays 15 × 1.5, and Iryna 10 × 1.5.
    assert_eq!(board(&server).await, ["1018 1 2 Olha", "1017 1 2 Taras", "965 0 2 Iryna"]);
    assert!(played.card().text().contains("+38"), "{}", played.card().text());
    assert_eq!(server.start_with_draft(&players).await.number, 3);
}

#[tokio::test]
async fn games_of_one_day_go_by_their_numbers_which_they_keep() {
    let server = Server::new().await;
    let players = server.members(["Olha", "Taras", "Iryna"]);
    let (first, second) = ("Taras Olha Iryna", "Olha Taras Iryna");
    let games = [("100", "2024-01-31", "", second), ("99", "2024-01-31", "", first)];
    assert_eq!(import(&server, &games).await.numbers, numbers(true, 99, 100));
    assert_eq!(board(&server).await[0], "1018 1 2 Olha");
    assert_eq!(
        import(&server, &[("5", "2023-01-31", "", first)]).await.numbers,
        numbers(true, 5, 5)
    );
    let reused = [("6", "2022-01-31", "", first), ("6", "2022-02-01", "", first)];
    assert_eq!(import(&server, &reused).await.numbers, numbers(false, 101, 102));
    assert_eq!(server.start_with_draft(&players).await.number, 103);
}

#[tokio::test]
async fn a_game_is_skipped_even_after_a_void_or_a_merge_and_new_ones_follow_the_merge() {
    let server = Server::new().await;
    let [olha, _] = server.members(["Olha", "Taras"]);
    let mut games = vec![
        ("1", "2024-01-31", "", "Taras Queen Ghost"),
        ("2", "2024-02-01", "", "Queen Taras Ghost"),
    ];
    assert_eq!(import(&server, &games).await.placeholders, ["Ghost", "Queen"]);
    moderate(&server, "moderator void", json!({ "number": 1, "reason": "A test game" })).await;
    merge(&server, "Queen", &olha).await;

    games.push(("3", "2024-02-02", "", "QUEEN Taras Ghost"));
    let outcome = import(&server, &games).await;
    assert_eq!(
        (outcome.added(), outcome.skipped, outcome.placeholders),
        (1, 2, vec!["Ghost".into()])
    );
    assert_eq!(board(&server).await[0], "1066 2 2 Olha");
    let twice = try_import(&server, &[("4", "2024-02-03", "", "Queen Olha Ghost")]).await;
    assert!(
        matches!(twice, Ok(Err(Obstacle::SeatedTwice { member, .. })) if member.name == "Olha")
    );
}

#[tokio::test]
async fn an_import_on_the_heels_of_an_erasure_has_the_same_players_in_its_games_and_ratings() {
    let server = Server::new().await;
    let players = server.members(["Olha", "Taras", "Iryna"]);
    server.play(&players).await;
    let (league, id) = harness::quick::league(&server);
    let olha = PlayerId(players[0].id());
    let to = rules::Player { id: PlayerId::anonymous(7), name: "Anonymous".to_owned() };
    let erasure = rules::Renaming { from: olha, to, at: server.bot.now(), season: None, by: None };
    league::erasure::erase(league, id, &erasure).await.unwrap();

    import(&server, &[("7", "2024-01-31", "", "Olha Taras Iryna")]).await;
    assert!(board(&server).await.contains(&"1040 1 1 Olha".to_owned()));
    let imported = league::catalogue::game(&league.begin(id), 7).await.unwrap();
    assert_eq!(examples::winner(&imported).unwrap(), olha);
}

#[tokio::test]
async fn a_label_finds_its_season_or_makes_a_past_one() {
    let server = Server::new().await;
    let league = server.bot.host.league();
    let trio = "A B C";
    let games = [("1", "2023-01-31", "Season 1", trio), ("2", "2024-01-31", "Winter Cup", trio)];
    import(&server, &games).await;
    // The server was set up at 21:00 in Kyiv.
    let more =
        [("3", "2024-02-01", "WINTER CUP", trio), ("4", "2026-09-12 21:00", "сезон 3", trio)];
    import(&server, &more).await;
    let all = seasons::all(&league.begin(ServerId(server.guild.id()))).await.unwrap();
    let all: Vec<_> = all.iter().map(|s| (s.name.as_deref(), s.results)).collect();
    assert_eq!(all, [(Some("Season 1"), 1), (Some("Winter Cup"), 2), (None, 1)]);
}

async fn season_names(server: &Server) -> Vec<String> {
    let (league, id) = harness::quick::league(server);
    let text = text::Text::new(rules::Language::English);
    let all = seasons::all(&league.begin(id)).await.unwrap();
    all.iter().map(|season| format!("{}: {}", text.season(season), season.results)).collect()
}

#[tokio::test]
async fn all_ways_of_writing_a_seasons_number_are_one_season() {
    let server = Server::new().await;
    let labels = ["1", "Season 1", "S1", "1 сезон", "Season 1.0"];
    import(&server, &labels.map(|label| (label, "2023-01-31", label, "A B C"))).await;
    assert_eq!(season_names(&server).await, ["Season 1: 5", "Season 2: 0"]);
}

#[tokio::test]
async fn an_older_season_never_leaves_two_of_one_name() {
    for (started, names) in [
        ("Winter", &["Season 1: 1", "Season 2: 0", "Winter: 0"][..]),
        ("Season 2", &["Season 1: 1", "Season 2: 0"]),
    ] {
        let server = Server::new().await;
        moderate(&server, "season start", json!({ "name": started })).await;
        import(&server, &[("1", "2023-01-31", "Season 1", "A B C")]).await;
        assert_eq!(season_names(&server).await, names);
    }
}

#[tokio::test]
async fn an_import_that_fails_leaves_nothing_and_one_that_is_cut_short_is_finished_by_the_bot() {
    let server = Server::new().await;
    server.members(["Olha", "Taras", "Iryna"]);
    let games = [("1", "2024-01-31", "", "Olha Taras Iryna"), ("2", "2023-01-31", "Old", "A B C")];
    server.bot.spoil("BatchWriteItem", TableFault::LostReply, 3);
    assert!(try_import(&server, &games).await.is_err());
    assert_eq!(board(&server).await, [""; 0]);

    assert_eq!(try_import(&server, &games).await.unwrap().unwrap().added(), 2);
    assert_eq!(try_import(&server, &games).await.unwrap().unwrap().skipped, 2);
    server.bot.work().await;
    moderate(&server, "moderator void", json!({ "number": 2, "reason": "Found" })).await;
    assert_eq!(board(&server).await[0], "1040 1 1 Olha");
    let txn = server.bot.host.league().begin(ServerId(server.guild.id()));
    assert_eq!(seasons::all(&txn).await.unwrap()[0].results, 0);
}

#[tokio::test]
async fn a_start_during_an_import_gets_a_number_of_its_own() {
    let server = Server::new().await;
    let players = server.members(["Olha", "Taras", "Iryna"]);
    let card = server.gather(&players).await;
    server.bot.table_calls();
    let mut importing = std::pin::pin!(import(&server, &[("1", "2024-01-31", "", "A B C")]));
    let planned = async {
        while !server.bot.table_calls().iter().any(|call| call.operation == "BatchWriteItem") {
            tokio::task::yield_now().await;
        }
    };
    tokio::select! { biased; () = planned => {}, _ = &mut importing => panic!("too soon") }
    players[0].presses(&card, "Start with Draft").await;
    assert_eq!((server.newest_game().number, importing.await.numbers), (1, numbers(false, 2, 2)));
}
