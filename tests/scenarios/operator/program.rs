//! The `civbot` program in a folder of its own, with the stand-in as its Discord.

use std::{
    net::Ipv4Addr,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use axum::Router;
use civbot::data::Data;
use standin::{Guild, StandIn};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpListener,
    process::{Child, Command},
    time::{sleep, timeout},
};

/// Long enough that a busy machine fails no test.
const PATIENT: Duration = Duration::from_secs(120);

pub struct Operator {
    pub discord: StandIn,
    pub discord_url: String,
    folder: TempDir,
}

pub struct Ended {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

/// Killed without warning when dropped.
pub struct Serving {
    pub url: String,
    pub process: Child,
}

impl Operator {
    pub async fn new() -> Self {
        let config = standin::Config {
            answer_deadline: PATIENT,
            rate_limits: false,
            ..standin::Config::default()
        };
        let discord = StandIn::new(config).unwrap();
        let discord_url = listen(discord.router()).await;
        Self { discord, discord_url, folder: TempDir::new().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub async fn data(&self) -> Data {
        Data::open(&self.path("civbot-data")).await.unwrap()
    }

    /// With good settings, and none from the test's own environment.
    pub fn civbot(&self, arguments: &[&str]) -> Command {
        self.program(env!("CARGO_BIN_EXE_civbot"), arguments)
    }

    /// `civbot`, once a shell has run `setup`.
    pub fn civbot_after(&self, setup: &str, arguments: &[&str]) -> Command {
        let script = format!("{setup} && exec \"$0\" \"$@\"");
        let shell = ["-c", &script, env!("CARGO_BIN_EXE_civbot")];
        self.program("/bin/sh", &[&shell, arguments].concat())
    }

    fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        (command.args(arguments).current_dir(&self.folder).env_clear())
            .env("DISCORD_URL", &self.discord_url)
            .env("DISCORD_APPLICATION_ID", self.discord.application_id().to_string())
            .env("DISCORD_PUBLIC_KEY", self.discord.public_key())
            .env("DISCORD_BOT_TOKEN", self.discord.bot_token())
            .stdin(Stdio::null())
            .kill_on_drop(true);
        command
    }

    pub async fn runs(&self, arguments: &[&str]) -> Ended {
        run(&mut self.civbot(arguments)).await
    }

    /// Writes `duels.csv`.
    pub fn lists_duels(&self, count: usize) {
        let duel = |game| format!("{game},2024-03-05,Olha,yes\n{game},2024-03-05,Taras,no\n");
        let duels: String = (1..=count).map(duel).collect();
        std::fs::write(self.path("duels.csv"), format!("game,date,player,winner\n{duels}"))
            .unwrap();
    }

    /// Into server 1.
    pub async fn imports_duels(&self, count: usize) -> Ended {
        self.lists_duels(count);
        self.runs(&["import", "duels.csv", "--guild", "1"]).await
    }

    pub async fn serves(&self) -> Serving {
        Self::serves_by(&mut self.civbot(&["serve", "--port", "0"])).await
    }

    pub async fn serves_by(command: &mut Command) -> Serving {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let line = timeout(PATIENT, lines.next_line()).await.unwrap().unwrap().unwrap();
        let url = line.split([' ', ',']).find(|word| word.starts_with("http://")).unwrap();
        Serving { url: url.to_owned(), process }
    }

    /// A running, registered bot that has been added to one server.
    pub async fn starts_a_league(&self) -> (Serving, Guild) {
        self.starts_a_league_on(self.serves().await).await
    }

    pub async fn starts_a_league_on(&self, serving: Serving) -> (Serving, Guild) {
        self.runs(&["register", "--url", &serving.url]).await.success();
        let guild = self.discord.add_guild("League");
        assert_eq!(guild.authorize().await, 204);
        until("the panel", async || has_panel(&guild)).await;
        (serving, guild)
    }
}

impl Ended {
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.succeeded, "{}{}", self.output, self.errors);
        self.output
    }

    /// The one line that a failure is allowed.
    #[track_caller]
    pub fn complaint(&self) -> &str {
        assert!(!self.succeeded, "it went through: {}", self.output);
        assert_eq!(self.errors.lines().count(), 1, "not one line: {}", self.errors);
        self.errors.trim_end().strip_prefix("civbot: ").unwrap()
    }
}

pub async fn run(command: &mut Command) -> Ended {
    let ended = timeout(PATIENT, command.output()).await.expect("civbot did not end").unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended {
        succeeded: ended.status.success(),
        output: text(ended.stdout),
        errors: text(ended.stderr),
    }
}

pub async fn until(what: &str, is_there: impl AsyncFn() -> bool) {
    let waiting = async {
        while !is_there().await {
            sleep(Duration::from_millis(25)).await;
        }
    };
    timeout(PATIENT, waiting).await.unwrap_or_else(|_| panic!("waited in vain for {what}"));
}

pub fn has_panel(guild: &Guild) -> bool {
    let messages = guild.channel("civ-gathering").map(|channel| guild.messages(channel));
    messages.unwrap_or_default().iter().any(|message| message.button("FFA").is_some())
}

pub async fn listen(routes: Router) -> String {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}
