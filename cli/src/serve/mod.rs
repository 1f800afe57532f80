//! `civbot serve`: the embedded host against real Discord.

mod connections;

use std::{io::ErrorKind, net::SocketAddr, path::Path, sync::Arc};

use anstream::println;
use anyhow::{Context, Result, bail};
use axum::{Router, serve::ListenerExt};
use connections::Connections;
use discord::PublicKey;
use discord_rest::Discord;
use league::{League, servers};
use platform::{
    Clock,
    settings::{self, BaseUrl},
};
use site::Site;
use tokio::net::TcpListener;

use crate::{
    backup::daily,
    data::{self, Data},
    deployment::{Location, discord_from_settings, must_not_be_playground},
    host::{Host, OneShots, S3},
    register::is_key_of,
};

pub async fn run(address: SocketAddr, folder: &Path) -> Result<()> {
    crate::settings::check_for_serve()?;
    let discord = discord_from_settings()?;
    let (public_key, cdn_url) = (settings::PUBLIC_KEY.required()?, settings::discord_cdn_url()?);
    let public_url = settings::SITE_URL.optional::<BaseUrl>()?;
    let site_config = site::Config::from_settings()?;
    must_not_be_playground(folder)?;
    let listener = listen(address).await?;
    let _lock = data::lock(folder)?;
    let data = Data::open(folder).await?;
    check_credentials(&discord, &public_key, &Location::Folder(folder.to_owned())).await?;
    let league = League::new(data.store(), Clock::system());
    if let Some(BaseUrl(url)) = public_url {
        servers::publish(&league, |assets| assets.public_url = Some(url.clone())).await?;
    }
    let s3 = S3::open(folder, league.clone(), save_reader::TIME_LIMIT).await?;
    tokio::spawn(s3.clone().run());
    let site = Site::new(league.clone(), s3.bucket(), site_config).router().merge(s3.router());
    let files = worker::Files::new(cdn_url.clone(), Some(s3.bucket()));
    let host =
        Host::new(league.clone(), discord, OneShots::open(data.direct.clone()).await?, files);
    let routes = host.router(public_key, cdn_url, interactions::DEADLINE).merge(site);
    let (stop, bucket) = (stop_signal()?, s3.bucket());
    println!(
        "CivBot is serving on http://{}, with its data in {}",
        listener.local_addr()?,
        folder.display()
    );
    // This is the main thread, which answers no press.
    tokio::select! {
        stopped = until_stopped(host, tokio::spawn(answer(listener, routes)), stop) => stopped,
        () = daily::keep(&league, &bucket, folder) => Ok(()),
    }
}

/// Only a refused token stops the start: the bot must come up while Discord is down, too.
async fn check_credentials(discord: &Discord, key: &PublicKey, location: &Location) -> Result<()> {
    match discord.application().await {
        Err(error) if error.is_bad_bot_token() => bail!(location.refused_token()),
        Err(error) => tracing::warn!("cannot reach Discord, starting all the same: {error}"),
        Ok(found) if found.id != discord.application_id() => {
            bail!(location.other_application(found.id))
        }
        Ok(found) if !is_key_of(&found, key) => tracing::warn!("{}", location.wrong_key()),
        Ok(_) => {}
    }
    Ok(())
}

pub(crate) async fn listen(address: SocketAddr) -> Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!(
                "port {} is in use: stop what is on it, or choose another with --port",
                address.port()
            )
        }
        bound => {
            bound.with_context(|| format!("cannot listen on {address}: check --bind and --port"))
        }
    }
}

pub(crate) async fn answer(listener: TcpListener, routes: Router) -> std::io::Result<()> {
    // Only through `tap_io` does axum tell a handler the address that another listener gives.
    let listener = Connections::on(listener)?.tap_io(|_| ());
    axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()).await
}

/// Ctrl-C, or a service manager's SIGTERM, from this call on.
#[cfg(unix)]
pub(crate) fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut int, mut term) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = int.recv() => {}, _ = term.recv() => {} }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Whatever was acknowledged is in the table, jobs included, so nothing is waited for. The database
/// closes as the runtime drops its tasks.
pub(crate) async fn until_stopped(
    host: Arc<Host>,
    server: tokio::task::JoinHandle<std::io::Result<()>>,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    tokio::select! {
        served = server => Ok(served??),
        ran = tokio::spawn(host.run()) => Ok(ran?),
        () = stop => Ok(()),
    }
}
