//! The five real functions, in a simulated AWS and Discord that have no sockets and no real time.

mod discord;
mod lull;
mod net;
mod s3;
mod sdk;
mod table;
mod triggers;

use std::{sync::Arc, time::Duration};

use axum::Router;
pub use discord::{URL, serve};
use ids::{ApplicationId, ServerId, Token};
use interactions::Interactions;
use league::{League, servers};
pub use lull::shown;
pub use net::{Net, lock};
use platform::{BACKGROUND_ATTEMPT, Clock, PRESS_ATTEMPT};
use save_reader::Reader;
use screens::SiteAddress;
use site::{Secret, Site};
use standin::{Guild, StandIn};
use tokio::sync::mpsc::unbounded_channel;
use worker::{Files, Worker};

/// The save reader runs in real time, and a busy machine must change no outcome.
const PATIENT: Duration = Duration::from_secs(600);
/// How long the operator waits for a command.
pub const OPERATOR_SECS: u64 = 3_600;

pub struct World {
    pub net: Arc<Net>,
    pub discord: StandIn,
    /// The first has the site.
    pub guilds: Vec<Guild>,
    pub site: Router,
    /// The operator's.
    pub league: League,
    pub table: Arc<table::Table>,
    pub s3: Arc<s3::S3>,
    pub scheduler: triggers::Scheduler,
}

impl World {
    pub async fn new(net: Arc<Net>, servers: usize) -> Arc<Self> {
        let ((stream, changes), (arrived, arrivals)) = (unbounded_channel(), unbounded_channel());
        let table = table::Table::create(net.clone(), stream).await;
        let [presses, league] = [PRESS_ATTEMPT, BACKGROUND_ATTEMPT].map(|attempt| {
            let (seed, net) = (net.roll(0..=u64::MAX), net.clone());
            League::new(table.store(attempt), Clock::new(move || net.now())).seeded(seed)
        });
        let discord = discord::stand_in(&net, |key| {
            let function = Interactions {
                league: presses,
                public_key: key.parse().expect("the stand-in's key is valid"),
                cdn_url: "https://cdn.discordapp.com".to_owned(),
                deadline: interactions::DEADLINE,
            };
            function.router()
        });
        let guilds = Vec::from_iter((0..servers).map(|_| discord.add_guild("League")));
        let home = SiteAddress { server: ServerId(guilds[0].id()), url: URL.to_owned() };

        let (rest, s3) = (discord::client(&net, &discord), s3::S3::new(net.clone(), arrived));
        rest.set_commands(cards::commands::definitions()).await.expect("the commands are valid");
        rest.set_server_commands(home.server, cards::site::commands()).await.expect("so are these");
        servers::publish(&league, |assets| assets.site = Some(home.clone())).await.expect("stored");

        let (scheduler, bucket) =
            (triggers::Scheduler::new(net.clone(), league.clone()), s3.bucket());
        let worker = Worker {
            league: league.clone(),
            discord: rest,
            scheduler: Arc::new(scheduler.clone()),
            files: Files {
                cdn_url: URL.to_owned(),
                time_limit: Duration::from_secs(20),
                bucket: Some(bucket.clone()),
            },
        };
        let reader = Reader { league: league.clone(), bucket: bucket.clone(), time_limit: PATIENT };
        tokio::spawn(triggers::run_jobs(net.clone(), worker, changes));
        tokio::spawn(triggers::read_saves(net.clone(), reader, arrivals));

        let config = site::Config {
            server: Some(home.server),
            url: Some(home.url),
            discord_url: URL.to_owned(),
            application: Some(ApplicationId(discord.application_id())),
            client_secret: Secret::Given(Token::new(discord.client_secret())),
            steam_url: format!("{URL}/valve"),
            steam_api_url: format!("{URL}/valve"),
            steam_key: Secret::Given(Token::new(discord.steam_key())),
            carrier: Some(Arc::new(discord::for_site(&net, &discord))),
            ..site::Config::from_settings().expect("the site's settings are valid or unset")
        };
        let site = Site::new(league.clone(), bucket, config).router();
        Arc::new(Self { net, discord, guilds, site, league, table, s3, scheduler })
    }
}
