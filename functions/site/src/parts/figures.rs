//! What the pages of statistics share.

use maud::{Markup, html};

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
