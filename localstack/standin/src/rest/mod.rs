//! Discord's REST API: the checks every request passes, injected faults, and the record.

mod application;
mod cdn;
mod channels;
mod guilds;
mod limits;
mod messages;
mod payload;
mod request;
mod route;
mod threads;
mod webhooks;

use std::{collections::HashMap, io, sync::Arc};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, Path, Query, State, rejection::BytesRejection},
    http::{HeaderMap, Method, StatusCode},
    response::{Html, IntoResponse, Response},
    routing::{any, get},
};
use serde_json::{Value, json};

pub(crate) use self::request::{BOT_TOKEN, names_a_bot};
use self::{payload::Payload, request::Request};
use crate::{
    Recorded,
    error::ApiError,
    faults::Effect,
    shared::{Shared, lock},
};

pub(crate) fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route(
            "/api/v10/{*path}",
            any(receive).layer(DefaultBodyLimit::max(payload::LARGEST_REQUEST)),
        )
        .route("/icons/{server}/{filename}", get(cdn::icon))
        .route("/attachments/{channel}/{id}/{filename}", get(cdn::attachment))
        .route("/ephemeral-attachments/{application}/{id}/{filename}", get(cdn::ephemeral))
}

async fn receive(
    State(shared): State<Arc<Shared>>,
    method: Method,
    Path(path): Path<String>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Response {
    if let Some(response) = crate::accounts::oauth::as_user(&shared, &path, &headers) {
        return response;
    }
    let payload = Payload::read(&headers, body).await;
    let request = Request { method, path: format!("/{path}"), query, headers, payload };
    // Spawned, because a request that reached Discord takes effect even if the bot hangs up.
    let served = tokio::spawn(async move { request.serve(&shared).await }).await;
    served.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

impl Request {
    async fn serve(&self, shared: &Shared) -> Response {
        let fault = lock(&shared.faults).for_request(self.method.as_str(), &self.path);
        let Some((effect, fault)) = fault else { return self.perform(shared).await };
        let response = match effect {
            Effect::HoldBefore => {
                fault.hold().await;
                return self.perform(shared).await;
            }
            Effect::HoldAfter => {
                let response = self.perform(shared).await;
                fault.hold().await;
                return response;
            }
            Effect::Lose => {
                self.perform(shared).await;
                let broken =
                    futures::stream::iter([Err::<Bytes, _>(io::Error::other("reply lost"))]);
                (StatusCode::BAD_GATEWAY, Body::from_stream(broken)).into_response()
            }
            Effect::Error { status, code } => {
                self.reply(shared, status, json!({ "code": code, "message": "Injected fault" }))
            }
            Effect::RateLimit(wait) => self.reply(
                shared,
                429,
                ApiError::RateLimited { retry_after: wait.as_secs_f64(), code: 0, global: false }
                    .body(),
            ),
            Effect::NotJson { status } => {
                let status = self.reply(shared, status, Value::Null).status();
                (status, Html("<html><body><h1>Something went wrong</h1></body></html>"))
                    .into_response()
            }
        };
        fault.strike();
        response
    }

    async fn perform(&self, shared: &Shared) -> Response {
        let outcome = async {
            let payload = self.admit()?;
            limits::spend_global(shared, self)?;
            route::dispatch(shared, self, payload).await
        };
        match outcome.await {
            Ok((status, body)) => self.reply(shared, status, body),
            Err(error) => {
                if error.is_violation() {
                    shared.violation(format!("{} {}: {}", self.method, self.path, error.explain()));
                }
                self.reply(shared, error.status_and_code().0, error.body())
            }
        }
    }

    fn reply(&self, shared: &Shared, status: u16, body: Value) -> Response {
        let code = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = if body.is_null() {
            code.into_response()
        } else {
            (code, axum::Json(&body)).into_response()
        };
        response.headers_mut().extend(limits::headers(shared, self, &body));
        let payload = self.payload.as_ref().ok();
        lock(&shared.journal).requests.push(Recorded {
            method: self.method.to_string(),
            path: self.path.clone(),
            query: self.query.clone(),
            body: payload.map(|it| it.body.clone()).unwrap_or_default(),
            files: payload
                .iter()
                .flat_map(|it| &it.uploads)
                .map(|it| format!("files[{}]", it.id))
                .collect(),
            status,
            reply: body,
        });
        response
    }
}
