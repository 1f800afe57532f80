//! A player's page.

mod find;
mod games;
mod honours;
mod rating;
mod tables;
mod view;

use axum::{
    Router,
    extract::Path,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
pub use find::find;
use ids::PlayerId;
use league::{seasons, stats};
use maud::{Markup, html};
use rules::{Filter, Player, PlayerStats, Profile};
use view::View;

use crate::{
    Routes, account,
    frame::{Audience, Params, Result, Viewer},
    games::GameQuery,
    parts::{self, tile},
    steam,
};

pub fn routes() -> Routes {
    Router::new().route("/players/{id}", get(page))
}

async fn page(me: Viewer, Path(id): Path<PlayerId>, params: Params) -> Result<Response> {
    let view = View::take(&me, id, seasons::current(&me.txn).await?.number, params)?;
    let Profile { player, merged_into, .. } = find(&me, &me.txn, id).await?;
    if let Some(player) = merged_into {
        return Ok(Redirect::to(&View { player, ..view }.url()).into_response());
    }
    let stats = stats::player(&me.txn, id, view.mode, view.period).await?;
    let (playing, recent, opponents, seasons) = tokio::try_join!(
        games::playing(&me, id),
        games::recent(&me, view, &stats.tally),
        tables::opponents(&me, view, &stats.tally),
        tables::seasons(&me, view),
    )?;
    let mut other_ladders = Vec::new();
    let shown = stats.standing.as_ref().map_or(view.mode, |it| it.mode);
    for mode in me.settings.modes.iter().filter(|mode| mode.is_rated() && mode.key != shown) {
        other_ladders
            .extend(league::standings::standing(&me.txn, mode.key, id).await?.map(|it| (mode, it)));
    }
    let audience = me.audience().await?;
    let own = match me.signed_in() {
        Ok(me) if me.is(id) => html! { (steam::card(&me).await?) (account::card(&me)) },
        _ => html! {},
    };
    let honours = honours::card(&me, view).await?;
    let content = html! {
        (head(&me, view, &player, (&stats, &other_ladders)))
        (view.tabs(&me))
        (tiles(&me, view, &stats, audience))
        div.columns {
            div.stack { (playing) (rating::card(&me, &stats)) (recent) (opponents) }
            div.stack {
                (honours)
                (tables::nations(&me, view, &stats.tally))
                (seasons)
                (own)
            }
        }
    };
    let (games, wins) = (stats.tally.games, stats.tally.wins);
    let figures = [say!(me, "count-games", games = games), say!(me, "count-wins", wins = wins)];
    let about =
        Vec::from_iter(stats.standing.iter().map(|it| it.rating.0.to_string()).chain(figures))
            .join(" · ");
    Ok(me.page(&player.name, content).described(about).with(&["profile.css"]).into_response())
}

fn head(
    me: &Viewer,
    view: View,
    player: &Player,
    (stats, other_ladders): (&PlayerStats, &[(&rules::Mode, rules::Standing)]),
) -> Markup {
    let all = GameQuery::of(Filter { players: vec![player.id], ..Filter::default() });
    html! {
        div.page-head {
            div.profile-title {
                (parts::avatar(player))
                h1 { bdi { (player.name) } }
                div {
                    @if let Some(standing) = &stats.standing {
                        b { (standing.rating.0) @if standing.is_provisional() { "?" } } " " (parts::stars(me, standing.rating))
                        @if let Some((place, of)) = stats.place {
                            @let mode = Some(standing.mode).filter(|key| *key != me.settings.main_mode().key);
                            " · " a href=(crate::leaderboard::current_url(mode)) { (say!(me, "profile-place", place = place, of = of)) }
                        }
                    } @else {
                        span.soft { (say!(me, "profile-unrated")) }
                    }
                    @for (mode, standing) in other_ladders {
                        " · " a href=(View { mode: mode.key, named: parts::mode_param(me, mode), ..view }.url()) { (mode.name) " " (standing.rating.0) }
                    }
                }
            }
            div.actions {
                @if me.player().is_some_and(|own| own.id != player.id) {
                    a.button href=(GameQuery { mine: true, ..all.clone() }.url()) { (say!(me, "profile-games-with-me")) }
                }
                a.button href=(all.url()) { (say!(me, "profile-all-games")) }
            }
        }
        @if player.id.is_placeholder() { p.notice { (say!(me, "profile-placeholder")) } }
        @if player.id.is_anonymous() { p.notice { (say!(me, "profile-anonymous")) } }
    }
}

fn tiles(me: &Viewer, view: View, stats: &PlayerStats, audience: Audience) -> Markup {
    let (tally, all, won) = (&stats.tally, view.games().url(), view.games().wins_url());
    let quit =
        GameQuery::of(Filter { players: vec![view.player], quit: true, ..Filter::default() });
    let streak =
        if tally.streak < 0 { say!(me, "profile-losing") } else { say!(me, "profile-winning") };
    html! {
        div.tiles {
            (tile(&say!(me, "column-games"), tally.games, Some(&all)))
            (tile(&say!(me, "column-wins"), tally.wins, Some(&won)))
            (tile(&say!(me, "column-win-rate"), parts::percent(tally.wins, tally.games), Some(&won)))
            (tile(&streak, tally.streak.abs(), Some(&all)))
            @if let Some(peak) = stats.peak { (tile(&say!(me, "profile-peak"), peak.0, Some(&all))) }
            @if let Some(quits) = audience.sees(stats.quits) {
                (tile(&say!(me, "profile-quits"), quits, Some(&quit.url())))
            }
        }
    }
}
