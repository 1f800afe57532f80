use super::*;
use crate::site::support::import;

async fn server_with_modes() -> Server {
    let server = Server::new().await;
    add(&server, json!({ "name": "2v2", "teams": 2, "max_players": 4 })).await;
    add(&server, json!({ "name": "Big", "min_players": 7, "max_players": 8, "bans": 1 })).await;
    server
}

/// The rows are those of one game, under `player,team,place,winner`.
fn sheet(rows: &str) -> String {
    let rows = rows.split(' ').map(|row| format!("1,2024-03-05,{row}\n"));
    format!("game,date,player,team,place,winner\n{}", String::from_iter(rows))
}

#[tokio::test]
async fn a_game_goes_to_the_first_mode_that_fits_with_its_teams_and_places() {
    for (rows, mode, places) in [
        ("A,red,,yes B,blue,, C,red,, D,blue,,", "2v2", json!([1, null, 1, null])),
        ("A,1,2, B,2,1, C,1,, D,2,1,", "2v2", json!([2, 1, 2, 1])),
        ("A,,2nd, B,,1st, C,,2nd, D,,4th,", "ffa", json!([2, 1, 2, 4])),
        ("A,,1, B,,1,yes C,,3,", "ffa", json!([2, 1, 3])),
        ("A,,0, B,,1, C,,2, D,,3, E,,4, F,,5, G,,6,", "big", json!([1, 2, 3, 4, 5, 6, 7])),
    ] {
        let server = server_with_modes().await;
        import(&server, &sheet(rows)).await;
        let game = api(&server, "games/1").await;
        let slots = game["slots"].as_array().unwrap();
        let stored = Value::from_iter(slots.iter().map(|slot| slot["place"].clone()));
        assert_eq!((&game["mode"], stored), (&json!(mode), places), "{rows}");
        let ladder = api(&server, &format!("standings?mode={mode}")).await;
        let wins = ladder["standings"].as_array().unwrap().iter().filter(|it| it["wins"] == 1);
        assert_eq!(wins.count(), if mode == "2v2" { 2 } else { 1 });
        assert_eq!(slots[0]["seat"]["win_chance"].is_number(), mode != "ffa");
    }
}

#[tokio::test]
async fn no_winner_is_guessed() {
    let server = server_with_modes().await;
    let (league, id) = harness::quick::league(&server);
    let settings = league::servers::settings(&league.begin(id)).await.unwrap();
    for (rows, cause) in [
        ("A,,1, B,,1, C,,3,", "has a tie for first"),
        ("A,,2, B,,3, C,,,", "has nobody in first place"),
        ("A,,1, B,,2,yes C,,3,", "has a winner who is not first"),
        ("A,x,1, B,x,2, C,y,2, D,y,2,", "gives this team another `place`"),
        ("A,x,,yes B,x,, C,y,,yes D,y,,", "already has a winner"),
        ("A,x,1, B,x,1, C,y,2, D,,2,", "has teams, but none in this row"),
        (
            "A,x,1, B,x,, C,y,2, D,y,, E,z,3, F,z,,",
            "/mode add name:2v2v2 min_players:6 max_players:6 teams:3",
        ),
    ] {
        let reading =
            harness::sheet::read(sheet(rows), &Default::default(), (&settings, server.bot.now()))
                .unwrap();
        let said = String::from_iter(reading.problems.each().map(|it| it.to_string()));
        assert!(reading.games.is_empty() && said.contains(cause), "{rows}: {said}");
    }
}
