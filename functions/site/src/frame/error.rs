//! What can go wrong, and the page that says so.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Redirect, Response},
};
use maud::html;
use rules::Refusal;
use serde_json::json;

use super::{Visitor, refusals};
use crate::tr;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub enum Error {
    /// 400: a wrong id, cursor, filter or field.
    Malformed,
    /// To Discord and back; 401 for a script or a form.
    SignInFirst,
    /// 403: a write without its token.
    StaleForm,
    NotFound,
    /// A rule said no: 400, 403, 404, 409 or 429.
    Refused(Refusal),
    /// Any status, with the cause in the visitor's language.
    Said(StatusCode, String),
    /// 503: the operator has yet to give these settings.
    Missing(Vec<&'static str>),
    /// 503: worth trying again.
    Busy,
    /// 507: the operator has to make room.
    DiskFull,
    /// 500. The cause is in the log, and never on the page.
    Fault,
}

impl Error {
    pub fn fault(cause: impl std::fmt::Display) -> Self {
        tracing::error!("a page failed: {cause:#}");
        Self::Fault
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::SignInFirst => StatusCode::UNAUTHORIZED,
            Self::StaleForm => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Refused(refusal) => refusals::status(refusal),
            Self::Said(status, _) => *status,
            Self::Missing(_) | Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::Fault => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn cause(&self, visitor: &Visitor) -> String {
        match self {
            Self::Malformed => tr!(visitor, "error-malformed"),
            Self::SignInFirst => tr!(visitor, "error-sign-in-first"),
            Self::StaleForm => tr!(visitor, "error-stale-form"),
            Self::NotFound => tr!(visitor, "error-not-found"),
            Self::Refused(refusal) => refusals::cause(visitor, refusal),
            Self::Said(_, cause) => cause.clone(),
            Self::Missing(names) => tr!(visitor, "error-missing", settings = names.join(", ")),
            Self::Busy => tr!(visitor, "error-busy"),
            Self::DiskFull => tr!(visitor, "error-disk-full"),
            Self::Fault => tr!(visitor, "error-fault"),
        }
    }

    fn page(&self, visitor: &Visitor) -> Response {
        let status = self.status();
        let title = match status.as_u16() {
            401 | 403 => tr!(visitor, "error-title-forbidden"),
            404 => tr!(visitor, "error-title-not-found"),
            500.. => tr!(visitor, "error-title-fault"),
            _ => tr!(visitor, "error-title-refused"),
        };
        let content = html! {
            section.problem {
                p.problem-code { (status.as_u16()) }
                h1 { (title) }
                p { (self.cause(visitor)) }
                div.actions {
                    @if !visitor.is_reading() {
                        a.button.primary href=(parent(&visitor.here)) { (tr!(visitor, "error-back")) }
                    }
                    a.button href="/" { (tr!(visitor, "error-home")) }
                }
            }
        };
        (status, visitor.page(&title, content)).into_response()
    }
}

/// A form posts to an address just under its page's.
fn parent(path: &str) -> String {
    let parts = path.split('/').filter(|part| part.chars().all(|c| c.is_ascii_alphanumeric()));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    if parts.len() > 2 { format!("/{}/{}", parts[0], parts[1]) } else { "/".to_owned() }
}

/// Only the frame knows the visitor, so the error rides out to it in the response.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

pub(super) fn explain(mut response: Response, visitor: &Visitor, as_json: bool) -> Response {
    let kind = response.headers().get(header::CONTENT_TYPE);
    let is_bare = kind.is_none_or(|kind| kind.as_bytes().starts_with(b"text/plain"));
    let error = match (response.extensions_mut().remove(), response.status()) {
        (Some(error), _) => error,
        // One of axum's own rejections.
        (None, status) if is_bare && status.is_client_error() => {
            Error::Said(status, Error::Malformed.cause(visitor))
        }
        (None, _) => return response,
    };
    match error {
        _ if as_json => {
            (error.status(), Json(json!({ "error": error.cause(visitor) }))).into_response()
        }
        Error::SignInFirst if visitor.is_reading() => {
            Redirect::to(&visitor.sign_in_url()).into_response()
        }
        _ => error.page(visitor),
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        if !error.is_passing() {
            return Self::fault(error);
        }
        tracing::warn!("a page gave up: {error}");
        if matches!(error, store::Error::DiskFull) { Self::DiskFull } else { Self::Busy }
    }
}

impl From<league::Error> for Error {
    fn from(error: league::Error) -> Self {
        match error {
            league::Error::Refused(refusal) => refusal.into(),
            league::Error::Store(error) => error.into(),
        }
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        Self::fault(error)
    }
}
