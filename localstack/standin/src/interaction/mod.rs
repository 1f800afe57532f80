//! An interaction's whole life: what a client may send, the signed delivery, and the answer.

mod ask;
mod callback;
pub(crate) mod command;
pub(crate) mod component;
mod envelope;
mod resolved;

use serde_json::Value;

pub use self::ask::Failure;
pub(crate) use self::{
    ask::{Ask, Form, refuse},
    callback::Effect,
};
use crate::{
    faults,
    shared::{Shared, lock},
    signing::Signed,
};

/// A request as it was sent, with all that came of it.
pub(crate) struct Exchange {
    pub sent: Option<(String, Signed)>,
    pub body: Value,
    pub outcome: Result<Effect, Failure>,
}

impl Exchange {
    fn unsent(failure: Failure) -> Self {
        Self { sent: None, body: Value::Null, outcome: Err(failure) }
    }
}

pub(crate) async fn run(shared: &Shared, user: u64, ask: Result<Ask, Failure>) -> Exchange {
    let issued =
        ask.and_then(|ask| Ok((shared.change(|world| envelope::issue(world, user, &ask))?, ask)));
    let (envelope, ask) = match issued {
        Ok(issued) => issued,
        Err(failure) => return Exchange::unsent(failure),
    };
    let signed = shared.sign(envelope.payload.to_string());

    let mut body = Value::Null;
    let outcome = async {
        body = first_answer(shared, &envelope.url, &signed).await?;
        lock(&shared.journal).answers.push(body.clone());
        let fault = lock(&shared.faults).for_answer();
        match fault {
            Some((faults::Effect::Lose, fault)) => {
                fault.strike();
                return Err(Failure::Undeliverable("it was lost on the way".into()));
            }
            Some((_, fault)) => fault.hold().await,
            None => {}
        }
        shared.change(|world| callback::apply(world, &envelope, &ask, &body))
    }
    .await;

    if let Err(failure @ (Failure::Deadline | Failure::BadStatus(_) | Failure::InvalidBody(_))) =
        &outcome
    {
        let name = ask.data.get("custom_id").unwrap_or(&ask.data["name"]);
        shared.violation(format!("interaction {name}: {failure}"));
    }
    Exchange { sent: Some((envelope.url, signed)), body, outcome }
}

async fn first_answer(shared: &Shared, url: &str, signed: &Signed) -> Result<Value, Failure> {
    match shared.post(url, signed).await.ok_or(Failure::Deadline)? {
        Ok((200, body)) => {
            serde_json::from_str(&body).map_err(|error| Failure::InvalidBody(error.to_string()))
        }
        Ok((status, _)) => Err(Failure::BadStatus(status)),
        Err(error) => Err(Failure::Unreachable(error)),
    }
}
