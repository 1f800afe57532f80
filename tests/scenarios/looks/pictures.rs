//! Pictures on their way to Discord.

use discord::Message;
use harness::Server;
use ids::{ChannelId, Token};
use resvg::tiny_skia::Pixmap;
use serde_json::json;
use worker::picture::png;

use super::charts::{chart, heat_map, season};

fn card() -> Message {
    Message::default()
        .embed(serde_json::from_value(json!({ "type": "rich", "title": "Stats" })).unwrap())
}

async fn rating_chart() -> Vec<u8> {
    png(chart(vec![season("2026-03-07T17:30Z", 9, 3000)]).picture()).await.unwrap()
}

#[tokio::test]
async fn cyrillic_letters_are_drawn_as_themselves() {
    let titled = async |title: &str| {
        let picture = charts::RatingChart { title: title.into(), ..chart(Vec::new()) }.picture();
        Pixmap::decode_png(&png(picture).await.unwrap()).unwrap()
    };
    // Letters that a font lacks would all be the same box, or nothing.
    assert!(titled("ґ").await != titled("ї").await);
}

#[tokio::test]
async fn a_message_shows_its_newest_picture_and_none_after_an_edit_without_one() {
    let server = Server::new().await;
    let (discord, channel) = (&server.bot.host.worker.discord, ChannelId(server.general));
    let shown = || server.guild.messages(server.general).pop().unwrap();
    let (first, second) =
        (rating_chart().await, png(heat_map([[1; 24]; 7]).picture()).await.unwrap());

    let id = discord.send(channel, &card().picture(first.clone(), "Rating"), "1").await.unwrap();
    assert_eq!(shown().picture(), Some(&first[..]));
    discord.edit(channel, id, &card().picture(second.clone(), "Hours")).await.unwrap();
    assert_eq!(shown().picture(), Some(&second[..]));
    discord.edit(channel, id, &card()).await.unwrap();
    assert_eq!((shown().picture(), &shown().raw["attachments"]), (None, &json!([])));
}

#[tokio::test]
async fn a_private_reply_takes_a_picture() {
    let server = Server::new().await;
    let answer = server.member("Olha").presses(&server.panel(), "FFA").await;
    let token = Token::new(answer.interaction()["token"].as_str().unwrap());
    let picture = rating_chart().await;
    let card = card().picture(picture.clone(), "Rating");
    server.bot.host.worker.discord.edit_reply(&token, &card).await.unwrap();
    assert_eq!(answer.message().reread().unwrap().picture(), Some(&picture[..]));
}
