//! Discord's OAuth2 code flow, for the scope `identify`.

use std::sync::Arc;

use axum::{
    Form, Json, Router,
    extract::{Query, State, rejection::FormRejection},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post, put},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use jiff::SignedDuration;
use reqwest::Url;
use serde_json::json;

use super::{
    consent,
    state::{Code, Fields, field, random},
};
use crate::{
    APPLICATION_ID,
    error::ApiError,
    rest,
    shared::{Shared, lock},
};

pub const CLIENT_SECRET: &str = "stand-in-client-secret";
const CODE_LIFE: SignedDuration = SignedDuration::from_secs(100);

type App = State<Arc<Shared>>;
type Refused = (StatusCode, String);

pub fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/oauth2/authorize", get(ask).post(answer))
        .route("/api/oauth2/token", post(exchange))
        .route("/api/v10/oauth2/token", post(exchange))
        // The developer portal's form, for a stand-in that runs alone.
        .route("/discord/portal/redirect", put(register))
}

async fn register(State(shared): App, url: String) {
    lock(&shared.accounts).redirects.insert(url);
}

async fn ask(State(shared): App, Query(query): Query<Fields>) -> Result<Response, Refused> {
    check(&shared, &query)?;
    let asks = "CivBot will see your name and avatar, but not your email or your servers.";
    Ok(consent::page(&shared, "Sign in to CivBot with Discord", asks))
}

async fn answer(
    State(shared): App,
    Query(query): Query<Fields>,
    Form(form): Form<Fields>,
) -> Result<Redirect, Refused> {
    let mut back = check(&shared, &query)?;
    let outcome =
        consent::chosen(&shared, &form).map_or(("error", "access_denied".into()), |user| {
            let (code, redirect) = (random(), field(&query, "redirect_uri").to_owned());
            let until = (shared.config.clock)() + CODE_LIFE;
            lock(&shared.accounts).codes.insert(code.clone(), Code { user, redirect, until });
            ("code", code)
        });
    back.query_pairs_mut().extend_pairs([outcome]).extend_pairs(query.get_key_value("state"));
    Ok(Redirect::to(back.as_str()))
}

/// Where the visitor goes back to.
fn check(shared: &Shared, query: &Fields) -> Result<Url, Refused> {
    let redirect = field(query, "redirect_uri");
    let is_registered = lock(&shared.accounts).redirects.contains(redirect);
    let flaw = match Url::parse(redirect).ok().filter(|_| is_registered) {
        _ if field(query, "client_id") != APPLICATION_ID.to_string() => "Unknown Application",
        _ if field(query, "response_type") != "code" => "Invalid response_type",
        _ if field(query, "scope") != "identify" => "The stand-in grants only the scope identify",
        None => "Invalid OAuth2 redirect_uri",
        Some(url) => return Ok(url),
    };
    shared.violation(format!("GET /oauth2/authorize: {flaw}"));
    Err((StatusCode::BAD_REQUEST, flaw.to_owned()))
}

async fn exchange(
    State(shared): App,
    headers: HeaderMap,
    form: Result<Form<Fields>, FormRejection>,
) -> Response {
    let refuse = |status, error| (status, Json(json!({ "error": error }))).into_response();
    if let Some((_, fault)) = lock(&shared.faults).for_request("POST", "/oauth2/token") {
        fault.strike();
        return StatusCode::BAD_GATEWAY.into_response();
    }
    if !rest::names_a_bot(&headers) {
        shared.violation(format!("POST /oauth2/token: {}", ApiError::BadUserAgent));
        return StatusCode::FORBIDDEN.into_response();
    }
    let form = form.ok().filter(|form| field(form, "grant_type") == "authorization_code");
    let Some(Form(form)) = form else {
        shared.violation("POST /oauth2/token: expected a form for an authorization_code".into());
        return refuse(StatusCode::BAD_REQUEST, "invalid_request");
    };
    let basic = credential(&headers, "Basic ").and_then(|text| BASE64_STANDARD.decode(text).ok());
    let in_form = format!("{}:{}", field(&form, "client_id"), field(&form, "client_secret"));
    if basic.unwrap_or(in_form.into()) != format!("{APPLICATION_ID}:{CLIENT_SECRET}").as_bytes() {
        return refuse(StatusCode::UNAUTHORIZED, "invalid_client");
    }
    let (now, mut accounts) = ((shared.config.clock)(), lock(&shared.accounts));
    let code = accounts.codes.remove(field(&form, "code"));
    let code =
        code.filter(|code| now < code.until && code.redirect == field(&form, "redirect_uri"));
    let Some(code) = code else { return refuse(StatusCode::BAD_REQUEST, "invalid_grant") };
    let token = random();
    accounts.bearers.insert(token.clone(), code.user);
    let grant = json!({
        "access_token": token, "token_type": "Bearer", "expires_in": 604_800,
        "refresh_token": random(), "scope": "identify",
    });
    Json(grant).into_response()
}

/// Answers a request that carries a user's access token rather than the bot's.
pub fn as_user(shared: &Shared, path: &str, headers: &HeaderMap) -> Option<Response> {
    let user = lock(&shared.accounts).bearers.get(credential(headers, "Bearer ")?).copied();
    Some(match user.filter(|_| path == "users/@me") {
        Some(user) => Json(shared.read(|world| world.user_json(user))).into_response(),
        None => {
            let error = json!({ "code": 0, "message": "401: Unauthorized" });
            (StatusCode::UNAUTHORIZED, Json(error)).into_response()
        }
    })
}

fn credential<'a>(headers: &'a HeaderMap, scheme: &str) -> Option<&'a str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix(scheme)
}
