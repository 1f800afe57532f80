//! Writes the frozen server of this build's format: `cargo test frozen::freeze -- --ignored`.

use std::collections::BTreeSet;

use bucket::Folder;
use civbot::backup;
use harness::quick;
use jiff::Timestamp;

use super::*;

#[tokio::test]
#[ignore = "it writes to the checkout, once for each format"]
async fn write_this_format() {
    let Frozen(folder) = Frozen::format(store::FORMAT);
    assert!(!folder.exists(), "{} is frozen already: it must never change", folder.display());
    let server = registered_server().await;
    let (bot, site) = (&server.bot, server.site().await);
    story::play_the_past(&server, &site).await;
    own_ways::play_the_past(&server, &site).await;
    // Long enough for the receipts to expire, and not the right to contest.
    bot.wait(hours(25)).await;
    for member in server.guild.members() {
        member.private_messages().iter().for_each(|message| member.dismiss(message));
    }
    let since = bot.now();
    own_ways::leave_open(&server).await;
    let open = story::stop_in_the_middle(&server, &site).await;

    let mut rows = bot.rows().await;
    let expires = |row: &Value| row["ttl"]["N"].as_str().map(|ttl| ttl.parse::<i64>().unwrap());
    rows.retain(|row| expires(row).is_none_or(|ttl| ttl > since.as_second()));
    rows.sort_by_key(|row| (row["pk"].to_string(), row["sk"].to_string()));
    let (league, id) = quick::league(&server);
    let export = backup::take(league, id, &std::env::temp_dir()).await;
    let (mut export, mut exported) = (export.unwrap(), Vec::new());
    export.write_with_saves(&mut exported, Some(&bot.s3.bucket())).await.unwrap();
    // Only a restore writes its marker.
    let elsewhere = Bot::start(Options::default()).await;
    let restored = ("checksum", export.rows.read().unwrap());
    elsewhere.host.league().store().restore(id, bot.now(), restored, &|_| ()).await.unwrap();

    let written = [bot.table_calls(), elsewhere.table_calls()].concat();
    let tickets = bot.data.store().jobs_due(Timestamp::MAX).await.unwrap();
    let files = [
        (MOMENT, lines([json!({ "now": bot.now(), "cookies": open.cookies })])),
        (PASSING_ROWS, lines(passing(&rows, &written))),
        (ROWS, lines(rows)),
        (TICKETS, lines(tickets)),
        (ONE_SHOTS, lines(bot.host.one_shots.pending().await.unwrap())),
        (BUCKET, lines(objects(bot))),
        (EXPORT, String::from_utf8(exported).unwrap()),
        (DISCORD, spread(&discord(bot, since), 2) + "\n"),
        (FORMS, lines(open.forms)),
    ];
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
}

/// Each row that brings a kind, a job or a variant that none before it has.
fn passing(kept: &[Value], calls: &[harness::Call]) -> Vec<Value> {
    let traits = |row: &Value| {
        let tags = texts_at(&data_of(row), &["do", "is", "state", "for"]).join(" ");
        Vec::from_iter(tags.split(' ').map(|tag| format!("{} {tag}", kind_of(row))))
    };
    let mut seen: BTreeSet<_> = kept.iter().flat_map(traits).collect();
    let actions = calls.iter().filter_map(|call| call.request["TransactItems"].as_array());
    let alone = calls.iter().map(|call| &call.request);
    let puts = actions.flatten().map(|action| &action["Put"]).chain(alone);
    let is_new =
        |row: &&Value| traits(row).into_iter().filter(|it| seen.insert(it.clone())).count() > 0;
    puts.filter_map(|put| put.get("Item")).filter(is_new).cloned().collect()
}

/// Accepted saves are left out: nothing reads one, and the export has them.
fn objects(bot: &Bot) -> Vec<Value> {
    let mut objects = Vec::new();
    for folder in [Folder::Incoming, Folder::Summaries].map(Folder::name) {
        for file in fs::read_dir(bot.s3_folder.path().join("bucket/saves").join(folder)).unwrap() {
            let file = file.unwrap();
            let key = format!("{folder}/{}", file.file_name().display());
            let base64 = BASE64_STANDARD.encode(fs::read(file.path()).unwrap());
            objects.push(json!({ "key": key, "base64": base64 }));
        }
    }
    objects.sort_by_key(Value::to_string);
    objects
}

/// Without the bytes of its pictures, the event log, and what has expired.
fn discord(bot: &Bot, since: Timestamp) -> Value {
    let (mut state, log) = (bot.discord.state(), bot.discord.guilds()[0].channel("log").unwrap());
    for (part, time) in [("tokens", "issued"), ("nonces", "used")] {
        let time = |entry: &Value| entry[time].as_str().unwrap().parse::<Timestamp>().unwrap();
        state[part].as_object_mut().unwrap().retain(|_, entry| time(entry) >= since);
    }
    let posts = state["posts"].as_object_mut().unwrap();
    posts.retain(|_, post| post["channel"] != log);
    let files = posts.values_mut().flat_map(|post| post["attachments"].as_array_mut().unwrap());
    files.filter(|file| !file["pixels"].is_null()).for_each(|file| file["base64"] = json!(""));
    let emojis = state["app"]["emojis"].as_object_mut().unwrap();
    emojis.values_mut().for_each(|emoji| emoji["base64"] = json!(""));
    for registered in ["interactions_url", "events_url"] {
        state["app"][registered] = Value::Null;
    }
    state["app"]["commands"] = json!([]);
    state
}

fn lines(values: impl IntoIterator<Item = impl serde::Serialize>) -> String {
    values.into_iter().map(|value| serde_json::to_string(&value).unwrap() + "\n").collect()
}

/// JSON with a line for each field down to `depth`, so that a message is one line.
fn spread(value: &Value, depth: usize) -> String {
    let Some(fields) = value.as_object().filter(|_| depth > 0) else { return value.to_string() };
    let field = |(name, value)| format!("{}: {}", json!(name), spread(value, depth - 1));
    format!("{{\n{}\n}}", fields.iter().map(field).collect::<Vec<_>>().join(",\n"))
}
