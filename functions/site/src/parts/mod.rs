//! Pieces that many pages show. Their styles are in `assets/site/`.

mod figures;
mod games;
mod nations;
mod players;
mod time;

pub use figures::{mode_param, mode_tabs, percent, share, tabs};
pub use games::{ending, game_rows, game_state, game_url, outcome, stage_name};
use maud::{Markup, Render, html};
pub use nations::{badge, by_name, nation};
pub(crate) use nations::{map_styles, nation_styles};
pub use players::{avatar, imported_mark, player, player_link, points, profile_url, stars};
pub use time::{ago, date, duration, iso_time, not_before, time};

/// A figure with its caption, for a `div.tiles`. With `href` it leads to the games behind it.
pub fn tile(label: &str, value: impl Render, href: Option<&str>) -> Markup {
    let inside = html! { span.tile-label { (label) } " " span.tile-value { (value) } };
    html! {
        @if let Some(href) = href { a.tile href=(href) { (inside) } } @else { div.tile { (inside) } }
    }
}

/// In place of a list with nothing in it. `advice` says what to do.
pub fn empty(title: &str, advice: impl Render) -> Markup {
    html! { div.empty { p.empty-title { (title) } p { (advice) } } }
}

/// A bar filled by `share`, from 0 to 1. It only adorns a figure that stands beside it.
pub fn bar(share: f64) -> Markup {
    let width = format!("{:.1}%", share.clamp(0.0, 1.0) * 100.0);
    html! { svg.bar aria-hidden="true" { rect width=(width) height="100%" {} } }
}

/// A `dialog` that a link to `#id` with `data-dialog` opens, with or without scripts.
pub fn dialog(id: &str, title: &str, is_open: bool, content: Markup) -> Markup {
    html! {
        dialog id=(id) open[is_open] aria-labelledby={ (id) "-title" } {
            h2 id={ (id) "-title" } { (title) }
            (content)
        }
    }
}
