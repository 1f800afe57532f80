//! Carries the SDK's requests to the database with no socket between them.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use aws_smithy_runtime_api::client::{
    http::{HttpClient, HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn},
    orchestrator::{HttpRequest, HttpResponse},
    result::ConnectorError,
};
use dynoxide::{
    Database, DynoxideError,
    actions::{query::QueryRequest, transact_write_items::TransactWriteItemsRequest},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use tokio::sync::oneshot;

use super::disk;

/// With no limit, dynoxide reads the whole rest of a partition for each page of a query.
const ROWS_PER_PAGE: usize = 200;

type Work = Box<dyn FnOnce(&Database) + Send>;
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The database does one thing at a time. On a thread of its own it takes calls in order, and
/// holds up nothing else while it waits for the disk.
#[derive(Clone, Debug)]
pub struct Direct {
    queue: mpsc::Sender<Work>,
    /// After `queue`, whose end is the thread's.
    _thread: Arc<Joined>,
    folder: Option<PathBuf>,
}

/// SQLite moves its log into the database's file as it closes, so the process must not end before.
#[derive(Debug)]
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

impl Direct {
    pub fn to(database: Database, folder: Option<&Path>) -> std::io::Result<Self> {
        let (queue, waiting) = mpsc::channel::<Work>();
        let thread = thread::Builder::new().name("database".to_owned());
        let thread = thread.spawn(move || waiting.iter().for_each(|work| work(&database)))?;
        let folder = folder.map(Path::to_owned);
        Ok(Self { queue, _thread: Arc::new(Joined(Some(thread))), folder })
    }

    pub fn http_client(&self) -> impl HttpClient + use<> {
        let connector = SharedHttpConnector::new(self.clone());
        http_client_fn(move |_, _| connector.clone())
    }

    async fn answer(&self, request: &HttpRequest) -> Result<HttpResponse, Failure> {
        let target = request.headers().get("x-amz-target").unwrap_or_default();
        let body = request.body().bytes().unwrap_or_default();
        match target.rsplit('.').next().unwrap_or_default() {
            "BatchGetItem" => self.run(body, Database::batch_get_item).await,
            "BatchWriteItem" => self.run(body, Database::batch_write_item).await,
            "CreateTable" => self.run(body, Database::create_table).await,
            "DeleteItem" => self.run(body, Database::delete_item).await,
            "DescribeTable" => self.run(body, Database::describe_table).await,
            "DescribeTimeToLive" => self.run(body, Database::describe_time_to_live).await,
            "GetItem" => self.run(body, Database::get_item).await,
            "PutItem" => self.run(body, Database::put_item).await,
            "Query" => {
                let query = |database: &Database, mut request: QueryRequest| {
                    request.limit.get_or_insert(ROWS_PER_PAGE);
                    database.query(request)
                };
                self.run(body, query).await
            }
            "Scan" => self.run(body, Database::scan).await,
            "TransactWriteItems" => {
                // The token is for a lost reply, and none is lost here. dynoxide would keep each
                // for ten minutes, and look through them all at every transaction.
                let write = |database: &Database, mut request: TransactWriteItemsRequest| {
                    request.client_request_token = None;
                    database.transact_write_items(request)
                };
                self.run(body, write).await
            }
            "UpdateItem" => self.run(body, Database::update_item).await,
            "UpdateTimeToLive" => self.run(body, Database::update_time_to_live).await,
            other => Err(format!("the embedded database is not set up for {other}").into()),
        }
    }

    async fn run<Request, Reply>(
        &self,
        body: &[u8],
        operation: fn(&Database, Request) -> dynoxide::Result<Reply>,
    ) -> Result<HttpResponse, Failure>
    where
        Request: DeserializeOwned + Send + 'static,
        Reply: Serialize + Send + 'static,
    {
        // dynoxide refuses some values as it reads them.
        let request = serde_json::from_slice(body)
            .map_err(|error| DynoxideError::ValidationException(error.to_string()));
        let (reply, replied) = oneshot::channel();
        // If the thread has ended, `replied` says so.
        _ = self.queue.send(Box::new(move |database| {
            _ = reply.send(request.and_then(|request| operation(database, request)));
        }));
        let (status, body) = match replied.await.map_err(|_| "the embedded database has stopped")? {
            Ok(reply) => (200, serde_json::to_string(&reply)?),
            // SQLite has several errors for it. Not a 500, which the SDK would try again.
            Err(error)
                if error.status_code() == 500
                    && self.folder.as_deref().is_some_and(disk::is_full) =>
            {
                (400, json!({ "__type": store::Error::DISK_FULL }).to_string())
            }
            Err(error) => (error.status_code(), error.to_json()),
        };
        Ok(HttpResponse::new(status.try_into()?, body.into()))
    }
}

impl HttpConnector for Direct {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let direct = self.clone();
        HttpConnectorFuture::new(async move {
            direct.answer(&request).await.map_err(|error| ConnectorError::other(error, None))
        })
    }
}
