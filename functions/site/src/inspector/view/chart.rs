//! One series drawn large, beside a sketch of each of the others. The lines are drawn in turns and
//! values and stretched to fit, so `save-chart.js` reads the exact numbers from them.

use charts::Scale;
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    View,
    series::{Line, turns, values},
};
use crate::frame::{Error, Result};

const SKETCH_POINTS: usize = 24;

/// `?series=SCORE&hide=0-3`: which chart, and the slots that are left out of it. `turn` is the replay's.
#[derive(Default, Deserialize)]
pub struct Choice {
    series: Option<String>,
    #[serde(default)]
    hide: String,
    pub(super) turn: Option<u32>,
}

impl Choice {
    fn hidden(&self) -> Result<Vec<u8>> {
        let slots = self.hide.split('-').filter(|slot| !slot.is_empty());
        slots.map(|slot| slot.parse().map_err(|_| Error::Malformed)).collect()
    }
}

impl View<'_> {
    pub fn charts(&self, url: &str, choice: &Choice) -> Result<Markup> {
        if self.save.series_names.is_empty() {
            return Ok(html! {});
        }
        let (visitor, chosen, hidden) = (self.visitor, self.chosen(choice)?, choice.hidden()?);
        Ok(html! {
            section.card {
                header {
                    h2 { (say!(visitor, "save-charts")) }
                    a href={ (url) "/series.csv" } download { (say!(visitor, "save-csv")) }
                }
                form.save-charts data-chart={ (url) "/chart" } autocomplete="off" {
                    div.chart {
                        (self.figure(choice)?)
                        fieldset.toggles {
                            legend.unseen { (say!(visitor, "save-players")) }
                            @for player in self.save.slots.iter().filter(|player| !player.series.is_empty()) {
                                label class=(self.colour(player.slot)) {
                                    input type="checkbox" value=(player.slot) checked[!hidden.contains(&player.slot)];
                                    bdi.name { (self.label(player)) }
                                }
                            }
                        }
                        noscript { button.button { (say!(visitor, "save-show")) } }
                    }
                    div.series role="radiogroup" aria-label=(say!(visitor, "save-charts")) {
                        @for name in self.series() {
                            label {
                                input.unseen type="radio" name="series" value=(name) checked[name == chosen];
                                span { (self.series_name(name)) }
                                (self.sketch(&self.lines(name)))
                            }
                        }
                    }
                }
            }
        })
    }

    /// The part of [`View::charts`] that changes with the choice.
    pub fn figure(&self, choice: &Choice) -> Result<Markup> {
        let (visitor, name, hidden) = (self.visitor, self.chosen(choice)?, choice.hidden()?);
        let mut lines = self.lines(name);
        let (first, last) = turns(&lines);
        lines.retain(|line| !hidden.contains(&line.player.slot));
        let (x, y) = (Scale::between(first, last, 7), Scale::around(values(&lines), 6));
        let percent = |share: f64| format!("{:.2}%", share * 100.0);
        let title = self.series_name(name);
        Ok(html! {
            figure {
                figcaption { b { (title) } " " small { (say!(visitor, "save-chart-hint")) } }
                div.plot tabindex="0" role="slider" aria-label=(title)
                    aria-valuemin=(first) aria-valuemax=(last) aria-valuenow=(last)
                    data-bounds={ (first) " " (last) " " (y.low) " " (y.high) }
                    data-turn=(say!(visitor, "save-turn-label"))
                {
                    svg aria-hidden="true" {
                        @for mark in y.marks() {
                            @let at = percent(1.0 - y.share(mark as f64));
                            line.zero[mark == 0] x2="100%" y1=(at) y2=(at) {}
                            text.y x="-8" y=(at) { (short(mark)) }
                        }
                        @for mark in x.marks() {
                            text.x x=(percent(x.share(mark as f64))) y="100%" dy="18" { (mark) }
                        }
                        svg viewBox={ (x.low) " " (-y.high) " " (x.span()) " " (y.span()) } preserveAspectRatio="none" {
                            g.dots[first == last] transform="scale(1 -1)" {
                                @for Line { player, points } in &lines {
                                    path class=(self.colour(player.slot)) data-name=(self.label(player)) d=(trace(points)) {}
                                }
                            }
                        }
                    }
                    div.cursor {}
                    div.tip {}
                }
            }
        })
    }

    fn chosen(&self, choice: &Choice) -> Result<&str> {
        let wanted = |name: &&str| choice.series.as_ref().is_none_or(|asked| asked == name);
        self.series().into_iter().find(wanted).ok_or(Error::NotFound)
    }

    fn sketch(&self, lines: &[Line]) -> Markup {
        let (first, last) = turns(lines);
        let (x, y) = (Scale::between(first, last, 1), Scale::around(values(lines), 50));
        let rough = |points: &[(u32, f64)]| {
            let few = points.iter().step_by(points.len().div_ceil(SKETCH_POINTS).max(1));
            let places = few.chain(points.last()).map(|&(turn, value)| {
                format!("{:.0} {:.0}", 99.0 * x.share(turn.into()), 99.0 - 99.0 * y.share(value))
            });
            format!("M{}", places.collect::<Vec<_>>().join(" "))
        };
        html! {
            svg viewBox="0 0 99 99" preserveAspectRatio="none" aria-hidden="true" {
                @for line in lines { path class=(self.colour(line.player.slot)) d=(rough(&line.points)) {} }
            }
        }
    }
}

/// Broken where the game recorded nothing. A point by itself shows as a dot.
fn trace(points: &[(u32, f64)]) -> String {
    let stretch = |run: &[(u32, f64)]| {
        let places: Vec<_> = run.iter().map(|(turn, value)| format!("{turn},{value}")).collect();
        format!("M{}{}", places.join(" "), if run.len() == 1 { "h0" } else { "" })
    };
    points.chunk_by(|one, next| one.0.abs_diff(next.0) == 1).map(stretch).collect()
}

/// 250000 is "250k", so that a label fits beside a phone's chart.
fn short(mark: i64) -> String {
    match mark.abs() {
        1_000_000.. if mark % 100_000 == 0 => format!("{}M", mark as f64 / 1e6),
        1_000.. if mark % 100 == 0 => format!("{}k", mark as f64 / 1e3),
        _ => mark.to_string(),
    }
}
