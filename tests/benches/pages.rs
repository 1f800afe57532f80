//! The site's pages, on the embedded store, with 500 games behind them and with 50,000.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use civbot::{
    data::{self, Data},
    host::S3,
};
use harness::{Table, rows_read};
use ids::PlayerId;
use league::{League, sessions};
use platform::Clock;
use reqwest::{Client, RequestBuilder, redirect::Policy};
use rules::Player;
use sha2::{Digest, Sha256};
use site::{Config, Site};
use store::Store;
use tempfile::TempDir;

use crate::{
    figures::Times,
    imported::{self, FIRST_PLAYER, SERVER},
    program::listen,
};

const REQUESTS: usize = 300;
const P99_TARGET: Duration = Duration::from_millis(50);
const BYTES_TARGET: usize = 100_000;
const SESSION: &str = "benchmark";

/// Each with the most rows that it may read, at either size.
const PAGES: &[(&str, usize)] = &[
    ("/", 2),
    ("/overview", 100),
    ("/games", 60),
    ("/games?mine=true", 60),
    // These two find nothing, and so look as far as a search ever does.
    ("/games?mode=duel", 1100),
    ("/games?state=scrapped", 500),
    ("/games/250", 20),
    ("/players/{id}", 60),
    ("/players/{id}?period=all-time&more=opponents", 150),
    ("/leaderboard", 110),
    ("/records", 20),
    ("/nations", 5),
    ("/nations?period=30-days", 40),
    ("/search?q=pl", 100),
    ("/account/erase", 10),
    ("/api/v1/games", 60),
    ("/api/v1/standings", 110),
];

pub async fn site() -> Result<()> {
    let mut misses = Vec::new();
    for games in [500, 50_000] {
        println!("  {games} games{:>41} {:>6} {:>8} {:>8}", "rows", "KB", "median", "p99");
        misses.extend(measure(games).await?.iter().map(|page| format!("{page} at {games}")));
    }
    ensure!(misses.is_empty(), "over a target: {}", misses.join(", "));
    Ok(())
}

/// Returns the pages that miss a target.
async fn measure(games: u32) -> Result<Vec<&'static str>> {
    let folder = TempDir::new()?;
    imported::copy_to(folder.path(), games).await?;
    let data = Data::open(folder.path()).await?;
    let league = League::new(data.store(), Clock::system());
    let player = &Player { id: PlayerId(FIRST_PLAYER), name: "Player 0".to_owned() };
    let hash = &hex::encode(Sha256::digest(SESSION));
    league.transact(SERVER, |txn| async move { sessions::open(&txn, player, hash).await }).await?;

    let http = Client::builder().no_proxy().redirect(Policy::none()).build()?;
    let s3 = S3::open(folder.path(), league.clone(), Duration::ZERO).await?;
    let config = Config { server: Some(SERVER), url: None, ..Config::from_settings()? };
    let site = |league| listen(Site::new(league, s3.bucket(), config.clone()).router());
    // Rows are counted by a proxy, which the timed site does without.
    let table = Table::before(data.url(), http.clone());
    let watched = Store::new(data::client_for(&listen(table.router()).await), data::TABLE);
    let (timed, counted) = (site(league).await, site(League::new(watched, Clock::system())).await);
    let cookie = format!("civbot-session={FIRST_PLAYER}.{SESSION}");
    let get = |site: &str, path: &str| http.get(format!("{site}{path}")).header("Cookie", &cookie);

    let mut misses = Vec::new();
    for &(page, most_rows) in PAGES {
        let path = page.replace("{id}", &FIRST_PLAYER.to_string());
        let html = get(&counted, &path).send().await?.text().await?;
        let calls = table.calls.lock().map(|mut calls| std::mem::take(&mut *calls));
        let rows = rows_read(&calls.unwrap_or_default());
        let mut bytes = compressed(get(&timed, &path)).await?;
        for asset in assets(&html) {
            bytes += compressed(get(&timed, &asset)).await?;
        }
        let mut times = Vec::new();
        for _ in 0..REQUESTS {
            let start = Instant::now();
            compressed(get(&timed, &path)).await?;
            times.push(start.elapsed());
        }
        let Times { median, p99, .. } = Times::of(times);
        println!("    {page:<45} {rows:>4} {:>6.1} {median:>8.1?} {p99:>8.1?}", bytes as f64 / 1e3);
        ensure!(rows > 0, "the proxy has counted nothing");
        if rows > most_rows || bytes > BYTES_TARGET || p99 > P99_TARGET {
            misses.push(page);
        }
    }
    Ok(misses)
}

/// The size of the reply's body as it is sent.
async fn compressed(request: RequestBuilder) -> Result<usize> {
    let reply = request.header("Accept-Encoding", "gzip").send().await?;
    ensure!(reply.status() == 200, "{} gave {}", reply.url(), reply.status());
    Ok(reply.bytes().await?.len())
}

fn assets(html: &str) -> std::collections::BTreeSet<String> {
    html.split('"').filter(|value| value.starts_with("/assets/")).map(str::to_owned).collect()
}
