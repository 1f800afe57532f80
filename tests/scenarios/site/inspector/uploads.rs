//! Permits, quotas, the reader's repeats, and expiry.

use std::{
    fs::File,
    time::{Duration, SystemTime},
};

use civbot::host::S3;
use harness::{TableFault, hours, minutes, seconds};
use league::uploads::Quotas;

use super::*;

#[tokio::test]
async fn a_permit_works_once_for_its_own_key_and_length_and_reads_nothing() {
    let (server, browser) = member().await;
    let file = duel().file();
    let permit = ask(&browser, "game.Civ5Save", file.len()).await.json();
    let url = permit["url"].as_str().unwrap();
    assert!(url.contains("X-Amz-Expires=300&"), "{url}");
    let changed = |field: &str, value: Value| {
        let mut permit = permit.clone();
        permit[field] = value;
        permit
    };
    let elsewhere = changed("url", url.replace("incoming/", "incoming/1").into());
    assert_eq!(send(&browser, &elsewhere, &file).await, 403);
    assert_eq!(send(&browser, &changed("headers", serde_json::json!([])), &file).await, 403);
    assert_eq!(send(&browser, &permit, &[&file[..], b"more"].concat()).await, 403);
    assert!(stored(&server, "incoming").is_empty());

    assert_eq!(send(&browser, &permit, &file).await, 200);
    assert_eq!(send(&browser, &permit, &file).await, 412);
    assert_eq!(browser.get(url).await.status, 405);
    server.bot.s3.catch_up().await.unwrap();
    assert_eq!(fs::read(&stored(&server, "incoming")[0]).unwrap(), b"", "the file must be gone");
    assert_eq!(send(&browser, &permit, &file).await, 412);
    assert_eq!(browser.get(&url.replace("incoming", "inspected")).await.status, 404);
}

#[tokio::test]
async fn sixteen_megabytes_get_a_permit_and_one_byte_more_is_refused_before_it_is_sent() {
    let (_server, browser) = member().await;
    assert_eq!(ask(&browser, "large", 16 << 20).await.status, 200);
    for (length, cause) in
        [((16 << 20) + 1, "over 16 MB"), (usize::MAX, "over 16 MB"), (0, "empty")]
    {
        let refused = ask(&browser, "large", length).await;
        assert!(refused.status == 422 && refused.body.contains(cause), "{refused:?}");
    }
    let no_number = [("name", "game"), ("length", "-1")];
    assert_eq!(browser.submit("/inspector/uploads", &no_number).await.status, 422);
    let no_token = [("name", "game"), ("length", "1")];
    assert_eq!(browser.post("/inspector/uploads", &no_token).await.status, 403);
}

#[tokio::test]
async fn each_quota_holds_until_midnight() {
    let server = Server::new().await;
    let quotas = Quotas { per_address: 2, anonymous: 5, per_account: 1 };
    let site = server.site_with(|config| config.quotas = quotas).await;
    let visitor = site.visitor();
    let from = async |forwarded: &str| {
        let request = visitor.request("POST", "/inspector/uploads");
        let request = request.form(&[("name", "game"), ("length", "1")]);
        visitor.send(request.header("X-Forwarded-For", forwarded)).await
    };
    // The proxy's own entry is the last, and an IPv6 household is one address.
    for same in [
        ["192.0.2.1", "::ffff:192.0.2.1", "198.51.100.9, 192.0.2.1"],
        ["2001:db8::1", "2001:db8::2", "2001:db8::3"],
    ] {
        assert_eq!((from(same[0]).await.status, from(same[1]).await.status), (200, 200));
        let refused = from(same[2]).await;
        assert_eq!(refused.status, 429);
        assert_shows(&refused, &["Your address has used up its uploads for today (2)"]);
    }
    assert_eq!(from("192.0.2.2").await.status, 200);
    assert_shows(&from("192.0.2.3").await, &["no more files today"]);

    let account = site.signed_in(&server.admin).await;
    server.bot.spoil("TransactWriteItems", TableFault::LostReply, 3);
    assert_eq!(ask(&account, "game", 1).await.status, 200, "a lost reply counts once");
    server.bot.wait(hours(6) - seconds(1)).await;
    assert_eq!(ask(&account, "game", 1).await.status, 429);
    server.bot.wait(seconds(1)).await;
    assert_eq!((ask(&account, "game", 1).await.status, from("192.0.2.1").await.status), (200, 200));
}

#[tokio::test]
async fn the_reader_survives_an_outage_and_may_run_twice_at_once() {
    let (server, browser) = member().await;
    let page = deliver(&browser, "game", &duel().file()).await;
    let is_ready = async || browser.get(&format!("{page}/progress")).await.json()["ready"] == true;
    let waiting = browser.get(&page).await;
    assert_eq!((waiting.status, waiting.header("Refresh")), (202, "3"));

    let s3 = &server.bot.s3;
    server.bot.spoil("TransactWriteItems", TableFault::Throttled, 12);
    assert!(s3.catch_up().await.is_err() && !is_ready().await);
    let (one, other) = tokio::join!(s3.catch_up(), s3.catch_up());
    one.and(other).unwrap();
    let file = stored(&server, "incoming").remove(0);
    s3.reader.arrived(&format!("incoming/{}", file.file_name().unwrap().display())).await.unwrap();
    assert!(is_ready().await);
    assert_shows(&browser.get(&page).await, &["Olha", "Charts"]);
}

#[tokio::test]
async fn a_file_that_waited_through_a_restart_is_read() {
    let (server, browser) = member().await;
    let page = deliver(&browser, "game", &duel().file()).await;
    let (folder, league) = (server.bot.s3_folder.path(), server.bot.host.league().clone());
    let restarted = S3::open(folder, league, Duration::from_secs(120)).await.unwrap();
    restarted.catch_up().await.unwrap();
    assert_shows(&browser.get(&page).await, &["Olha"]);
}

#[tokio::test]
async fn a_file_that_never_comes_is_called_lost_until_it_does() {
    let (server, browser) = member().await;
    let file = duel().file();
    let permit = ask(&browser, "game", file.len()).await.json();
    let page = permit["page"].as_str().unwrap();
    server.bot.wait(minutes(15)).await;
    assert_shows(&browser.get(page).await, &[UNREADABLE, "never reached the reader"]);
    assert_eq!(browser.get(&format!("{page}/series.csv")).await.status, 404);
    send(&browser, &permit, &file).await;
    server.bot.s3.catch_up().await.unwrap();
    assert_shows(&browser.get(page).await, &["Olha"]);
}

#[tokio::test]
async fn a_result_is_kept_for_a_day() {
    let (server, browser) = member().await;
    let page = upload(&server, &browser, &duel().file()).await;
    server.bot.wait(hours(24) - seconds(1)).await;
    assert_shows(&browser.get(&page).await, &["Olha", "expires in 1 h"]);
    server.bot.wait(seconds(1)).await;
    for route in ["", "/chart", "/series.csv", "/progress"] {
        let gone = browser.get(&format!("{page}{route}")).await;
        assert_eq!(gone.status, 404, "{route}");
        assert_shows(&gone, &["Results are kept for a day"]);
    }

    // The bucket goes by the files' own times.
    let left = async |age_in_hours: u64| {
        let files =
            || ["incoming", "inspected", ".."].map(|folder| stored(&server, folder)).concat();
        let written = SystemTime::now() - Duration::from_hours(age_in_hours);
        for file in files().iter().filter(|file| file.is_file()) {
            File::open(file).unwrap().set_modified(written).unwrap();
        }
        server.bot.s3.catch_up().await.unwrap();
        files().iter().filter(|file| file.is_file()).count()
    };
    assert!(left(23).await > 2);
    assert_eq!(left(24).await, 0);
}
