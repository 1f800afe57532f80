//! How often something happens in each hour of the week.

use maud::{Markup, html};

use crate::frame::{self, MARGIN, SMALL, WIDTH, fitted, label, short};

const HEIGHT: f64 = 292.0;
const TOP: f64 = 64.0;
const LEFT: f64 = 48.0;
const COLUMN: f64 = (WIDTH - MARGIN - LEFT) / 24.0;
const ROW: f64 = 22.0;
const GAP: f64 = 2.0;
const NOTHING: &str = "#222f3e";
/// Each is lighter than the one before, so they can be told apart without seeing hue.
const SHADES: [&str; 5] = ["#2c5577", "#3585a0", "#6fb39a", "#e3b857", "#fff0b8"];

#[derive(Clone, Debug)]
pub struct HeatMap {
    pub title: String,
    pub subtitle: String,
    /// Names of up to three letters, Monday first.
    pub weekdays: [String; 7],
    /// By weekday, Monday first, and then by hour.
    pub counts: [[u32; 24]; 7],
}

/// The counts that share a shade.
struct Band {
    from: u64,
    to: u64,
    shade: &'static str,
}

impl HeatMap {
    /// The map with its title and legend, to be made a PNG.
    pub fn picture(&self) -> String {
        let bands = bands(self.counts.iter().flatten().copied().max().unwrap_or(0).into());
        let shade =
            |count: u32| bands.iter().find(|band| u64::from(count) <= band.to).map(|it| it.shade);
        let body = html! {
            (label(MARGIN, 45.0, "start", &fitted(&self.subtitle, SMALL * 0.9, WIDTH - 2.0 * MARGIN)))
            @for (day, (name, hours)) in (0..).zip(self.weekdays.iter().zip(&self.counts)) {
                @let y = TOP + f64::from(day) * ROW;
                (label(MARGIN, y + (ROW - GAP) / 2.0, "start", name))
                @for (hour, &count) in (0..).zip(hours) {
                    rect.chart-cell x=(short(left_of(hour))) y=(y) width=(short(COLUMN - GAP))
                        height=(ROW - GAP) rx="2.5" fill=[shade(count)] {}
                }
            }
            @for hour in (0..24).step_by(3) {
                @let middle = left_of(hour) + (COLUMN - GAP) / 2.0;
                (label(middle, TOP + 7.0 * ROW + 10.0, "middle", &format!("{hour:02}")))
            }
            (legend(&bands))
        };
        frame::picture(&self.title, HEIGHT, &body)
    }
}

fn left_of(hour: u32) -> f64 {
    LEFT + f64::from(hour) * COLUMN
}

/// Zero, and then `1..=most` in even parts, of which the last is always the brightest.
fn bands(most: u64) -> Vec<Band> {
    let count = SHADES.len().min(most as usize);
    let end = |part: usize| part as u64 * most / count as u64;
    let shade = |part: usize| SHADES[part * SHADES.len() / count - 1];
    let parts =
        (1..=count).map(|part| Band { from: end(part - 1) + 1, to: end(part), shade: shade(part) });
    [Band { from: 0, to: 0, shade: NOTHING }].into_iter().chain(parts).collect()
}

fn legend(bands: &[Band]) -> Markup {
    let (y, width) = (HEIGHT - 40.0, 4.0 * COLUMN);
    html! {
        @for (index, band) in (0..).zip(bands) {
            @let x = left_of(4 * index);
            @let counts = match *band {
                Band { from, to, .. } if from == to => from.to_string(),
                // Longer ranges would touch their neighbours.
                Band { from, to: 1000.., .. } => format!("{from}+"),
                Band { from, to, .. } => format!("{from}–{to}"),
            };
            rect.chart-key x=(short(x)) y=(y) width=(short(width - GAP)) height="8" rx="2.5" fill=(band.shade) {}
            (label(x + (width - GAP) / 2.0, y + 20.0, "middle", &counts))
        }
    }
}
