//! The `interactions` binary as Lambda runs it, with a table in memory behind HTTPS.

mod bare;
mod https;
mod programs;
mod runtime;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use harness::{Call, Options, Server, Table};
use https::Https;
use ids::ServerId;
use jiff::Timestamp;
use league::gatherings;
use programs::Program;
use runtime::Instance;
use serde_json::{Value, json};
use standin::StandIn;

use crate::{
    figures::{Times, Verdict},
    press::{Press, must_be_carried_out},
    program::listen,
};

const STARTS: usize = 31;
const SPEED_UP_TARGET: f64 = 8.0;
const MEGABYTES_TARGET: f64 = 20.0;
const WARM_UP: usize = 200;
const WARM_PRESSES: usize = 2000;
const WARM_RATIO_TARGET: f64 = 1.5;

pub async fn cold() -> Result<()> {
    let programs = [programs::interactions().await?, programs::node().await?];
    let mut stage = Stage::new().await?;
    let [ours, theirs] = [stage.calls_of(&programs[0]).await?, stage.calls_of(&programs[1]).await?];
    ensure!(outline(&ours) == outline(&theirs), "the two handlers make different calls");

    let ping = json!({ "type": 1, "version": 1, "application_id": "1", "token": "ping" });
    let ping = Press::of(ping)?;
    let (mut pings, mut presses) = ([const { Vec::new() }; 2], [const { Vec::new() }; 2]);
    for _ in 0..STARTS {
        for (side, program) in programs.iter().enumerate() {
            // Told of another root, Node would load them all before it needs any.
            let mut instance = Instance::start(program, &stage.https.url, &[]).await?;
            let (answer, _) = instance.invoke(ping.signed_by(&stage.discord)).await?;
            ensure!(answer == r#"{"type":1}"#, "a PING was answered with {answer}");
            pings[side].push((instance.age_at_answer(), instance.peak_bytes()?));
            instance.stop().await?;

            let mut instance = stage.start(program).await?;
            stage.press_ready(&mut instance).await?;
            presses[side].push((instance.age_at_answer(), instance.peak_bytes()?));
            instance.stop().await?;
        }
    }
    let sum_up = |what: &str, starts: [Vec<(Duration, u64)>; 2]| {
        [0, 1].map(|side| {
            let time = Times::of(starts[side].iter().map(|start| start.0)).median;
            let peak = starts[side].iter().map(|start| start.1).max().unwrap_or(0) as f64 / 1e6;
            println!("  {what:<5} {:<14} {time:>8.1?} {peak:>5.1} MB", programs[side].name);
            (time, peak)
        })
    };
    sum_up("PING", pings);
    let [(ours, peak), (theirs, _)] = sum_up("Ready", presses);
    Verdict::default()
        .at_least("faster than Node", theirs.div_duration_f64(ours), SPEED_UP_TARGET, "times")
        .at_most("peak memory", peak, MEGABYTES_TARGET, "MB")
        .end()
}

pub async fn warm() -> Result<()> {
    let program = programs::interactions().await?;
    let mut stage = Stage::new().await?;
    let calls = stage.calls_of(&program).await?;
    let mut bare = bare::Caller::start(&calls, &stage.https)?;
    let mut instance = stage.start(&program).await?;
    let (mut presses, mut pairs) = (Vec::new(), Vec::new());
    for _ in 0..WARM_UP + WARM_PRESSES {
        presses.push(stage.press_ready(&mut instance).await?);
        pairs.push(bare.call().await?);
        stage.must_be_stored().await?;
    }
    let [press, pair] = [presses, pairs].map(|times| Times::of(times.into_iter().skip(WARM_UP)));
    println!("  Ready:          {press}\n  the bare calls: {pair}");
    let ratio = press.median.div_duration_f64(pair.median);
    Verdict::default().at_most("against the bare calls", ratio, WARM_RATIO_TARGET, "times").end()
}

/// A full gathering, one of whose players keeps pressing "Ready".
struct Stage {
    server: Server,
    https: Https,
    /// Signs by the real clock. The server's own stands still.
    discord: StandIn,
    ready: Press,
    is_ready: bool,
}

impl Stage {
    async fn new() -> Result<Self> {
        let server = Server::with(Options { registered: true, ..Options::default() }).await;
        let players = server.crowd(6);
        let card = server.gather(&players).await;
        let ready = Press::like(&players[0].presses(&card, "Ready").await)?;
        let https = Https::before(server.bot.data.url()).await?;
        let discord = StandIn::new(standin::Config::default())?;
        Ok(Self { server, https, discord, ready, is_ready: false })
    }

    async fn start(&self, program: &Program) -> Result<Instance> {
        Instance::start(program, &self.https.url, &self.https.trust()?).await
    }

    /// What the program asks of the table for one press, through a proxy that no timed run has.
    async fn calls_of(&mut self, program: &Program) -> Result<Vec<Call>> {
        let table = Table::before(self.server.bot.data.url(), self.server.bot.http.clone());
        let mut instance = Instance::start(program, &listen(table.router()).await, &[]).await?;
        self.press_ready(&mut instance).await?;
        instance.stop().await?;
        Ok(table.calls.lock().map(|calls| calls.clone()).unwrap_or_default())
    }

    async fn press_ready(&mut self, instance: &mut Instance) -> Result<Duration> {
        let (answer, time) = instance.invoke(self.ready.signed_by(&self.discord)).await?;
        must_be_carried_out(answer.as_bytes())?;
        self.is_ready = !self.is_ready;
        let marks = answer.matches('✅').count();
        ensure!(marks == 5 + usize::from(self.is_ready), "the card shows {marks} as ready");
        self.must_be_stored().await?;
        Ok(time)
    }

    async fn must_be_stored(&self) -> Result<()> {
        let server = ServerId(self.server.guild.id());
        let txn = self.server.bot.data.store().begin(server, Timestamp::now(), 0);
        let gathering = gatherings::all(&txn).await?.pop().context("the gathering is gone")?;
        ensure!(gathering.participants[0].ready == self.is_ready, "a press was not stored");
        Ok(())
    }
}

/// Each call's operation, and the kinds of row that it names.
fn outline(calls: &[Call]) -> Vec<(&str, Vec<&str>)> {
    fn kinds(call: &Call) -> Vec<&str> {
        let rows = call.rows().iter().chain(puts(call).map(|put| &put["Item"]));
        let mut kinds = Vec::from_iter(rows.filter_map(|row| row["pk"]["S"].as_str()));
        kinds.sort();
        kinds
    }
    calls.iter().map(|call| (&*call.operation, kinds(call))).collect()
}

fn puts(call: &Call) -> impl Iterator<Item = &Value> {
    call.request["TransactItems"].as_array().into_iter().flatten().map(|action| &action["Put"])
}
