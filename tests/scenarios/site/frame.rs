//! What all pages share: languages, headers, assets and error pages.

use harness::{Server, TableFault};

#[tokio::test]
async fn the_language_is_the_menus_then_the_cookies_then_the_browsers() {
    let server = Server::new().await;
    let browser = server.site().await.visitor();
    for (path, accepted, language) in [
        ("/", "", "en"),
        ("/", "de-DE, uk-UA;q=0.8, en;q=0.5", "uk"),
        ("/", "en;q=0.2, ru", "ru"),
        ("/", "uk, ru", "uk"),
        ("/", "uk;q=0, de", "en"),
        ("/?lang=xx", "uk", "uk"),
        ("/?lang=ru", "uk", "ru"),
        ("/", "uk", "ru"),
        ("/?lang=en", "uk", "en"),
    ] {
        let page = browser.send(browser.request("GET", path).header("Accept-Language", accepted));
        assert_eq!(page.await.attributes("lang")[0], language, "{path} {accepted}");
    }
}

#[tokio::test]
async fn the_language_menu_keeps_the_page_and_its_query_and_never_leaves_the_site() {
    let server = Server::new().await;
    let site = server.site().await;
    let page = site.visitor().get("/nowhere?a=1&lang=uk&b=2").await;
    assert!(page.text().contains("Незвідані землі") && page.links_to("/nowhere?a=1&b=2&lang=ru"));
    let page = site.visitor().get(&format!("{}//example.org/", site.url)).await;
    assert!(page.links_to("/?lang=ru") && !page.body.contains("example.org"), "{page:?}");
}

#[tokio::test]
async fn every_reply_has_the_strict_policy_and_no_page_needs_more() {
    let server = Server::new().await;
    let browser = server.site().await.visitor();
    for (path, status) in [("/", 200), ("/assets/site.css", 200), ("/x", 404), ("/logout", 405)] {
        let reply = browser.get(path).await;
        let policy = reply.header("Content-Security-Policy");
        assert_eq!(reply.status, status, "{path}");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        let rules = Vec::from_iter(policy.split("; "));
        let own_only = ["script", "style", "img", "connect"].map(|it| format!("{it}-src 'self'"));
        let never = ["base-uri", "frame-ancestors"].map(|it| format!("{it} 'none'"));
        for rule in own_only.iter().chain(&never) {
            assert!(rules.contains(&rule.as_str()), "{policy} lacks {rule}");
        }
        let forms = rules.iter().find_map(|rule| rule.strip_prefix("form-action 'self' ")).unwrap();
        let outside = forms.split(' ').filter(|to| !to.starts_with("http://127.0.0.1:"));
        assert_eq!(Vec::from_iter(outside), ["https://login.steampowered.com", "steam:"]);
        assert!(reply.attributes("style").is_empty() && !reply.body.contains("<style"));
    }
}

#[tokio::test]
async fn pages_are_compressed_and_never_kept_while_their_assets_are_kept_for_good() {
    let server = Server::new().await;
    let browser = server.site().await.visitor();
    let page = browser.get("/").await;
    assert_eq!(page.header("Cache-Control"), "no-store");
    let mut assets = [page.attributes("href"), page.attributes("src")].concat();
    assets.retain(|address| address.starts_with("/assets/"));
    assert!(assets.len() >= 3);
    for address in assets {
        assert!(browser.get(&address).await.header("Cache-Control").contains("immutable"));
    }
    assert_eq!(browser.get("/assets/site.css?v=old").await.header("Cache-Control"), "no-cache");
    let packed = browser.send(browser.request("GET", "/").header("Accept-Encoding", "gzip")).await;
    assert_eq!(packed.header("Content-Encoding"), "gzip");
}

#[tokio::test]
async fn a_site_without_its_server_starts_and_names_the_setting() {
    let server = Server::new().await;
    let browser = server.site_with(|config| config.server = None).await.visitor();
    for (path, status) in [("/", 200), ("/login", 503), ("/games/1", 503)] {
        let page = browser.open(path).await;
        assert!(page.status == status && page.text().contains("SITE_GUILD_ID"), "{page:?}");
    }
    assert!(!server.site().await.visitor().get("/").await.text().contains("SITE_GUILD_ID"));
}

#[tokio::test]
async fn when_the_table_is_down_the_page_says_to_try_again_and_the_session_lasts() {
    let server = Server::new().await;
    let browser = server.site().await.signed_in(&server.admin).await;
    server.bot.spoil("BatchGetItem", TableFault::Throttled, 3);
    let page = browser.get("/").await;
    assert!(page.status == 503 && page.text().contains("Try again"), "{page:?}");
    assert!(browser.get("/").await.body.contains("Sign out"));
}
