//! Checks the bot's first answer and carries it out.

use serde_json::Value;

use super::{
    ask::{AUTOCOMPLETE, Ask, COMMAND, COMPONENT, Failure, Form, MODAL_SUBMIT},
    command,
    envelope::Envelope,
};
use crate::{
    error::{ApiError, ApiResult},
    json::Json,
    validate,
    world::{BOT, EPHEMERAL, Post, Token, World},
};

const MESSAGE: u64 = 4;
const THINKING: u64 = 5;
const ACKNOWLEDGE: u64 = 6;
const UPDATE: u64 = 7;
const CHOICES: u64 = 8;
const MODAL: u64 = 9;

/// What the member sees.
pub enum Effect {
    /// The new or updated message, as it was right then.
    Message(Box<Post>),
    Form(Form),
    Nothing,
}

pub fn apply(
    world: &mut World,
    envelope: &Envelope,
    ask: &Ask,
    body: &Value,
) -> Result<Effect, Failure> {
    let kind = body["type"].as_u64().unwrap_or(0);
    if !answers(kind, ask) {
        let why = format!(
            "callback type {} cannot answer this interaction of type {}",
            body["type"], ask.kind
        );
        return Err(Failure::InvalidBody(why));
    }
    let (original, effect) =
        carry_out(world, &envelope.token, ask, kind, &body["data"]).map_err(|error| {
            if error.is_violation() {
                Failure::InvalidBody(error.explain())
            } else {
                Failure::Undeliverable(error.explain())
            }
        })?;
    if let Some(token) = world.tokens.get_mut(&envelope.key) {
        (token.answered, token.original) = (kind != CHOICES, original);
    }
    Ok(effect)
}

fn answers(callback: u64, ask: &Ask) -> bool {
    match callback {
        MESSAGE | THINKING => matches!(ask.kind, COMMAND | COMPONENT | MODAL_SUBMIT),
        ACKNOWLEDGE | UPDATE => {
            matches!(ask.kind, COMPONENT | MODAL_SUBMIT) && ask.message.is_some()
        }
        CHOICES => ask.kind == AUTOCOMPLETE,
        MODAL => matches!(ask.kind, COMMAND | COMPONENT),
        _ => false,
    }
}

/// Returns what `@original` means from now on, and what the member sees.
fn carry_out(
    world: &mut World,
    token: &Token,
    ask: &Ask,
    kind: u64,
    data: &Value,
) -> ApiResult<(Option<u64>, Effect)> {
    if kind == CHOICES {
        validate::choices(data, command::focused_type(&ask.data))?;
        return Ok((None, Effect::Nothing));
    }
    world.check_unarchived(world.channel(ask.channel)?)?;
    let source = ask.message.as_ref().and_then(|message| message["id"].id());
    let original = match kind {
        MODAL => {
            validate::modal(data, &world.app)?;
            let form = Form {
                data: data.clone(),
                user: token.cause.user,
                channel: ask.channel,
                message: ask.message.clone(),
            };
            return Ok((None, Effect::Form(form)));
        }
        MESSAGE => Some(world.create_post(ask.channel, BOT, data, &[], Some(&token.cause))?),
        THINKING => {
            let flags = data["flags"].id().unwrap_or(0);
            if flags & !EPHEMERAL != 0 {
                return Err(ApiError::field(
                    "flags",
                    "MESSAGE_FLAGS_INVALID",
                    "Only the ephemeral flag can be set",
                ));
            }
            Some(world.create_placeholder(ask.channel, flags, &token.cause)?)
        }
        UPDATE => match world.edit_post(source.unwrap_or_default(), data, &[]) {
            // The bot cannot know that the message went while the press was on its way.
            Ok(()) | Err(ApiError::UnknownMessage) => source,
            Err(error) => return Err(error),
        },
        _ => source,
    };
    let shown = original.and_then(|id| world.posts.get(&id));
    Ok((original, shown.map_or(Effect::Nothing, |post| Effect::Message(Box::new(post.clone())))))
}
