//! A thin client for the parts of Discord's REST API that the bot uses. It makes one attempt at
//! each call: retries belong to the jobs.

mod application;
mod cdn;
mod error;
mod holds;
mod messages;
mod servers;

use std::{pin::Pin, sync::Arc, time::Duration};

pub use application::{Application, Emoji};
pub use cdn::Unfetched;
pub use error::{Error, code};
use holds::{Holds, Scopes};
use ids::{ApplicationId, Token};
use jiff::Timestamp;
pub use messages::{MESSAGES_PER_PAGE, Sent, first_id_at};
use reqwest::{Method, Request, RequestBuilder, Response, header};
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use servers::{BotRoles, Channel, Role};

/// Shorter than a lease, so that a creation has ended one way or another before the next begins.
const TIMEOUT: Duration = Duration::from_secs(8);
const USER_AGENT: &str = concat!(
    "DiscordBot (https://discord.com/developers/docs, ",
    env!("CARGO_PKG_VERSION"),
    ") CivBot"
);

type Exchange = Pin<Box<dyn Future<Output = Result<Response, Error>> + Send>>;

#[derive(Clone)]
pub struct Discord {
    http: reqwest::Client,
    carrier: Option<Arc<dyn Fn(Request) -> Exchange + Send + Sync>>,
    holds: Option<Arc<Holds>>,
    api: String,
    application: ApplicationId,
    token: Token,
}

impl Discord {
    /// `url` is Discord's address with no path, such as `https://discord.com`.
    pub fn new(url: &str, application: ApplicationId, token: Token) -> Result<Self, Error> {
        let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
        // A proxy from the environment could not reach this machine's loopback.
        let is_local = ["http://127.", "http://localhost"].iter().any(|s| url.starts_with(s));
        let http = if is_local { http.no_proxy() } else { http }.build()?;
        Ok(Self {
            http,
            carrier: None,
            holds: None,
            api: format!("{url}/api/v10"),
            application,
            token,
        })
    }

    /// Hands each request to `carrier` instead of the network. It must keep the request's timeout.
    #[must_use]
    pub fn through(self, carrier: impl Fn(Request) -> Exchange + Send + Sync + 'static) -> Self {
        Self { carrier: Some(Arc::new(carrier)), ..self }
    }

    /// Makes this client and its clones answer for Discord while they know that it would refuse.
    #[must_use]
    pub fn minding_limits(self, now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self { holds: Some(Arc::new(Holds::new(now))), ..self }
    }

    pub fn application_id(&self) -> ApplicationId {
        self.application
    }

    /// For `civbot doctor --trial`, which looks at Discord's answers as they come. `Null` if there
    /// is no body.
    pub async fn raw(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Value, Error> {
        let body = self.call(method, path, body).await?.bytes().await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        self.fetch(Method::GET, path, None).await
    }

    async fn fetch<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<T, Error> {
        Ok(self.call(method, path, body).await?.json().await?)
    }

    async fn call(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Response, Error> {
        let request = self.request(method.clone(), path);
        self.attempt(match body {
            Some(body) => request.json(&body),
            // Discord's front end answers 411 to a PUT that states no length.
            None if method == Method::PUT => request.header(header::CONTENT_LENGTH, 0),
            None => request,
        })
        .await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.api)).timeout(TIMEOUT);
        if path.starts_with("/webhooks/") {
            return request;
        }
        request.header(header::AUTHORIZATION, format!("Bot {}", self.token.expose()))
    }

    async fn attempt(&self, request: RequestBuilder) -> Result<Response, Error> {
        let (http, request) = request.build_split();
        let request = request?;
        let scopes = Scopes::of(&request);
        self.holds.iter().try_for_each(|holds| holds.admit(&scopes))?;
        let response = self.carry(RequestBuilder::from_parts(http, request)).await?;
        let headers = response.headers().clone();
        let outcome = if response.status().is_success() {
            Ok(response)
        } else {
            Err(Error::of(response).await)
        };
        if let Some(holds) = &self.holds {
            holds.note(scopes, &headers, outcome.as_ref().err());
        }
        outcome
    }

    async fn carry(&self, request: RequestBuilder) -> Result<Response, Error> {
        let request = request.header(header::USER_AGENT, USER_AGENT);
        match &self.carrier {
            Some(carrier) => carrier(request.build()?).await,
            None => Ok(request.send().await?),
        }
    }
}
