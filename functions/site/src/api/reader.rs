//! Who may read the API, and what they get when a request fails.

use axum::{extract::FromRequestParts, http::request::Parts};
use league::servers;
use store::Txn;
use utoipa::IntoResponses;

use crate::frame::{Error, Result, Viewer, Visitor};

/// Whoever may see the league or, if the operator has opened the API, anyone.
pub struct Reader {
    pub visitor: Visitor,
    pub txn: Txn,
}

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self> {
        let Viewer { mut visitor, txn } =
            Visitor::from_request_parts(request, state).await?.api_viewer()?;
        visitor.adopt(servers::settings(&txn).await?);
        Ok(Self { visitor, txn })
    }
}

/// A wrong parameter (400), no sign-in (401), a members' filter (403), or no such thing (404).
#[derive(IntoResponses)]
#[response(status = "4XX")]
#[expect(dead_code, reason = "it describes what the frame sends")]
pub struct Problem {
    /// The cause, in the language of `Accept-Language`.
    error: String,
}
