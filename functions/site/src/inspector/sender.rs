//! Which address a request came from, for the quota of those who have not signed in.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};
use lambda_http::request::RequestContext;

use crate::frame::secrets;

/// As a hash. Requests whose address is unknown share one.
pub struct Address(pub String);

impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let subscriber = match address_of(request).map(|address| address.to_canonical()) {
            Some(IpAddr::V4(address)) => address.octets().to_vec(),
            // A household has a whole /64 to choose from.
            Some(IpAddr::V6(address)) => address.octets()[..8].to_vec(),
            None => Vec::new(),
        };
        Ok(Self(secrets::hash(subscriber)))
    }
}

fn address_of(request: &Parts) -> Option<IpAddr> {
    if let Some(RequestContext::ApiGatewayV2(context)) = request.extensions.get() {
        return context.http.source_ip.as_ref()?.parse().ok();
    }
    let peer = request.extensions.get().map(|ConnectInfo::<SocketAddr>(peer)| peer.ip());
    if peer.is_some_and(|peer| !is_nearby(peer)) {
        return peer;
    }
    // The operator's proxy writes the last entry. Those before it are the sender's own claims.
    let forwarded = request.headers.get_all("x-forwarded-for").iter().next_back();
    let last = forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next());
    last.and_then(|last| last.trim().parse().ok()).or(peer)
}

fn is_nearby(peer: IpAddr) -> bool {
    match peer.to_canonical() {
        IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
        IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
    }
}
