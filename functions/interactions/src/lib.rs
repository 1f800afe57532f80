//! Discord's requests: verify, decide, commit, answer. Nothing here calls Discord or Scheduler;
//! whatever needs them is committed as a job.

mod adjourning;
mod answer;
mod buttons;
mod commands;
mod corrections;
mod game;
mod gathering;
mod history;
mod moderation;
mod modes;
mod panel;
mod press;
mod saves;
mod settings;
mod stats;
mod suggest;
mod votes;

use std::{sync::Arc, time::Duration};

pub use answer::Interactions;
use axum::{
    Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use discord::{Interaction, WebhookEvent};
use rules::{Language, SteamLink};
use store::Job;

/// Discord waits 3 s for an answer. The rest is left for the network and a cold start.
pub const DEADLINE: Duration = Duration::from_secs(2);
const BODY_BYTES: usize = 1 << 20;

type Shared = State<Arc<Interactions>>;
type Rejection = (StatusCode, String);

impl Interactions {
    pub fn router(self) -> Router {
        Router::new()
            .route("/interactions", post(interaction))
            .route("/events", post(event))
            .route("/steam/{*lobby}", get(steam))
            .layer(DefaultBodyLimit::max(BODY_BYTES))
            .with_state(Arc::new(self))
    }

    fn verify(&self, headers: &HeaderMap, body: &[u8]) -> Result<(), Rejection> {
        let header = |name| headers.get(name).and_then(|v| v.to_str().ok()).unwrap_or_default();
        let (signature, timestamp) =
            (header("x-signature-ed25519"), header("x-signature-timestamp"));
        let verified = self.public_key.verify(signature, timestamp, body, self.league.now());
        verified
            .map_err(|why| (StatusCode::UNAUTHORIZED, format!("Invalid request signature: {why}")))
    }
}

async fn interaction(
    State(app): Shared,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, Rejection> {
    app.verify(&headers, &body)?;
    let interaction: Interaction = serde_json::from_slice(&body).map_err(malformed)?;
    Ok(Json(answer::answer(&app, &interaction).await).into_response())
}

async fn event(State(app): Shared, headers: HeaderMap, body: Bytes) -> Result<Response, Rejection> {
    app.verify(&headers, &body)?;
    let event: WebhookEvent = serde_json::from_slice(&body).map_err(malformed)?;
    if let Some((server, locale)) = event.added_to() {
        let discord_language = Language::of_locale(locale);
        let set_up = app.league.transact(server, |txn| async move {
            txn.enqueue(Job::SetUp {
                gathering: None,
                history: None,
                discord_language,
                menu: None,
            });
            Ok(())
        });
        let outcome = tokio::time::timeout(app.deadline, set_up).await;
        if !matches!(outcome, Ok(Ok(()))) {
            tracing::error!(%server, ?outcome, "could not queue a new server's set-up");
            // Discord delivers the event again after an error.
            return Err((StatusCode::SERVICE_UNAVAILABLE, "Try again".to_owned()));
        }
    }
    Ok((StatusCode::NO_CONTENT, [(header::CONTENT_TYPE, "application/json")]).into_response())
}

/// Discord links only to http(s), so a card's lobby link comes through here.
async fn steam(Path(lobby): Path<String>) -> Result<Redirect, Rejection> {
    let link = SteamLink::from_path(&lobby);
    let link = link.ok_or((StatusCode::NOT_FOUND, "Invalid Steam lobby link".to_owned()))?;
    Ok(Redirect::temporary(&link.to_string()))
}

fn malformed(error: serde_json::Error) -> Rejection {
    (StatusCode::BAD_REQUEST, format!("Malformed body: {error}"))
}
