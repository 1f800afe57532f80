//! The first page: what the site offers.

use axum::{Router, routing::get};
use maud::{Markup, html};

use crate::{
    Routes,
    frame::{Page, Visitor},
    tr,
};

pub fn routes() -> Routes {
    Router::new().route("/", get(page))
}

async fn page(visitor: Visitor) -> Page {
    let title = tr!(visitor, "home-title");
    let content = html! {
        (missing_settings(&visitor))
        section.hero {
            h1 { (title) }
            p { (tr!(visitor, "home-intro")) }
        }
        // The Save inspector's short form goes here.
    };
    visitor.page(&title, content)
}

fn missing_settings(visitor: &Visitor) -> Markup {
    let missing = visitor.site.config.missing();
    html! {
        @if !missing.is_empty() {
            p.notice.warn { (tr!(visitor, "error-missing", settings = missing.join(", "))) }
        }
    }
}
