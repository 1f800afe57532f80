use super::*;

async fn set(server: &Server, options: Value) -> String {
    server.admin.runs(server.general, "leaderboard rules", options).await.text()
}

/// Each row's place and name, as the API gives them. Discord's two tables must agree.
async fn shown(server: &Server) -> Vec<String> {
    let all = api(server, "standings").await;
    let rows = all["standings"].as_array().unwrap();
    assert_eq!(all["players"], rows.len());
    let top = server.admin.runs(server.general, "leaderboard top", json!({})).await.message().now();
    for table in [top.text(), server.leaderboard().await.text()] {
        let lines = Vec::from_iter(table.lines().filter(|line| line.starts_with("`0")));
        assert_eq!(lines.len(), rows.len(), "{table}");
        for (line, row) in lines.iter().zip(rows) {
            assert!(line.starts_with(&format!("`0{}", row["place"])), "{table}");
            assert!(line.contains(row["player"]["name"].as_str().unwrap()), "{table}");
        }
    }
    rows.iter()
        .map(|row| format!("{} {}", row["place"], row["player"]["name"].as_str().unwrap()))
        .collect()
}

#[tokio::test]
async fn newcomers_the_idle_and_the_suspended_are_off_the_boards_and_keep_their_ratings() {
    let server = Server::new().await;
    let [a, b, c, d] = server.members(["Ann", "Bob", "Cy", "Di"]);
    server.play(&[a.clone(), b.clone(), c.clone()]).await;
    server.bot.wait(hours(24 * 8)).await;
    server.play(&[b.clone(), c.clone(), d.clone()]).await;
    assert_eq!(shown(&server).await, ["1 Ann", "2 Bob", "3 Di", "4 Cy"]);

    assert_eq!(set(&server, json!({ "min_games": 2 })).await, "Games needed for a place: 2.");
    assert_eq!(shown(&server).await, ["1 Bob", "2 Cy"]);
    let profile = &api(&server, &format!("players/{}", a.id())).await["seasons"][0];
    assert_eq!((&profile["rating"], &profile["place"]), (&json!(1040), &Value::Null));

    set(&server, json!({ "min_games": 0, "idle_days": 8 })).await;
    assert_eq!(shown(&server).await.len(), 4);
    set(&server, json!({ "idle_days": 7 })).await;
    assert_eq!(shown(&server).await, ["1 Bob", "2 Di", "3 Cy"]);
    suspend(&server, &b, 1).await;
    assert_eq!(shown(&server).await, ["1 Di", "2 Cy"]);
    assert!(set(&server, json!({ "idle_days": 0 })).await.starts_with("Everyone"));
    assert_eq!(shown(&server).await, ["1 Ann", "2 Di", "3 Cy"]);
    server.bot.wait(hours(24)).await;
    assert_eq!(shown(&server).await.len(), 4);
    assert!(d.runs(server.general, "leaderboard rules", json!({})).await.text().contains("admin"));
}

#[tokio::test]
async fn the_site_tells_when_each_last_played_and_how_they_moved_in_a_week() {
    let server = Server::new().await;
    let players = trio(&server);
    let leader = async || api(&server, "standings").await["standings"][0].clone();
    server.play(&players).await;
    server.bot.wait(hours(24 * 6)).await;
    server.play(&players).await;
    let (row, today) = (leader().await, server.bot.now().strftime("%F").to_string());
    let gained = row["rating"].as_i64().unwrap() - 1000;
    assert_eq!((&row["week"], &row["last_played"]), (&json!(gained), &json!(today)));

    server.bot.wait(hours(24)).await;
    assert_eq!(leader().await["week"], gained - 40);
    let board = page(&server, "/leaderboard").await;
    assert!(board.contains("played yesterday") && board.contains(&format!("+{}", gained - 40)));
    server.bot.wait(hours(24 * 6)).await;
    assert_eq!(leader().await["week"], Value::Null);
}
