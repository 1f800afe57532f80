//! What happened in one run, as seen from outside the functions. It is all that the checker gets.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::{Arc, OnceLock},
    time::Duration,
};

use jiff::Timestamp;
use serde_json::Value;
use standin::{Pings, Thread};

use crate::Fault;

/// An index into [`History::runs`].
pub type RunId = usize;
pub type Rows = BTreeMap<Key, Arc<Row>>;

#[derive(Default)]
pub struct History {
    pub runs: Vec<Run>,
    pub commits: Vec<Commit>,
    pub deliveries: Vec<Delivery>,
    pub visits: Vec<Visit>,
    pub lulls: Vec<Lull>,
    pub servers: Vec<Server>,
    pub exports: Vec<Export>,
    pub restore: Option<Restore>,
    /// The bot's messages that people deleted, as they last looked.
    pub deleted: BTreeMap<u64, (Timestamp, Shown)>,
    pub deleted_threads: Vec<Thread>,
    /// The bodies of all messages, edits and inline answers.
    pub bodies: Vec<Value>,
    /// The nonce of each message that was created with one.
    pub nonces: BTreeMap<u64, String>,
    /// Breaches of Discord's contract, in the stand-in's words.
    pub violations: Vec<String>,
    /// From this run on, some rows are those of a newer release.
    pub newer_release_from: Option<RunId>,
    pub struck: BTreeMap<Fault, u64>,
}

pub struct Server {
    pub id: u64,
    /// Is in all that people type there, and nowhere else.
    pub word: &'static str,
    /// A role that only users' text mentions.
    pub bait: u64,
}

/// One invocation of a function.
pub struct Run {
    pub cause: Cause,
    /// Whose request or job it is. The sweep has no one server.
    pub server: Option<u64>,
    pub crashed: bool,
    pub panicked: bool,
    /// How many calls it began, landed or not.
    pub sent: usize,
    pub calls: Vec<Call>,
    /// The revisions of the rows that it has been shown, or has written.
    pub seen: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// Each delivery of one interaction has the same id.
    Interaction(u64),
    Event,
    /// With the kind of job.
    Job(String),
    Timer,
    Reader,
    Page(String),
    /// Each sending of one filled-in form has the same number.
    Form(usize),
    Operator,
}

#[derive(Debug)]
pub enum Call {
    /// `rows` came back; `is_open_ended` is a query with no limit.
    Table {
        operation: String,
        partitions: Vec<String>,
        rows: usize,
        is_open_ended: bool,
    },
    Bucket {
        key: String,
    },
    Discord {
        path: String,
        status: u16,
    },
}

/// Rows that changed in one step.
pub struct Commit {
    /// `None` for the table's own doing, and a newer release's.
    pub run: Option<RunId>,
    pub at: Timestamp,
    pub changes: Vec<Change>,
}

pub struct Change {
    pub key: Key,
    pub before: Option<Arc<Row>>,
    pub after: Option<Arc<Row>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub partition: String,
    pub id: String,
}

/// An item as DynamoDB holds it.
pub struct Row {
    pub item: dynoxide::Item,
    data: OnceLock<Value>,
}

/// One delivery of an interaction.
pub struct Delivery {
    pub run: RunId,
    pub interaction: Arc<Value>,
    pub took: Duration,
    /// The status and body, unless the function died.
    pub answer: Option<(u16, Value)>,
}

/// One request to the site.
pub struct Visit {
    pub run: RunId,
    pub player: u64,
    pub path: String,
    pub fields: Vec<(String, String)>,
    /// 0 if the function died.
    pub status: u16,
    /// Where a redirect leads.
    pub location: String,
    pub content_type: String,
    pub body: String,
}

/// A moment after the faults have stopped and the jobs have run.
pub struct Lull {
    pub at: Timestamp,
    /// False if the jobs were still not done after hours.
    pub is_quiet: bool,
    /// Nobody has done anything for longer than a gathering lasts.
    pub is_last: bool,
    pub rows: Rows,
    pub views: Vec<View>,
}

/// What the operator read of one server, while the league went on.
#[derive(Clone)]
pub struct Export {
    pub server: u64,
    /// Those that landed meanwhile, as indexes into [`History::commits`].
    pub commits: Range<usize>,
    pub rows: Vec<store::backup::Row>,
}

/// An export that was put into an empty table, with a bot and a Discord of its own.
pub struct Restore {
    pub export: Export,
    /// Its id over there.
    pub server: u64,
    /// What the restore itself wrote.
    pub written: Rows,
    pub lull: Lull,
}

/// One server in a lull.
pub struct View {
    pub server: u64,
    pub channels: Vec<(u64, String)>,
    pub threads: Vec<Thread>,
    /// The bot's, private ones too.
    pub messages: Vec<Shown>,
    pub wanted: Vec<Wanted>,
}

pub struct Shown {
    pub id: u64,
    pub channel: u64,
    pub raw: Value,
    pub pinged: Pings,
    pub is_private: bool,
    pub is_loading: bool,
}

/// A message that the stored state calls for.
pub struct Wanted {
    pub post: screens::Post,
    /// The id of its `posted` row.
    pub id: String,
    pub channel: Option<u64>,
    /// As of now, and as of as long ago as a timer may be late.
    pub drawings: Vec<Value>,
}

impl History {
    pub fn cause(&self, commit: &Commit) -> Option<&Cause> {
        commit.run.map(|run| &self.runs[run].cause)
    }

    /// Whether a run met only rows that this release can read.
    pub fn is_ordinary(&self, run: RunId) -> bool {
        self.newer_release_from.is_none_or(|first| run < first)
    }

    /// Each change to a row of this kind, oldest first.
    pub fn changes<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a Commit, &'a Change)> {
        self.commits.iter().flat_map(move |commit| commit.of(kind).map(move |it| (commit, it)))
    }
}

impl Commit {
    pub fn of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Change> {
        self.changes.iter().filter(move |change| change.key.kind() == kind)
    }
}

impl Change {
    /// The record before and after, `Null` where there was no row.
    pub fn records(&self) -> (&Value, &Value) {
        let [before, after] =
            [&self.before, &self.after].map(|row| row.as_ref().map_or(&Value::Null, |r| r.data()));
        (before, after)
    }
}

impl Key {
    pub fn new(server: impl std::fmt::Display, kind: &str, id: &str) -> Self {
        Self { partition: format!("{server}#{kind}"), id: id.to_owned() }
    }

    pub fn owner(&self) -> &str {
        self.partition.split_once('#').map_or("", |(owner, _)| owner)
    }

    pub fn kind(&self) -> &str {
        self.partition.rsplit('#').next().unwrap_or_default()
    }
}

impl Row {
    pub fn new(item: dynoxide::Item) -> Arc<Self> {
        Arc::new(Self { item, data: OnceLock::new() })
    }

    /// A string or number attribute; empty if there is none.
    pub fn text(&self, name: &str) -> &str {
        use dynoxide::AttributeValue::{N, S};
        match self.item.get(name) {
            Some(S(text) | N(text)) => text,
            _ => "",
        }
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.text(name).parse().ok()
    }

    pub fn data(&self) -> &Value {
        self.data.get_or_init(|| serde_json::from_str(self.text("data")).unwrap_or_default())
    }
}

/// The records of one kind on a server, in the order of their ids.
pub fn records<'a>(
    rows: &'a Rows,
    server: impl std::fmt::Display,
    kind: &str,
) -> impl Iterator<Item = &'a Value> {
    let first = Key::new(server, kind, "");
    let rows = rows.range(first.clone()..);
    rows.take_while(move |(key, _)| key.partition == first.partition).map(|(_, row)| row.data())
}

/// The ids of those who hold the seats that came first.
pub fn winners(game: &Value) -> impl Iterator<Item = &Value> {
    let side = &game["state"]["result"]["places"][0][0];
    let seats = game["slots"].items().iter().map(|slot| &slot["seat"]);
    seats.filter(move |seat| seat["side"] == *side).map(|seat| &seat["player"]["id"])
}

/// Lenient reading of JSON: what is missing is empty.
pub trait Json {
    fn text(&self) -> &str;
    fn items(&self) -> &[Value];
    /// A number, or an id written as a string.
    fn id(&self) -> u64;
    fn time(&self) -> Timestamp;
}

impl Json for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn id(&self) -> u64 {
        self.as_u64().or_else(|| self.text().parse().ok()).unwrap_or_default()
    }

    fn time(&self) -> Timestamp {
        self.text().parse().unwrap_or_default()
    }
}

/// The buttons and menus of a message.
pub fn controls(message: &Value) -> impl Iterator<Item = &Value> {
    message["components"].items().iter().flat_map(|row| row["components"].items())
}

/// The name in a custom id, such as `join`.
pub fn action(custom_id: &Value) -> &str {
    custom_id.text().split(':').nth(1).unwrap_or_default()
}

/// A command's path, such as `game finish`, or else the name in the custom id; and its options.
pub fn request(interaction: &Value) -> (String, &[Value]) {
    let mut part = &interaction["data"];
    let mut name = part["name"].as_str().unwrap_or(action(&part["custom_id"])).to_owned();
    while let Some(sub) = part["options"].get(0).filter(|option| option["type"].id() <= 2) {
        name = format!("{name} {}", sub["name"].text());
        part = sub;
    }
    (name, part["options"].items())
}
