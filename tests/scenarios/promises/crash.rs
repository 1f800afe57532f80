//! Promise 2 for the real program: `civbot serve` is killed in the middle of a start.

use std::{net::Ipv4Addr, path::Path, process::Stdio, time::Duration};

use serde_json::json;
use standin::{Fault, Guild, Message, StandIn};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpListener,
    process::{Child, Command},
};

struct Machine {
    discord: StandIn,
    discord_url: String,
    folder: tempfile::TempDir,
}

impl Machine {
    fn civbot(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_civbot"));
        (command
            .args(arguments)
            .arg("--data")
            .arg(Path::new("data"))
            .current_dir(self.folder.path()))
        .env_remove("SITE_URL")
        .env("DISCORD_URL", &self.discord_url)
        .env("DISCORD_APPLICATION_ID", self.discord.application_id().to_string())
        .env("DISCORD_PUBLIC_KEY", self.discord.public_key())
        .env("DISCORD_BOT_TOKEN", self.discord.bot_token())
        .stdout(Stdio::piped())
        .kill_on_drop(true);
        command
    }

    async fn serve(&self) -> Child {
        let mut child = self.civbot(&["serve", "--port", "0"]).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).await.unwrap();
        let url = line.split([' ', ',']).find(|word| word.starts_with("http://")).unwrap().trim();
        self.discord.set_endpoints(format!("{url}/interactions"), format!("{url}/events"));
        child
    }
}

async fn eventually<T>(what: &str, look: impl Fn() -> Option<T>) -> T {
    for _ in 0..2400 {
        if let Some(found) = look() {
            return found;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("{what} never happened");
}

async fn message(guild: &Guild, text: &str) -> Message {
    let find = || {
        guild
            .messages(guild.channel("civ-gathering")?)
            .into_iter()
            .find(|m| m.text().contains(text))
    };
    eventually(text, find).await
}

async fn a_start_survives_a_kill_at(moment: Fault) {
    let answer_deadline = Duration::from_secs(60);
    let discord = StandIn::new(standin::Config { answer_deadline, ..Default::default() }).unwrap();
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let discord_url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, discord.router()).into_future());
    let guild = discord.add_guild("League");
    let machine = Machine { discord, discord_url, folder: tempfile::tempdir().unwrap() };
    let mut bot = machine.serve().await;
    assert!(machine.civbot(&["register"]).output().await.unwrap().status.success());

    let (olha, taras) = (guild.add_admin("Olha"), guild.add_member("Taras"));
    olha.command(guild.channel("general").unwrap(), "guild setup", json!({})).await;
    let types = olha.press(&message(&guild, "Game panel").await, "Duel").await.message();
    olha.press(&types, "Patch").await;
    let card = message(&guild, "🚦Gathering").await;
    olha.press(&card, "Ready").await;
    taras.press(&card, "Join | Leave").await;
    message(&guild, "the gathering is full").await;
    let card = taras.press(&card, "Ready").await.message();

    let moment = machine.discord.inject(moment);
    assert!(olha.press(&card, "Start with Draft").await.text().contains("Game 1 is starting"));
    moment.hit().await;
    bot.kill().await.unwrap();
    let _restarted = machine.serve().await;

    // The panel's link is the last thing that a start draws.
    message(&guild, ">>").await;
    let [thread] = &guild.threads()[..] else { panic!("not exactly one thread") };
    assert_eq!(thread.name, "1 — Duel Patch");
    eventually("the game card", || guild.messages(thread.id).pop()).await;
    eventually("the card's removal", || card.reread().is_none().then_some(())).await;
    let store =
        civbot::data::Data::open(&machine.folder.path().join("data")).await.unwrap().store();
    let server = ids::ServerId(guild.id());
    for _ in 0..600 {
        let posted = store
            .begin(server, jiff::Timestamp::now(), 0)
            .get(screens::Post::Game { number: 1 })
            .await;
        if posted.unwrap().is_some_and(|posted: store::Posted| posted.message.is_some()) {
            assert_eq!((guild.threads().len(), guild.messages(thread.id).len()), (1, 1));
            assert_eq!(machine.discord.violations(), [""; 0]);
            return;
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("the bot never took the game card as its own");
}

#[tokio::test(flavor = "multi_thread")]
async fn kill_9_in_the_middle_of_a_start_loses_nothing_and_the_thread_appears_once() {
    tokio::join!(
        a_start_survives_a_kill_at(Fault::hold_before("POST", "/threads$")),
        a_start_survives_a_kill_at(Fault::hold_after("POST", "/threads$")),
        a_start_survives_a_kill_at(Fault::hold_after("POST", "/messages$")),
    );
}
