//! `civbot serve` and `civbot register`.

use std::time::Duration;

use serde_json::json;
use standin::Fault;

use super::program::{Operator, until};

#[tokio::test]
async fn register_is_safe_to_repeat() {
    let operator = Operator::new().await;
    let serving = operator.serves().await;
    let first = operator.runs(&["register", "--url", &serving.url]).await.success();
    assert!(first.contains(" 115 new emojis"), "{first}");
    assert!(first.contains(&format!("client_id={}", operator.discord.application_id())));
    let again = operator.runs(&["register", "--url", &serving.url]).await.success();
    assert_eq!(again, first.replace(" 115 ", " 0 "));
}

#[tokio::test]
async fn serve_has_the_site_and_no_stand_in() {
    let operator = Operator::new().await;
    let serving = operator.serves().await;
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    for (path, status) in [("/", 200), ("/discord", 404), ("/discord/api/state", 404)] {
        let reply = http.get(format!("{}{path}", serving.url)).send().await.unwrap();
        assert_eq!(reply.status(), status, "{path}");
        assert!(!reply.text().await.unwrap().contains("Open Discord"));
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn serve_opens_no_port_to_its_database() {
    let operator = Operator::new().await;
    let (serving, _guild) = operator.starts_a_league().await;
    let process = format!("/proc/{}", serving.process.id().unwrap());
    let files = std::fs::read_dir(format!("{process}/fd")).unwrap();
    let files = Vec::from_iter(files.filter_map(|file| file.ok()?.path().read_link().ok()));
    let sockets = std::fs::read_to_string(format!("{process}/net/tcp")).unwrap();
    let its_ports = sockets.lines().filter(|line| {
        let columns = Vec::from_iter(line.split_whitespace());
        let is_listening = columns[3] == "0A";
        is_listening && files.contains(&format!("socket:[{}]", columns[9]).into())
    });
    assert_eq!(its_ports.count(), 2, "the site's, and the bucket's, which asks for a signature");
}

#[tokio::test]
async fn work_that_was_acknowledged_survives_a_kill_and_an_outage_of_discord() {
    let operator = Operator::new().await;
    let (mut serving, guild) = operator.starts_a_league().await;
    let (admin, general) = (guild.add_admin("Admin"), guild.channel("general").unwrap());
    let limit =
        Fault::rate_limit("POST", &format!("/channels/{general}/messages"), Duration::from_secs(2));
    let postponed = operator.discord.inject(limit);
    admin.command(general, "leaderboard show", json!({})).await;
    postponed.hit().await;
    serving.process.kill().await.unwrap();
    assert!(guild.messages(general).is_empty());

    operator.discord.inject(Fault::not_json("GET", "/applications/@me", 502));
    let _restarted = operator.serves().await;
    until("the leaderboard", async || !guild.messages(general).is_empty()).await;
}

#[cfg(unix)]
#[tokio::test]
async fn presses_are_answered_beside_more_idle_connections_than_serve_may_have_files() {
    use tokio::{io::AsyncWriteExt, net::TcpStream};

    rlimit::increase_nofile_limit(4096).unwrap();
    let operator = Operator::new().await;
    let mut serve = operator.civbot_after("ulimit -n 1024", &["serve", "--port", "0"]);
    let (serving, guild) = operator.starts_a_league_on(Operator::serves_by(&mut serve).await).await;
    let (admin, general) = (guild.add_admin("Admin"), guild.channel("general").unwrap());
    let mut idle = Vec::new();
    for start in ["", "POST /interactions HTTP/1.1\r\n", "GET /steam/1 HTTP/1.1\r\n\r\n"] {
        for _ in 0..400 {
            let address = serving.url.trim_start_matches("http://");
            let connecting =
                tokio::time::timeout(Duration::from_secs(60), TcpStream::connect(address));
            let mut connection = connecting.await.unwrap().unwrap();
            connection.write_all(start.as_bytes()).await.unwrap();
            idle.push(connection);
        }
    }
    // On a new connection, which the stand-in might not need.
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let home = http.get(&serving.url).timeout(Duration::from_secs(60)).send().await;
    assert_eq!(home.unwrap().status(), 200);
    admin.command(general, "leaderboard show", json!({})).await;
    until("the leaderboard", async || !guild.messages(general).is_empty()).await;
}
