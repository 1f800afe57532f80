//! The JSON API.

use serde_json::Value;

use super::support::*;

#[tokio::test]
async fn the_description_changes_only_on_purpose() {
    let server = Server::new().await;
    let description = server.site().await.visitor().get("/api/v1/openapi.json").await.json();
    insta::assert_snapshot!("openapi", format!("{description:#}"));
}

#[tokio::test]
async fn it_needs_sign_in_unless_the_operator_opens_it() {
    let server = Server::new().await;
    let [olha, taras] = &duo(&server);
    play(&server, &[olha, taras]).await;
    let closed = server.site().await.visitor();
    let open = server.site_with(|config| config.open_api = true).await.visitor();
    let player = format!("players/{}", olha.id());
    for path in ["games", "games/1", "players", &player, "seasons", "standings"] {
        let path = format!("/api/v1/{path}");
        let refusal = closed.get(&path).await;
        assert_eq!(
            (refusal.status, refusal.json()),
            (401, json!({ "error": "Sign in with Discord first." }))
        );
        assert_eq!(open.get(&path).await.status, 200, "{path}");
        assert_eq!(open.post(&path, &[]).await.status, 405, "{path}");
    }
    assert_eq!(open.get("/games").await.status, 303);
}

#[tokio::test]
async fn mine_gives_the_games_of_whoever_has_signed_in() {
    let server = Server::new().await;
    let [olha, taras, iryna] = &trio(&server);
    play(&server, &[olha, taras]).await;
    play(&server, &[iryna, taras]).await;
    let site = server.site_with(|config| config.open_api = true).await;
    let own = site.signed_in(olha).await.get("/api/v1/games?mine=true").await.json();
    assert_eq!((&own["games"][0]["number"], &own["games"][1]), (&json!(1), &Value::Null));
    assert_eq!(site.visitor().get("/api/v1/games?mine=true").await.status, 401);
}

#[tokio::test]
async fn replies_fit_the_description_and_hold_nothing_of_steam() {
    let server = Server::new().await;
    let players @ [olha, taras, iryna] = &trio(&server);
    play(&server, &[olha, taras, iryna]).await;
    start_season(&server, "Winter").await;
    let game = server.ready_to_finish(players).await;
    olha.fills_in(&game.card(), "Steam Link", LOBBY).await;
    substitute(&server, &game, taras, &server.member("Newcomer")).await;
    let browser = server.site().await.signed_in(olha).await;
    browser
        .get(&browser.consents(&browser.submit("/account/steam/link", &[]).await, olha).await)
        .await;
    let description = browser.get("/api/v1/openapi.json").await.json();

    let mut unvisited = description["paths"].as_object().unwrap().clone();
    let mut ask = async |template: &str, address: &str| -> Value {
        let (template, reply) =
            (format!("/api/v1/{template}"), browser.get(&format!("/api/v1/{address}")).await);
        unvisited.remove(&template);
        let status =
            if (400..500).contains(&reply.status) { "4XX" } else { &reply.status.to_string() };
        let response = &description["paths"][&template]["get"]["responses"][status];
        let schema = &response["content"]["application/json"]["schema"];
        let schema = json!({ "allOf": [schema], "components": description["components"] });
        let validator = jsonschema::draft202012::new(&schema).unwrap();
        assert!(!validator.is_valid(&json!({})), "{template} describes nothing");
        validator.validate(&reply.json()).unwrap_or_else(|breach| panic!("{address}: {breach}"));
        let steam_id = server.bot.discord.steam_id(olha.id()).to_string();
        assert!(
            ["steam:/", "steam_", "109775241058543776", &steam_id]
                .iter()
                .all(|part| !reply.body.contains(part))
        );
        reply.json()
    };

    let id = olha.id().to_string();
    let games = ask("games", "games").await;
    assert_eq!(games["games"][0]["state"], "in-progress");
    assert_eq!(
        ask("games", &format!("games?player={id}&won=true")).await["games"],
        json!([games["games"][1]])
    );
    let result = json!({ "winner": id, "winners": [id], "victory": "science", "turns": 120, "season": 1,
        "verified_by_save": false, "contradicted_by_save": false });
    assert_eq!(ask("games/{number}", "games/1").await["result"], result);
    assert_eq!(ask("modes", "modes").await["modes"][1]["name"], "Duel");
    assert_eq!(
        ask("players", "players?name=ol").await["players"],
        json!([{ "id": id, "name": "Olha" }])
    );
    assert_eq!(ask("players/{id}", &format!("players/{id}")).await["seasons"][0]["rating"], 1040);
    assert_eq!(ask("records", "records").await["records"][0]["value"], 1040);
    assert_eq!(ask("seasons", "seasons").await["seasons"][1]["name"], "Winter");
    assert_eq!(ask("standings", "standings?season=1").await["standings"][2]["place"], 2);
    assert!(ask("games", "games?mode=chess").await["error"].as_str().unwrap().contains("“mode”"));
    assert!(ask("games/{number}", "games/9").await["error"].is_string());
    assert!(unvisited.is_empty(), "{unvisited:?}");
}
