//! The words of one frame of a replay: a heading, names on the map, and the scores below it. They are
//! large, since a phone shows the picture at half its size.

use maud::{Markup, html};

use crate::frame::{self, GOLD};

const INK: &str = "#edf0f3";
const DARK: &str = "#080c12";
const MARGIN: f64 = 16.0;
const NAME: f64 = 23.0;
const ROW: usize = 38;

pub struct Captions<'a> {
    pub title: &'a str,
    pub turn: String,
    /// Of the game, from 0 to 1.
    pub progress: f64,
    pub map_height: usize,
    /// The best first.
    pub runners: Vec<Runner<'a>>,
}

pub struct Runner<'a> {
    pub name: &'a str,
    pub colour: String,
    pub is_striped: bool,
    /// `None` once it is eliminated.
    pub score: Option<i32>,
    /// On the map.
    pub at: Option<(f32, f32)>,
    pub has_won: bool,
}

impl Captions<'_> {
    pub const WIDTH: usize = 640;
    /// Where the map begins.
    pub const TOP: usize = 60;
    pub const GROUND: [u8; 3] = [0x18, 0x22, 0x2e];
    pub const RUNNERS: usize = 12;

    pub fn height(map_height: usize, runners: usize) -> usize {
        Self::TOP + map_height + 16 + ROW * runners.min(Self::RUNNERS).div_ceil(2)
    }

    /// With no ground of its own.
    pub fn picture(&self) -> String {
        let (width, shown) =
            (Self::WIDTH as f64, &self.runners[..self.runners.len().min(Self::RUNNERS)]);
        let room = width - 3.0 * MARGIN - frame::width(&self.turn, 30.0);
        let best = shown.iter().filter_map(|runner| runner.score).max().unwrap_or(0).max(1);
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(Self::height(self.map_height, shown.len()))
                font-family="DejaVu Sans Condensed, sans-serif" font-weight="bold" fill=(INK) {
                text x=(MARGIN) y="38" font-size="26" { (frame::fitted(self.title, 26.0, room)) }
                text x=(width - MARGIN) y="39" font-size="30" text-anchor="end" fill=(GOLD) { (self.turn) }
                rect y=(Self::TOP - 5) width=((width * self.progress).round().max(1.0)) height="5" fill=(GOLD) {}
                (self.names_on_map(shown))
                @for (at, runner) in shown.iter().enumerate() {
                    @let (column, row) = (at / shown.len().div_ceil(2), at % shown.len().div_ceil(2));
                    (runner.row(MARGIN + column as f64 * (width - MARGIN + 8.0) / 2.0, Self::TOP + self.map_height + 10 + ROW * row, best))
                }
            }
        };
        svg.into_string()
    }

    /// In an order that does not follow the scores, so that no name jumps about.
    fn names_on_map(&self, shown: &[Runner]) -> Markup {
        const SIZE: f64 = 20.0;
        let mut placed = Vec::<(f64, f64, f64, String)>::new();
        let mut named = Vec::from_iter(
            shown.iter().filter_map(|it| Some((it.at?, frame::fitted(it.name, SIZE, 130.0)))),
        );
        named.sort_by(|one, other| {
            one.0.1.total_cmp(&other.0.1).then(one.0.0.total_cmp(&other.0.0))
        });
        for ((x, y), name) in named {
            let half = frame::width(&name, SIZE) / 2.0;
            let x = f64::from(x).clamp(half + 4.0, Self::WIDTH as f64 - half - 4.0);
            let heights = [-12.0, 26.0, 48.0]
                .map(|step| (f64::from(y) + step).clamp(SIZE, self.map_height as f64 - 6.0));
            let is_free = |y: &f64| {
                placed.iter().all(|it| (it.0 - x).abs() > it.2 + half || (it.1 - y).abs() > SIZE)
            };
            placed.push((x, heights.into_iter().find(is_free).unwrap_or(heights[0]), half, name));
        }
        html! {
            @for (x, y, _, name) in placed {
                text x=(x.round()) y=(y.round() + Self::TOP as f64) font-size=(SIZE) text-anchor="middle" fill="#fff"
                    stroke=(DARK) stroke-width="5" stroke-linejoin="round" paint-order="stroke" { (name) }
            }
        }
    }
}

impl Runner<'_> {
    fn row(&self, left: f64, top: usize, best: i32) -> Markup {
        let width = (Captions::WIDTH as f64 - 3.0 * MARGIN - 8.0) / 2.0;
        let score = self.score.map_or("✕".to_owned(), |score| score.to_string());
        let name = format!("{}{}", if self.has_won { "★ " } else { "" }, self.name);
        let ink = if self.has_won {
            GOLD
        } else if self.score.is_some() {
            INK
        } else {
            "#8b9098"
        };
        let bar = (width - 30.0) * f64::from(self.score.unwrap_or(0).max(0)) / f64::from(best);
        html! {
            rect x=(left) y=(top + 6) width="22" height="26" fill=(self.colour) {}
            @if self.is_striped { path d={ "M" (left) " " (top + 14) "h22m-22 10h22" } stroke=(DARK) stroke-width="4" {} }
            text x=(left + 30.0) y=(top + 23) font-size=(NAME) fill=(ink) { (frame::fitted(&name, NAME, width - 96.0)) }
            text x=(left + width) y=(top + 23) font-size=(NAME) text-anchor="end" fill=(ink) { (score) }
            @if bar >= 1.0 { rect x=(left + 30.0) y=(top + 29) width=(bar.round()) height="3" fill=(self.colour) {} }
        }
    }
}
