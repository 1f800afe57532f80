//! What a member asks of the bot, and why it can come to nothing.

use serde_json::Value;

pub const COMMAND: u8 = 2;
pub const COMPONENT: u8 = 3;
pub const AUTOCOMPLETE: u8 = 4;
pub const MODAL_SUBMIT: u8 = 5;

/// Why a member saw no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// A real client could not have sent this, so the bot never heard of it.
    #[error("not sent: {0}")]
    Refused(String),
    #[error("the bot could not be reached: {0}")]
    Unreachable(String),
    #[error("the bot did not answer in time")]
    Deadline,
    #[error("the bot answered with HTTP status {0}")]
    BadStatus(u16),
    #[error("the bot's answer is invalid: {0}")]
    InvalidBody(String),
    /// A valid answer that had nowhere to go, as in a locked and archived thread.
    #[error("the answer could not be shown: {0}")]
    Undeliverable(String),
}

pub fn refuse<T>(why: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Refused(why.into()))
}

/// What a member asks of the bot, before Discord wraps and signs it.
pub struct Ask {
    pub kind: u8,
    pub channel: u64,
    pub data: Value,
    /// The message with the component, as the member's client last saw it.
    pub message: Option<Value>,
}

/// An open modal, and where it came from.
#[derive(Clone, Debug)]
pub struct Form {
    pub data: Value,
    pub user: u64,
    pub channel: u64,
    pub message: Option<Value>,
}
