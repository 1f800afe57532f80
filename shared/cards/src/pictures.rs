//! The charts that go with the statistics cards.

use charts::{HeatMap, RatingChart};
use discord::{Message, markup};
use rules::{GameTimes, PlayerStats, Rank};
use screens::{Screen, Tab};
use text::say;

use crate::{
    Cards,
    parts::{GOLD, card, embed},
};

/// For the worker to make a PNG of.
pub struct Chart {
    pub svg: String,
    /// For screen readers.
    pub description: String,
}

impl Cards<'_> {
    pub fn rating_chart(&self, screen: &Screen, stats: &PlayerStats) -> Option<Chart> {
        if screen.tab != Tab::Overview || stats.curves.is_empty() {
            return None;
        }
        let period = self.text.of("period", screen.period.key());
        let title = say!(self.text, "chart-rating", period = period);
        let point = |point: &rules::Point| (point.at, point.rating.0);
        let ranks = Rank::all().skip(1).map(|rank| (rank.floor().0, format!("{}★", rank.stars())));
        let chart = RatingChart {
            title: title.clone(),
            seasons: stats.curves.iter().map(|curve| curve.iter().map(point).collect()).collect(),
            ranks: ranks.collect(),
            zone: self.settings.zone(),
            months: self.text.months(),
        };
        Some(Chart { svg: chart.picture(), description: title })
    }

    pub fn game_times(&self, times: &GameTimes) -> (Message, Option<Chart>) {
        let (text, starts) = (self.text, &times.starts);
        let title = say!(text, "gametime-title");
        let counted = say!(text, "gametime-counted", when = markup::relative(times.counted_at));
        let Some((day, hour)) = starts.busiest() else {
            let nothing = format!("{}\n{counted}", say!(text, "gametime-none"));
            return (card(embed(GOLD, title).description(nothing)), None);
        };
        let weekdays = text.weekdays();
        let (day, hour) = (weekdays[day].clone(), format!("{hour:02}:00"));
        let busiest = say!(text, "gametime-busiest", day = day, hour = hour);
        let games = say!(text, "stats-games", games = starts.games());
        let subtitle = format!("{games} · {}", starts.time_zone);
        let words = format!("{}\n{busiest}\n{counted}", markup::escape(&subtitle));
        let map = HeatMap { title: title.clone(), subtitle, weekdays, counts: starts.counts };
        let chart = Chart { svg: map.picture(), description: busiest };
        (card(embed(GOLD, title).description(words)), Some(chart))
    }
}
