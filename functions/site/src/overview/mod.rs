//! The league at a glance.

mod figures;

use axum::{Router, routing::get};
use league::{catalogue, seasons};
use maud::{Markup, html};
use rules::{Game, GameIndex, Stage};

use crate::{
    Routes,
    frame::{Page, Result, Viewer},
    games::GameQuery,
    leaderboard::{self, Ladder},
    parts,
};

const OWN_GAMES: usize = 3;
const RUNNING_COUNTED: usize = 20;
const RUNNING_SHOWN: usize = 5;
const RESULTS: usize = 10;
const LEADERS: usize = 10;

pub fn routes() -> Routes {
    Router::new().route("/overview", get(page))
}

async fn page(me: Viewer) -> Result<Page> {
    // It also says if the server is not set up, and spares each block the read.
    seasons::current(&me.txn).await?;
    let (planned, own, running, results, week, month, leaders) = tokio::try_join!(
        planned(&me),
        own_games(&me),
        running(&me),
        results(&me),
        figures::week(&me),
        figures::month(&me),
        leaders(&me),
    )?;
    let title = say!(me, "nav-overview");
    let content = html! {
        h1 { (title) }
        div.columns.overview {
            div.stack { (own) (running) (results) }
            div.stack { (planned) (week) (month) (leaders) }
        }
    };
    Ok(me.page(&title, content).with(&["overview.css"]))
}

async fn planned(me: &Viewer) -> Result<Markup> {
    // Their titles are typed for the league, not for the world.
    let Some(_) = me.player() else { return Ok(html! {}) };
    let gatherings = league::gatherings::all(&me.txn).await?;
    let mut planned =
        Vec::from_iter(gatherings.iter().filter_map(|it| Some((it.plan.as_ref()?, it))));
    planned.sort_by_key(|(plan, _)| plan.time.at);
    Ok(html! {
        @if !planned.is_empty() {
            section.card #planned {
                header { h2 { (say!(me, "overview-planned")) } }
                ol.entries {
                    @for (plan, it) in planned.into_iter().take(RUNNING_SHOWN) {
                        li {
                            b.name { bdi { (plan.title.as_ref().unwrap_or(&it.mode.name)) } }
                            small { (parts::time(me, plan.time.at)) " · " (it.mode.name) " " (me.text.game_type(it.game_type)) }
                            span.number { (it.participants.len()) "/" (it.mode.rules.max_players) }
                        }
                    }
                }
            }
        }
    })
}

async fn own_games(me: &Viewer) -> Result<Markup> {
    let Ok(me) = &me.signed_in() else { return Ok(html! {}) };
    let games =
        catalogue::newest(&me.txn, GameIndex::Of { player: me.player.id }, OWN_GAMES).await?;
    let all = GameQuery { mine: true, ..GameQuery::default() };
    let none = parts::empty(&say!(me, "overview-own-none"), say!(me, "how-to-play"));
    Ok(
        html! { section.card #own-games { (block(me, say!(me, "overview-own"), &all, &games, none)) } },
    )
}

async fn running(me: &Viewer) -> Result<Markup> {
    let mut games = catalogue::running(&me.txn, true, Some(RUNNING_COUNTED)).await?;
    games.retain(|game| !game.is_overdue(me.now));
    let (shown, rest) = games.split_at(games.len().min(RUNNING_SHOWN));
    let all = GameQuery::at_stage(Stage::InProgress);
    let none = parts::empty(&say!(me, "overview-running-none"), say!(me, "how-to-play"));
    Ok(html! {
        section.card #running {
            (block(me, say!(me, "overview-running"), &all, shown, none))
            @if !rest.is_empty() {
                footer { a href=(all.url()) { (say!(me, "overview-more-running", games = rest.len())) } }
            }
        }
    })
}

pub async fn results(me: &Viewer) -> Result<Markup> {
    let games = catalogue::newest(&me.txn, GameIndex::Ended, RESULTS).await?;
    let none =
        parts::empty(&say!(me, "overview-results-none"), say!(me, "overview-results-advice"));
    let title = say!(me, "overview-results");
    Ok(html! { section.card #results { (block(me, title, &GameQuery::default(), &games, none)) } })
}

fn block(me: &Viewer, title: String, all: &GameQuery, games: &[Game], none: Markup) -> Markup {
    html! {
        header {
            h2 { (title) }
            @if !games.is_empty() { a href=(all.url()) { (say!(me, "see-all")) } }
        }
        @if games.is_empty() { (none) } @else { (parts::game_rows(me, games, &Vec::from_iter(me.player().map(|own| own.id)))) }
    }
}

pub async fn leaders(me: &Viewer) -> Result<Markup> {
    let season = seasons::current(&me.txn).await?;
    let ladder = Ladder::read(&me.txn, &season, me.settings.main_mode(), None, LEADERS).await?;
    let own = ladder.own_row(me, &season).await?;
    Ok(html! {
        section.card #leaders {
            header {
                h2 { (say!(me, "nav-leaderboard")) }
                a href=(leaderboard::url(&season, None)) { bdi { (me.text.season(&season)) } }
            }
            (ladder.table(me, own, false))
        }
    })
}
