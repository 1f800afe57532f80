//! Running a league: corrections, contests, seasons and statistics.

mod contests;
mod corrections;
mod figures;
mod game_times;
mod replays;
mod rows_read;
mod searches;
mod seasons;
mod stats;

use serde_json::Value;

use crate::bot::support::*;

/// What the bot answers to a command in #general.
async fn ask(server: &Server, by: &Person, command: &str, options: Value) -> Message {
    by.runs(server.general, command, options).await.message().now()
}

/// Has the admin run the command and press "Confirm", and returns what the preview has become.
pub async fn confirmed(server: &Server, command: &str, options: Value) -> Message {
    let preview = ask(server, &server.admin, command, options).await;
    server.admin.presses(&preview, "Confirm").await;
    preview.now()
}

/// The options of `/moderator result`.
fn won_by(winner: &Person, number: u32) -> Value {
    let winner = winner.id().to_string();
    json!({ "number": number, "winner": winner, "victory": "Culture", "turns": 200, "reason": "Misclick" })
}

/// The options of `/moderator void` and `reopen`.
fn because(number: u32) -> Value {
    json!({ "number": number, "reason": "Desync" })
}

/// A newly posted leaderboard's rows, as "1040 1 1 Olha", in the order of the names.
async fn table(server: &Server) -> Vec<String> {
    rows(&server.leaderboard().await)
}

fn rows(board: &Message) -> Vec<String> {
    let text = board.now().text();
    let mut rows: Vec<_> = text.lines().filter_map(|line| line.split_once("` ")).collect();
    rows.sort_by_key(|(_, name)| *name);
    let row = |(figures, name): (&str, &str)| {
        let figures: Vec<_> = figures.split_whitespace().skip(1).collect();
        format!("{} {}", figures.join(" "), name.trim_end_matches(['⭐', ' ']))
    };
    rows.into_iter().map(row).collect()
}

/// The same players with this one first, to win.
fn led_by(players: &[Person], winner: usize) -> Vec<Person> {
    let mut players = players.to_vec();
    players.swap(0, winner);
    players
}
