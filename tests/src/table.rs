//! A proxy in front of the embedded DynamoDB. It counts calls, and does what real DynamoDB does
//! and the embedded one never would.

use std::sync::{Arc, Mutex};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{
        HeaderMap, StatusCode,
        header::{CONTENT_LENGTH, CONTENT_TYPE},
    },
    response::{IntoResponse, Response},
};
use civbot::{data::TABLE, host::MovableClock};
use serde_json::{Value, json};
use tokio::sync::Barrier;

#[derive(Clone, Debug)]
pub struct Call {
    /// Such as `TransactWriteItems`.
    pub operation: String,
    pub request: Value,
    pub reply: Value,
}

impl Call {
    /// Rows that were asked for by key, found or not, or rows that a query returned.
    pub fn rows(&self) -> &[Value] {
        let batch = self.request["RequestItems"][TABLE]["Keys"].as_array();
        batch.or(self.reply["Items"].as_array()).map_or(&[], Vec::as_slice)
    }
}

pub fn rows_read(calls: &[Call]) -> usize {
    calls.iter().map(|call| call.rows().len()).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFault {
    /// The call is carried out, and its reply is lost.
    LostReply,
    /// Another transaction is writing one of the rows.
    Conflict,
    Throttled,
    /// A batch read returns one row and leaves the other keys unprocessed, as when rows are large.
    Partial,
    /// No reply ever comes.
    Silence,
    /// The call takes this many seconds of the bot's time.
    Slow(i64),
    /// The call waits for [`Bot::while_held`](crate::Bot::while_held).
    Held,
}

#[derive(Clone)]
pub struct Table {
    url: String,
    http: reqwest::Client,
    clock: MovableClock,
    pub calls: Arc<Mutex<Vec<Call>>>,
    /// Each is used up by the next call of its operation.
    pub faults: Arc<Mutex<Vec<(String, TableFault)>>>,
    /// A held call meets the test here twice: on arriving, and to go on.
    pub gate: Arc<Barrier>,
}

impl Table {
    pub fn before(url: &str, http: reqwest::Client) -> Self {
        let (url, clock) = (url.to_owned(), MovableClock::running(0));
        let gate = Arc::new(Barrier::new(2));
        Self { url, http, clock, calls: Arc::default(), faults: Arc::default(), gate }
    }

    /// The clock that a slow call moves.
    pub fn on(self, clock: MovableClock) -> Self {
        Self { clock, ..self }
    }

    /// A call of the test's own, which is neither counted nor spoiled.
    pub async fn call(&self, operation: &str, request: &Value) -> Value {
        // The embedded table checks only the shape of a signature.
        let signature = "AWS4-HMAC-SHA256 Credential=test/20260101/embedded/dynamodb/aws4_request, \
            SignedHeaders=host, Signature=0";
        let post = (self.http.post(&self.url).body(request.to_string()))
            .header(CONTENT_TYPE, "application/x-amz-json-1.0")
            .header("x-amz-target", format!("DynamoDB_20120810.{operation}"))
            .header("x-amz-date", "20260101T000000Z")
            .header("authorization", signature);
        let response = post.send().await.unwrap();
        let (status, reply) = (response.status(), response.json::<Value>().await.unwrap());
        assert!(status.is_success(), "{operation} failed: {reply}");
        reply
    }

    pub fn router(&self) -> Router {
        Router::new()
            .fallback(pass_on)
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(self.clone())
    }
}

async fn pass_on(State(table): State<Table>, mut headers: HeaderMap, body: Bytes) -> Response {
    let operation =
        headers["x-amz-target"].to_str().unwrap().rsplit('.').next().unwrap().to_owned();
    let fault = {
        let mut faults = table.faults.lock().unwrap();
        faults.iter().position(|(of, _)| *of == operation).map(|at| faults.remove(at).1)
    };
    match fault {
        Some(TableFault::Silence) => std::future::pending().await,
        Some(TableFault::Throttled) => return error(400, "ThrottlingException", "Slow down"),
        Some(TableFault::Conflict) => {
            return error(400, "TransactionCanceledException", "Cancelled: [TransactionConflict]");
        }
        Some(TableFault::Slow(secs)) => {
            table.clock.move_to(table.clock.now() + jiff::SignedDuration::from_secs(secs))
        }
        Some(TableFault::Held) => {
            table.gate.wait().await;
            table.gate.wait().await;
        }
        Some(TableFault::LostReply | TableFault::Partial) | None => {}
    }
    let mut request: Value = serde_json::from_slice(&body).unwrap();
    let keys = request.pointer_mut(&format!("/RequestItems/{TABLE}/Keys"));
    let left = keys.filter(|_| fault == Some(TableFault::Partial));
    let left = left.map(|keys| keys.as_array_mut().unwrap().split_off(1)).unwrap_or_default();
    let body = if left.is_empty() { body } else { request.to_string().into() };
    headers.remove(CONTENT_LENGTH);
    let response = table.http.post(&table.url).headers(headers).body(body).send().await.unwrap();
    let (status, mut reply) = (response.status(), response.json::<Value>().await.unwrap());
    if !left.is_empty() {
        reply["UnprocessedKeys"] = json!({ TABLE: { "Keys": left } });
    }
    let response = answer(status, &reply);
    table.calls.lock().unwrap().push(Call { operation, request, reply });
    match fault {
        Some(TableFault::LostReply) => error(500, "InternalServerError", "The reply was lost"),
        _ => response,
    }
}

pub(crate) fn error(status: u16, kind: &str, message: &str) -> Response {
    let body =
        json!({ "__type": format!("com.amazonaws.dynamodb.v20120810#{kind}"), "message": message });
    answer(StatusCode::from_u16(status).unwrap(), &body)
}

pub(crate) fn answer(status: StatusCode, body: &Value) -> Response {
    (status, [(CONTENT_TYPE, "application/x-amz-json-1.0")], body.to_string()).into_response()
}
