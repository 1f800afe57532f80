//! DynamoDB: dynoxide, with the faults that it lacks, and a record of every read and change.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use aws_smithy_runtime_api::client::orchestrator::HttpRequest;
use dynoxide::{AttributeValue, Database};
use futures::FutureExt;
use serde::Deserialize;
use serde_json::{Value, json};
use store::Store;
use tokio::sync::mpsc::UnboundedSender;

use super::{
    net::{Net, caller, lock},
    sdk::{self, Reply, Wire},
};
use crate::{
    Fault,
    history::{Call, Change, Commit, Json, Key, Row, Rows, RunId},
};

const NAME: &str = "civbot-league";
const SLOWEST_MILLIS: u64 = 4_000;
const LONGEST_LAG_MILLIS: u64 = 20_000;

pub struct Table {
    net: Arc<Net>,
    database: Database,
    /// Answers stale reads, with how many commits it has had.
    replica: Mutex<(Database, usize)>,
    rows: Mutex<Rows>,
    stream: UnboundedSender<(Key, Arc<Row>)>,
}

impl Table {
    pub async fn create(net: Arc<Net>, stream: UnboundedSender<(Key, Arc<Row>)>) -> Arc<Self> {
        let [database, replica] = [(); 2].map(|()| Database::memory().expect("SQLite opens"));
        let replica = Mutex::new((replica, 0));
        let table = Arc::new(Self { net, database, replica, rows: Mutex::default(), stream });
        table.store(platform::BACKGROUND_ATTEMPT).create_table().await.expect("the table is made");
        table
    }

    pub fn store(self: &Arc<Self>, attempt: Duration) -> Store {
        let table = self.clone();
        let wire = Wire(Arc::new(move |request| table.clone().answer(request).boxed()));
        // Signing would only take time.
        let config = sdk::config!(aws_sdk_dynamodb, wire, attempt).allow_no_auth();
        Store::new(aws_sdk_dynamodb::Client::from_conf(config.build()), NAME)
    }

    pub fn look<T>(&self, look: impl FnOnce(&Rows) -> T) -> T {
        look(&lock(&self.rows))
    }

    pub fn delete_expired(&self) {
        let now = self.net.now().as_second();
        let is_over = |row: &Row| row.number("ttl").is_some_and(|ttl| ttl < now);
        let mut over = self.look(Rows::clone);
        over.retain(|_, row| is_over(row));
        over.keys().for_each(|key| set(&self.database, key, None));
        self.record(None, over.into_keys().collect());
    }

    /// As if the next release had rewritten these rows.
    pub fn make_newer(&self, is_chosen: impl Fn(&Key) -> bool) {
        let mut chosen = self.look(Rows::clone);
        chosen.retain(|key, _| is_chosen(key));
        for (key, row) in &chosen {
            let mut item = row.item.clone();
            item.insert("v".to_owned(), AttributeValue::N((store::FORMAT + 1).to_string()));
            set(&self.database, key, Some(&Row::new(item)));
        }
        self.record(None, chosen.into_keys().collect());
    }

    async fn answer(self: Arc<Self>, request: HttpRequest) -> Option<Reply> {
        let target = request.headers().get("x-amz-target")?;
        let operation = target.rsplit('.').next()?.to_owned();
        let request: Value = serde_json::from_slice(request.body().bytes()?).ok()?;
        let Some(caller) = caller() else {
            if operation == "CreateTable" {
                dispatch(&lock(&self.replica).0, &operation, &request);
            }
            return Some(self.perform(None, &operation, request));
        };
        let (run, is_cut_off, table) = (caller.run, caller.is_in_bad_spell(), self.clone());
        let land = async move {
            if is_cut_off {
                return error(500, "InternalServerError", "An outage");
            }
            table.spoil(run, &operation, request)
        };
        self.net.call(SLOWEST_MILLIS, land).await
    }

    fn spoil(&self, run: RunId, operation: &str, mut request: Value) -> Reply {
        let conflicts = || self.net.strikes(Fault::Conflict);
        match operation {
            "TransactWriteItems" if conflicts() => {
                let mut reasons = vec![json!({ "Code": "None" }); keys(&request).len()];
                reasons[0] = json!({ "Code": "TransactionConflict" });
                let body = json!({
                    "__type": "com.amazonaws.dynamodb.v20120810#TransactionCanceledException",
                    "Message": "Transaction cancelled [TransactionConflict]",
                    "CancellationReasons": reasons,
                });
                return (400, body.to_string().into());
            }
            "PutItem" | "UpdateItem" | "DeleteItem" if conflicts() => {
                return error(400, "TransactionConflictException", "A transaction is under way");
            }
            _ => {}
        }
        if !self.net.strikes(Fault::Throttling) {
            return self.perform(Some(run), operation, request);
        }
        let (list, unprocessed) = match operation {
            "BatchGetItem" => (format!("/{NAME}/Keys"), "UnprocessedKeys"),
            _ => (format!("/{NAME}"), "UnprocessedItems"),
        };
        let mut left = request["RequestItems"].clone();
        let batch = request["RequestItems"].pointer_mut(&list).and_then(Value::as_array_mut);
        let (Some(batch @ [_, _, ..]), Some(rest)) =
            (batch.as_ref().map(|batch| batch.as_slice()), left.pointer_mut(&list))
        else {
            return error(400, "ThrottlingException", "Slow down");
        };
        let (done, postponed) = batch.split_at(batch.len() / 2);
        *rest = json!(postponed);
        let done = json!(done);
        request["RequestItems"].pointer_mut(&list).into_iter().for_each(|it| *it = done.clone());
        let (status, body) = self.perform(Some(run), operation, request);
        let mut body: Value = serde_json::from_slice(&body).unwrap_or_default();
        body[unprocessed] = left;
        (status, body.to_string().into())
    }

    fn perform(&self, run: Option<RunId>, operation: &str, mut request: Value) -> Reply {
        let flaw = run.and(self.net.flaw);
        flaw.inspect(|flaw| flaw.bend_table_request(&mut request, &self.net.history()));
        let is_read = matches!(operation, "GetItem" | "BatchGetItem" | "Query" | "Scan");
        let is_open_ended = operation == "Query" && request["Limit"].is_null();
        let is_consistent = request["ConsistentRead"] == true
            || request["RequestItems"][NAME]["ConsistentRead"] == true;
        let is_exposed = run.is_some();
        if is_exposed && operation == "Query" && self.net.strikes(Fault::ShortPage) {
            request["Limit"] = request["Limit"].as_u64().unwrap_or(3).min(3).into();
        }
        let (status, mut body) =
            if is_exposed && is_read && !is_consistent && self.net.strikes(Fault::StaleRead) {
                self.read_stale(operation, &request)
            } else {
                dispatch(&self.database, operation, &request)
            };
        flaw.inspect(|flaw| flaw.bend_table_reply(&mut body));
        let keys = keys(&request);
        self.net.trace(run, || {
            let kinds: Vec<_> =
                keys.iter().map(|key| format!("{}/{}", key.kind(), key.id)).collect();
            format!("{operation} {status} {}", kinds.join(" "))
        });
        if let Some(run) = run {
            let partitions = keys.iter().map(|key| key.partition.clone()).collect();
            let rows = body.matches(r#""pk":{"#).count();
            let revisions = body.split(r#""rev":{"S":""#).skip(1);
            let run = &mut self.net.history().runs[run];
            run.seen.extend(revisions.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
            let operation = operation.to_owned();
            run.calls.push(Call::Table { operation, partitions, rows, is_open_ended });
        }
        if !is_read && status == 200 {
            let forgotten = keys.iter().filter(|key| flaw.is_some_and(|flaw| flaw.forgets(key)));
            forgotten.for_each(|key| set(&self.database, key, None));
            self.record(run, keys);
        }
        (status, body.into())
    }

    fn read_stale(&self, operation: &str, request: &Value) -> (u16, String) {
        let until = self.net.now() - self.net.millis(1..=LONGEST_LAG_MILLIS);
        let (replica, had) = &mut *lock(&self.replica);
        let history = self.net.history();
        let mut latest = BTreeMap::new();
        for commit in history.commits[*had..].iter().take_while(|commit| commit.at <= until) {
            latest.extend(commit.changes.iter().map(|change| (&change.key, &change.after)));
            *had += 1;
        }
        latest.into_iter().for_each(|(key, row)| set(replica, key, row.as_ref()));
        dispatch(replica, operation, request)
    }

    /// As in DynamoDB's stream, a write that changes nothing leaves no record.
    fn record(&self, run: Option<RunId>, keys: Vec<Key>) {
        let (mut rows, mut changes) = (lock(&self.rows), Vec::new());
        for key in keys {
            let get = json!({ "TableName": NAME, "Key": address(&key) });
            let get = serde_json::from_value(get).expect("it is a request");
            let after = self.database.get_item(get).expect("a row can be read").item;
            if rows.get(&key).map(|row| &row.item) == after.as_ref() {
                continue;
            }
            let after = after.map(Row::new);
            self.net.trace(run, || {
                let data = after.as_ref().map_or("is deleted", |row| row.text("data"));
                format!("  {}/{} {data}", key.kind(), key.id)
            });
            let before = match after.clone() {
                Some(row) => {
                    let _ = self.stream.send((key.clone(), row.clone()));
                    rows.insert(key.clone(), row)
                }
                None => rows.remove(&key),
            };
            changes.push(Change { key, before, after });
        }
        let mut history = self.net.history();
        if let Some(run) = run {
            let written = changes.iter().flat_map(|change| &change.after);
            history.runs[run].seen.extend(written.map(|row| row.text("rev").to_owned()));
        }
        if !changes.is_empty() {
            history.commits.push(Commit { run, at: self.net.now(), changes });
        }
    }
}

fn dispatch(database: &Database, operation: &str, request: &Value) -> (u16, String) {
    macro_rules! call {
        ($method:ident) => {
            (database.$method(Deserialize::deserialize(request).expect("the SDK's request parses")))
                .map(|reply| serde_json::to_string(&reply).unwrap_or_default())
        };
    }
    let outcome = match operation {
        "CreateTable" => call!(create_table),
        "UpdateTimeToLive" => call!(update_time_to_live),
        "GetItem" => call!(get_item),
        "BatchGetItem" => call!(batch_get_item),
        "Query" => call!(query),
        "Scan" => call!(scan),
        "PutItem" => call!(put_item),
        "UpdateItem" => call!(update_item),
        "DeleteItem" => call!(delete_item),
        "BatchWriteItem" => call!(batch_write_item),
        "TransactWriteItems" => call!(transact_write_items),
        other => panic!("the simulated table has no {other}"),
    };
    outcome.map_or_else(|error| (error.status_code(), error.to_json()), |body| (200, body))
}

/// The rows that a request names. A query names a partition, with no id.
fn keys(request: &Value) -> Vec<Key> {
    let key = |item: &Value| Key {
        partition: item["pk"]["S"].text().to_owned(),
        id: item["sk"]["S"].text().to_owned(),
    };
    let named = |action: &Value| action.get("Item").or(action.get("Key")).map(key);
    let batch = &request["RequestItems"][NAME];
    let wrapped = request["TransactItems"].items().iter().chain(batch.items());
    let actions = wrapped.filter_map(|wrapper| wrapper.as_object()?.values().next());
    let queried = request["KeyConditionExpression"].text().strip_prefix("pk = ").map(|rest| {
        let name = rest.split(' ').next().unwrap_or_default();
        key(&json!({ "pk": request["ExpressionAttributeValues"][name] }))
    });
    let read = batch["Keys"].items().iter().map(key);
    actions.chain([request]).filter_map(named).chain(read).chain(queried).collect()
}

fn address(key: &Key) -> Value {
    json!({ "pk": { "S": key.partition }, "sk": { "S": key.id } })
}

fn set(database: &Database, key: &Key, row: Option<&Arc<Row>>) {
    let (operation, request) = match row {
        Some(row) => ("PutItem", json!({ "TableName": NAME, "Item": row.item })),
        None => ("DeleteItem", json!({ "TableName": NAME, "Key": address(key) })),
    };
    let (status, body) = dispatch(database, operation, &request);
    assert_eq!(status, 200, "{body}");
}

fn error(status: u16, kind: &str, message: &str) -> Reply {
    let kind = format!("com.amazonaws.dynamodb.v20120810#{kind}");
    (status, json!({ "__type": kind, "message": message }).to_string().into())
}
