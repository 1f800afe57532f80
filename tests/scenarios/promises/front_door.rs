//! Promise 1: every request gets a valid first answer, whatever it holds.

use std::time::Duration;

use discord::{BadSignature, PublicKey};
use harness::{Bot, Options, Server, TableFault, minutes, seconds, shared_file};
use jiff::Timestamp;
use serde_json::{Value, json};

const PING: &[u8] = br#"{"type":1,"id":"1","token":"t"}"#;

async fn status(bot: &Bot, route: &str, headers: &[(&str, &str)], body: &[u8]) -> u16 {
    let post = bot.http.post(format!("{}{route}", bot.url)).body(body.to_vec());
    let post = headers.iter().fold(post, |post, (name, value)| post.header(*name, *value));
    post.send().await.unwrap().status().as_u16()
}

#[test]
fn a_signature_made_by_libsodium_is_accepted() {
    let key: PublicKey =
        "ea4a6c63e29c520abef5507b132ec5f9954776aebebe7b92421eea691446d22c".parse().unwrap();
    let signature = "230c15b5c0341d3e852b20282a008411bb8375ff0685091b5320f4ddf19fcb5a\
                     ee46056e74984e02dd3538bec0d1664fb95e701a334424e3b56652dfca027d03";
    let now = Timestamp::from_second(1_789_236_000).unwrap();
    let verify = |body: &str| key.verify(signature, "1789236000", body.as_bytes(), now);
    assert_eq!(verify(r#"{"type":1,"n":"Збір"}"#), Ok(()));
    assert_eq!(verify(r#"{"type":1, "n":"Збір"}"#), Err(BadSignature::Wrong));
}

#[tokio::test]
async fn a_ping_gets_a_pong() {
    let bot = Bot::start(Options::default()).await;
    let pong = bot.post_signed("/interactions", PING).await;
    assert_eq!(pong.headers()["content-type"], "application/json");
    assert_eq!(pong.json::<Value>().await.unwrap(), json!({ "type": 1 }));
}

#[tokio::test]
async fn a_bad_missing_or_stale_signature_gets_401() {
    let bot = Bot::start(Options::default()).await;
    let (time, signature) = bot.discord.sign(PING);
    let (_, of_another_body) = bot.discord.sign(b"{}");
    let signed =
        |time, signature| vec![("x-signature-timestamp", time), ("x-signature-ed25519", signature)];
    let later = (time.parse::<i64>().unwrap() + 1).to_string();
    for route in ["/interactions", "/events"] {
        for headers in [
            vec![],
            signed(time.as_str(), signature.as_str())[..1].to_vec(),
            signed(&time, &signature)[1..].to_vec(),
            signed(&time, &of_another_body),
            signed(&time, &signature[2..]),
            signed(&time, "not hex"),
            signed(&later, &signature),
            signed("-9223372036854775808", &signature),
            signed("soon", &signature),
        ] {
            assert_eq!(status(&bot, route, &headers, PING).await, 401, "{route} {headers:?}");
        }
    }
    bot.wait(minutes(5)).await;
    assert_eq!(status(&bot, "/interactions", &signed(&time, &signature), PING).await, 200);
    bot.wait(seconds(1)).await;
    assert_eq!(status(&bot, "/interactions", &signed(&time, &signature), PING).await, 401);
}

#[tokio::test]
async fn a_malformed_body_gets_400_with_the_cause() {
    let bot = Bot::start(Options::default()).await;
    let nested =
        format!(r#"{{"type":2,"id":"1","token":"t","data":{}"#, r#"{"options":["#.repeat(9999));
    for route in ["/interactions", "/events"] {
        for body in [
            &b""[..],
            b"{",
            b"[]",
            b"null",
            b"{}",
            b"\xff\xfe",
            br#"{"type":"2"}"#,
            nested.as_bytes(),
        ] {
            let response = bot.post_signed(route, body).await;
            assert_eq!(response.status(), 400, "{route} {}", String::from_utf8_lossy(body));
            assert!(response.text().await.unwrap().starts_with("Malformed body: "));
        }
    }
}

#[tokio::test]
async fn each_of_discords_example_payloads_is_answered() {
    let Some(folder) = shared_file("discord-payloads") else { return };
    let bot = Bot::start(Options::default()).await;
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    assert!(files.len() >= 14);
    for file in files {
        let body = std::fs::read(&file).unwrap();
        let payload: Value = serde_json::from_slice(&body).unwrap();
        if payload.get("event").is_some() {
            assert_eq!(bot.post_signed("/events", &body).await.status(), 204, "{file:?}");
            continue;
        }
        let answer: Value = bot.post_signed("/interactions", &body).await.json().await.unwrap();
        let expected = match payload["type"].as_u64() {
            Some(1) => (json!(1), Value::Null),
            Some(4) => (json!(8), Value::Null),
            _ => (json!(4), json!(64)),
        };
        assert_eq!((answer["type"].clone(), answer["data"]["flags"].clone()), expected, "{file:?}");
    }
}

#[test]
fn the_example_payloads_give_up_their_options_and_fields() {
    let Some(folder) = shared_file("discord-payloads") else { return };
    let read = |name: &str| -> discord::Interaction {
        serde_json::from_slice(&std::fs::read(folder.join(name)).unwrap()).unwrap()
    };
    let command = read("02-slash-subcommand-group.json");
    assert_eq!(command.command(), "guild notifications configure");
    assert_eq!(command.integer("cooldown_minutes"), Some(20));
    assert_eq!(command.bot_permissions(command.parsed("channel").unwrap()), Some(66560));
    assert!(command.member.unwrap().is_admin());

    let typing = read("04-autocomplete.json");
    assert_eq!((typing.focused(), typing.integer("game_id")), (Some(("game_id", "24x")), None));
    assert_eq!(typing.member.unwrap().name(), "Вега_[UA]`");

    assert!(read("05-button-public-message.json").public_message().is_some());
    assert!(read("06-button-ephemeral-message.json").public_message().is_none());
    let picked = read("08-user-select.json");
    assert_eq!(picked.user(picked.chosen()[0]).unwrap().1, "**Orion** | @everyone");
    assert!(
        read("09-modal-submit-label.json").field("link").starts_with(" steam://joinlobby/8930/")
    );
}

#[tokio::test]
async fn an_unknown_command_or_custom_id_gets_a_polite_private_reply() {
    let server = Server::new().await;
    let olha = server.member("Olha").member;
    let mut answers = Vec::new();
    for id in
        ["demo:join", "2:info", "1:join", "1:join:x", "1:join:1:2", "1:ban:1:1:a b", "1:", ":"]
    {
        answers.push(olha.forge_press(&server.panel(), id).await);
    }
    answers.push(olha.forge(server.general, 2, json!({ "name": "dance", "type": 1 }), None).await);
    for answer in answers {
        assert!(answer.is_private());
        assert!(answer.text().starts_with("Sorry, the bot does not know"), "{}", answer.text());
    }
}

#[tokio::test]
async fn every_action_with_made_up_arguments_is_answered() {
    let server = Server::new().await;
    let players = server.crowd(3);
    let game = server.start_with_draft(&players).await;
    let far = "99999999999999";
    let ids = format!(
        "type:ffa:lek:7:{far} stats-of:{far} ping-role kick-who:7:{far} ban:7:7:rome bans-page:7:7:99:0 \
         steam-form:7 notify-form:7 pick:9 take:1:rome assign:1:rome assign-to:1:rome:{far} \
         swap-who:1:{far} decide:7:accepted rehost-form:1 finish-form:1 finish-form:0 rematch:1 \
         configure:7 set-channel:7:log:{far} set-bans:7:99:{far} rank:7:{far} \
         set-rank-role:7:99:{far} set-language:7 zone-form:"
    );
    for id in ids.split(' ') {
        let menu = server.admin.presses(&server.panel(), "Info").await.message();
        let answer =
            server.admin.member.forge_select(&menu, &format!("1:{id}"), &["0", "junk"]).await;
        assert!(
            answer.failure.is_none() && !answer.text().contains("went wrong"),
            "{id}: {}",
            answer.text()
        );
    }
    server.bot.work().await;
    assert!(game.card().text().contains("In progress"));
}

#[tokio::test]
async fn a_silent_table_gets_the_player_a_busy_reply_and_not_silence() {
    let bot =
        Bot::start(Options { deadline: Duration::from_millis(200), ..Options::default() }).await;
    let guild = bot.discord.add_guild("League");
    bot.spoil("BatchGetItem", TableFault::Silence, 1);
    let answer = guild
        .add_member("Olha")
        .command(guild.channel("general").unwrap(), "help", json!({}))
        .await;
    assert!(
        answer.is_private() && answer.text().starts_with("The bot is busy"),
        "{}",
        answer.text()
    );
}
