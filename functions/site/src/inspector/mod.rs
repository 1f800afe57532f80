//! The Save inspector. A browser gets a permit here and sends its file to the bucket; the pages
//! show only the summary that the reader leaves there.

pub(crate) mod causes;
mod form;
pub(crate) mod permit;
mod result;
mod sender;
pub mod view;

use axum::{
    Router,
    routing::{get, post},
};
use form::form;
pub use form::{Dropzone, dropzone, short_form, with_form};
use maud::html;
pub use result::{series_sheet, withheld_notice};

use crate::{
    Routes,
    frame::{Page, SignedIn},
};

pub fn routes() -> Routes {
    Router::new()
        .route("/inspector", get(page))
        .route(permit::PERMITS, post(permit::grant))
        .route("/inspector/{id}", get(result::page))
        .route("/inspector/{id}/progress", get(result::progress))
        .route("/inspector/{id}/chart", get(result::chart))
        .route("/inspector/{id}/series.csv", get(result::csv))
}

async fn page(visitor: SignedIn) -> Page {
    let title = say!(visitor, "nav-inspector");
    let offers = [
        (say!(visitor, "save-charts"), say!(visitor, "inspector-offers-charts")),
        (say!(visitor, "save-map"), say!(visitor, "inspector-offers-map")),
        (say!(visitor, "save-timeline"), say!(visitor, "inspector-offers-timeline")),
        (say!(visitor, "save-settings"), say!(visitor, "inspector-offers-settings")),
    ];
    let content = html! {
        h1 { (title) }
        (form(&visitor))
        ul.offers {
            @for (name, what) in offers { li.tile { h2 { (name) } p.soft { (what) } } }
        }
        p.soft {
            (say!(visitor, "inspector-where")) " "
            code { r"Documents\My Games\Sid Meier's Civilization 5\Saves" }
        }
    };
    with_form(&visitor, visitor.page(&title, content))
}
