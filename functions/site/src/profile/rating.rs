//! The rating over time.

use charts::RatingChart;
use maud::{Markup, PreEscaped, html};
use rules::{PlayerStats, Point, Rank};

use crate::frame::Visitor;

/// More would only add to the page's weight.
const POINTS: usize = 256;
/// The chart is drawn twice, since its lettering would not survive scaling from one to the other.
const WIDE: u16 = 800;
const NARROW: u16 = 320;

pub fn card(visitor: &Visitor, stats: &PlayerStats) -> Markup {
    let step = stats.curves.iter().map(Vec::len).sum::<usize>().div_ceil(POINTS);
    if step == 0 {
        return html! {};
    }
    // From the end, so that each season keeps its last rating.
    let thinned = |curve: &Vec<Point>| {
        curve.iter().rev().step_by(step).rev().map(|point| (point.at, point.rating.0)).collect()
    };
    let chart = RatingChart {
        title: say!(visitor, "profile-chart"),
        seasons: stats.curves.iter().map(thinned).collect(),
        ranks: Rank::all().map(|rank| (rank.floor().0, format!("{}★", rank.stars()))).collect(),
        zone: visitor.zone.clone(),
        months: visitor.text.months(),
    };
    html! {
        section.card.rating {
            header { h2 { (chart.title) } }
            div.card-body.wide-only { (PreEscaped(chart.inline(WIDE))) }
            div.card-body.narrow-only { (PreEscaped(chart.inline(NARROW))) }
        }
    }
}
