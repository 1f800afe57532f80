//! Addressing, signing and retrying a call.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail};
use aws_config::SdkConfig;
use aws_credential_types::provider::ProvideCredentials;
use aws_sigv4::{
    http_request::{SignableBody, SignableRequest, SigningSettings, sign},
    sign::v4::SigningParams,
};
use reqwest::{Client, Method, RequestBuilder, StatusCode, header::USER_AGENT, redirect::Policy};
use serde_json::Value;
use tokio::sync::OnceCell;

/// Before each further attempt.
const PAUSES: [Duration; 2] = [Duration::from_millis(50), Duration::from_millis(200)];

#[derive(Clone)]
pub struct Aws {
    config: Arc<SdkConfig>,
    /// Loading the system's certificates would slow a cold start that makes no call.
    http: Arc<OnceCell<Client>>,
}

pub(crate) struct Call<'a> {
    pub service: &'a str,
    pub path: &'a str,
    pub headers: &'a [(&'a str, &'a str)],
    /// With one it is a POST, and otherwise a GET.
    pub body: Option<String>,
    /// The error code which means that there is no such thing.
    pub if_missing: Option<&'a str>,
}

impl Aws {
    pub fn new(config: &SdkConfig) -> Self {
        Self { config: Arc::new(config.clone()), http: Arc::default() }
    }

    /// Where the service is, with no trailing slash.
    pub fn address(&self, service: &str) -> Result<String> {
        if let Some(emulator) = self.config.endpoint_url() {
            return Ok(emulator.trim_end_matches('/').to_owned());
        }
        let region = self.region()?;
        let domain = match region.split('-').next() {
            Some("cn") => "amazonaws.com.cn",
            Some("eusc") => "amazonaws.eu",
            _ => "amazonaws.com",
        };
        Ok(format!("https://{service}.{region}.{domain}"))
    }

    /// Gives the reply's body. Every call is a read, so any may be repeated.
    pub(crate) async fn send(&self, call: &Call<'_>) -> Result<Option<String>> {
        let (request, mut pauses) = (Box::pin(self.signed(call)).await?, PAUSES.into_iter());
        loop {
            let attempt = request.try_clone().context("the body is a stream")?;
            let reply = async {
                let reply = attempt.send().await?;
                reqwest::Result::Ok((reply.status(), reply.text().await?))
            };
            let failure = match reply.await {
                Ok((status, body)) if status.is_success() => return Ok(Some(body)),
                Ok((status, body)) => {
                    let (code, message) = refusal(&body);
                    if call.if_missing == Some(&code) {
                        return Ok(None);
                    }
                    let is_throttled =
                        status == StatusCode::TOO_MANY_REQUESTS || code.starts_with("Throttling");
                    let failure = format!("{status} {code}: {message}");
                    if !status.is_server_error() && !is_throttled {
                        bail!(failure);
                    }
                    anyhow::Error::msg(failure)
                }
                Err(error) => error.into(),
            };
            tokio::time::sleep(pauses.next().ok_or(failure)?).await;
        }
    }

    async fn signed(&self, call: &Call<'_>) -> Result<RequestBuilder> {
        let provider = self.config.credentials_provider().context("there are no credentials")?;
        let identity = provider.provide_credentials().await?.into();
        let signer = (SigningParams::builder().identity(&identity))
            .region(self.region()?)
            .name(call.service)
            .time(SystemTime::now())
            .settings(SigningSettings::default())
            .build()?;
        let method = if call.body.is_some() { Method::POST } else { Method::GET };
        let url = self.address(call.service)? + call.path;
        let (headers, body) = (call.headers.iter().copied(), call.body.as_deref().unwrap_or(""));
        let bytes = SignableBody::Bytes(body.as_bytes());
        let signable = SignableRequest::new(method.as_str(), &url, headers.clone(), bytes)?;
        let (signature, _) = sign(signable, &signer.into())?.into_parts();

        let http = self.http.get_or_try_init(async || self.client()).await?;
        let request = http.request(method, url).body(body.to_owned());
        let headers = headers.chain(signature.headers());
        Ok(headers.fold(request, |request, (name, value)| request.header(name, value)))
    }

    fn client(&self) -> Result<Client> {
        // As the SDK names its caller, for CloudTrail.
        let app = self.config.app_name().map_or("civbot", AsRef::as_ref);
        let agent = [(USER_AGENT, format!("CivBot app/{app}").try_into()?)];
        let mut http = Client::builder().redirect(Policy::none());
        http = http.default_headers(agent.into_iter().collect());
        if let Some(limit) =
            self.config.timeout_config().and_then(|it| it.operation_attempt_timeout())
        {
            http = http.timeout(limit);
        }
        // A proxy from the environment could not reach an emulator on this machine.
        Ok(if self.config.endpoint_url().is_some() { http.no_proxy() } else { http }.build()?)
    }

    fn region(&self) -> Result<&str> {
        Ok(self.config.region().context("no AWS region is set")?.as_ref())
    }
}

/// An error's code and message, which are in XML from CloudFormation and otherwise in JSON.
fn refusal(body: &str) -> (String, String) {
    if let Ok(xml) = roxmltree::Document::parse(body) {
        let text = |tag| text_in(xml.root(), tag).unwrap_or_default();
        return (text("Code"), text("Message"));
    }
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let code = json["__type"].as_str().and_then(|code| code.rsplit('#').next());
    let message = json["message"].as_str().or(json["Message"].as_str());
    (code.unwrap_or_default().to_owned(), message.unwrap_or_default().to_owned())
}

pub fn text_in(node: roxmltree::Node, tag: &str) -> Option<String> {
    Some(node.descendants().find(|it| it.has_tag_name(tag))?.text()?.to_owned())
}
