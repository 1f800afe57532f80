//! A request of the bot's, and what is checked of each whatever its route.

use std::collections::HashMap;

use axum::http::{HeaderMap, Method, header};

use super::payload::Payload;
use crate::error::{ApiError, ApiResult};

pub const BOT_TOKEN: &str = "stand-in.bot.token";

pub struct Request {
    pub method: Method,
    pub path: String,
    pub query: HashMap<String, String>,
    pub headers: HeaderMap,
    pub payload: ApiResult<Payload>,
}

impl Request {
    /// Checks the headers, and returns the body.
    pub fn admit(&self) -> ApiResult<&Payload> {
        let header =
            |name| self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        if !names_a_bot(&self.headers) {
            return Err(ApiError::BadUserAgent);
        }
        if !self.has_own_token()
            && header(header::AUTHORIZATION).strip_prefix("Bot ") != Some(BOT_TOKEN)
        {
            return Err(ApiError::Unauthorized);
        }
        self.payload.as_ref().map_err(ApiError::clone)
    }

    /// An interaction's, in the path.
    pub fn has_own_token(&self) -> bool {
        self.path.starts_with("/webhooks/")
    }

    pub fn number(&self, key: &str) -> ApiResult<Option<u64>> {
        self.query.get(key).map(|text| id(text)).transpose()
    }

    /// The `limit` of a listing.
    pub fn limit(&self, default: u64, most: u64) -> ApiResult<usize> {
        let limit = Some(self.number("limit")?.unwrap_or(default))
            .filter(|limit| (1..=most).contains(limit));
        limit.and_then(|limit| limit.try_into().ok()).ok_or_else(|| {
            ApiError::field("limit", "NUMBER_TYPE_RANGE", format!("Must be between 1 and {most}"))
        })
    }
}

pub fn id(text: &str) -> ApiResult<u64> {
    text.parse().map_err(|_| {
        ApiError::field("id", "NUMBER_TYPE_COERCE", format!("Value {text:?} is not a snowflake"))
    })
}

/// Whether the user agent is `DiscordBot (url, version)`.
pub fn names_a_bot(headers: &HeaderMap) -> bool {
    let agent = headers.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok());
    let rest = agent.and_then(|agent| agent.strip_prefix("DiscordBot (http"));
    rest.is_some_and(|rest| rest.contains(',') && rest.contains(')'))
}
