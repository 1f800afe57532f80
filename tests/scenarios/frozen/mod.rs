//! Promise 9: what one release wrote, every later release reads. `tests/frozen/N` is a server that
//! was written in format N and stopped in the middle of its work.

mod coverage;
mod format_1;
mod format_1_rows;
mod format_2;
mod freeze;
mod half_upgraded;
mod own_ways;
mod story;
mod upgrade;

use std::{
    fs,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use harness::Bot;
use serde_json::Value;
use worker::Scheduler;

use crate::bot::support::*;

/// The time, and a signed-in browser's cookies.
const MOMENT: &str = "moment.json";
/// The table, in DynamoDB's own JSON.
const ROWS: &str = "rows.jsonl";
/// Rows that came and went, of the shapes that the table did not hold at the end.
const PASSING_ROWS: &str = "passing-rows.jsonl";
const TICKETS: &str = "tickets.jsonl";
const ONE_SHOTS: &str = "one-shots.jsonl";
const BUCKET: &str = "bucket.jsonl";
const EXPORT: &str = "export.jsonl";
const DISCORD: &str = "discord.json";
/// The forms that are open.
const FORMS: &str = "forms.jsonl";

struct Frozen(PathBuf);

impl Frozen {
    fn format(version: u32) -> Self {
        Self(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../tests/frozen/{version}")))
    }

    fn all() -> impl Iterator<Item = Self> {
        (1..=store::FORMAT).map(Self::format)
    }

    fn text(&self, file: &str) -> String {
        let path = self.0.join(file);
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    fn json(&self, file: &str) -> Value {
        serde_json::from_str(&self.text(file)).unwrap()
    }

    fn lines(&self, file: &str) -> Vec<Value> {
        self.text(file).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Its Discord at the moment of freezing, and a bot with an empty table.
    async fn discord(&self) -> Server {
        let bot = Bot::start(Options::default()).await;
        bot.clock.move_to(self.json(MOMENT)["now"].as_str().unwrap().parse().unwrap());
        bot.discord.take_on(self.json(DISCORD)).unwrap();
        let guild = bot.discord.guilds().remove(0);
        let [general, gathering_channel, history_channel] =
            ["general", "civ-gathering", "civ-history"].map(|name| guild.channel(name).unwrap());
        let admin = Person::new(guild.member("Admin").unwrap(), &bot);
        Server { bot, guild, admin, general, gathering_channel, history_channel }
    }

    /// All of it, with no job run yet.
    async fn thaw(&self) -> Server {
        let server = self.discord().await;
        let bot = &server.bot;
        for row in self.lines(ROWS) {
            bot.put_row(&row).await;
        }
        for one_shot in self.lines(ONE_SHOTS) {
            bot.host.one_shots.arm(&serde_json::from_value(one_shot).unwrap()).await.unwrap();
        }
        for object in self.lines(BUCKET) {
            let file = bucket::Object::from_key(object["key"].as_str().unwrap()).unwrap();
            let bytes = BASE64_STANDARD.decode(object["base64"].as_str().unwrap()).unwrap();
            bot.s3.bucket().put(&file, bytes).await.unwrap();
        }
        server
    }
}

fn known<const N: usize>(server: &Server, names: [&str; N]) -> [Person; N] {
    names.map(|name| Person::new(server.guild.member(name).unwrap(), &server.bot))
}

fn kind_of(row: &Value) -> &str {
    row["pk"]["S"].as_str().unwrap().split_once('#').unwrap().1
}

fn stored(row: &Value) -> store::backup::Row {
    let text = |name: &str, of: &str| row[name][of].as_str().unwrap().to_owned();
    store::backup::Row {
        kind: kind_of(row).to_owned(),
        key: text("sk", "S"),
        format: text("v", "N").parse().unwrap(),
        data: text("data", "S"),
        until: None,
    }
}

fn data_of(row: &Value) -> Value {
    serde_json::from_str(row["data"]["S"].as_str().unwrap()).unwrap()
}

/// The texts under each of these field names, however deep.
fn texts_at<'a>(value: &'a Value, names: &[&str]) -> Vec<&'a str> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| texts_at(item, names)).collect(),
        Value::Object(fields) => {
            let own = names.iter().filter_map(|name| fields.get(*name)?.as_str());
            own.chain(fields.values().flat_map(|field| texts_at(field, names))).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether `now` says all that `was` said. A later release may add fields.
fn keeps(now: &Value, was: &Value) -> bool {
    match (now, was) {
        (Value::Object(now), Value::Object(was)) => {
            was.iter().all(|(name, was)| now.get(name).is_some_and(|now| keeps(now, was)))
        }
        (Value::Array(now), Value::Array(was)) => {
            now.len() >= was.len() && now.iter().zip(was).all(|(now, was)| keeps(now, was))
        }
        _ => now == was,
    }
}

/// Asks for a correction or a new season, and confirms it.
async fn confirm(server: &Server, command: &str, options: Value) {
    let question = server.admin.runs(server.general, command, options).await.message();
    server.admin.presses(&question, "Confirm").await;
}
