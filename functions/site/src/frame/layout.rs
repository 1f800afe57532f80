//! What surrounds every page.

use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};
use rules::{Access, Language};

use super::{Visitor, asset_url, assets::PREVIEW, headers::ConnectsTo};
use crate::parts;

pub struct Page {
    visitor: Visitor,
    title: String,
    content: Markup,
    assets: Vec<&'static str>,
    connects_to: Option<ConnectsTo>,
    /// For a link to it.
    description: Option<String>,
    picture: String,
}

impl Visitor {
    /// `content` brings its own `h1`.
    pub fn page(&self, title: &str, content: Markup) -> Page {
        let (visitor, assets) = (self.clone(), vec!["site.css", "site.js", "suggest.js"]);
        Page {
            visitor,
            title: title.to_owned(),
            content,
            assets,
            connects_to: None,
            description: None,
            picture: PREVIEW.to_owned(),
        }
    }
}

impl Page {
    /// Adds style sheets and scripts from `assets/`.
    pub fn with(mut self, assets: &[&'static str]) -> Self {
        self.assets.extend(assets);
        self
    }

    pub fn described(self, words: String) -> Self {
        Self { description: Some(words), ..self }
    }

    pub fn pictured(self, path: String) -> Self {
        Self { picture: path, ..self }
    }

    /// Lets the page's scripts send requests to the origin of `url`.
    pub fn connecting_to(self, url: &str) -> Self {
        Self { connects_to: Some(ConnectsTo(url.to_owned())), ..self }
    }

    fn markup(&self) -> Markup {
        let visitor = &self.visitor;
        html! {
            (DOCTYPE)
            html lang=(visitor.text.language()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    title { (self.title) " · CivBot" }
                    @if visitor.access() == Access::Public {
                        meta property="og:title" content=(self.title);
                        meta property="og:type" content="website";
                        meta property="og:url" content=(visitor.site.config.address(&visitor.here));
                        meta property="og:image" content=(visitor.site.config.address(&self.picture));
                        meta name="twitter:card" content="summary_large_image";
                        @if let Some(words) = &self.description { meta name="description" property="og:description" content=(words); }
                    }
                    link rel="icon" href=(asset_url("icon.svg"));
                    @for name in &self.assets {
                        @if name.ends_with(".css") {
                            link rel="stylesheet" href=(asset_url(name));
                        } @else {
                            script type="module" src=(asset_url(name)) {}
                        }
                    }
                }
                body {
                    a.skip href="#content" { (say!(visitor, "skip-to-content")) }
                    (header(visitor))
                    main #content { (self.content) }
                    (footer(visitor))
                }
            }
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        let page = Html(self.markup().into_string());
        (self.connects_to.map(axum::Extension), page).into_response()
    }
}

fn header(visitor: &Visitor) -> Markup {
    let sections = [
        ("/overview", say!(visitor, "nav-overview")),
        ("/games", say!(visitor, "nav-games")),
        ("/leaderboard", say!(visitor, "nav-leaderboard")),
        ("/records", say!(visitor, "records")),
        ("/nations", say!(visitor, "nav-nations")),
    ];
    let current = |path| visitor.here.starts_with(path).then_some("page");
    let search = say!(visitor, "search-field");
    html! {
        header.masthead {
            div.masthead-inner {
                a.brand href="/" { img src=(asset_url("icon.svg")) alt=""; "CivBot" }
                nav.sections aria-label=(say!(visitor, "nav-sections")) {
                    @for (path, name) in sections {
                        a href=(path) aria-current=[current(path)] { (name) }
                    }
                    a href="/inspector" aria-current=[current("/inspector")] {
                        span.wide-only { (say!(visitor, "nav-inspector")) }
                        span.narrow-only { (say!(visitor, "nav-saves")) }
                    }
                }
                form.search role="search" action="/search" {
                    input #search type="search" name="q" placeholder=(search) aria-label=(search)
                        aria-keyshortcuts="/" maxlength="100" autocomplete="off" required;
                    kbd aria-hidden="true" { "/" }
                }
                div.masthead-end { (languages(visitor)) (account(visitor)) }
            }
        }
    }
}

fn languages(visitor: &Visitor) -> Markup {
    let (here, current) = (visitor.return_path(), visitor.text.language());
    let joint = if here.contains('?') { '&' } else { '?' };
    html! {
        details.menu {
            summary {
                span.unseen { (say!(visitor, "nav-language")) ": " }
                (current.key().to_uppercase())
            }
            div.menu-items {
                @for &language in Language::ALL {
                    a href={ (here) (joint) "lang=" (language) } lang=(language) hreflang=(language)
                        aria-current=[(language == current).then_some("true")]
                    { (visitor.text.of("language", language.key())) }
                }
            }
        }
    }
}

fn account(visitor: &Visitor) -> Markup {
    html! {
        @if let Some(player) = visitor.player() {
            details.menu.account {
                summary { (parts::avatar(player)) bdi.name { (player.name) } }
                div.menu-items {
                    a href=(parts::profile_url(player.id)) { (say!(visitor, "nav-profile")) }
                    form method="post" action="/logout" {
                        (visitor.token_field())
                        button { (say!(visitor, "sign-out")) }
                    }
                }
            }
        } @else {
            a.button.discord href=(visitor.sign_in_url()) { (say!(visitor, "sign-in")) }
        }
    }
}

fn footer(visitor: &Visitor) -> Markup {
    html! {
        footer.colophon {
            span { (say!(visitor, "footer")) }
            @if visitor.viewer().is_ok() {
                span { (say!(visitor, "footer-zone", zone = visitor.zone.iana_name().unwrap_or("UTC"))) }
            }
            @if let Some(link) = &visitor.site.config.discord_link {
                a href=(link) { (say!(visitor, "open-discord")) }
            }
        }
    }
}
