//! What the pages of statistics share.

use maud::{Markup, html};
use rules::{Mode, ModeKey};

use crate::frame::Visitor;

/// "38%", or a dash when there is nothing to take a share of.
pub fn percent(part: u32, whole: u32) -> String {
    if whole == 0 { "–".to_owned() } else { format!("{}%", (share(part, whole) * 100.0).round()) }
}

pub fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

/// A row of links to the views of a page. `tab` gives a choice's name and address.
pub fn tabs<T: PartialEq>(
    label: &str,
    choices: impl IntoIterator<Item = T>,
    chosen: T,
    tab: impl Fn(&T) -> (String, String),
) -> Markup {
    html! {
        nav.tabs aria-label=(label) {
            @for choice in choices {
                @let (name, href) = tab(&choice);
                a href=(href) aria-current=[(choice == chosen).then_some("true")] { (name) }
            }
        }
    }
}

/// How an address names a mode: not at all, if it is the main one.
pub fn mode_param(visitor: &Visitor, mode: &Mode) -> Option<ModeKey> {
    Some(mode.key).filter(|key| *key != visitor.settings.main_mode().key)
}

pub fn mode_tabs(
    visitor: &Visitor,
    chosen: Option<ModeKey>,
    url: impl Fn(Option<ModeKey>) -> String,
) -> Markup {
    let settings = &visitor.settings;
    let chosen = chosen.and_then(|key| settings.mode(key)).unwrap_or(settings.main_mode());
    tabs(&say!(visitor, "game-mode"), settings.all_modes(), chosen, |mode| {
        (mode.name.clone(), url(mode_param(visitor, mode)))
    })
}
