//! A player's rating over time.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use maud::{Markup, html};

use crate::{
    dates::Calendar,
    frame::{self, GOLD, GROUND, MARGIN, SMALL, WIDTH, label, printable, short},
    scale::Scale,
};

pub type Point = (Timestamp, u32);

const HEIGHT: f64 = 260.0;
/// Reads on a light page and on a dark one.
const PAGE_GOLD: &str = "#c4922c";
/// Room for a date such as "28 трав." and a gap.
const DATE_WIDTH: f64 = 60.0;
/// Points closer together than this, on average, show as a line only.
const DOT_SPACING: f64 = 9.0;

#[derive(Clone, Debug)]
pub struct RatingChart {
    pub title: String,
    /// One line for each season, since ratings do not carry over. Oldest first, as are their points.
    pub seasons: Vec<Vec<Point>>,
    /// Where each rank begins, with a short label such as "3★". Those in view are drawn.
    pub ranks: Vec<(u32, String)>,
    pub zone: TimeZone,
    /// Short names, January first.
    pub months: [String; 12],
}

impl RatingChart {
    /// The chart with its title, to be made a PNG. With no points there is only the title.
    pub fn picture(&self) -> String {
        let plot = Plot::new(self, (MARGIN, WIDTH - MARGIN + 4.0), (52.0, HEIGHT - 8.0), GOLD);
        frame::picture(&self.title, HEIGHT, &plot.map(|plot| plot.draw()).unwrap_or_default())
    }

    /// An `<svg class="chart">` for a page, laid out for `width` pixels, from 280 up. It has no
    /// ground, takes the page's font and text colour, and gives its title to screen readers only.
    ///
    /// To recolour it, set `stroke` on `.chart-line`, `.chart-grid`, `.chart-rank` and
    /// `.chart-season`, and `fill` on `.chart-area`, `.chart-point`, `.chart-last`, `.chart-value`
    /// and `.chart-label`.
    pub fn inline(&self, width: u16) -> String {
        let width = f64::from(width.max(280));
        let height = (width * 0.4).round().clamp(210.0, 300.0);
        let plot = Plot::new(self, (0.0, width), (12.0, height), PAGE_GOLD);
        let svg = html! {
            svg.chart viewBox={ "0 0 " (width) " " (height) } font-size=(SMALL) role="img"
                aria-label=(printable(&self.title)) {
                @if let Some(plot) = plot { (plot.draw()) }
            }
        };
        svg.into_string()
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.seasons.iter().flatten().copied()
    }
}

struct Plot<'a> {
    chart: &'a RatingChart,
    calendar: Calendar<'a>,
    colour: &'a str,
    period: (Timestamp, Timestamp),
    last: Point,
    last_width: f64,
    x: Scale,
    y: Scale,
}

impl<'a> Plot<'a> {
    fn new(
        chart: &'a RatingChart,
        (left, right): (f64, f64),
        (top, bottom): (f64, f64),
        colour: &'a str,
    ) -> Option<Self> {
        let (times, ratings): (Vec<_>, Vec<_>) = chart.points().unzip();
        let period = period(*times.iter().min()?, *times.iter().max()?);
        let (low, high) = (i64::from(*ratings.iter().min()?), i64::from(*ratings.iter().max()?));
        // A nearly flat line should look flat.
        let padding = ((40 - (high - low)) / 2).max(1);
        let y = Scale::enclosing((low - padding).max(0), high + padding, 7)?;

        let last = chart.points().last()?;
        let last_width = short(frame::width(&last.1.to_string(), SMALL) + 10.0);
        let ranks = chart.ranks.iter().map(|(_, name)| frame::width(name, SMALL));
        let left = left + frame::width(&y.high.to_string(), SMALL) + 4.0;
        let right = right - ranks.fold(last_width, f64::max) - 9.0;
        Some(Self {
            calendar: Calendar { zone: &chart.zone, months: &chart.months },
            x: Scale::new(period.0.as_second(), period.1.as_second(), 1)
                .onto(short(left), short(right)),
            y: y.onto(bottom - 40.0, top),
            chart,
            colour,
            period,
            last,
            last_width,
        })
    }

    fn draw(&self) -> Markup {
        let seasons = self.chart.seasons.iter().filter(|season| !season.is_empty());
        html! {
            (self.levels()) (self.dates()) (self.ranks())
            @for (index, season) in seasons.enumerate() { (self.line(season, index > 0)) }
            (self.last_value()) (self.points())
        }
    }

    fn place(&self, (at, rating): Point) -> (f64, f64) {
        (self.x.place(at.as_second()), self.y.place(rating.into()))
    }

    fn levels(&self) -> Markup {
        let (left, right) = self.x.places;
        html! {
            @for level in self.y.marks() {
                @let y = self.y.place(level);
                line.chart-grid x1=(left) x2=(right) y1=(y) y2=(y) stroke="currentColor" stroke-opacity="0.1" {}
                (label(left - 7.0, y, "end", &level.to_string()))
            }
        }
    }

    fn dates(&self) -> Markup {
        let ((left, right), bottom) = (self.x.places, self.y.places.0);
        let apart = self.x.span() as f64 * DATE_WIDTH / (right - left);
        html! {
            @for tick in self.calendar.ticks(self.period.0, self.period.1, apart as i64) {
                @let x = self.x.place(tick.at.as_second());
                line.chart-grid x1=(x) x2=(x) y1=(bottom) y2=(bottom + 5.0) stroke="currentColor" stroke-opacity="0.35" {}
                (label(x, bottom + 16.0, "middle", &tick.label))
                @if let Some(within) = tick.within { (label(x, bottom + 31.0, "middle", &within)) }
            }
        }
    }

    fn ranks(&self) -> Markup {
        let ((left, right), lowest, highest) = (self.x.places, self.y.low, self.y.high);
        let is_in_view = |floor: u32| floor > 0 && (lowest..=highest).contains(&floor.into());
        html! {
            @for (floor, name) in self.chart.ranks.iter().filter(|rank| is_in_view(rank.0)) {
                @let y = self.y.place((*floor).into());
                line.chart-rank x1=(left) x2=(right) y1=(y) y2=(y) stroke="currentColor"
                    stroke-opacity="0.35" stroke-dasharray="4 4" {}
                // The last value shares this margin, and comes first.
                @if (y - self.place(self.last).1).abs() > 16.0 { (label(right + 9.0, y, "start", name)) }
            }
        }
    }

    fn line(&self, season: &[Point], follows_another: bool) -> Markup {
        let places: Vec<_> = season.iter().map(|&point| self.place(point)).collect();
        let path: String = places.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let (start, end) = (places[0].0, places[places.len() - 1].0);
        let (bottom, top) = self.y.places;
        html! {
            @if follows_another {
                line.chart-season x1=(start) x2=(start) y1=(top) y2=(bottom) stroke="currentColor"
                    stroke-opacity="0.45" stroke-dasharray="1 3" {}
            }
            @if season.len() > 1 {
                polygon.chart-area points={ (path) (end) "," (bottom) " " (start) "," (bottom) }
                    fill=(self.colour) fill-opacity="0.12" {}
                polyline.chart-line points=(path.trim_end()) fill="none" stroke=(self.colour)
                    stroke-width=(if season.len() > 100 { 1.5 } else { 2.2 })
                    stroke-linejoin="round" stroke-linecap="round" {}
            }
        }
    }

    /// A dot's unseen rim is what a pointer finds.
    fn points(&self) -> Markup {
        let room = self.x.places.1 - self.x.places.0;
        let is_crowded = self.chart.points().count() as f64 * DOT_SPACING > room;
        html! {
            @for season in &self.chart.seasons {
                @for &(at, rating) in season {
                    @let (x, y) = self.place((at, rating));
                    circle.chart-point cx=(x) cy=(y) r="2.6" fill=(self.colour)
                        fill-opacity=[(is_crowded && season.len() > 1).then_some(0)]
                        stroke-width="9" pointer-events="all" {
                        title { (self.calendar.moment(at)) " · " (rating) }
                    }
                }
            }
        }
    }

    fn last_value(&self) -> Markup {
        let (x, y) = self.place(self.last);
        let left = short(self.x.places.1 + 8.0);
        html! {
            circle.chart-last cx=(x) cy=(y) r="4.5" fill=(self.colour) {}
            rect.chart-last x=(left) y=(short(y - 10.0)) width=(self.last_width) height="20" rx="5" fill=(self.colour) {}
            text.chart-value x=(short(left + self.last_width / 2.0)) y=(short(y + 4.7)) text-anchor="middle"
                font-weight="bold" fill=(GROUND) { (self.last.1) }
        }
    }
}

/// The time that the axis covers. Under two hours, it is widened to have round hours in it.
fn period(first: Timestamp, last: Timestamp) -> (Timestamp, Timestamp) {
    let lacking = SignedDuration::from_hours(2) - last.duration_since(first);
    let padding = lacking.max(SignedDuration::ZERO) / 2;
    (first.checked_sub(padding).unwrap_or(first), last.checked_add(padding).unwrap_or(last))
}
