use std::{
    io::IsTerminal,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use anstream::eprintln;
use anyhow::Result;
use civbot::{
    backup,
    deployment::{Deployment, Location},
    doctor, inspect,
    playground::{self, Start},
    register, serve, settings, sign_event,
};
use clap::{Args, Parser, Subcommand};
use ids::{ChannelId, ServerId};
use platform::settings::BaseUrl;

/// A Discord bot that runs a Civilization V league. With no command, it starts the playground.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the whole product on this machine, with a stand-in for Discord in the browser
    Playground {
        #[command(flatten)]
        listen: Listen,
        /// The folder for the playground's data [default: civbot-playground, or with --import
        /// civbot-playground-import]
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// Begin a new playground with no league set up, instead of the generated demo seasons
        #[arg(long, conflicts_with = "choices")]
        empty: bool,
        /// Open on the results in this spreadsheet, instead of the generated demo seasons
        #[arg(long, value_name = "FILE", conflicts_with = "empty")]
        import: Option<PathBuf>,
        #[command(flatten, next_help_heading = "With --import")]
        choices: civbot::import::Choices,
    },
    /// Run the bot on this machine, against real Discord
    Serve {
        #[command(flatten)]
        listen: Listen,
        /// The folder for the league's data
        #[arg(long, value_name = "DIR", default_value = "civbot-data")]
        data: PathBuf,
    },
    /// Upload the commands and nation emojis, set the endpoint URLs, and print the invite link
    Register {
        #[command(flatten)]
        target: Target,
        /// Where Discord can reach the bot [default: SITE_URL, or the stack's address]
        #[arg(long)]
        url: Option<BaseUrl>,
        /// Take the links to the site out of Discord
        #[arg(long)]
        no_site: bool,
    },
    /// Check the whole set-up, and say how to mend what is wrong
    Doctor {
        #[command(flatten)]
        target: Target,
        /// Check this server only
        #[arg(long, value_name = "ID")]
        guild: Option<ServerId>,
        /// Run failed jobs again
        #[arg(long)]
        retry: bool,
        /// Instead, try in this channel what CivBot assumes of Discord, and print a report to share
        #[arg(long, value_name = "CHANNEL_ID", conflicts_with_all = ["guild", "retry"])]
        trial: Option<ChannelId>,
        /// For the trial: a channel that the bot may not see
        #[arg(long, value_name = "CHANNEL_ID", requires = "trial")]
        hidden: Option<ChannelId>,
    },
    /// Summarise a Civilization V save: settings, mods, players and winner
    Inspect {
        /// A .Civ5Save file of up to 16 MB
        file: PathBuf,
        /// Print everything as JSON, with the events, the series and the map
        #[arg(long)]
        json: bool,
        /// Print the turn-by-turn series as CSV, one row for each player and turn
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Add a league's past results from a spreadsheet: all of them or none, and each only once
    Import {
        #[command(flatten)]
        import: civbot::import::Import,
        #[command(flatten)]
        server: OneServer,
    },
    /// Write everything of one server to a JSON Lines file, or its results to a .csv file; the bot
    /// may keep running
    Export {
        /// Where to write it [default: standard output]
        file: Option<PathBuf>,
        /// Read this DynamoDB table, such as a recovered one; --stack then gives only the saves
        #[arg(long, value_name = "NAME", conflicts_with = "data")]
        table: Option<String>,
        #[command(flatten)]
        server: OneServer,
    },
    /// Put an exported server into a folder or stack that has nothing of it
    Restore {
        /// A file from `civbot export`
        file: PathBuf,
        #[command(flatten)]
        server: OneServer,
    },
    /// Print a sample from events/, signed for the next five minutes with the development key
    SignEvent { file: PathBuf },
}

#[derive(Args)]
struct Target {
    /// The data folder of `civbot serve`, which may be running
    #[arg(long, value_name = "DIR", default_value = "civbot-data")]
    data: PathBuf,
    /// The bot's stack on AWS, which also gives the Discord settings
    #[arg(long, value_name = "NAME", conflicts_with = "data")]
    stack: Option<String>,
}

impl Target {
    fn location(self) -> Location {
        self.stack.map_or(Location::Folder(self.data), Location::Stack)
    }
}

#[derive(Args)]
struct OneServer {
    #[command(flatten)]
    target: Target,
    /// The Discord server [default: the only one]
    #[arg(long, value_name = "ID")]
    guild: Option<ServerId>,
}

#[derive(Args)]
struct Listen {
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 3000)]
    port: u16,
    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
}

impl Listen {
    fn address(&self) -> SocketAddr {
        (self.bind, self.port).into()
    }
}

fn main() -> ExitCode {
    let command =
        Cli::parse().command.or_else(|| Cli::parse_from(["civbot", "playground"]).command);
    match command.map_or(Ok(()), start) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("civbot: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn start(command: Command) -> Result<()> {
    settings::load_dot_env()?;
    // These warn of each credential source tried and each write that lost a race. Where that
    // matters, an error of ours says so.
    let filter = (platform::log_filter("warn").add_directive("aws_config=off".parse()?))
        .add_directive("dynoxide=error".parse()?);
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_env_filter(filter)
        .init();
    tokio::runtime::Runtime::new()?.block_on(run(command))
}

async fn run(command: Command) -> Result<()> {
    match command {
        Command::Playground { listen, data, empty, import, choices } => {
            let (start, folder) = match import {
                Some(file) => (Start::Sheet(file, Box::new(choices)), "civbot-playground-import"),
                None => (if empty { Start::Empty } else { Start::Demo }, "civbot-playground"),
            };
            playground::run(listen.address(), &data.unwrap_or(folder.into()), start).await
        }
        Command::Serve { listen, data } => serve::run(listen.address(), &data).await,
        Command::Register { target, url, no_site } => {
            let deployment = Deployment::open(target.location()).await?;
            register::run(&deployment, url.map(|url| url.0), no_site).await
        }
        Command::Doctor { target, trial: Some(channel), hidden, .. } => {
            doctor::trial::run(&target.location(), channel, hidden).await
        }
        Command::Doctor { target, guild, retry, .. } => {
            doctor::run(target.location(), guild, retry).await
        }
        Command::Inspect { file, json: true, .. } => inspect::run(&file, inspect::Output::Json),
        Command::Inspect { file, csv: true, .. } => inspect::run(&file, inspect::Output::Csv),
        Command::Inspect { file, .. } => inspect::run(&file, inspect::Output::Summary),
        Command::Import { import, server } => {
            import.run(&server.target.location(), server.guild).await
        }
        Command::Export { file, table, server } => {
            let source = (&server.target.location(), table.as_deref());
            backup::export(source, server.guild, file.as_deref()).await
        }
        Command::Restore { file, server } => {
            backup::restore(&server.target.location(), server.guild, &file).await
        }
        Command::SignEvent { file } => sign_event::run(&file),
    }
}
