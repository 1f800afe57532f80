//! Whether Discord has this release's commands.

use anyhow::{Result, bail};
use serde_json::Value;

use super::report::Finding::{self, Fine};
use crate::{deployment::Deployment, rate_limits::patiently};

pub async fn check(bot: &Deployment) -> Result<[Finding; 1]> {
    let (ours, theirs) =
        (cards::commands::definitions(), patiently(|| bot.discord.commands()).await?);
    let ours = ours.as_array().map_or(&[][..], Vec::as_slice);
    let missing = ours.iter().filter(|ours| !theirs.iter().any(|theirs| shows(ours, theirs)));
    let extra =
        theirs.iter().filter(|theirs| ours.iter().all(|ours| ours["name"] != theirs["name"]));
    let wrong: Vec<_> = (missing.chain(extra))
        .map(|command| format!("/{}", command["name"].as_str().unwrap_or_default()))
        .collect();
    if !wrong.is_empty() {
        bail!("out of date ({}): run {}", wrong.join(", "), bot.location.command("register"));
    }
    Ok([Fine("all are up to date".to_owned())])
}

/// Discord adds fields of its own to a command, and leaves out those that are empty or false.
fn shows(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        _ if is_blank(ours) => is_blank(theirs),
        (Value::Object(fields), _) => (fields.keys().map(String::as_str))
            .chain(["options", "choices", "required", "autocomplete"])
            .all(|key| shows(&ours[key], &theirs[key])),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| shows(a, b))
        }
        _ => ours == theirs,
    }
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}
