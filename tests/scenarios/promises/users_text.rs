//! Promise 7: users' text stays text.

use discord::markup::escape;
use harness::{Server, minutes};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::seeded;

const NICK: &str = "**B** `c` ||s|| @everyone <@&1>";
const ESCAPED: &str = r"\*\*B\*\* \`c\` \|\|s\|\| \@everyone \<\@&1\>";

/// The parts of a message in which Discord renders markup.
fn rendered(body: &Value) -> Vec<&str> {
    let embeds = body["embeds"].as_array().into_iter().flatten();
    let in_embeds = embeds.flat_map(|embed| {
        let fields = embed["fields"].as_array().into_iter().flatten();
        fields.map(|field| &field["value"]).chain([&embed["title"], &embed["description"]])
    });
    in_embeds.chain([&body["content"]]).filter_map(Value::as_str).collect()
}

#[tokio::test]
async fn a_nickname_full_of_markdown_and_everyone_stays_text() {
    let server = Server::new().await;
    let (admin, general, log) = (&server.admin, server.general, server.guild.add_channel("log"));
    admin.runs(general, "guild log_channel", json!({ "channel": log })).await;
    admin.runs(general, "guild notifications configure", json!({ "channel": general })).await;
    let players = server.members([NICK, "Taras", "Iryna"]);
    let [wild, taras, _] = &players;

    let card = server.gather(&players).await;
    assert!(card.text().contains(ESCAPED));
    wild.fills_in(&card, "Notify gathering", NICK).await;
    let kick = taras.presses(&card, "Kick").await.message();
    taras.selects(&kick, &[wild.id()]).await;
    let won = server.ready_to_finish(&players).await;
    wild.fills_in(&won.card(), "Steam Link", "steam://joinlobby/8930/1/2").await;
    server.report(wild, &won, wild).await;
    wild.fills_in(&server.start_with_draft(&players).await.card(), "Cancel game", NICK).await;
    admin.runs(general, "leaderboard show", json!({ "title": NICK })).await;
    let stats = taras.presses(&server.panel(), "Player Stats").await.message();
    taras.selects(&stats, &[wild.id()]).await;
    admin
        .runs(
            general,
            "moderator suspend",
            json!({ "player": wild.id(), "days": 1, "reason": NICK }),
        )
        .await;
    assert!(wild.presses(&server.panel(), "FFA").await.text().contains(ESCAPED));
    server.bot.wait(minutes(1)).await;

    let discord = &server.bot.discord;
    let answers = discord.answers().into_iter().map(|answer| answer["data"].clone());
    let sent: Vec<_> =
        discord.requests().into_iter().map(|request| request.body).chain(answers).collect();
    let texts: Vec<_> = sent.iter().flat_map(rendered).collect();
    assert!(texts.iter().filter(|text| text.contains(ESCAPED)).count() > 20);
    for text in texts {
        assert!(
            !text.contains("**B**") && !text.replace(r"\@", "").contains("@everyone"),
            "{text}"
        );
    }
    let channels = server.guild.channels().into_iter().map(|(id, _)| id).chain([won.thread]);
    for message in channels.flat_map(|channel| server.guild.messages(channel)) {
        assert!(!message.pinged.everyone && message.pinged.roles.is_empty(), "{}", message.text());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn escaped_text_reads_back_as_typed_with_no_markup_left(text in r"[a-c1\\`|*_~<>\[\]#@:.\- ї🌻]{0,32}") {
        let (mut shown, escaped) = (String::new(), escape(&text));
        let mut chars = escaped.chars();
        while let Some(c) = chars.next() {
            prop_assert!(!"`|*_~<>[]#@:".contains(c), "{c} is live in {escaped}");
            shown.push(if c == '\\' { chars.next().unwrap() } else { c });
        }
        prop_assert_eq!(shown, text.trim());
        prop_assert!(!escaped.starts_with('-') && !escaped.starts_with("1."));
    }

    #[test]
    fn escaped_text_is_one_line(text in "(?s).{0,20}[\n\r\u{2028}]a") {
        let breaks = ['\n', '\r', '\u{2028}'];
        prop_assert!(!escape(&text).contains(breaks));
    }
}
