use ids::PlayerId;
use maud::{Markup, html};
use rules::{Player, Rating};

use crate::frame::Visitor;

/// `parts.css` has this many colours for avatars.
const HUES: u64 = 8;

pub fn profile_url(player: PlayerId) -> String {
    format!("/players/{player}")
}

/// The player's initial, on a colour that is always theirs.
pub fn avatar(player: &Player) -> Markup {
    let initial = player.name.chars().find(|c| c.is_alphanumeric()).unwrap_or('?');
    // The low bits of a Discord id are nearly always zero.
    let hue = player.id.0 % 1009 % HUES;
    html! {
        span class={ "avatar hue-" (hue) } data-initial=(initial.to_uppercase().to_string()) aria-hidden="true" {}
    }
}

/// Avatar and name, leading to the profile.
pub fn player(player: &Player) -> Markup {
    html! { a.player href=(profile_url(player.id)) { (avatar(player)) bdi.name { (player.name) } } }
}

/// The name alone, leading to the profile.
pub fn player_link(player: &Player) -> Markup {
    html! { a.player href=(profile_url(player.id)) { bdi.name { (player.name) } } }
}

/// Tells an imported nickname from a member of the same name.
pub fn imported_mark(visitor: &Visitor, player: &Player) -> Markup {
    html! { @if player.id.is_placeholder() { " " small.imported { (say!(visitor, "ladder-imported")) } } }
}

pub fn stars(visitor: &Visitor, rating: Rating) -> Markup {
    let stars = rating.rank().stars();
    let label = say!(visitor, "stars", stars = stars);
    html! { span.stars role="img" aria-label=(label) title=(label) { ("★".repeat(stars)) } }
}

/// A change of rating: "+40" or "−15".
pub fn points(points: i64) -> Markup {
    html! {
        @match points {
            1.. => span.points.gain { "+" (points) },
            0 => span.points { "0" },
            _ => span.points.loss { "−" (points.unsigned_abs()) },
        }
    }
}
