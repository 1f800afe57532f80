//! The first page: what the site offers, and how a game goes.

use axum::{Router, routing::get};
use maud::{Markup, html};
use rules::Rank;

use crate::{
    Routes,
    frame::{Page, Visitor},
    inspector, parts, showcase,
};

const STEPS: [&str; 4] = ["gather", "draft", "play", "report"];

pub fn routes() -> Routes {
    Router::new().route("/", get(page))
}

async fn page(visitor: Visitor) -> Page {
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
        (inspector::short_form(&visitor))
        (showcase::screens(&visitor))
        (steps(&visitor))
    };
    inspector::with_form(&visitor, visitor.page(&title, content).with(&["home.css"]))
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
