use maud::{Markup, html};
use rules::{Badge, Nation, Nations};

use crate::frame::Visitor;

/// What WCAG asks of small text.
const CONTRAST: f64 = 4.6;

/// The nation's three letters in its colours, where there is no room for its name.
pub fn badge(visitor: &Visitor, nation: Nation) -> Markup {
    let name = visitor.nation_name(nation);
    html! {
        span class={ "badge nation-" (nation) } role="img" aria-label=(name) title=(name) { (letters(visitor, nation)) }
    }
}

/// Badge and name.
pub fn nation(visitor: &Visitor, nation: Nation) -> Markup {
    html! {
        span.nation {
            span class={ "badge nation-" (nation) } aria-hidden="true" { (letters(visitor, nation)) }
            " " span { (visitor.nation_name(nation)) }
        }
    }
}

/// One that an admin has added gets the beginning of its name.
fn letters(visitor: &Visitor, nation: Nation) -> String {
    let own = || visitor.nation_name(nation).to_uppercase().chars().take(3).collect();
    nation.facts().map_or_else(own, |facts| facts.badge.letters.to_owned())
}

/// In the order of the visitor's alphabet.
pub fn by_name(visitor: &Visitor, mut nations: Vec<Nation>) -> Vec<Nation> {
    // Unicode puts Ukrainian's "є" and "і" after "я".
    let key = |name: String| name.to_lowercase().replace('є', "ея").replace('і', "ия");
    nations.sort_by_cached_key(|&nation| key(visitor.nation_name(nation)));
    nations
}

/// A class for each nation, since the policy allows no `style` attribute.
pub fn nation_styles() -> String {
    let rule = |nation: &Nation| {
        let Badge { background: ground, ink, .. } = nation.badge();
        let ink = legible(ink, ground);
        format!(".nation-{nation}{{--nation:#{ground:06x};--nation-ink:#{ink:06x}}}\n")
    };
    Nations::of_all_types().all().iter().map(rule).collect()
}

/// The nearest tint or shade of `ink` that can be read on `ground`.
fn legible(ink: u32, ground: u32) -> u32 {
    let towards = |end: u32, tenths: u32| {
        let mixed =
            ink.to_be_bytes().map(|part| (u32::from(part) * (10 - tenths) + end * tenths) / 10);
        mixed[1] << 16 | mixed[2] << 8 | mixed[3]
    };
    let contrast = |ink: &u32| {
        let (a, b) = (luminance(*ink) + 0.05, luminance(ground) + 0.05);
        a.max(b) / a.min(b)
    };
    let mut tries = (0..=10).flat_map(|tenths| [towards(255, tenths), towards(0, tenths)]);
    tries.find(|ink| contrast(ink) >= CONTRAST).unwrap_or(0)
}

fn luminance(colour: u32) -> f64 {
    let [_, red, green, blue] = colour.to_be_bytes().map(|part| match f64::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The classes that give a save's nations their colours.
pub fn map_styles() -> String {
    let class = |(at, it): (usize, &story::Colour)| {
        format!(
            ".c{at}{{--c:light-dark({},{})}}\n",
            story::hex(it.on_light),
            story::hex(it.on_dark)
        )
    };
    story::COLOURS.iter().enumerate().map(class).collect()
}
