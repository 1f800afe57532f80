//! What every page stands on.
//!
//! A handler takes a [`Visitor`], a [`Viewer`], a [`SignedIn`] or a [`Submitted`] form, and returns a [`Page`] or
//! an [`Error`]. What axum's own extractors reject becomes an error page too.

mod assets;
pub(crate) mod cookies;
mod error;
mod error_page;
mod form;
mod headers;
mod language;
mod layout;
mod membership;
pub(crate) mod outside;
mod params;
pub(crate) mod secrets;
mod visitor;

use std::sync::Arc;

pub use assets::{PREVIEW_PNG, asset_url};
use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderMap, Method},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
};
pub use error::{Error, Result};
pub use form::Submitted;
pub use layout::Page;
pub use membership::Audience;
pub use params::{Params, address, param};
use tower_http::compression::CompressionLayer;
pub use visitor::{SignedIn, Viewer, Visitor};

use crate::{Routes, Site};

pub(crate) fn around(pages: Routes, site: Arc<Site>) -> Router {
    pages
        .fallback(elsewhere)
        .layer(middleware::from_fn_with_state(site.clone(), receive))
        .merge(assets::routes())
        .layer(middleware::map_response_with_state(site.clone(), headers::protect))
        .layer(CompressionLayer::new())
        .with_state(site)
}

/// `/games/` means `/games`.
async fn elsewhere(visitor: Visitor) -> Result<Redirect> {
    let here = visitor.return_path();
    let (path, query) = here.split_at(here.find('?').unwrap_or(here.len()));
    match path.trim_end_matches('/') {
        bare if bare.is_empty() || bare == path => Err(Error::NotFound),
        bare => Ok(Redirect::permanent(&format!("{bare}{query}"))),
    }
}

async fn receive(State(site): State<Arc<Site>>, mut request: Request, next: Next) -> Response {
    let mut visitor = Visitor::arriving(site, &mut request);
    let wants_json = request.uri().path().starts_with("/api/")
        || request.headers().get("accept").is_some_and(|accept| accept == "application/json");
    let response = if is_foreign_write(&request) {
        Error::StaleForm.into_response()
    } else if let Err(error) = admit(&mut visitor, request.headers().clone()).await {
        error.into_response()
    } else {
        request.extensions_mut().insert(visitor.clone());
        next.run(request).await
    };
    let mut response = error_page::explain(response, &visitor, wants_json);
    visitor.remember_language(&mut response);
    response
}

async fn admit(visitor: &mut Visitor, headers: HeaderMap) -> Result<()> {
    match visitor.recognise(&headers).await {
        // A stranger's home page needs nothing from the table.
        Err(_)
            if visitor.path() == "/"
                && cookies::SESSION.read(&visitor.site.config, &headers).is_none() =>
        {
            Ok(())
        }
        recognised => recognised.and(visitor.must_be_admitted().await),
    }
}

/// Forms are guarded by their tokens. This also covers what a visitor with no session can post.
fn is_foreign_write(request: &Request) -> bool {
    let from = request.headers().get("sec-fetch-site");
    !matches!(*request.method(), Method::GET | Method::HEAD)
        && from.is_some_and(|from| from != "same-origin")
}
