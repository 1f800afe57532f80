//! "Sign in with Discord", by the OAuth2 code flow, and signing out.

mod discord;

use axum::{
    Router,
    extract::Query,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use league::sessions;
use serde::Deserialize;

use self::discord::{Application, CALLBACK};
use crate::{
    Routes,
    frame::{Error, Result, Submitted, Visitor, cookies, secrets},
};

const LANDING: &str = "/overview";
const NEXT_BYTES: usize = 2000;

pub fn routes() -> Routes {
    Router::new()
        .route("/login", get(begin))
        .route(CALLBACK, get(come_back))
        .route("/logout", post(sign_out))
}

#[derive(Deserialize)]
struct Begin {
    #[serde(default)]
    next: String,
}

#[derive(Deserialize)]
struct Return {
    #[serde(default)]
    state: String,
    code: Option<String>,
}

async fn begin(
    visitor: Visitor,
    headers: HeaderMap,
    Query(asked): Query<Begin>,
) -> Result<Response> {
    let (site, next) = (&visitor.site, own_page(&asked.next));
    if visitor.player().is_some() {
        return Ok(Redirect::to(next).into_response());
    }
    let application = Application::of(&site.config).await?;
    // Keeping the browser's mark lets two tabs sign in at once.
    let mark = cookies::BROWSER.read(&site.config, &headers);
    let mark = mark.filter(|mark| mark.len() == secrets::LENGTH).unwrap_or_else(secrets::random);
    let state = secrets::random();
    let (state_hash, mark_hash) = (&secrets::hash(&state), &secrets::hash(&mark));
    let remember = |txn| async move {
        sessions::await_consent(&txn, state_hash, mark_hash, next);
        Ok(())
    };
    site.league.transact(application.server, remember).await?;
    let mut response = Redirect::to(&application.consent_url(&state)).into_response();
    cookies::BROWSER.set(&site.config, &mark, &mut response);
    Ok(response)
}

async fn come_back(
    visitor: Visitor,
    headers: HeaderMap,
    Query(returned): Query<Return>,
) -> Result<Response> {
    let site = &visitor.site;
    let application = Application::of(&site.config).await?;
    let mark = cookies::BROWSER.read(&site.config, &headers).unwrap_or_default();
    let (state, mark) = (&secrets::hash(&returned.state), &secrets::hash(mark));
    let spend = |txn| async move { sessions::spend_consent(&txn, state, mark).await };
    let next = site.league.transact(application.server, spend).await?;
    let expired = || Error::Said(StatusCode::BAD_REQUEST, say!(visitor, "sign-in-expired"));
    let next = next.ok_or_else(expired)?;
    let declined = || Error::Said(StatusCode::FORBIDDEN, say!(visitor, "sign-in-declined"));
    let player = match application.identify(&returned.code.ok_or_else(declined)?).await {
        Ok(player) => player.ok_or_else(expired)?,
        Err(error) => {
            tracing::error!("a sign-in failed: {error:#}");
            return Err(Error::Said(StatusCode::BAD_GATEWAY, say!(visitor, "sign-in-failed")));
        }
    };

    let secret = secrets::random();
    let (player, hash) = (&player, &secrets::hash(&secret));
    let open = |txn| async move { sessions::open(&txn, player, hash).await };
    site.league.transact(application.server, open).await?;
    let mut response = Redirect::to(&next).into_response();
    cookies::SESSION.set(&site.config, &format!("{}.{secret}", player.id), &mut response);
    Ok(response)
}

async fn sign_out(form: Submitted) -> Result<Response> {
    let (player, hash) = (form.by.player.id, &form.by.session_hash().unwrap_or_default());
    let end = |txn| async move {
        sessions::end(&txn, player, hash);
        Ok(())
    };
    form.once(end).await?;
    let mut response = Redirect::to("/").into_response();
    cookies::SESSION.clear(&form.by.site.config, &mut response);
    Ok(response)
}

/// Browsers read `//host` and `/\host` as another site, and skip tabs and line ends on the way.
fn own_page(next: &str) -> &str {
    let is_plain = next.chars().all(|c| c.is_ascii_graphic() && c != '\\');
    let is_own = next.strip_prefix('/').is_some_and(|rest| !rest.starts_with('/'));
    let is_page = next != "/" && !next.starts_with("/login") && next.len() <= NEXT_BYTES;
    if is_plain && is_own && is_page { next } else { LANDING }
}
