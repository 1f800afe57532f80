//! `civbot playground`: the whole product on one port, with the stand-in as its Discord.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Duration,
};

use anstream::println;
use anyhow::{Context, Result, bail};
use discord_rest::Discord;
use futures::FutureExt;
use ids::{ApplicationId, ServerId, Token};
use jiff::{SignedDuration, Timestamp};
use league::{League, uploads::Quotas};
use site::{Secret, Site};
use standin::StandIn;

use crate::{
    data::{self, Data},
    demo, generated_save,
    host::{Host, MovableClock, OneShots, S3},
    import, register,
    serve::{answer, listen, stop_signal, until_stopped},
};

const DISCORD_FILE: &str = "discord.json";
/// Exists while the demo is being generated.
const UNFINISHED_FILE: &str = "demo-unfinished";

/// What a new playground opens on.
pub enum Start {
    Demo,
    Empty,
    /// One that exists gains the file's new games.
    Sheet(PathBuf, Box<import::Choices>),
}

pub async fn run(address: SocketAddr, folder: &Path, start: Start) -> Result<()> {
    // The stand-in knows no real server, so the bot would take itself for removed from them all.
    if Data::exists_in(folder) && !data::is_playground(folder) {
        bail!("{} holds a real league: choose another folder with --data", folder.display());
    }
    let listener = listen(address).await?;
    let _lock = data::lock(folder)?;
    let mut local = listener.local_addr()?;
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{local}");

    discard_unfinished_demo(folder)?;
    let needs_demo = matches!(start, Start::Demo) && !Data::exists_in(folder);
    let head_start = if needs_demo { demo::HISTORY } else { SignedDuration::ZERO };
    let time = Arc::new(Time::open(folder, head_start)?);
    if needs_demo {
        fs::write(folder.join(UNFINISHED_FILE), "")?;
    }
    let (reader, skipper) = (time.clone(), time.clone());
    let standin = StandIn::new(standin::Config {
        clock: Arc::new(move || reader.clock.now()),
        skip_ahead: Some(Arc::new(move |span| skipper.clone().skip(span).boxed())),
        state_file: Some(folder.join(DISCORD_FILE)),
        ..standin::Config::default()
    })
    .with_context(|| format!("delete {} to start a new playground", folder.display()))?;
    let guild = standin.seed_demo();

    let data = Data::open(folder).await?;
    let league = League::new(data.store(), time.clock.reader());
    let discord = Discord::new(
        &url,
        ApplicationId(standin.application_id()),
        Token::new(standin.bot_token()),
    )?;
    let s3 = S3::open(folder, league.clone(), save_reader::TIME_LIMIT).await?;
    standin.set_cdn_url(&url);
    let files = worker::Files::new(url.clone(), Some(s3.bucket()));
    let host = Host::new(league, discord, OneShots::open(data.direct.clone()).await?, files);
    time.host.get_or_init(|| host.clone());
    let cdn_url = "https://cdn.discordapp.com".to_owned();
    tokio::spawn(s3.clone().run());
    let site = Site::new(host.league().clone(), s3.bucket(), site_config(&standin, &url, &url));
    let routes = (host.router(standin.public_key().parse()?, cdn_url, interactions::DEADLINE))
        .merge(standin.router())
        .merge(s3.router())
        .merge(generated_save::router(host.league().clone(), ServerId(guild.id())))
        .merge(site.router());
    let server = tokio::spawn(answer(listener, routes));
    register::register(&host.worker.discord, host.league(), Some(&url)).await?;
    let site = screens::SiteAddress { server: ServerId(guild.id()), url: url.clone() };
    crate::site_link::set(&host.worker.discord, host.league(), Some(&site)).await?;
    if needs_demo {
        println!("Generating the demo seasons…");
        let generated = Box::pin(demo::generate(&host, &time.clock, &guild, Timestamp::now()));
        generated.await.context("could not generate the demo; --empty starts without it")?;
        standin.flush()?;
        fs::remove_file(folder.join(UNFINISHED_FILE))?;
    }
    if let Start::Sheet(file, choices) = start {
        Box::pin(demo::open_on(&host, &guild, &file, *choices)).await?;
        standin.flush()?;
    }

    let stop = stop_signal()?;
    println!("The CivBot playground is ready. Open {url}/discord");
    println!(
        "Its data is in {}; delete that folder to start afresh. Ctrl-C stops it.",
        folder.display()
    );
    until_stopped(host, server, stop).await?;
    standin.flush()
}

/// For a site at `url` that shows the demo server, with the stand-in as its Discord and its Steam.
pub fn site_config(standin: &StandIn, standin_url: &str, url: &str) -> site::Config {
    standin.add_redirect(format!("{url}/login/callback"));
    site::Config {
        server: Some(ServerId(standin::DEMO_GUILD_ID)),
        url: Some(url.to_owned()),
        open_api: false,
        discord_link: Some(format!("{standin_url}/discord")),
        discord_url: standin_url.to_owned(),
        application: Some(ApplicationId(standin.application_id())),
        client_secret: Secret::Given(Token::new(standin.client_secret())),
        steam_url: format!("{standin_url}/valve"),
        steam_api_url: format!("{standin_url}/valve"),
        steam_key: Secret::Given(Token::new(standin.steam_key())),
        quotas: Quotas::default(),
        wait_for_bot: site::Config::WAIT_FOR_BOT,
        sample_save: Some(generated_save::path()),
        carrier: None,
    }
}

/// Half a demo is all that such a folder holds: its playground never said that it was ready.
fn discard_unfinished_demo(folder: &Path) -> Result<()> {
    if !folder.join(UNFINISHED_FILE).exists() {
        return Ok(());
    }
    let files = data::files().into_iter().chain([DISCORD_FILE, UNFINISHED_FILE].map(String::from));
    for file in files.map(|name| folder.join(name)).filter(|file| file.exists()) {
        fs::remove_file(&file).with_context(|| format!("cannot delete {}", file.display()))?;
    }
    Ok(())
}

/// The playground's clock, which stays where it was skipped to across restarts.
struct Time {
    clock: MovableClock,
    file: PathBuf,
    host: OnceLock<Arc<Host>>,
}

impl Time {
    fn open(folder: &Path, set_back: SignedDuration) -> Result<Self> {
        let file = folder.join(data::CLOCK_FILE);
        let ahead = fs::read_to_string(&file).ok().and_then(|text| text.parse().ok()).unwrap_or(0);
        fs::write(&file, ahead.to_string())
            .with_context(|| format!("cannot write {}", file.display()))?;
        let ahead = ahead - set_back.as_secs() * 1000;
        Ok(Self { clock: MovableClock::running(ahead), file, host: OnceLock::new() })
    }

    async fn skip(self: Arc<Self>, span: Duration) {
        let skipped = async {
            let host = self.host.get().context("the playground is still starting")?;
            host.skip_to(&self.clock, self.clock.now().checked_add(span)?).await?;
            anyhow::Ok(fs::write(&self.file, self.clock.ahead_millis().to_string())?)
        };
        if let Err(error) = skipped.await {
            tracing::error!("could not skip ahead: {error:#}");
        }
    }
}
