//! Ways to draw and to play that do not depend on the language.

use std::sync::LazyLock;

use cards::Cards;
use harness::{Options, Person, Server};
use ids::ServerId;
use jiff::Timestamp;
use rules::{Language, Settings};
use screens::Assets;
use serde_json::json;
use standin::{Answer, Message};

/// Draws for a server that has chosen nothing, of a bot that has uploaded nothing.
pub fn plain_cards(language: Language) -> Cards<'static> {
    static SETTINGS: LazyLock<Settings> = LazyLock::new(|| Settings::new(Language::English));
    static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::default);
    Cards::new(ServerId(1), &SETTINGS, &ASSETS, Timestamp::UNIX_EPOCH).in_language(language)
}

/// A server with badges, whose language in Discord is `locale`, as is its admin's.
pub async fn server_in(locale: &str) -> Server {
    let server = Server::with(Options { registered: true, ..Options::default() }).await;
    server.guild.set_locale(locale);
    server.admin.member.set_locale(locale);
    // Discord tells the bot of a new language only with the next interaction.
    server.admin.runs(server.general, "guild setup", json!({})).await;
    server
}

pub fn speaker(server: &Server, name: &str, locale: &str) -> Person {
    let person = server.member(name);
    person.member.set_locale(locale);
    person
}

/// The custom id of the message's first button or menu for this action.
pub fn control(message: &Message, action: &str) -> String {
    let message = message.reread().unwrap();
    let rows = message.raw["components"].as_array().unwrap().iter();
    let controls = rows.flat_map(|row| row["components"].as_array().unwrap());
    let mut ids = controls.filter_map(|control| control["custom_id"].as_str());
    let id = ids.find(|id| id.split(':').nth(1) == Some(action));
    id.unwrap_or_else(|| panic!("no {action} in {message:?}")).to_owned()
}

pub async fn press(by: &Person, message: &Message, action: &str) -> Answer {
    by.presses(message, &control(message, action)).await
}

pub fn labels(message: &Message) -> Vec<String> {
    message.reread().unwrap().buttons().concat().into_iter().map(|button| button.label).collect()
}

#[track_caller]
pub fn assert_shows(message: &Message, parts: &[&str]) {
    let text = message.reread().unwrap().text();
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}
