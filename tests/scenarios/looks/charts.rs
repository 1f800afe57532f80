//! Charts, read back from their SVG. With `CHARTS=DIR` set, each picture is also saved there.

use charts::{HeatMap, Point, RatingChart, ScoreChart};
use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use proptest::prelude::*;
use rand::{Rng, SeedableRng, rngs::StdRng};
use resvg::usvg::roxmltree::{Document, Node};

const MONTHS: [&str; 12] =
    ["січ", "лют", "бер", "кві", "тра", "чер", "лип", "сер", "вер", "жов", "лис", "гру"];

pub fn chart(seasons: Vec<Vec<Point>>) -> RatingChart {
    RatingChart {
        title: "Рейтинг FFA · Соломія".into(),
        seasons,
        ranks: (1..=5).map(|stars| (600 + 200 * stars, format!("{stars}★"))).collect(),
        zone: TimeZone::get("Europe/Kyiv").unwrap(),
        months: MONTHS.map(String::from),
    }
}

pub fn heat_map(counts: [[u32; 24]; 7]) -> HeatMap {
    HeatMap {
        title: "Коли починаються ігри".into(),
        subtitle: "Ігор: 412 · Europe/Kyiv".into(),
        weekdays: ["Пн", "Вт", "Ср", "Чт", "Пт", "Сб", "Нд"].map(String::from),
        counts,
    }
}

/// A season from 1000, with a game every so many minutes.
pub fn season(start: &str, games: i64, minutes: i64) -> Vec<Point> {
    let (start, mut dice) = (start.parse::<Timestamp>().unwrap(), StdRng::seed_from_u64(7));
    let mut rating = 1000;
    let point = |game| {
        let point = (start + SignedDuration::from_mins(game * minutes), rating);
        rating = if dice.random_bool(0.22) { rating + 75 } else { rating - 18 };
        point
    };
    (0..games).map(point).collect()
}

async fn look(name: &str, svg: String) -> String {
    if let Ok(folder) = std::env::var("CHARTS") {
        let png = worker::picture::png(svg.clone()).await.unwrap();
        std::fs::write(format!("{folder}/{name}.png"), png).unwrap();
    }
    svg
}

fn all<T>(svg: &str, class: &str, read: impl Fn(Node) -> T) -> Vec<T> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter(|node| node.attribute("class") == Some(class)).map(read).collect()
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// The labels that are anchored so, with their places.
fn labels(svg: &str, anchor: &str) -> Vec<(String, f64, f64)> {
    let read = |node: Node| {
        let is_wanted = node.attribute("text-anchor") == Some(anchor);
        is_wanted.then(|| (node.text().unwrap().to_owned(), number(node, "x"), number(node, "y")))
    };
    all(svg, "chart-label", read).into_iter().flatten().collect()
}

fn words(svg: &str, anchor: &str) -> String {
    labels(svg, anchor).into_iter().map(|label| label.0).collect::<Vec<_>>().join("|")
}

#[tokio::test]
async fn dates_are_as_fine_as_the_span_allows() {
    for (name, points, dates) in [
        ("one", season("2026-03-07T17:30Z", 1, 0), "19:00|7 бер|20:00"),
        ("day", season("2026-03-07T08:00Z", 12, 85), "12:00|7 бер|18:00|00:00|8 бер"),
        ("weeks", season("2025-12-10T18:00Z", 24, 2000), "15 гру|2025|22 гру|29 гру|5 січ|2026"),
        ("year", season("2025-10-10T18:00Z", 300, 1500), "січ|2026|кві|лип"),
        ("years", season("2019-10-10T18:00Z", 90, 40_000), "2020|2022|2024|2026"),
    ] {
        assert_eq!(words(&look(name, chart(vec![points]).picture()).await, "middle"), dates);
    }
}

#[tokio::test]
async fn the_hour_that_clocks_skip_has_no_tick() {
    let svg = look("spring", chart(vec![season("2026-03-28T23:00Z", 4, 60)]).picture()).await;
    assert_eq!(words(&svg, "middle"), "01:00|29 бер|02:00|04:00|05:00");
}

#[test]
fn a_day_of_25_hours_still_ends_at_midnight() {
    let midnights =
        ["2026-10-23T21:00Z", "2026-10-24T21:00Z", "2026-10-25T22:00Z", "2026-10-26T22:00Z"];
    let svg = chart(vec![midnights.map(|at| (at.parse().unwrap(), 1000)).into()]).picture();
    assert_eq!(words(&svg, "middle"), "24 жов|2026|25 жов|26 жов|27 жов");
    let mut ticks: Vec<_> = labels(&svg, "middle").iter().map(|label| label.1).collect();
    ticks.dedup();
    assert_eq!(ticks, all(&svg, "chart-point", |point| number(point, "cx")));
}

#[tokio::test]
async fn a_flat_line_lies_on_its_rank_in_the_middle() {
    let flat = season("2026-03-07T17:30Z", 5, 3000).iter().map(|point| (point.0, 1200)).collect();
    let svg = look("flat", chart(vec![flat]).picture()).await;
    assert_eq!(words(&svg, "end"), "1180|1190|1200|1210|1220");
    let rank = all(&svg, "chart-rank", |line| number(line, "y1"));
    assert_eq!(all(&svg, "chart-point", |point| number(point, "cy")), rank.repeat(5));
}

#[tokio::test]
async fn each_season_has_a_line_of_its_own_and_the_last_rating_is_marked() {
    let seasons =
        vec![season("2026-01-07T17:30Z", 60, 2000), vec![], season("2026-04-05T17:30Z", 30, 2500)];
    let last = seasons[2][29].1.to_string();
    let svg = look("seasons", chart(seasons).picture()).await;
    assert_eq!(
        all(&svg, "chart-line", |line| line.attribute("points").unwrap().split(' ').count()),
        [60, 30]
    );
    assert_eq!(all(&svg, "chart-value", |value| value.text().unwrap().to_owned()), [last]);
}

#[test]
fn an_inline_chart_names_each_point_and_needs_no_style() {
    let svg = chart(vec![season("2026-03-07T17:30Z", 2, 60 * 24 * 30)]).inline(640);
    let titles =
        all(&svg, "chart-point", |point| point.first_child().unwrap().text().unwrap().to_owned());
    assert_eq!(titles, ["7 бер 2026 19:30 · 1000", "6 кві 2026 20:30 · 1075"]);
    assert!(!svg.contains("style"));
}

#[tokio::test]
async fn a_title_stays_text_and_within_the_picture() {
    let title = format!("</text><b a=\"&\">\u{0}{}", "Щ".repeat(80));
    let chart = RatingChart { title, ..chart(Vec::new()) };
    let (picture, inline) = (look("title", chart.picture()).await, chart.inline(400));
    let document = Document::parse(&picture).unwrap();
    let shown = document.descendants().find(Node::is_text).unwrap().text().unwrap();
    assert!(shown.starts_with("</text><b a=\"&\"> Щ") && shown.ends_with("Щ…"), "{shown}");
    let spoken = all(&inline, "chart", |svg| svg.attribute("aria-label").unwrap().to_owned());
    assert_eq!(spoken, [chart.title.replace('\0', " ")]);
}

#[tokio::test]
async fn each_hour_of_the_week_has_the_shade_that_the_legend_gives_its_count() {
    let busy = |day: usize, hour: usize| {
        (if day > 4 { 14_usize } else { 8 }).saturating_sub(hour.abs_diff(19) * (2 + day % 2))
    };
    for (divisor, legend) in [(1, "0|1–2|3–5|6–8|9–11|12–14"), (7, "0|1|2"), (99, "0")] {
        let counts =
            std::array::from_fn(|day| std::array::from_fn(|hour| busy(day, hour) as u32 / divisor));
        let svg = look(&format!("heat-{divisor}"), heat_map(counts).picture()).await;
        assert_eq!(words(&svg, "middle"), format!("00|03|06|09|12|15|18|21|{legend}"));
        let fill = |node: Node| node.attribute("fill").unwrap().to_owned();
        let tops = legend.split('|').map(|band| band.rsplit('–').next().unwrap().parse().unwrap());
        let keys: Vec<(u32, _)> = tops.zip(all(&svg, "chart-key", fill)).collect();
        let shade = |count: &u32| keys.iter().find(|key| *count <= key.0).unwrap().1.clone();
        assert_eq!(
            all(&svg, "chart-cell", fill),
            counts.iter().flatten().map(shade).collect::<Vec<_>>()
        );
    }
}

proptest! {
    #![proptest_config(crate::promises::seeded())]

    #[test]
    fn any_ratings_fit_their_axes_and_no_dates_touch(
        start in 0..2_000_000_000_i64,
        unit in (0..27).prop_map(|power| 1_i64 << power),
        games in prop::collection::vec((0..9_i64, 0..3000_u32), 1..12),
        zone in prop::sample::select(&["UTC", "Europe/Kyiv", "America/Havana", "Australia/Lord_Howe"][..]),
    ) {
        let points = games.iter().scan(start, |at, (gap, rating)| {
            *at += gap * unit;
            Some((Timestamp::from_second(*at).unwrap(), *rating))
        });
        let svg = RatingChart { zone: TimeZone::get(zone).unwrap(), ..chart(vec![points.collect()]) }.picture();
        let levels = labels(&svg, "end");
        prop_assert!((3..=7).contains(&levels.len()), "{levels:?}");
        let [low, high] = [&levels[0], &levels[levels.len() - 1]].map(|it| (it.0.parse::<f64>().unwrap(), it.2 - 4.5));
        for ((x, y), game) in all(&svg, "chart-point", |it| (number(it, "cx"), number(it, "cy"))).iter().zip(&games) {
            let share = (f64::from(game.1) - low.0) / (high.0 - low.0);
            prop_assert!((0.0..=1.0).contains(&share) && (30.0..370.0).contains(x));
            prop_assert!((low.1 + share * (high.1 - low.1) - y).abs() < 0.2);
        }
        let mut dates = labels(&svg, "middle");
        dates.dedup_by_key(|date| date.1);
        prop_assert!(!dates.is_empty() && dates.windows(2).all(|pair| pair[1].1 - pair[0].1 > 40.0), "{dates:?}");
    }
}

#[tokio::test]
async fn the_names_of_tied_nations_stay_apart_and_inside_the_score_chart() {
    let names = [
        "Польща",
        "Вавилон",
        "Нідерланди",
        "Інки",
        "Османська імперія",
        "<b>",
        "Рим",
        "Сіам",
        "Гуни",
    ];
    let line = |(name, pace): (&str, i32)| {
        let score = |turn: u32| if pace == 1 && turn > 90 { 0 } else { turn as i32 * pace.min(5) };
        let points = (0..=196).map(|turn| (turn, score(turn))).collect();
        charts::ScoreLine {
            name: name.into(),
            colour: "#34d6ff".into(),
            is_dashed: pace > 6,
            points,
        }
    };
    let lines = names.into_iter().zip(1..).map(line).collect();
    let svg = look("scores", ScoreChart { title: "Очки за ходами".into(), lines }.picture()).await;

    let mut named = all(&svg, "chart-name", |it| (number(it, "y"), it.text().unwrap().to_owned()));
    named.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert!(named.windows(2).all(|pair| pair[1].0 - pair[0].0 > 16.0), "{named:?}");
    assert!(named.len() == 8 && named[0].0 > 45.0 && named[7].0 < 270.0, "{named:?}");
    assert_eq!((&*named[1].1, &*named[7].1), ("<b>", "Польща"));
    assert_eq!(words(&svg, "middle"), "0|50|100|150");
}
