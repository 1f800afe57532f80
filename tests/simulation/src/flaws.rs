//! Ways for the world to misbehave as the real one never does. No bot could keep its promises
//! there, so each shows that the checker can fail.

use std::time::Duration;

use axum::body::Bytes;
use http::{Method, Request, header::CONTENT_LENGTH};
use serde_json::Value;

use crate::history::{History, Json, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Lambda takes three seconds to start the function that answers presses.
    SlowStart,
    /// The table accepts rows of this kind, and does not keep them.
    Forgets(&'static str),
    /// The table carries out every write, whatever its condition.
    IgnoresConditions,
    /// The table answers a query with all that it has.
    IgnoresLimits,
    /// The table answers every server's queries from the first server's rows.
    MixesServers,
    /// The table shows the rows of a newer release as this release's.
    HidesFormats,
    /// Discord makes two threads when asked for one.
    DoublesThreads,
    /// Discord confirms an edit, and does not make it.
    DropsEdits,
    /// Backslashes are lost on the way to Discord.
    Unescapes,
}

impl Flaw {
    pub(crate) fn start_delay(self) -> Option<Duration> {
        (self == Self::SlowStart).then_some(Duration::from_secs(3))
    }

    pub(crate) fn forgets(self, key: &Key) -> bool {
        matches!(self, Self::Forgets(kind) if kind == key.kind())
    }

    pub(crate) fn bend_table_request(self, request: &mut Value, history: &History) {
        let is_query = request.get("KeyConditionExpression").is_some();
        match self {
            Self::IgnoresConditions => make_conditions_true(request),
            Self::IgnoresLimits if is_query => request["Limit"] = Value::Null,
            // With more kinds of row, a job that deletes what it lists would never end.
            Self::MixesServers if is_query && request.to_string().contains("#gathering") => {
                let Some((first, others)) = history.servers.split_first() else { return };
                let mixed = others.iter().fold(request.to_string(), |text, other| {
                    text.replace(&format!("{}#", other.id), &format!("{}#", first.id))
                });
                *request = serde_json::from_str(&mixed).expect("only digits have changed");
            }
            _ => {}
        }
    }

    pub(crate) fn bend_table_reply(self, body: &mut String) {
        if self == Self::HidesFormats {
            let [newer, ours] =
                [store::FORMAT + 1, store::FORMAT].map(|v| format!(r#""v":{{"N":"{v}"}}"#));
            *body = body.replace(&newer, &ours);
        }
    }

    pub(crate) fn doubles(self, request: &Request<Bytes>) -> bool {
        self == Self::DoublesThreads && request.uri().path().ends_with("/threads")
    }

    pub(crate) fn bend_discord_request(self, request: &mut Request<Bytes>) {
        let is_edit =
            request.method() == Method::PATCH && request.uri().path().contains("/messages/");
        match (self, str::from_utf8(request.body())) {
            (Self::DropsEdits, _) if is_edit => *request.method_mut() = Method::GET,
            (Self::Unescapes, Ok(json)) => {
                *request.body_mut() = json.replace(r"\\", "").into();
                request.headers_mut().remove(CONTENT_LENGTH);
            }
            _ => {}
        }
    }
}

fn make_conditions_true(request: &mut Value) {
    if let Some(condition) = request.get_mut("ConditionExpression") {
        let always = "attribute_exists(pk) OR attribute_not_exists(pk)";
        *condition = format!("{} OR {always}", condition.text()).into();
    }
    match request {
        Value::Array(parts) => parts.iter_mut().for_each(make_conditions_true),
        Value::Object(parts) => parts.values_mut().for_each(make_conditions_true),
        _ => {}
    }
}
