//! The first page: what the site offers and how a game goes or, if the league is public, the league.

use axum::{Router, http::header, response::IntoResponse, routing::get};
use league::seasons;
use maud::{Markup, html};
use rules::{Access, Rank};
use store::Banner;

use crate::{
    Routes,
    frame::{Error, Page, Result, Viewer, Visitor},
    inspector, overview, parts, showcase,
};

const STEPS: [&str; 4] = ["gather", "draft", "play", "report"];

pub fn routes() -> Routes {
    Router::new()
        .route("/", get(page))
        .route("/icon.png", get(icon))
        .route("/robots.txt", get(robots))
}

async fn page(visitor: Visitor) -> Result<Page> {
    match visitor.access() {
        Access::Public => of_league(visitor.viewer()?).await,
        Access::Members | Access::SignedIn => Ok(of_civbot(visitor)),
    }
}

/// Filters and pages of lists are without number, and each page is reached without them.
async fn robots(visitor: Visitor) -> &'static str {
    match visitor.access() {
        Access::Public => {
            "User-agent: *\nAllow: /assets/\nDisallow: /*?\nDisallow: /*.csv\nDisallow: /api/\nDisallow: /inspector\nDisallow: /login\n"
        }
        Access::Members | Access::SignedIn => {
            "User-agent: *\nAllow: /$\nAllow: /assets/\nDisallow: /\n"
        }
    }
}

async fn icon(me: Viewer) -> Result<impl IntoResponse> {
    let icon = me.txn.get::<Banner>(()).await?.and_then(|banner| hex::decode(banner.icon?).ok());
    Ok(([(header::CONTENT_TYPE, "image/png")], icon.ok_or(Error::NotFound)?))
}

async fn of_league(me: Viewer) -> Result<Page> {
    let (season, banner) = (seasons::current(&me.txn).await?, me.txn.get::<Banner>(()).await?);
    let (leaders, results) = tokio::try_join!(overview::leaders(&me), overview::results(&me))?;
    let name = banner.as_ref().map_or_else(|| say!(me, "home-league"), |it| it.name.clone());
    let about = format!(
        "{} · {}",
        me.text.season(&season),
        say!(me, "count-games", games = season.results)
    );
    let content = html! {
        div.page-head {
            div.league-title {
                @if banner.is_some_and(|it| it.icon.is_some()) { img src="/icon.png" alt="" width="64" height="64"; }
                div { h1 { bdi { (name) } } p.soft { (say!(me, "home-league")) " · " bdi { (about) } } }
            }
            div.actions { a.button href="/records" { (say!(me, "records")) } }
        }
        div.columns.overview { div.stack { (results) } div.stack { (leaders) } }
        (inspector::short_form(&me))
    };
    Ok(inspector::with_form(
        &me,
        me.page(&name, content).described(about).with(&["home.css", "overview.css"]),
    ))
}

fn of_civbot(visitor: Visitor) -> Page {
    let takes_saves = visitor.access() != Access::Members;
    let title = say!(visitor, "home-title");
    let content = html! {
        (missing_settings(&visitor))
        section.hero {
            div.hero-words {
                h1 { (title) }
                p { (say!(visitor, "home-intro")) }
                (invitation(&visitor))
            }
            (showcase::game(&visitor))
        }
        @if takes_saves { (inspector::short_form(&visitor)) }
        (showcase::screens(&visitor))
        (steps(&visitor))
    };
    let page = visitor.page(&title, content).with(&["home.css"]);
    if takes_saves { inspector::with_form(&visitor, page) } else { page }
}

fn missing_settings(visitor: &Visitor) -> Markup {
    let missing = visitor.site.config.missing();
    html! {
        @if !missing.is_empty() {
            p.notice.warn { (say!(visitor, "error-missing", settings = missing.join(", "))) }
        }
    }
}

fn invitation(visitor: &Visitor) -> Markup {
    html! {
        div.actions {
            a.button.primary href="/overview" { (say!(visitor, "home-enter")) }
            @if let Some(link) = &visitor.site.config.discord_link {
                a.button href=(link) { (say!(visitor, "open-discord")) }
            }
        }
        @if visitor.player().is_none() { small { (say!(visitor, "home-privacy")) } }
    }
}

fn steps(visitor: &Visitor) -> Markup {
    html! {
        section.stack {
            h2.home-heading { (say!(visitor, "steps-title")) }
            ol.steps {
                @for step in STEPS {
                    li {
                        h3 { (visitor.text.get(&format!("step-{step}"))) }
                        p.soft { (visitor.text.get(&format!("step-{step}-text"))) }
                    }
                }
            }
        }
        section.stack {
            h2.home-heading { (say!(visitor, "ranks-title")) }
            p.soft { (say!(visitor, "ranks-text")) }
            ul.tiles {
                @for floor in Rank::all().skip(1).map(Rank::floor) {
                    li.tile { (parts::stars(visitor, floor)) span.tile-value { (floor.0) "+" } }
                }
            }
        }
    }
}
