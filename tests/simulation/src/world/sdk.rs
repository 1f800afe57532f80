//! Leads the real AWS SDK to a function instead of a socket.

use std::{fmt, sync::Arc};

use aws_smithy_runtime_api::client::{
    http::{
        HttpClient, HttpConnector, HttpConnectorFuture, HttpConnectorSettings, SharedHttpConnector,
    },
    orchestrator::{HttpRequest, HttpResponse},
    result::ConnectorError,
    runtime_components::RuntimeComponents,
};
use futures::future::BoxFuture;

/// A status and a body.
pub type Reply = (u16, Vec<u8>);

/// Its function gives `None` for a broken connection.
#[derive(Clone)]
pub struct Wire(pub Arc<dyn Fn(HttpRequest) -> BoxFuture<'static, Option<Reply>> + Send + Sync>);

impl HttpClient for Wire {
    fn http_connector(
        &self,
        _: &HttpConnectorSettings,
        _: &RuntimeComponents,
    ) -> SharedHttpConnector {
        SharedHttpConnector::new(self.clone())
    }
}

impl HttpConnector for Wire {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let reply = (self.0)(request);
        HttpConnectorFuture::new(async move {
            let broken = || ConnectorError::io("the reply was lost".into());
            let (status, body) = reply.await.ok_or_else(broken)?;
            Ok(HttpResponse::new(status.try_into().map_err(|_| broken())?, body.into()))
        })
    }
}

impl fmt::Debug for Wire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Wire")
    }
}

/// The settings that the DynamoDB and S3 clients share. Each SDK crate has its own builder type.
macro_rules! config {
    ($sdk:ident, $wire:expr, $attempt:expr) => {{
        use $sdk::config::{
            BehaviorVersion, Region, StalledStreamProtectionConfig, retry::RetryPartition,
        };
        $sdk::Config::builder()
            .behavior_version(BehaviorVersion::latest())
            .http_client($wire)
            .endpoint_url("http://127.0.0.1")
            .region(Region::new("simulated"))
            .timeout_config(platform::timeouts($attempt))
            .retry_config(platform::retries())
            // The default budget of retries is the whole process's, and would tie runs together.
            .retry_partition(RetryPartition::custom("simulated").build())
            .stalled_stream_protection(StalledStreamProtectionConfig::disabled())
    }};
}

pub(crate) use config;
