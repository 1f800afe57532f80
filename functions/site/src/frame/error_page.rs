//! An error, as a page or as JSON.

use axum::{
    Json,
    http::header,
    response::{IntoResponse, Redirect, Response},
};
use maud::html;
use serde_json::json;
use text::Detail;

use super::{Error, Visitor, error::shown};
use crate::parts;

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
            Self::Malformed => say!(visitor, "error-malformed"),
            Self::SignInFirst => say!(visitor, "error-sign-in-first"),
            Self::StaleForm => say!(visitor, "error-stale-form"),
            Self::NotFound => say!(visitor, "error-not-found"),
            Self::Refused(why) => {
                text::refusal(visitor.text, shown(why).1, |detail| match detail {
                    Detail::Time(at) | Detail::Countdown(at) => parts::not_before(visitor, at),
                    Detail::Typed(words) => words.to_owned(),
                    Detail::Mention(_) | Detail::Role(_) | Detail::Permissions(_) => String::new(),
                })
            }
            Self::Said(_, cause) => cause.clone(),
            Self::Missing(names) => say!(visitor, "error-missing", settings = names.join(", ")),
            Self::Busy => say!(visitor, "error-busy"),
            Self::DiskFull => say!(visitor, "error-disk-full"),
            Self::Fault => say!(visitor, "error-fault"),
        }
    }

    fn page(&self, visitor: &Visitor) -> Response {
        let status = self.status();
        let title = match status.as_u16() {
            401 | 403 => say!(visitor, "error-title-forbidden"),
            404 => say!(visitor, "error-title-not-found"),
            500.. => say!(visitor, "error-title-fault"),
            _ => say!(visitor, "error-title-refused"),
        };
        let content = html! {
            section.problem {
                p.problem-code { (status.as_u16()) }
                h1 { (title) }
                p { (self.cause(visitor)) }
                div.actions {
                    @if !visitor.is_reading() {
                        a.button.primary href=(parent(&visitor.here)) { (say!(visitor, "error-back")) }
                    }
                    @if status == 403 && visitor.access() == rules::Access::Members && visitor.player().is_some() {
                        a.button href="/account/erase" { (say!(visitor, "error-your-data")) }
                    }
                    a.button href="/" { (say!(visitor, "error-home")) }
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
