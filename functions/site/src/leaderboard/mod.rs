//! A season's standings.

mod cursor;

use axum::{Router, http::StatusCode, routing::get};
pub use cursor::PageCursor;
use jiff::civil::Date;
use league::{boards, players, seasons, stats};
use maud::{Markup, html};
use rules::{BoardRules, Filter, Mode, ModeKey, Profile, Season, Standing};
use store::{Record, Txn};

use crate::{
    Routes,
    frame::{Error, Page, Params, Result, Viewer, Visitor, address, param},
    games::GameQuery,
    parts,
};

pub const PLAYERS_PER_PAGE: usize = 50;

pub fn routes() -> Routes {
    Router::new().route("/leaderboard", get(page))
}

/// Some of a season's standings, each with its place.
pub struct Ladder {
    mode: Mode,
    rules: BoardRules,
    /// `None` once the season has ended.
    pub today: Option<Date>,
    pub rows: Vec<(u32, Standing)>,
    pub players: u32,
    pub next: Option<PageCursor>,
}

/// The season with this number, or the current one.
pub async fn season(visitor: &Visitor, txn: &Txn, number: Option<u32>) -> Result<Season> {
    let Some(number) = number else { return Ok(seasons::current(txn).await?) };
    let missing = || Error::Said(StatusCode::NOT_FOUND, say!(visitor, "ladder-no-such-season"));
    seasons::get(txn, number).await?.ok_or_else(missing)
}

/// `mode` is as [`parts::mode_param`] gives it.
pub fn url(season: &Season, mode: Option<ModeKey>) -> String {
    url_after(season, mode, None)
}

pub fn current_url(mode: Option<ModeKey>) -> String {
    address("/leaderboard", [param("mode", mode)])
}

fn url_after(season: &Season, mode: Option<ModeKey>, after: Option<PageCursor>) -> String {
    let number = season.ended_at.map(|_| season.number);
    address("/leaderboard", [param("season", number), param("mode", mode), param("after", after)])
}

async fn page(me: Viewer, mut params: Params) -> Result<Page> {
    let (number, after) = (params.take("season")?, params.take("after")?);

    let (season, text) = (season(&me, &me.txn, number).await?, me.text);
    let (all, mode) =
        (seasons::all(&me.txn).await?, params.mode(&me)?.unwrap_or(me.settings.main_mode()));
    let named = parts::mode_param(&me, mode);
    let has_ladder = |it: &&Mode| {
        *it == mode
            || season.rating_of(it.key).is_some()
            || (season.ended_at.is_none() && it.is_rated() && me.settings.modes.contains(it))
    };
    let modes = Vec::from_iter(me.settings.all_modes().filter(has_ladder));
    let ladder = Ladder::read(&me.txn, &season, mode, after, PLAYERS_PER_PAGE).await?;
    let own = ladder.own_row(&me, &season).await?;
    let games = GameQuery::finished(Filter {
        season: Some(season.number),
        mode: Some(mode.key),
        ..Filter::default()
    });
    let played = stats::games_in(&me.txn, &season, mode.key).await?;
    let title = say!(me, "nav-leaderboard");
    let content = html! {
        div.page-head {
            h1 { (title) }
            @if all.len() > 1 {
                (parts::tabs(&say!(me, "seasons"), all.iter().rev(), &season, |s| (text.season(s), url(s, named))))
            }
            @if modes.len() > 1 {
                (parts::tabs(&say!(me, "game-mode"), modes, mode, |it| (it.name.clone(), url(&season, parts::mode_param(&me, it)))))
            }
        }
        section.card {
            header {
                h2 { bdi { (text.season(&season)) } }
                span.soft {
                    (parts::date(&me, season.started_at)) " – "
                    @if let Some(end) = season.ended_at { (parts::date(&me, end)) } @else { (say!(me, "ladder-now")) }
                    " · " (say!(me, "count-players", players = ladder.players))
                    " · " a.figure href=(games.url()) { (say!(me, "count-games", games = played)) }
                }
            }
            @if ladder.rows.is_empty() && after.is_some() {
                (parts::empty(&say!(me, "ladder-no-more"), say!(me, "ladder-no-more-advice")))
            } @else {
                (ladder.table(&me, own, true))
            }
            footer {
                (say!(me, "ladder-rules", mode = &mode.name))
                @if ladder.today.is_some() { " " (say!(me, "ladder-week")) }
                @if let Some(rules) = text.board_rules(ladder.rules) { " " (rules) }
                @if ladder.rows.iter().any(|(_, it)| it.is_provisional()) {
                    " " (say!(me, "rating-provisional", games = rules::limits::PROVISIONAL_GAMES))
                }
            }
        }
        nav.pager aria-label=(say!(me, "pages")) {
            @if !ladder.rows.is_empty() {
                a.button href=(url(&season, named).replacen("/leaderboard", "/leaderboard.csv", 1)) rel="nofollow" { (say!(me, "download-csv")) }
            }
            @if after.is_some() { a.button href=(url(&season, named)) { (say!(me, "ladder-top")) } }
            @if ladder.next.is_some() {
                a.button rel="next" href=(url_after(&season, named, ladder.next)) { (say!(me, "ladder-next")) }
            }
        }
    };
    let top = ladder
        .rows
        .iter()
        .take(3)
        .map(|(place, it)| format!("{place}. {} {}", it.player.name, it.rating.0));
    Ok(me.page(&title, content).described(Vec::from_iter(top).join(" · ")))
}

impl Ladder {
    pub async fn read(
        txn: &Txn,
        season: &Season,
        mode: &Mode,
        after: Option<PageCursor>,
        limit: usize,
    ) -> Result<Self> {
        let board = boards::board(txn, season, mode.key).await?;
        let after = after.map(|after| after.0);
        let mut rows = boards::rows(txn, (season, mode.key, &board), after, limit + 1).await?;
        let last = rows.get(limit - 1).filter(|_| rows.len() > limit);
        let next = last.map(|(_, last)| PageCursor((last.order(), last.player.id)));
        rows.truncate(limit);
        under_present_names(txn, &mut rows).await?;
        let today = season.ended_at.is_none().then_some(board.today);
        Ok(Self {
            mode: mode.clone(),
            rules: board.rules,
            today,
            rows,
            players: board.players(),
            next,
        })
    }

    /// The visitor's standing, if it is not among these.
    pub async fn own_row(&self, me: &Viewer, season: &Season) -> Result<Option<(u32, Standing)>> {
        let is_listed = self.rows.iter().any(|(_, standing)| me.is(standing.player.id));
        let Some(me) = me.signed_in().ok().filter(|_| !is_listed) else { return Ok(None) };
        let (seasons, mode) = (std::slice::from_ref(season), self.mode.key);
        let placing = stats::placings(&me.txn, seasons, mode, me.player.id).await?.pop();
        let Some((standing, Some((place, _)))) = placing.flatten() else { return Ok(None) };
        let mut own = [(place, standing)];
        under_present_names(&me.txn, &mut own).await?;
        Ok(own.into_iter().next())
    }

    pub fn table(&self, visitor: &Visitor, own: Option<(u32, Standing)>, in_full: bool) -> Markup {
        if let Some(rules) = visitor.text.board_rules(self.rules).filter(|_| self.rows.is_empty()) {
            return parts::empty(&say!(visitor, "board-nobody"), rules);
        }
        if self.rows.is_empty() {
            return parts::empty(
                &say!(visitor, "ladder-empty"),
                say!(visitor, "ladder-empty-advice", mode = &self.mode.name),
            );
        }
        let today = self.today.filter(|_| in_full);
        html! {
            table.ladder {
                thead { tr {
                    th.number { "#" }
                    th.fill { (say!(visitor, "column-player")) }
                    @if in_full { th.wide-only { (say!(visitor, "column-rank")) } }
                    th.number { (say!(visitor, "column-rating")) }
                    @if in_full {
                        th.number { (say!(visitor, "column-wins")) }
                        th.number { (say!(visitor, "column-games")) }
                        th.wide-only { (say!(visitor, "column-win-rate")) }
                    }
                } }
                tbody { @for placed in &self.rows { (row(visitor, placed, in_full, today)) } }
                @if let Some(own) = own { tfoot { (row(visitor, &own, in_full, today)) } }
            }
        }
    }
}

/// A standing has the name that its last game was played under.
async fn under_present_names(txn: &Txn, rows: &mut [(u32, Standing)]) -> Result<()> {
    txn.load(rows.iter().map(|(_, it)| Profile::key(it.player.id)).collect::<Vec<_>>()).await?;
    for (_, standing) in rows {
        if let Some(profile) = players::profile(txn, standing.player.id).await? {
            standing.player = profile.player;
        }
    }
    Ok(())
}

fn row(
    visitor: &Visitor,
    (place, standing): &(u32, Standing),
    in_full: bool,
    today: Option<Date>,
) -> Markup {
    let Standing { season, mode, player, rating, wins, games, .. } = standing;
    let (players, mode, season) = (vec![player.id], Some(*mode), Some(*season));
    let played = GameQuery::finished(Filter { players, mode, season, ..Filter::default() });
    html! {
        tr.own[visitor.is(player.id)] {
            td.number { span.place.podium[*place <= 3] { (place) } }
            th.fill scope="row" {
                (parts::player(player))
                (parts::imported_mark(visitor, player))
                @if let Some(days) = today.zip(standing.last_played()).map(|(today, _)| standing.idle_days(today)) {
                    small.played { (say!(visitor, "ladder-played", days = days)) }
                }
            }
            @if in_full { td.wide-only { (parts::stars(visitor, *rating)) } }
            td.number {
                a.figure href=(played.url()) { b { (rating.0) } @if standing.is_provisional() { "?" } }
                @if let Some(points) = today.and_then(|today| standing.moved_in_a_week(today)) {
                    " " small.week { (parts::points(points)) }
                }
            }
            @if in_full {
                td.number { a.figure href=(played.wins_url()) { (wins) } }
                td.number { a.figure href=(played.url()) { (games) } }
                td.wide-only { div.rate { (parts::percent(*wins, *games)) (parts::bar(parts::share(*wins, *games))) } }
            }
        }
    }
}
