//! A league's own formats, each from an empty server to its ladder.

mod boards;
mod editing;
mod formats;
mod imports;
mod ladders;
mod lekmod;
mod own_nations;
mod places;
mod teams;

use serde_json::Value;
use standin::Answer;

use crate::bot::support::*;

pub async fn add(server: &Server, options: Value) -> Answer {
    server.admin.runs(server.general, "mode add", options).await
}

pub async fn edit(server: &Server, options: Value) -> Answer {
    server.admin.runs(server.general, "mode edit", options).await
}

/// Confirms what the command has asked for, and returns its preview's text.
pub async fn confirm(server: &Server, command: &str, options: Value) -> String {
    let preview = server.admin.runs(server.general, command, options).await.message().now();
    server.admin.presses(&preview, "Confirm").await;
    server.bot.wait(minutes(1)).await;
    preview.text()
}

/// With everyone ready.
pub async fn gather(
    server: &Server,
    (mode, game_type): (&str, &str),
    players: &[Person],
) -> Message {
    let card = server.open(&players[0], mode, game_type).await;
    for player in &players[1..] {
        player.member.press(&card, JOIN).await;
    }
    for player in players {
        player.member.press(&card, "Ready").await;
    }
    card.now()
}

/// Starts a draft, in which everyone takes their first offer.
async fn start(server: &Server, card: &Message, players: &[Person]) -> Game {
    players[0].presses(&card.now(), "Start with Draft").await;
    let game = server.newest_game();
    for player in players {
        let offers = player.member.press(&game.card(), "Pick nation").await.message();
        player.member.press(&offers, &offers.buttons()[0][0].label).await;
    }
    server.bot.work().await;
    game
}

pub async fn begin(server: &Server, mode: &str, players: &[Person]) -> Game {
    start(server, &gather(server, (mode, "Patch"), players).await, players).await
}

pub async fn api(server: &Server, path: &str) -> Value {
    server.site().await.signed_in(&server.admin).await.get(&format!("/api/v1/{path}")).await.json()
}

pub async fn page(server: &Server, path: &str) -> String {
    server.site().await.signed_in(&server.admin).await.get(path).await.text()
}

/// Each player's place, rating, wins and games, in the order of `players`.
pub async fn ladder(server: &Server, mode: &str, players: &[Person]) -> Vec<[u64; 4]> {
    let all = api(server, &format!("standings?mode={mode}")).await;
    let row = |player: &Person| {
        let mut rows = all["standings"].as_array().unwrap().iter();
        let row = rows.find(|row| row["player"]["id"].as_str() == Some(&player.id().to_string()));
        ["place", "rating", "wins", "games"]
            .map(|it| row.map_or(0, |row| row[it].as_u64().unwrap()))
    };
    players.iter().map(row).collect()
}

/// The player's slot as the API gives it.
async fn slot(server: &Server, game: &Game, player: &Person) -> Value {
    let game = api(server, &format!("games/{}", game.number)).await;
    let mut slots = game["slots"].as_array().unwrap().iter();
    slots
        .find(|slot| slot["seat"]["player"]["id"].as_str() == Some(&player.id().to_string()))
        .unwrap()
        .clone()
}
