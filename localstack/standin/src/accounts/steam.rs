//! Steam, under `/valve`: OpenID 2.0 and `GetPlayerSummaries`. Every user has an account.

use std::sync::Arc;

use axum::{
    Form, Json, Router,
    extract::{Query, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use reqwest::Url;
use serde_json::{Value, json};

use super::{
    consent,
    state::{Fields, field, random},
};
use crate::{
    json::Json as _,
    shared::{Shared, lock},
};

pub const KEY: &str = "STANDINSTEAMKEY";
const LOGIN: &str = "/valve/openid/login";
const SUMMARIES: &str = "/valve/ISteamUser/GetPlayerSummaries/v2/";
const OPENID: &str = "http://specs.openid.net/auth/2.0";
const SIGNED: &str = "signed,op_endpoint,claimed_id,identity,return_to,response_nonce,assoc_handle";

type App = State<Arc<Shared>>;

pub fn routes() -> Router<Arc<Shared>> {
    Router::new().route(LOGIN, get(ask).post(answer)).route(SUMMARIES, get(summaries))
}

pub fn id_of(user: u64) -> u64 {
    76_561_197_960_265_728 + user % 1_000_000_007
}

async fn ask(State(shared): App, Query(query): Query<Fields>) -> Result<Response, StatusCode> {
    return_to(&query)?;
    Ok(consent::page(&shared, "Sign in to CivBot with Steam", "CivBot will learn your Steam id."))
}

/// The visitor's choice, or the site asking whether an assertion is true.
async fn answer(
    State(shared): App,
    headers: HeaderMap,
    Query(query): Query<Fields>,
    Form(form): Form<Fields>,
) -> Result<Response, StatusCode> {
    if field(&form, "openid.mode") == "check_authentication" {
        is_up(&shared, "POST", LOGIN)?;
        let made = lock(&shared.accounts).assertions.remove(field(&form, "openid.sig"));
        let is_valid = made.is_some_and(|made| made.iter().all(|(k, v)| field(&form, k) == v));
        return Ok(format!("ns:{OPENID}\nis_valid:{is_valid}\n").into_response());
    }
    let mut back = return_to(&query)?;
    let Some(user) = consent::chosen(&shared, &form) else {
        back.query_pairs_mut().extend_pairs([("openid.ns", OPENID), ("openid.mode", "cancel")]);
        return Ok(Redirect::to(back.as_str()).into_response());
    };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let identity = format!("https://steamcommunity.com/openid/id/{}", id_of(user));
    let signature = random();
    let assertion = [
        ("ns", OPENID.to_owned()),
        ("op_endpoint", format!("http://{host}{LOGIN}")),
        ("claimed_id", identity.clone()),
        ("identity", identity),
        ("return_to", field(&query, "openid.return_to").to_owned()),
        ("response_nonce", format!("{:.0}{}", (shared.config.clock)(), random())),
        ("assoc_handle", "1234567890".to_owned()),
        ("signed", SIGNED.to_owned()),
        ("sig", signature.clone()),
    ];
    let assertion = Fields::from(assertion.map(|(name, value)| (format!("openid.{name}"), value)));
    back.query_pairs_mut().append_pair("openid.mode", "id_res").extend_pairs(&assertion);
    lock(&shared.accounts).assertions.insert(signature, assertion);
    Ok(Redirect::to(back.as_str()).into_response())
}

fn return_to(query: &Fields) -> Result<Url, StatusCode> {
    let is = |name, wanted: &str| field(query, name) == wanted;
    let anyone = format!("{OPENID}/identifier_select");
    let (back, realm) = (field(query, "openid.return_to"), field(query, "openid.realm"));
    let is_sound = is("openid.ns", OPENID)
        && is("openid.mode", "checkid_setup")
        && is("openid.identity", &anyone)
        && is("openid.claimed_id", &anyone)
        && back.starts_with(realm);
    Url::parse(back).ok().filter(|_| is_sound).ok_or(StatusCode::BAD_REQUEST)
}

async fn summaries(
    State(shared): App,
    Query(query): Query<Fields>,
) -> Result<Json<Value>, StatusCode> {
    is_up(&shared, "GET", SUMMARIES)?;
    if field(&query, "key") != KEY {
        return Err(StatusCode::FORBIDDEN);
    }
    let accounts = lock(&shared.accounts);
    let summary = |id: u64| {
        let playing = accounts.lobbies.get(&id).map_or(json!({}), |(game, lobby)| {
            json!({ "gameid": game.to_string(), "lobbysteamid": lobby.to_string() })
        });
        json!({ "steamid": id.to_string(), "communityvisibilitystate": 3 }).with(playing)
    };
    let ids = field(&query, "steamids").split(',').filter_map(|id| id.parse().ok());
    Ok(Json(json!({ "response": { "players": ids.map(summary).collect::<Vec<_>>() } })))
}

/// Any injected fault is an outage.
fn is_up(shared: &Shared, method: &str, path: &str) -> Result<(), StatusCode> {
    let Some((_, fault)) = lock(&shared.faults).for_request(method, path) else { return Ok(()) };
    fault.strike();
    Err(StatusCode::SERVICE_UNAVAILABLE)
}
