//! Game night without a moderator on duty.

mod adjourning;
mod gatherings;
mod planning;
mod records;
mod results;
mod votes;

use serde_json::Value;

use crate::{
    bot::support::*,
    modes::{api, confirm, edit, ladder, page},
};

/// The bot's one message in the channel that has these words.
#[track_caller]
fn message(server: &Server, channel: u64, words: &str) -> Message {
    let mut found = all_with(server, channel, words);
    assert_eq!(
        found.len(),
        1,
        "{words:?} in {:#?}",
        Vec::from_iter(server.guild.messages(channel).iter().map(Message::text))
    );
    found.remove(0)
}

fn all_with(server: &Server, channel: u64, words: &str) -> Vec<Message> {
    server.guild.messages(channel).into_iter().filter(|it| it.text().contains(words)).collect()
}

async fn customs(server: &Server, mut options: Value) {
    options["mode"] = "FFA".into();
    assert!(edit(server, options).await.text().contains("with these rules"));
}

/// Returns the answer.
async fn wait_for_a_place(player: &Person, card: &Message) -> String {
    let full = player.presses(card, JOIN).await.message();
    player.presses(&full, "Wait for a place").await.text()
}

async fn record(server: &Server, of: &Person) -> String {
    server.admin.runs(server.general, "moderator record", json!({ "player": of.id() })).await.text()
}

#[track_caller]
fn assert_has(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "no {words:?} in {}", text.as_ref());
}
