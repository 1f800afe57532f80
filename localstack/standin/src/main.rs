//! Serves the demo server alone, for a bot that runs elsewhere, such as in LocalStack.

use std::{net::IpAddr, path::PathBuf};

use anyhow::Context;
use axum::{response::Redirect, routing::get};
use clap::Parser;
use standin::{Config, StandIn};
use tokio::net::TcpListener;

/// A local Discord with a demo server.
#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 8090)]
    port: u16,
    #[arg(long, default_value = "127.0.0.1")]
    bind: IpAddr,
    /// Where to send interactions. The bot can also set it through the API.
    #[arg(long)]
    interactions_url: Option<String>,
    /// Where to send webhook events [default: `events` beside the interactions URL]
    #[arg(long, requires = "interactions_url")]
    events_url: Option<String>,
    /// The address under which the bot reaches the stand-in [default: the one that it listens on]
    #[arg(long)]
    cdn_url: Option<String>,
    /// Keep servers and messages in this file between runs.
    #[arg(long)]
    state_file: Option<PathBuf>,
    /// Seconds the bot has to answer; an emulator's cold start can need more than Discord gives.
    #[arg(long, default_value_t = 3)]
    answer_deadline: u64,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let discord = StandIn::new(Config {
        state_file: args.state_file,
        answer_deadline: std::time::Duration::from_secs(args.answer_deadline),
        ..Config::default()
    })?;
    let guild = discord.seed_demo();
    if let Some(interactions) = args.interactions_url {
        let url = reqwest::Url::parse(&interactions).context("--interactions-url")?;
        let beside = url.join("events").context("--interactions-url")?;
        discord.set_endpoints(interactions, args.events_url.unwrap_or_else(|| beside.into()));
    }

    let listener = TcpListener::bind((args.bind, args.port))
        .await
        .with_context(|| format!("listening on {}:{}", args.bind, args.port))?;
    let address = listener.local_addr()?;
    let cdn_url = args.cdn_url.unwrap_or_else(|| format!("http://{address}"));
    discord.set_cdn_url(&cdn_url);
    println!("# Open http://{address}/discord, and give the bot these settings:");
    println!("DISCORD_URL=http://{address}");
    println!("DISCORD_CDN_URL={cdn_url}");
    println!("DISCORD_APPLICATION_ID={}", discord.application_id());
    println!("DISCORD_PUBLIC_KEY={}", discord.public_key());
    println!("DISCORD_BOT_TOKEN={}", discord.bot_token());
    println!("DISCORD_CLIENT_SECRET={}", discord.client_secret());
    println!("SITE_GUILD_ID={}", guild.id());
    println!("STEAM_URL=http://{address}/valve");
    println!("STEAM_API_URL=http://{address}/valve");
    println!("STEAM_API_KEY={}", discord.steam_key());
    println!("# To sign in, PUT the site's /login/callback address to /discord/portal/redirect.");

    let routes = discord.router().route("/", get(async || Redirect::to("/discord")));
    tokio::select! {
        served = axum::serve(listener, routes) => served?,
        stopped = tokio::signal::ctrl_c() => stopped?,
    }
    discord.flush()
}
