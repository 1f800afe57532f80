//! "Sign in with Discord", and sessions.

use harness::{Browser, Server, hours, minutes, seconds};
use ids::{PlayerId, ServerId, Token};
use league::sessions;
use site::Secret;
use standin::Fault;

async fn is_signed_in(browser: &Browser) -> bool {
    browser.get("/").await.body.contains("Sign out")
}

#[tokio::test]
async fn a_visitor_goes_to_discord_for_identify_alone_and_comes_back_to_the_page_they_wanted() {
    let server = Server::new().await;
    let (olha, browser) = (server.member("Olha"), server.site().await.visitor());
    let to_discord = browser.get(browser.get("/games/7?from=thread").await.location()).await;
    assert!(to_discord.location().contains("&scope=identify&"));
    let back = browser.get(&browser.consents(&to_discord, &olha).await).await;
    assert_eq!(back.location(), "/games/7?from=thread");
    let home = browser.get("/").await;
    assert!(home.body.contains("Olha") && home.links_to(&format!("/players/{}", olha.id())));
}

#[tokio::test]
async fn the_way_back_never_leads_to_another_site() {
    let server = Server::new().await;
    let site = server.site().await;
    for next in [
        "https://example.org",
        "//example.org",
        "/%5Cexample.org",
        "/%09/example.org",
        "/%0D%0ASet-Cookie:a=b",
        "example.org",
        "/login",
    ] {
        let browser = site.visitor();
        let login = format!("/login?next={next}");
        let back = browser.consents(&browser.get(&login).await, &server.admin).await;
        assert_eq!(browser.get(&back).await.location(), "/overview", "{next}");
        assert_eq!(browser.get(&login).await.location(), "/overview", "{next}, once signed in");
    }
}

#[tokio::test]
async fn a_state_works_once_and_only_in_the_browser_that_asked_for_it() {
    let server = Server::new().await;
    let site = server.site().await;
    let (own, other) = (site.visitor(), site.visitor());
    let to_discord = own.get("/login").await;
    let back = own.consents(&to_discord, &server.admin).await;
    assert_eq!(other.get(&back).await.status, 400);
    other.get("/login").await;
    assert_eq!(other.get(&back).await.status, 400);
    assert!(!is_signed_in(&other).await);

    assert_eq!(own.get(&back).await.status, 303);
    own.submit("/logout", &[]).await;
    let with_a_new_code = own.consents(&to_discord, &server.admin).await;
    assert_eq!(own.get(&with_a_new_code).await.status, 400);
    assert!(!is_signed_in(&own).await);
}

#[tokio::test]
async fn consent_must_come_within_ten_minutes_in_each_tab() {
    let server = Server::new().await;
    let browser = server.site().await.visitor();
    let tabs = [browser.get("/login").await, browser.get("/login").await];
    server.bot.wait(minutes(10) - seconds(1)).await;
    assert_eq!(browser.get(&browser.consents(&tabs[0], &server.admin).await).await.status, 303);
    server.bot.wait(seconds(1)).await;
    let late = browser.get(&browser.consents(&tabs[1], &server.admin).await).await;
    assert!(late.status == 400 && late.text().contains("10 minutes"), "{late:?}");
}

#[tokio::test]
async fn a_refusal_a_wrong_code_an_outage_and_a_wrong_secret_each_sign_nobody_in() {
    let server = Server::new().await;
    let browser = server.site().await.visitor();
    let cancelled = browser.post(browser.get("/login").await.location(), &[]).await;
    let page = browser.get(cancelled.location()).await;
    assert!(page.status == 403 && page.text().contains("no consent"), "{page:?}");

    let back = browser.consents(&browser.get("/login").await, &server.admin).await;
    assert_eq!(browser.get(&back.replace("code=", "code=0")).await.status, 400);
    assert_eq!(browser.get("/login/callback").await.status, 400);

    let back = browser.consents(&browser.get("/login").await, &server.admin).await;
    server.bot.discord.inject(Fault::not_json("POST", "/oauth2/token", 502));
    assert_eq!(browser.get(&back).await.status, 502);
    assert!(!is_signed_in(&browser).await);

    let wrong = Secret::Given(Token::new("wrong"));
    let browser = server.site_with(|config| config.client_secret = wrong).await.visitor();
    let back = browser.consents(&browser.get("/login").await, &server.admin).await;
    assert_eq!(browser.get(&back).await.status, 502);
}

#[tokio::test]
async fn signing_out_needs_the_token_and_ends_that_session_on_the_server() {
    let server = Server::new().await;
    let site = server.site().await;
    let (laptop, phone) =
        (site.signed_in(&server.admin).await, site.signed_in(&server.admin).await);
    let copy = site.visitor();
    copy.cookies.lock().unwrap().clone_from(&laptop.cookies.lock().unwrap());
    assert_eq!(laptop.post("/logout", &[]).await.status, 403);
    assert!(is_signed_in(&copy).await);

    laptop.submit("/logout", &[]).await;
    assert!(!is_signed_in(&laptop).await && !is_signed_in(&copy).await);
    assert!(is_signed_in(&phone).await);
}

#[tokio::test]
async fn a_session_lasts_thirty_days() {
    let server = Server::new().await;
    let browser = server.site().await.signed_in(&server.admin).await;
    server.bot.wait(hours(30 * 24) - seconds(1)).await;
    assert!(is_signed_in(&browser).await);
    server.bot.wait(seconds(1)).await;
    assert!(!is_signed_in(&browser).await);
}

#[tokio::test]
async fn an_eleventh_session_ends_the_oldest_and_all_of_a_players_can_be_ended_at_once() {
    let server = Server::new().await;
    let (site, olha) = (server.site().await, server.member("Olha"));
    let (admins, mut browsers) = (site.signed_in(&server.admin).await, Vec::new());
    for _ in 0..11 {
        browsers.push(site.signed_in(&olha).await);
        server.bot.wait(seconds(1)).await;
    }
    assert!(!is_signed_in(&browsers[0]).await && is_signed_in(&browsers[1]).await);

    let id = PlayerId(olha.id());
    let end_all = |txn| async move { sessions::end_all(&txn, id).await };
    server.bot.host.league().transact(ServerId(server.guild.id()), end_all).await.unwrap();
    for browser in &browsers {
        assert!(!is_signed_in(browser).await);
    }
    assert!(is_signed_in(&admins).await);
}

#[tokio::test]
async fn the_table_never_sees_a_cookie_and_a_changed_cookie_is_nobody() {
    let server = Server::new().await;
    let olha = server.member("Olha");
    let browser = server.site().await.signed_in(&olha).await;
    let cookies = browser.cookies.lock().unwrap().clone();
    let (_, secret) = cookies["civbot-session"].split_once('.').unwrap();
    let calls = format!("{:?}", server.bot.table_calls());
    assert!(calls.contains("#session") && !calls.contains(secret));
    assert!(!calls.contains(&cookies["civbot-sign-in"]));

    for changed in
        [format!("{}.{secret}", server.admin.id()), format!("{}.", olha.id()), ".".into()]
    {
        browser.cookies.lock().unwrap().insert("civbot-session".into(), changed);
        assert!(!is_signed_in(&browser).await);
    }
}

#[tokio::test]
async fn cookies_are_hidden_from_scripts_and_over_https_are_secure() {
    let server = Server::new().await;
    let plain = server.site().await.visitor().get("/login").await;
    let site = server.site_with(|config| config.url = Some("https://civ.example.org".into())).await;
    let secure = site.visitor().get("/login").await;
    let [plain, secure] = [plain.header("Set-Cookie"), secure.header("Set-Cookie")];
    assert!(plain.contains("; HttpOnly; SameSite=Lax; Path=/"), "{plain}");
    assert!(secure.starts_with("__Host-") && secure.contains("; HttpOnly; SameSite=Lax; Secure"));
}
