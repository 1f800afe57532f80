//! A season's standings.

mod cursor;

use axum::{Router, http::StatusCode, routing::get};
use cursor::PageCursor;
use league::{players, seasons, servers, standings, stats};
use maud::{Markup, html};
use rules::{Filter, Profile, Season, Standing};
use store::{Record, Txn};

use crate::{
    Routes,
    frame::{Error, Page, Params, Result, SignedIn, Visitor, address, param},
    games::GameQuery,
    parts,
};

pub const PLAYERS_PER_PAGE: usize = 50;

pub fn routes() -> Routes {
    Router::new().route("/leaderboard", get(page))
}

/// Some of a season's standings, each with its place.
pub struct Ladder {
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

pub fn url(season: &Season) -> String {
    url_after(season, None)
}

fn url_after(season: &Season, after: Option<PageCursor>) -> String {
    let number = season.ended_at.map(|_| season.number);
    address("/leaderboard", [param("season", number), param("after", after)])
}

async fn page(me: SignedIn, mut params: Params) -> Result<Page> {
    let (number, after) = (params.take("season")?, params.take("after")?);

    let (season, text) = (season(&me, &me.txn, number).await?, me.text);
    let all = seasons::all(&me.txn).await?;
    let ladder = Ladder::read(&me.txn, &season, after, PLAYERS_PER_PAGE).await?;
    let own = ladder.own_row(&me, &season).await?;
    let games = GameQuery::finished(Filter { season: Some(season.number), ..Filter::default() });
    let title = say!(me, "nav-leaderboard");
    let content = html! {
        div.page-head {
            h1 { (title) }
            @if all.len() > 1 {
                (parts::tabs(&say!(me, "seasons"), all.iter().rev(), &season, |s| (text.season(s), url(s))))
            }
        }
        section.card {
            header {
                h2 { bdi { (text.season(&season)) } }
                span.soft {
                    (parts::date(&me, season.started_at)) " – "
                    @if let Some(end) = season.ended_at { (parts::date(&me, end)) } @else { (say!(me, "ladder-now")) }
                    " · " (say!(me, "count-players", players = ladder.players))
                    " · " a.figure href=(games.url()) { (say!(me, "count-games", games = season.results)) }
                }
            }
            @if ladder.rows.is_empty() && after.is_some() {
                (parts::empty(&say!(me, "ladder-no-more"), say!(me, "ladder-no-more-advice")))
            } @else {
                (ladder.table(&me, own, true))
            }
            footer { (say!(me, "ladder-rules")) }
        }
        nav.pager aria-label=(say!(me, "pages")) {
            @if after.is_some() { a.button href=(url(&season)) { (say!(me, "ladder-top")) } }
            @if ladder.next.is_some() {
                a.button rel="next" href=(url_after(&season, ladder.next)) { (say!(me, "ladder-next")) }
            }
        }
    };
    Ok(me.page(&title, content))
}

impl Ladder {
    pub async fn read(
        txn: &Txn,
        season: &Season,
        after: Option<PageCursor>,
        limit: usize,
    ) -> Result<Self> {
        let mode = servers::settings(txn).await?.main_mode().key;
        let ((mut standings, more), counts) = tokio::try_join!(
            standings::ladder(txn, season, mode, after.map(|after| after.0), limit + 1),
            stats::ladder_counts(txn, season, mode)
        )?;
        standings.truncate(limit);
        under_present_names(txn, &mut standings).await?;
        let next =
            more.and(standings.last()).map(|last| PageCursor((last.order(), last.player.id)));
        let rows =
            standings.into_iter().map(|standing| (counts.place_of(&standing), standing)).collect();
        Ok(Self { rows, players: counts.players(), next })
    }

    /// The visitor's standing, if it is not among these.
    pub async fn own_row(&self, me: &SignedIn, season: &Season) -> Result<Option<(u32, Standing)>> {
        if self.rows.iter().any(|(_, standing)| me.is(standing.player.id)) {
            return Ok(None);
        }
        let (seasons, mode) = (std::slice::from_ref(season), me.settings.main_mode().key);
        let placing = stats::placings(&me.txn, seasons, mode, me.player.id).await?.pop();
        let Some((mut standing, (place, _))) = placing.flatten() else { return Ok(None) };
        under_present_names(&me.txn, std::slice::from_mut(&mut standing)).await?;
        Ok(Some((place, standing)))
    }

    pub fn table(&self, visitor: &Visitor, own: Option<(u32, Standing)>, in_full: bool) -> Markup {
        if self.rows.is_empty() {
            return parts::empty(
                &say!(visitor, "ladder-empty"),
                say!(visitor, "ladder-empty-advice"),
            );
        }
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
                tbody { @for placed in &self.rows { (row(visitor, placed, in_full)) } }
                @if let Some(own) = own { tfoot { (row(visitor, &own, in_full)) } }
            }
        }
    }
}

/// A standing has the name that its last game was played under.
async fn under_present_names(txn: &Txn, standings: &mut [Standing]) -> Result<()> {
    txn.load(standings.iter().map(|it| Profile::key(it.player.id)).collect::<Vec<_>>()).await?;
    for standing in standings {
        if let Some(profile) = players::profile(txn, standing.player.id).await? {
            standing.player = profile.player;
        }
    }
    Ok(())
}

fn row(visitor: &Visitor, (place, standing): &(u32, Standing), in_full: bool) -> Markup {
    let Standing { season, mode, player, rating, wins, games } = standing;
    let (players, mode, season) = (vec![player.id], Some(*mode), Some(*season));
    let played = GameQuery::finished(Filter { players, mode, season, ..Filter::default() });
    html! {
        tr.own[visitor.is(player.id)] {
            td.number { span.place.podium[*place <= 3] { (place) } }
            th.fill scope="row" {
                (parts::player(player))
                (parts::imported_mark(visitor, player))
            }
            @if in_full { td.wide-only { (parts::stars(visitor, *rating)) } }
            td.number { a.figure href=(played.url()) { b { (rating.0) } } }
            @if in_full {
                td.number { a.figure href=(played.wins_url()) { (wins) } }
                td.number { a.figure href=(played.url()) { (games) } }
                td.wide-only { div.rate { (parts::percent(*wins, *games)) (parts::bar(parts::share(*wins, *games))) } }
            }
        }
    }
}
