//! "Link Steam": a player proves which Steam account is theirs.

pub(crate) mod lobby;
mod openid;

use axum::{
    Router,
    extract::Query,
    http::StatusCode,
    response::Redirect,
    routing::{get, post},
};
use league::{sessions, steam};
use maud::{Markup, html};

use crate::{
    Routes,
    frame::{Error, Result, SignedIn, Submitted, outside, secrets},
    parts::profile_url,
};

const LINK: &str = "/account/steam/link";
const UNLINK: &str = "/account/steam/unlink";
const CALLBACK: &str = "/account/steam/callback";

pub(crate) fn routes() -> Routes {
    Router::new()
        .route("/account/steam", get(async |me: SignedIn| to_profile(&me)))
        .route(LINK, post(begin))
        .route(CALLBACK, get(come_back))
        .route(UNLINK, post(unlink))
}

/// For the visitor's own profile.
pub async fn card(me: &SignedIn) -> Result<Markup> {
    let linked = steam::id_of(&me.txn, me.player.id).await?;
    Ok(html! {
        section.card #steam {
            header {
                h2 { "Steam" }
                @if linked.is_some() { span.pill.good { (say!(me, "steam-linked")) } }
            }
            form.card-body.stack method="post" action=(if linked.is_some() { UNLINK } else { LINK }) {
                (me.token_field())
                p.soft { (say!(me, "steam-why")) }
                div.actions {
                    @if let Some(id) = linked {
                        button.button { (say!(me, "steam-unlink")) }
                        a href={ "https://steamcommunity.com/profiles/" (id) } { (id) }
                    } @else {
                        button.button { (say!(me, "steam-link")) }
                    }
                }
            }
        }
    })
}

async fn begin(form: Submitted) -> Result<Redirect> {
    let (me, state) = (&form.by, secrets::random());
    let (hash, session) = (&secrets::hash(&state), &me.session_hash().unwrap_or_default());
    let remember = |txn| async move {
        sessions::await_consent(&txn, hash, session, &card_url(me));
        Ok(())
    };
    // With no receipt: a second press needs a state of its own.
    me.site.league.transact(me.txn.server(), remember).await?;
    Ok(Redirect::to(&openid::consent_url(&me.site.config, &return_to(me, &state))))
}

async fn come_back(me: SignedIn, Query(assertion): Query<openid::Assertion>) -> Result<Redirect> {
    let (league, server, player) = (&me.site.league, me.txn.server(), me.player.id);
    let state = assertion.get("state").map_or("", String::as_str);
    let (hash, session) = (&secrets::hash(state), &me.session_hash().unwrap_or_default());
    let spend = |txn| async move { sessions::spend_consent(&txn, hash, session).await };
    let refused = || Error::Said(StatusCode::BAD_REQUEST, say!(me, "steam-refused"));
    let next = league.transact(server, spend).await?.ok_or_else(refused)?;
    if assertion.get("openid.mode").is_some_and(|mode| mode == "cancel") {
        return Ok(Redirect::to(&next));
    }
    let id = match openid::verify(&me.site.config, &assertion, &return_to(&me, state)).await {
        Ok(id) => id.ok_or_else(refused)?,
        Err(error) => {
            tracing::warn!("Steam checked no assertion: {error}");
            return Err(Error::Said(StatusCode::BAD_GATEWAY, say!(me, "steam-silent")));
        }
    };
    league.transact(server, |txn| async move { steam::link(&txn, player, id).await }).await?;
    Ok(Redirect::to(&next))
}

async fn unlink(form: Submitted) -> Result<Redirect> {
    let player = form.by.player.id;
    form.once(|txn| async move { steam::unlink(&txn, player).await }).await?;
    Ok(to_profile(&form.by))
}

fn return_to(me: &SignedIn, state: &str) -> String {
    outside::with_query(&me.site.config.address(CALLBACK), &[("state", state)])
}

fn to_profile(me: &SignedIn) -> Redirect {
    Redirect::to(&card_url(me))
}

/// The card is far down the profile.
fn card_url(me: &SignedIn) -> String {
    format!("{}#steam", profile_url(me.player.id))
}
