//! A player's own data: downloading it, and erasing it.

mod download;
mod erase;

use axum::{Router, routing::get};
use download::DOWNLOAD;
use erase::{ERASE, ERASED};
use maud::{Markup, html};

use crate::{Routes, frame::Visitor};

pub fn routes() -> Routes {
    Router::new()
        .route(DOWNLOAD, get(download::file))
        .route(ERASE, get(erase::question).post(erase::confirm))
        .route(ERASED, get(erase::farewell))
}

/// For the visitor's own profile.
pub fn card(visitor: &Visitor) -> Markup {
    html! {
        section.card {
            header { h2 { (say!(visitor, "account-title")) } }
            div.card-body.stack {
                p.soft { (say!(visitor, "account-about")) }
                div.actions {
                    a.button href=(DOWNLOAD) { (say!(visitor, "account-download")) }
                    a.button.danger href=(ERASE) { (say!(visitor, "account-erase")) }
                }
            }
        }
    }
}
