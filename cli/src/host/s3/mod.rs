//! The embedded S3: s3s-fs on a folder, reached through the real SDK. It has no CORS, so browsers
//! send their files to the site's own origin.

mod folder;

use std::{
    net::Ipv4Addr,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use aws_sdk_s3::config::{BehaviorVersion, Credentials, Region};
use axum::{
    Router,
    body::Body,
    extract::Request,
    http::{HeaderValue, Method, StatusCode, header::HOST},
    response::{IntoResponse, Response},
    routing::put,
};
use bucket::{Bucket, Folder};
use league::League;
use s3s::{
    auth::SimpleAuth,
    service::{S3Service, S3ServiceBuilder},
};
use save_reader::Reader;
use tokio::{net::TcpListener, sync::Notify};

use self::folder::BUCKET;
use crate::data::{BUCKET_FOLDER, disk};

const ACCESS_KEY: &str = "embedded";
/// Also how soon a file is tried again after an outage of the table.
const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct S3 {
    pub reader: Reader,
    root: PathBuf,
    service: S3Service,
    /// The address that the SDK signs for.
    host: HeaderValue,
    new_file: Arc<Notify>,
}

impl S3 {
    /// Keeps its objects in `bucket`, in the data folder.
    pub async fn open(data: &Path, league: League, time_limit: Duration) -> Result<Arc<Self>> {
        let root = data.join(BUCKET_FOLDER);
        let unusable = || format!("cannot keep saves in {}", root.display());
        disk::create_folder(&root.join(BUCKET)).with_context(unusable)?;
        let files = s3s_fs::FileSystem::new(&root);
        let files = files.map_err(|error| anyhow!("{}: {error:?}", unusable()))?;
        let secret = hex::encode(rand::random::<[u8; 32]>());
        let mut service = S3ServiceBuilder::new(files);
        service.set_auth(SimpleAuth::from_single(ACCESS_KEY, secret.as_str()));
        let service = service.build();

        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = listener.local_addr()?.to_string();
        let new_file = Arc::new(Notify::new());
        let (for_the_sdk, bell) = (service.clone(), new_file.clone());
        let routes =
            Router::new().fallback(async move |request| call(&for_the_sdk, &bell, request).await);
        tokio::spawn(axum::serve(listener, routes).into_future());

        let config = aws_sdk_s3::Config::builder()
            .behavior_version(BehaviorVersion::latest())
            .http_client(aws_smithy_http_client::Builder::new().build_http())
            .endpoint_url(format!("http://{address}"))
            .force_path_style(true)
            .region(Region::new("embedded"))
            .credentials_provider(Credentials::new(ACCESS_KEY, secret, None, None, "civbot"));
        let bucket = Bucket::behind_site(aws_sdk_s3::Client::from_conf(config.build()), BUCKET);
        let reader = Reader { league, bucket, time_limit };
        Ok(Arc::new(Self { reader, root, service, host: address.parse()?, new_file }))
    }

    pub fn bucket(&self) -> Bucket {
        self.reader.bucket.clone()
    }

    /// The only way in from outside: a signed upload. Nothing can be read through it.
    pub fn router(self: &Arc<Self>) -> Router {
        let s3 = self.clone();
        let upload = async move |mut request: Request| {
            // So a permit holds under any name of the site, and behind any proxy.
            request.headers_mut().insert(HOST, s3.host.clone());
            call(&s3.service, &s3.new_file, request).await
        };
        Router::new().route(&format!("/{BUCKET}/{}/{{name}}", Folder::Incoming.name()), put(upload))
    }

    /// Never returns.
    pub async fn run(self: Arc<Self>) {
        loop {
            if let Err(error) = self.catch_up().await {
                tracing::error!("could not deal with the uploaded saves: {error:#}");
            }
            let _ = tokio::time::timeout(TIDY_EVERY, self.new_file.notified()).await;
        }
    }

    /// Deletes what has expired, and reads the files that wait, one at a time. The folder is the
    /// queue, so a restart loses none.
    pub async fn catch_up(&self) -> Result<()> {
        let mut outcome = folder::expire(&self.root, &self.reader.bucket).await;
        for object in folder::waiting(&self.root)? {
            outcome = outcome.and(self.reader.arrived(&object.to_string()).await);
        }
        outcome
    }
}

async fn call(service: &S3Service, new_file: &Notify, request: Request) -> Response {
    let is_upload = request.method() == Method::PUT
        && request.uri().path().starts_with(&format!("/{BUCKET}/{}/", Folder::Incoming.name()));
    let Ok(response) = service.call(request.map(s3s::Body::http_body_unsync)).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    if is_upload && response.status().is_success() {
        new_file.notify_one();
    }
    response.map(Body::new)
}
