//! An error, as a page or as JSON.

use axum::{
    Json,
    http::header,
    response::{IntoResponse, Redirect, Response},
};
use maud::html;
use serde_json::json;

use super::{Error, Visitor, refusals};
use crate::tr;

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

impl Error {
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
