//! What the charts share: the ground, the title, and lettering.

use maud::{Markup, html};

pub const WIDTH: f64 = 400.0;
pub const MARGIN: f64 = 14.0;
pub const GROUND: &str = "#18222e";
pub const GOLD: &str = "#e3b857";
/// The size of labels.
pub const SMALL: f64 = 13.0;
const INK: &str = "#edf0f3";
const TITLE: f64 = 17.0;

/// A whole picture, with `body` under its title.
pub fn picture(title: &str, height: f64, body: &Markup) -> String {
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height) color=(INK)
            font-family="DejaVu Sans Condensed, sans-serif" font-size=(SMALL) {
            rect width=(WIDTH) height=(height) fill=(GROUND) {}
            text x=(MARGIN) y="28" font-size=(TITLE) font-weight="bold" fill=(INK) {
                (fitted(title, TITLE, WIDTH - 2.0 * MARGIN))
            }
            (body)
        }
    };
    svg.into_string()
}

/// Quiet text. `anchor` is `start`, `middle` or `end`; `y` is the middle of its line.
pub fn label(x: f64, y: f64, anchor: &str, words: &str) -> Markup {
    html! {
        text.chart-label x=(short(x)) y=(short(y + 4.5)) text-anchor=(anchor)
            fill="currentColor" fill-opacity="0.72" { (printable(words)) }
    }
}

/// A coordinate with no more digits than can be seen.
pub fn short(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0
}

/// Without the characters that XML forbids even when escaped.
pub fn printable(words: &str) -> String {
    words.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

/// Cut short with an ellipsis if it would be wider than `room`.
pub fn fitted(words: &str, size: f64, room: f64) -> String {
    let words = printable(words);
    if width(&words, size) <= room {
        return words;
    }
    let mut left = room / size - ems('…');
    let fits = |c: &char| {
        left -= ems(*c);
        left >= 0.0
    };
    words.chars().take_while(fits).chain(['…']).collect()
}

/// A generous guess: in a page, the font is not ours to know.
pub fn width(words: &str, size: f64) -> f64 {
    words.chars().map(ems).sum::<f64>() * size
}

fn ems(c: char) -> f64 {
    match c {
        ' ' | '.' | ',' | ':' | '·' | '\'' | 'i' | 'j' | 'l' | 'I' | 'і' | 'ї' | 'І' | 'Ї' => {
            0.35
        }
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.45,
        'Ж' | 'Ш' | 'Щ' | 'Ю' => 1.2,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | 'ж' | 'ш' | 'щ' | 'ю' | 'ф' | 'Ф' | 'Ы' | 'М' => {
            1.0
        }
        'м' | 'ы' | 'д' | '★' => 0.82,
        _ if c.is_uppercase() => 0.78,
        _ if c.is_lowercase() || c.is_ascii() => 0.64,
        _ => 1.0,
    }
}
