//! How each nation has fared.

use axum::{Router, routing::get};
use jiff::ToSpan;
use league::{seasons, stats};
use maud::{Markup, html};
use rules::{Filter, GameType, ModeKey, Nation, NationScore, Period, Totals};

use crate::{
    Routes,
    frame::{Page, Params, Result, Viewer, Visitor, address, param},
    games::GameQuery,
    parts::{self, percent, share},
};

pub fn routes() -> Routes {
    Router::new().route("/nations", get(page))
}

/// A column that the table can be sorted by, the highest first.
struct Column {
    key: &'static str,
    class: &'static str,
    /// Also given the number of games whose bans are known.
    value: fn(&NationScore, u32) -> f64,
}

const COLUMNS: [Column; 6] = [
    Column { key: "games", class: "number", value: |s, _| s.games.into() },
    Column { key: "wins", class: "number", value: |s, _| s.wins.into() },
    Column { key: "win-rate", class: "", value: |s, _| share(s.wins, s.games) },
    Column { key: "over-chance", class: "number", value: |s, _| over_chance(s) },
    Column { key: "banned", class: "number", value: |s, games| share(s.banned, games) },
    Column { key: "picked", class: "number", value: |s, _| share(s.picked, s.offered) },
];

#[derive(Clone, Copy)]
struct View {
    /// `None` is the main one.
    mode: Option<ModeKey>,
    game_type: Option<GameType>,
    period: Period,
    /// Among [`COLUMNS`].
    sort: usize,
}

impl View {
    fn take(visitor: &Visitor, mut params: Params) -> Result<Self> {
        let sort = params.take::<String>("sort")?;
        let sort = COLUMNS.iter().position(|c| sort.as_ref().is_none_or(|key| key == c.key));
        Ok(Self {
            mode: params.mode(visitor)?.and_then(|mode| parts::mode_param(visitor, mode)),
            game_type: params.take("type")?,
            period: params.take("period")?.unwrap_or(Period::Season),
            sort: sort.ok_or_else(|| params.wrong("sort"))?,
        })
    }

    fn url(self) -> String {
        let params = [
            param("mode", self.mode),
            param("type", self.game_type),
            param("period", (self.period != Period::Season).then_some(self.period)),
            param("sort", (self.sort > 0).then_some(COLUMNS[self.sort].key)),
        ];
        address("/nations", params)
    }
}

async fn page(me: Viewer, params: Params) -> Result<Page> {
    let (view, text) = (View::take(&me, params)?, me.text);
    let mode = view.mode.or(Some(me.settings.main_mode().key));
    let totals = stats::totals(&me.txn, view.period).await?.only(mode, view.game_type);
    let kind = Filter { mode, game_type: view.game_type, ..Filter::default() };
    let mut games = GameQuery::finished(kind);
    match view.period {
        Period::Season => games.filter.season = Some(seasons::current(&me.txn).await?.number),
        Period::Month => games.since = Some(me.zone.to_datetime(me.now).date() - 29.days()),
        Period::AllTime => {}
    }
    let types = [None].into_iter().chain(GameType::ALL.iter().copied().map(Some));
    let title = say!(me, "nav-nations");
    let content = html! {
        h1 { (title) }
        div.views {
            (parts::mode_tabs(&me, view.mode, |mode| View { mode, ..view }.url()))
            (parts::tabs(&say!(me, "game-type"), types, view.game_type, |&game_type| {
                let name = game_type.map_or_else(|| say!(me, "nations-all-types"), |t| text.game_type(t));
                (name, View { game_type, ..view }.url())
            }))
            (parts::tabs(&say!(me, "period"), Period::ALL, &view.period, |&&period| {
                (text.of("period", period.key()), View { period, ..view }.url())
            }))
        }
        section.card {
            @if totals.nations().is_empty() {
                (parts::empty(&say!(me, "nations-empty"), say!(me, "nations-empty-advice")))
            } @else {
                header { h2 { a.figure href=(games.url()) { (say!(me, "count-games", games = totals.games())) } } }
                div.scroll { (table(&me, view, &totals, &games)) }
                footer { (say!(me, "nations-legend")) }
            }
        }
    };
    Ok(me.page(&title, content).with(&["nations.css"]))
}

fn table(visitor: &Visitor, view: View, totals: &Totals, games: &GameQuery) -> Markup {
    let (mut nations, with_bans) = (totals.nations(), totals.games_with_bans());
    let value = |score: &NationScore| (COLUMNS[view.sort].value)(score, with_bans);
    nations.sort_by(|(_, a), (_, b)| value(b).total_cmp(&value(a)));
    html! {
        table.nations {
            thead { tr {
                th { (say!(visitor, "column-nation")) }
                @for (sort, Column { key, class, .. }) in COLUMNS.iter().enumerate() {
                    th class=(class) aria-sort=[(sort == view.sort).then_some("descending")] {
                        a href=(View { sort, ..view }.url()) { (visitor.text.get(&format!("column-{key}"))) }
                    }
                }
            } }
            tbody { @for (nation, score) in &nations { (row(visitor, *nation, score, with_bans, games)) } }
        }
    }
}

fn row(
    visitor: &Visitor,
    nation: Nation,
    score: &NationScore,
    with_bans: u32,
    games: &GameQuery,
) -> Markup {
    let played = games.with(|games| games.nation = Some(nation));
    let banned = games.with(|games| games.banned = Some(nation));
    let offered = games.with(|games| games.offered = Some(nation));
    let out_of = |part: u32, whole: u32| say!(visitor, "out-of", part = part, whole = whole);
    let over = over_chance(score);
    html! {
        tr {
            th scope="row" { a.figure href=(played.url()) { (parts::nation(visitor, nation)) } }
            td.number { a.figure href=(played.url()) { (score.games) } }
            td.number { a.figure href=(played.wins_url()) { (score.wins) } }
            td { div.rate { (percent(score.wins, score.games)) (parts::bar(share(score.wins, score.games))) } }
            td.number {
                @if over >= 0.05 { span.gain { (format!("+{over:.1}")) } }
                @else if over <= -0.05 { span.loss { (format!("−{:.1}", -over)) } }
                @else { span.soft { "0.0" } }
            }
            td.number {
                a.figure href=(banned.url()) title=(out_of(score.banned, with_bans)) { (percent(score.banned, with_bans)) }
            }
            td.number {
                a.figure href=(offered.url()) title=(out_of(score.picked, score.offered)) { (percent(score.picked, score.offered)) }
            }
        }
    }
}

fn over_chance(score: &NationScore) -> f64 {
    f64::from(score.wins) - score.wins_by_chance()
}
