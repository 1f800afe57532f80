//! The server's games, newest first, with filters that live in the address.

mod filters;
mod query;

use axum::{
    Router,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use league::{catalogue, players};
use maud::{Markup, html};
pub use query::GameQuery;
use rules::{Cursor, Found, Player, Profile};
use store::Record;

use crate::{
    Routes,
    frame::{Params, Result, Viewer, address},
    leaderboard, parts, profile, search,
};

pub const GAMES_PER_PAGE: usize = 25;

pub fn routes() -> Routes {
    Router::new().route("/games", get(page))
}

async fn page(me: Viewer, mut params: Params) -> Result<Response> {
    let mut wanted = GameQuery::take(&me, &mut params)?;
    let (after, name) = (params.take::<Cursor>("after")?, params.text("name")?);

    let mut namesakes = Vec::new();
    if let Some(name) = &name {
        namesakes = players::search(&me.txn, name, search::SUGGESTIONS).await?;
        if let Some(player) = search::meant(name, &namesakes) {
            if !wanted.filter.players.contains(&player.id) {
                wanted.filter.players.push(player.id);
            }
            return Ok(Redirect::to(&wanted.url()).into_response());
        }
    } else if params.had_blanks && after.is_none() {
        return Ok(Redirect::to(&wanted.url()).into_response());
    }

    let chosen = chosen_players(&me, &wanted).await?;
    let season = leaderboard::season(&me, &me.txn, wanted.filter.season).await?;
    let filter = wanted.filter_for(&me).await?;
    let found = catalogue::search(&me.txn, &filter, after, GAMES_PER_PAGE).await?;
    let title = say!(me, "nav-games");
    let content = html! {
        h1 { (title) }
        section.card.game-filters {
            (filters::form(&me, &wanted))
            (filters::chips(&me, &wanted, &chosen, &season))
            @if let Some(name) = &name { (filters::namesakes(&me, &wanted, name, &namesakes)) }
        }
        section.card {
            @if found.games.is_empty() {
                (nothing(&me, &wanted, &found, after))
            } @else {
                (parts::game_rows(&me, &found.games, &filter.players))
            }
        }
        (pager(&me, &wanted, &found, after))
    };
    Ok(me.page(&title, content).with(&["games.css"]).into_response())
}

async fn chosen_players(me: &Viewer, wanted: &GameQuery) -> Result<Vec<Player>> {
    me.txn
        .load(wanted.filter.players.iter().copied().map(Profile::key).collect::<Vec<_>>())
        .await?;
    let mut chosen = Vec::new();
    for &id in &wanted.filter.players {
        chosen.push(profile::find(me, &me.txn, id).await?.player);
    }
    Ok(chosen)
}

fn nothing(me: &Viewer, wanted: &GameQuery, found: &Found, after: Option<Cursor>) -> Markup {
    if found.next.is_some() {
        parts::empty(&say!(me, "games-none-so-far"), say!(me, "games-none-so-far-advice"))
    } else if after.is_some() {
        parts::empty(&say!(me, "games-no-more"), say!(me, "games-no-more-advice"))
    } else if *wanted == GameQuery::default() {
        parts::empty(&say!(me, "games-none-yet"), say!(me, "how-to-play"))
    } else {
        parts::empty(&say!(me, "games-none"), say!(me, "games-none-advice"))
    }
}

fn pager(me: &Viewer, wanted: &GameQuery, found: &Found, after: Option<Cursor>) -> Markup {
    html! {
        nav.pager aria-label=(say!(me, "pages")) {
            @if !found.games.is_empty() {
                a.button href=(address("/games.csv", wanted.params())) rel="nofollow" { (say!(me, "download-csv")) }
            }
            @if after.is_some() { a.button href=(wanted.url()) { (say!(me, "games-newest")) } }
            @if let Some(next) = found.next {
                a.button rel="next" href=(wanted.url_after(next)) {
                    @if found.games.len() == GAMES_PER_PAGE { (say!(me, "games-older")) }
                    @else { (say!(me, "games-look-further")) }
                }
            }
        }
    }
}
