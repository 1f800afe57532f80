//! What a result shows, and to whom.

use sample_save::{Layout, Message, SECRET, Victory};

use super::*;

#[tokio::test]
async fn a_visitor_gets_the_short_form_and_the_rest_after_signing_in() {
    let server = Server::new().await;
    let site = server.site().await;
    let browser = site.visitor();
    assert_shows(&browser.get("/").await, &["Drop a .Civ5Save file here"]);
    let page = upload(&server, &browser, &duel().won_by(1, Victory::Science).file()).await;
    let short = browser.get(&page).await;
    assert_shows(&short, &["Turn 20", "Map Pangaea", "Winner Taras (Rome) Science", "Poland Olha"]);
    assert!(!short.body.contains("<path") && !short.text().contains("Score"));
    for closed in ["/inspector".to_owned(), format!("{page}/chart"), format!("{page}/series.csv")] {
        assert!(browser.get(&closed).await.location().contains("/login?next="), "{closed}");
    }

    let sign_in =
        short.attributes("href").into_iter().rfind(|href| href.contains("/login")).unwrap();
    let back = browser.consents(&browser.get(&sign_in).await, &server.admin).await;
    let whole = browser.open(&back).await;
    assert_eq!(whole.url.path(), page);
    assert_shows(
        &whole,
        &["Score", "Timeline", "Ashford is founded.", "Turns Hybrid", "Quick combat", "Upgrade 1"],
    );
}

#[tokio::test]
async fn a_site_with_no_server_yet_still_reads_saves() {
    let server = Server::new().await;
    let browser = server.site_with(|config| config.server = None).await.visitor();
    let page = upload(&server, &browser, &duel().file()).await;
    assert_shows(&browser.get(&page).await, &["Olha", "Winner None recorded"]);
}

#[tokio::test]
async fn each_series_has_a_chart_of_its_exact_values_at_its_own_address() {
    let (server, browser) = member().await;
    let mut save = duel().layout(Layout::PATCH).play();
    let name = "REPLAYDATASET_TOURISM_TIMES100".to_owned();
    save.slots[0].series.push((name.clone(), vec![(1, -250), (2, 5), (3, 700), (9, 1234)]));
    save.slots[1].series.push((name, vec![(1, 0), (2, 990_000)]));
    let page = upload(&server, &browser, &save.file()).await;
    let offered = browser.get(&page).await.attributes("value");
    for (series, _) in &save.slots[0].series {
        assert!(offered.contains(&series.replace("REPLAYDATASET_", "")), "{series}");
    }

    let olha = "M1,-2.5 2,0.05 3,7M9,12.34h0";
    let both = browser.get(&format!("{page}/chart?series=TOURISM_TIMES100")).await;
    assert_eq!(both.attributes("d"), [olha, "M1,0 2,9900"]);
    assert_eq!(both.attributes("data-bounds"), ["1 9 -2000 10000"]);
    let alone = browser.get(&format!("{page}?series=TOURISM_TIMES100&hide=1")).await;
    assert_eq!(alone.attributes("data-name"), ["Olha (Poland)"]);
    assert_eq!(alone.attributes("data-bounds"), ["1 9 -5 15"]);

    let sheet = browser.get(&format!("{page}/series.csv")).await;
    assert!(sheet.header("Content-Disposition").starts_with("attachment"));
    assert!(sheet.body.contains("turn,slot,nick,civ,SCORE,") && sheet.body.contains(",990000\n"));
    for (wrong, status) in [("?hide=0-1", 200), ("?series=NONE", 404), ("?hide=x", 400), ("0", 404)]
    {
        assert_eq!(browser.get(&format!("{page}{wrong}")).await.status, status, "{wrong}");
    }
    assert_eq!(browser.get("/inspector/nonsense").await.status, 404);
}

#[tokio::test]
async fn the_map_has_north_at_the_top_and_a_border_only_around_a_territory() {
    let (server, browser) = member().await;
    let mut save = duel().play();
    for plot in &mut save.map.plots {
        (plot.owner, plot.city) = (None, None);
    }
    // Three plots that all touch: two on the southern edge, and the one above and between them.
    for plot in [2, 3, save.map.width + 2] {
        save.map.plots[plot].owner = Some(1);
    }
    save.map.plots[2].city = Some(1);
    let shown = browser.get(&upload(&server, &browser, &save.file()).await).await;
    assert_shows(&shown, &["(Rome) cities 1 · tiles 3", "No replay: this save's event log is cut"]);
    assert_eq!([shown.attributes("cx"), shown.attributes("cy")], [["35"], ["212"]]);
    let border =
        shown.body.split("class=\"border\" d=\"").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(border.matches('M').count(), 3 * 6 - 6);
}

#[tokio::test]
async fn users_text_stays_text_and_secrets_reach_no_page() {
    const HOSTILE: &str = "=1+1\"><img src=x>";
    let (server, browser) = member().await;
    let players =
        [Player::new(HOSTILE, "POLAND").steam_id(76561190000000001), Player::computer(HOSTILE)];
    let mut save = Game::new(players).turn(20).layout(Layout::PATCH).name(HOSTILE).play();
    assert!(save.messages.iter().any(|message| message.kind == Message::CHAT));
    (save.dlc, save.mods) = (vec![HOSTILE.to_owned()], vec![HOSTILE.to_owned()]);
    for message in save.messages.iter_mut().filter(|message| message.kind == Message::CITY_FOUNDED)
    {
        message.text.insert_str(1, HOSTILE);
    }
    let page = deliver(&browser, HOSTILE, &save.file()).await;
    server.bot.s3.catch_up().await.unwrap();
    for route in ["", "/chart", "/series.csv"] {
        let body = browser.get(&format!("{page}{route}")).await.body;
        assert!(!body.contains(SECRET) && !body.contains("76561190000000001"), "{route}");
        if route == "/series.csv" {
            assert!(body.contains(",\"'=1+1") && !body.contains(",\"=1+1"));
        } else {
            assert!(body.contains("&lt;img src=x&gt;"), "{route}");
            assert!(!body.to_lowercase().contains("<img src=x"), "{route}");
        }
    }
}
