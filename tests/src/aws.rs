//! As much of AWS as `civbot --stack` needs to reach a table: a stack's outputs, and a DynamoDB
//! whose whole table is one partition, which takes 1,000 write units a second.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, header::CONTENT_LENGTH},
    response::{IntoResponse, Response},
};
use civbot::data::{Data, TABLE};
use serde_json::{Value, json};

use crate::table::{answer, error};

const UNITS_PER_SECOND: usize = 1_000;
const NOTHING: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

pub struct Aws {
    pub data: Data,
    url: String,
    partition: Arc<Mutex<Partition>>,
}

/// Its second begins only when the units have run out. That is stricter than DynamoDB, and throttles
/// a slow machine as surely as a fast one.
#[derive(Default)]
struct Partition {
    spent: usize,
    closed_until: Option<Instant>,
    refusals: usize,
}

type Shared = (Arc<Mutex<Partition>>, reqwest::Client, String);

impl Aws {
    pub async fn start() -> Self {
        let (data, partition) = (Data::in_memory().await.unwrap(), Arc::default());
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let shared = (Arc::clone(&partition), http, data.url().to_owned());
        let (listener, url) = crate::bot::listen().await;
        let routes = Router::new().fallback(receive).with_state(shared);
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { data, url, partition }
    }

    /// With these, a program reaches this and no other AWS.
    pub fn settings(&self) -> [(&str, &str); 7] {
        [
            ("AWS_ENDPOINT_URL", &self.url),
            ("AWS_REGION", "us-east-1"),
            ("AWS_ACCESS_KEY_ID", "test"),
            ("AWS_SECRET_ACCESS_KEY", "test"),
            ("AWS_EC2_METADATA_DISABLED", "true"),
            ("AWS_CONFIG_FILE", NOTHING),
            ("AWS_SHARED_CREDENTIALS_FILE", NOTHING),
        ]
    }

    /// The calls of which nothing was written.
    pub fn refusals(&self) -> usize {
        self.partition.lock().unwrap().refusals
    }
}

impl Partition {
    fn admits(&mut self, units: usize) -> bool {
        if self.closed_until.take_if(|until| *until <= Instant::now()).is_some() {
            self.spent = 0;
        }
        if self.closed_until.is_some() {
            return false;
        }
        self.spent += units;
        if self.spent >= UNITS_PER_SECOND {
            self.closed_until = Some(Instant::now() + Duration::from_secs(1));
        }
        true
    }

    /// Takes what it cannot write out of a batch, and returns that, or else the refusal.
    fn throttle(
        &mut self,
        operation: &str,
        request: &mut Value,
    ) -> Result<Vec<Value>, Box<Response>> {
        let refusal = match operation {
            "BatchWriteItem" => {
                let writes = request["RequestItems"][TABLE].as_array_mut().unwrap();
                match writes.iter().take_while(|write| self.admits(units(write))).count() {
                    0 => error(400, "ProvisionedThroughputExceededException", "Slow down"),
                    admitted => return Ok(writes.split_off(admitted)),
                }
            }
            "TransactWriteItems" => {
                let writes = request["TransactItems"].as_array().unwrap();
                if self.admits(2 * writes.iter().map(units).sum::<usize>()) {
                    return Ok(Vec::new());
                }
                // DynamoDB has both ways to say it.
                match self.refusals % 8 {
                    0 => error(400, "TransactionCanceledException", "Cancelled: [ThrottlingError]"),
                    _ => error(400, "ThrottlingException", "Slow down"),
                }
            }
            _ => return Ok(Vec::new()),
        };
        self.refusals += 1;
        Err(Box::new(refusal))
    }
}

/// A unit is a kilobyte. A row's JSON is a little larger than DynamoDB counts it.
fn units(write: &Value) -> usize {
    write.to_string().len().div_ceil(1024)
}

async fn receive(
    State((partition, http, url)): State<Shared>,
    mut headers: HeaderMap,
    body: Bytes,
) -> Response {
    let Some(target) = headers.get("x-amz-target") else { return stack() };
    let operation = target.to_str().unwrap().rsplit('.').next().unwrap().to_owned();
    let mut request: Value = serde_json::from_slice(&body).unwrap();
    let left = match partition.lock().unwrap().throttle(&operation, &mut request) {
        Ok(left) => left,
        Err(refusal) => return *refusal,
    };
    // As in `civbot::data`: dynoxide is slow with many tokens, and with no limit.
    request.as_object_mut().unwrap().remove("ClientRequestToken");
    if operation == "Query" && request["Limit"].is_null() {
        request["Limit"] = 200.into();
    }
    headers.remove(CONTENT_LENGTH);
    let reply = http.post(url).headers(headers).body(request.to_string()).send().await.unwrap();
    let (status, mut reply) = (reply.status(), reply.json::<Value>().await.unwrap());
    if !left.is_empty() {
        reply["UnprocessedItems"] = json!({ TABLE: left });
    }
    answer(status, &reply)
}

fn stack() -> Response {
    let stack = format!(
        "<DescribeStacksResponse><DescribeStacksResult><Stacks><member><Outputs><member>\
         <OutputKey>TableName</OutputKey><OutputValue>{TABLE}</OutputValue>\
         </member></Outputs></member></Stacks></DescribeStacksResult></DescribeStacksResponse>"
    );
    (StatusCode::OK, stack).into_response()
}
