use std::collections::HashSet;

use serde_json::Value;

use super::{Node, check, components};
use crate::{
    error::ApiResult,
    json::{Json, length},
    world::{Application, EPHEMERAL},
};

const SUPPRESS_EMBEDS: u64 = 1 << 2;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;
const WEB: &[&str] = &["http", "https"];

/// The body of a new or edited message.
pub fn message(body: &Value, app: &Application, may_be_ephemeral: bool) -> ApiResult<()> {
    check(body, |body| {
        body.object();
        body.get("content").text(0..=2000);

        let embeds = body.get("embeds");
        let total: usize = embeds.list(0..=10).iter().map(embed).sum();
        embeds.ensure(
            total <= 6000,
            "MAX_EMBED_SIZE_EXCEEDED",
            "Embed size exceeds maximum size of 6000",
        );

        let mut listed = HashSet::new();
        for attachment in body.get("attachments").list(0..=10) {
            let id = attachment.get("id").required();
            id.id();
            id.unique(&mut listed, "ATTACHMENT_DUPLICATE");
            attachment.get("filename").text(1..=1024);
            attachment.get("description").text(0..=1024);
        }

        components::rows(&body.get("components"), app);
        // Discord would ping everyone mentioned instead, which is never what the bot means.
        allowed_mentions(&body.get("allowed_mentions").required());

        let flags = body.get("flags");
        let settable =
            SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS | if may_be_ephemeral { EPHEMERAL } else { 0 };
        flags.ensure(
            flags.id().unwrap_or(0) & !settable == 0,
            "MESSAGE_FLAGS_INVALID",
            "These flags cannot be set here",
        );

        let nonce = body.get("nonce");
        if !nonce.value.is_i64() {
            nonce.text(1..=25);
        }
        body.get("enforce_nonce").flag();
    })
}

/// Returns how much the embed counts towards the message's total.
fn embed(embed: &Node) -> usize {
    let mut texts = vec![embed.get("title").text(0..=256), embed.get("description").text(0..=4096)];
    embed.get("url").url(2048, WEB);
    embed.get("color").integer(0..=0xffffff);

    let timestamp = embed.get("timestamp");
    let readable = timestamp.value.text().parse::<jiff::Timestamp>().is_ok();
    timestamp.ensure(
        readable || !timestamp.is_set(),
        "DATE_TIME_TYPE_PARSE",
        "Must be an ISO 8601 time",
    );

    for (part, key, limit) in [("author", "name", 256), ("footer", "text", 2048)] {
        let part = embed.get(part);
        if part.object() {
            texts.push(part.get(key).required().text(0..=limit));
            part.get("url").url(2048, WEB);
            part.get("icon_url").url(2048, WEB);
        }
    }
    let pictures = ["image", "thumbnail"].map(|key| embed.get(key));
    for picture in pictures.iter().filter(|picture| picture.object()) {
        picture.get("url").required().url(2048, &["http", "https", "attachment"]);
    }
    for field in embed.get("fields").list(0..=25) {
        texts.push(field.get("name").required().text(0..=256));
        texts.push(field.get("value").required().text(0..=1024));
        field.get("inline").flag();
    }

    let shows_something =
        texts.iter().any(|text| !text.trim().is_empty()) || pictures.iter().any(Node::is_set);
    embed.ensure(shows_something, "BASE_TYPE_REQUIRED", "An embed cannot be empty");
    texts.into_iter().map(length).sum()
}

fn allowed_mentions(allowed: &Node) {
    allowed.object();
    let parsed = allowed.get("parse").list(0..=3);
    for kind in &parsed {
        let known = ["users", "roles", "everyone"].contains(&kind.value.text());
        kind.ensure(known, "BASE_TYPE_CHOICES", "Must be users, roles or everyone");
    }
    for kind in ["users", "roles"] {
        let listed = allowed.get(kind).list(0..=100).iter().filter_map(Node::id).count();
        allowed.ensure(
            listed == 0 || parsed.iter().all(|parsed| parsed.value != kind),
            "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE",
            &format!("parse:[\"{kind}\"] and {kind}: [ids...] are mutually exclusive"),
        );
    }
}
