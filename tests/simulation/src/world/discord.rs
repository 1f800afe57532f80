//! The ways between the functions and the stand-in for Discord and Steam.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use axum::{
    Router,
    body::{Body, Bytes, to_bytes},
};
use discord_rest::{Discord, Error};
use futures::{FutureExt, future::BoxFuture};
use http::{Request, Response, header::CONTENT_TYPE};
use ids::{ApplicationId, Token};
use serde_json::{Value, json};
use standin::StandIn;
use tokio::time::{Instant, sleep, timeout};
use tower::ServiceExt;

use super::net::{Net, caller};
use crate::{
    Fault, Flaw,
    history::{Call, Cause, Delivery, Json, request},
};

/// Nothing listens there: a run has no sockets.
pub const URL: &str = "http://127.0.0.1";
const INTERACTIONS_SECS: u64 = 5;
/// The bot relies on an edit or an inline answer landing within ten seconds, if at all.
const SLOWEST_MILLIS: u64 = 9_500;

pub fn stand_in(net: &Arc<Net>, interactions: impl FnOnce(&str) -> Router) -> StandIn {
    static KEY: LazyLock<String> =
        LazyLock::new(|| StandIn::new(<_>::default()).expect("it has no file").public_key());
    let (clock, net, routes) = (net.clone(), net.clone(), interactions(&KEY));
    let carrier = move |request| deliver(net.clone(), routes.clone(), request).boxed();
    let config = standin::Config {
        clock: Arc::new(move || clock.now()),
        // Late answers need this room. The checker holds the bot to its three seconds.
        answer_deadline: Duration::from_secs(11),
        carrier: Some(Arc::new(carrier)),
        ..standin::Config::default()
    };
    let discord = StandIn::new(config).expect("it has no file");
    discord.set_endpoints(format!("{URL}/interactions"), format!("{URL}/events"));
    discord.set_cdn_url(URL);
    discord.add_redirect(format!("{URL}/login/callback"));
    discord
}

/// The bot's client.
pub fn client(net: &Arc<Net>, discord: &StandIn) -> Discord {
    let (application, token) = (discord.application_id(), Token::new(discord.bot_token()));
    // Building one loads the system's certificates, which takes longer than a whole run.
    static PLAIN: std::sync::OnceLock<Discord> = std::sync::OnceLock::new();
    let new = || Discord::new(URL, ApplicationId(application), token).expect("a client is built");
    let (clock, net, routes) = (net.clone(), net.clone(), discord.router());
    let carrier = move |request| call(net.clone(), routes.clone(), request).boxed();
    PLAIN.get_or_init(new).clone().through(carrier).minding_limits(move || clock.now())
}

/// The site's calls. One that gets no reply ends as a gateway's timeout.
pub fn for_site(
    net: &Arc<Net>,
    discord: &StandIn,
) -> impl Fn(reqwest::Request) -> BoxFuture<'static, reqwest::Response> + use<> {
    let (net, routes) = (net.clone(), discord.router());
    let silence = |_| Response::builder().status(504).body("").expect("it is a response").into();
    move |request| {
        call(net.clone(), routes.clone(), request).map(move |it| it.unwrap_or_else(silence)).boxed()
    }
}

pub async fn serve(routes: Router, request: Request<Bytes>) -> Response<Bytes> {
    let Ok(response) = routes.oneshot(request.map(Body::from)).await;
    let (head, body) = response.into_parts();
    Response::from_parts(head, to_bytes(body, usize::MAX).await.unwrap_or_default())
}

async fn whole(request: reqwest::Request) -> Request<Bytes> {
    let (head, body) = Request::try_from(request).expect("it is a request").into_parts();
    Request::from_parts(head, to_bytes(Body::new(body), usize::MAX).await.unwrap_or_default())
}

async fn deliver(
    net: Arc<Net>,
    routes: Router,
    request: reqwest::Request,
) -> Result<(u16, String), String> {
    let (request, sent) = (whole(request).await, net.now());
    let payload = Arc::new(serde_json::from_slice(request.body()).unwrap_or_default());
    if net.strikes(Fault::RepeatedDelivery) {
        let wait = net.millis(0..=net.pick([10, 1_000, 60_000]).unwrap_or_default());
        let (net, routes, request, payload) =
            (net.clone(), routes.clone(), request.clone(), Arc::clone(&payload));
        tokio::spawn(async move {
            net.busy_with(sleep(wait)).await;
            invoke(&net, routes, request, payload).await
        });
    }
    let reply = invoke(&net, routes, request, payload).await.ok_or("the function died")?;
    if net.strikes(Fault::LostAnswer) {
        return Err("the answer was lost".to_owned());
    }
    let slowest = if net.strikes(Fault::LateAnswer) { SLOWEST_MILLIS } else { 200 };
    net.busy_with(sleep(net.until(sent + net.millis(10..=slowest)))).await;
    Ok((reply.status().as_u16(), String::from_utf8_lossy(reply.body()).into_owned()))
}

async fn invoke(
    net: &Net,
    routes: Router,
    signed: Request<Bytes>,
    interaction: Arc<Value>,
) -> Option<Response<Bytes>> {
    let (began, function) = (Instant::now(), serve(routes, signed));
    if let Some(delay) = net.flaw.and_then(Flaw::start_delay) {
        sleep(delay).await;
    }
    if let Some(event) = interaction.get("event") {
        let server = event["data"]["guild"]["id"].id();
        return net.invoke((Cause::Event, Some(server)), INTERACTIONS_SECS, function).await.1;
    }
    let user = interaction["member"]["user"]["id"].id();
    net.trace(None, || format!("{user} asks {} {}", request(&interaction).0, interaction["data"]));
    let cause = (Cause::Interaction(interaction["id"].id()), Some(interaction["guild_id"].id()));
    let (run, reply) = net.invoke(cause, INTERACTIONS_SECS, function).await;
    let answer = reply.as_ref().map(|reply| {
        net.trace(Some(run), || format!("answers {}", String::from_utf8_lossy(reply.body())));
        (reply.status().as_u16(), serde_json::from_slice(reply.body()).unwrap_or_default())
    });
    net.history().deliveries.push(Delivery { run, interaction, took: began.elapsed(), answer });
    reply
}

async fn call(
    net: Arc<Net>,
    routes: Router,
    request: reqwest::Request,
) -> Result<reqwest::Response, Error> {
    let patience = request.timeout().copied().unwrap_or(Duration::MAX);
    let (mut request, run) = (whole(request).await, caller().map(|caller| caller.run));
    run.and(net.flaw).inspect(|flaw| flaw.bend_discord_request(&mut request));
    let there = net.clone();
    let land = async move {
        let (method, path) = (request.method().clone(), request.uri().path().to_owned());
        if there.flaw.is_some_and(|flaw| flaw.doubles(&request)) {
            serve(routes.clone(), request.clone()).await;
        }
        let response = match run.and_then(|_| refusal(&there)) {
            Some(refusal) => refusal,
            None => serve(routes, request).await,
        };
        let status = response.status().as_u16();
        there.trace(run, || {
            let body = String::from_utf8_lossy(response.body());
            format!("{method} {path} {status} {}", String::from_iter(body.chars().take(1500)))
        });
        if let Some(run) = run {
            there.history().runs[run].calls.push(Call::Discord { path, status });
        }
        response
    };
    match timeout(patience, net.call(SLOWEST_MILLIS, land)).await {
        Ok(Some(response)) => Ok(response.into()),
        Ok(None) => Err(Error::Unknown("the connection broke".to_owned())),
        Err(_) => Err(Error::Unknown("timed out".to_owned())),
    }
}

fn refusal(net: &Net) -> Option<Response<Bytes>> {
    let mut response = Response::builder();
    let (status, kind, body) = if net.strikes(Fault::RateLimit) {
        // Without the header, it is a ban on the whole address.
        if net.chance(0.9) {
            response = response.header("x-ratelimit-scope", "user");
        }
        let wait = net.millis(50..=15_000).as_secs_f64();
        let body = json!({ "message": "You are being rate limited.", "retry_after": wait });
        (429, "application/json", body.to_string())
    } else if net.strikes(Fault::ServerError) {
        net.pick([
            (500, "application/json", json!({ "message": "Server Error", "code": 0 }).to_string()),
            (502, "text/html", "<h1>Bad gateway</h1>".to_owned()),
        ])?
    } else {
        return None;
    };
    response.status(status).header(CONTENT_TYPE, kind).body(body.into()).ok()
}
