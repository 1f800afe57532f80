//! A mode's records, in one season or of all time.

use axum::{Router, routing::get};
use league::{records, seasons};
use maud::html;
use rules::{Feat, ModeKey, Period, Season};

use crate::{
    Routes,
    frame::{Page, Params, Result, Viewer, Visitor, address, param},
    leaderboard, parts,
};

pub fn routes() -> Routes {
    Router::new().route("/records", get(page))
}

pub fn period_name(visitor: &Visitor, season: Option<&Season>) -> String {
    season.map_or_else(
        || visitor.text.of("period", Period::AllTime.key()),
        |it| visitor.text.season(it),
    )
}

fn url(season: Option<&Season>, mode: Option<ModeKey>) -> String {
    address("/records", [param("season", season.map(|it| it.number)), param("mode", mode)])
}

async fn page(me: Viewer, mut params: Params) -> Result<Page> {
    let season = match params.take("season")? {
        None => None,
        number => Some(leaderboard::season(&me, &me.txn, number).await?),
    };
    let (season, mode) = (season.as_ref(), params.mode(&me)?.unwrap_or(me.settings.main_mode()));
    let (held, all) = (records::of(&me.txn, mode.key, season).await?, seasons::all(&me.txn).await?);
    let (title, named) = (say!(me, "records"), parts::mode_param(&me, mode));
    let periods = Vec::from_iter([None].into_iter().chain(all.iter().rev().map(Some)));
    let content = html! {
        div.page-head {
            h1 { (title) }
            (parts::tabs(&say!(me, "seasons"), periods, season, |it| (period_name(&me, *it), url(*it, named))))
            (parts::mode_tabs(&me, named, |named| url(season, named)))
        }
        @if held.records.0.is_empty() {
            section.card { (parts::empty(&title, say!(me, "records-none"))) }
        }
        ul.records {
            @for (feat, best) in &held.records.0 {
                @let (name, value) = me.text.record(*feat, best.value);
                @let turn = held.comeback_from.filter(|_| *feat == Feat::Comeback);
                li.card {
                    h2 { (name) }
                    p.record-value { (value) }
                    div.holders { @for player in held.holders(best) { (parts::player(player)) } }
                    a href={ (parts::game_url(best.game)) @if let Some(turn) = turn { "?turn=" (turn) "#replay" } } {
                        (say!(me, "game-title", number = best.game))
                    }
                }
            }
        }
    };
    Ok(me
        .page(&title, content)
        .described(format!("{} · {}", mode.name, period_name(&me, season)))
        .with(&["records.css"]))
}
