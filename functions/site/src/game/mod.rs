//! A game's page, and what its players can do there.

mod actions;
mod details;
mod forms;
mod history;
mod seats;

use axum::{
    Router,
    extract::Path,
    routing::{get, post},
};
use league::games;
use maud::{Markup, html};
use rules::{Game, GameNumber, GameResult, State};
use store::{Record, Thread};
use text::say;

use crate::{
    Routes,
    frame::{Page, Result, SignedIn},
    parts::{self, Status},
    tr,
};

pub fn routes() -> Routes {
    Router::new()
        .route("/games/{number}", get(page))
        .route("/games/{number}/nation", post(actions::pick_nation))
        .route("/games/{number}/finish", post(actions::finish))
        .route("/games/{number}/join", post(actions::join))
}

async fn page(me: SignedIn, Path(number): Path<GameNumber>) -> Result<Page> {
    me.txn.load([Game::key(number), Thread::key(number)]).await?;
    let game = games::get(&me.txn, number).await?;
    let thread = me.txn.get::<Thread>(number).await?.and_then(|thread| thread.channel());
    let discord = &me.site.config.discord_url;
    let thread = thread.map(|id| format!("{discord}/channels/{}/{id}", me.txn.server()));
    let title = tr!(me, "game-title", number = number);
    let plays = is_playing(&me, &game);
    let content = html! {
        div.page-head {
            div.game-title {
                h1 { (title) " " span.soft { (parts::game_kind(&me, &game)) } }
                (parts::game_state(&me, &game))
            }
            div.actions {
                @if plays { (forms::buttons(&me, &game)) }
                @if let Some(thread) = thread { a.button href=(thread) { (tr!(me, "game-thread")) } }
            }
        }
        (notices(&me, &game))
        div.columns {
            div.stack {
                @if let Some(result) = game.result() { (victory(&me, &game, result)) }
                @if plays { (forms::nation(&me, &game)) }
                (seats::card(&me, &game))
                (history::card(&me, &game))
            }
            div.stack { (details::facts(&me, &game)) (details::bans(&me, &game)) }
        }
        @if plays { (forms::finish(&me, &game)) }
    };
    Ok(me.page(&title, content).with(&["game.css"]))
}

fn is_playing(me: &SignedIn, game: &Game) -> bool {
    game.is_in_progress() && game.slot_of(me.player.id).is_some()
}

fn notices(me: &SignedIn, game: &Game) -> Markup {
    html! {
        @if let Some(contest) = game.open_contest() {
            p.notice.bad {
                b { (tr!(me, "game-contested")) } " "
                (tr!(me, "game-contested-by", player = &contest.by.name, reason = &contest.reason))
            }
        }
        @if Status::of(game, me.now) == Status::NoResult {
            p.notice.warn { (tr!(me, "game-no-result")) }
        }
        @if let State::Scrapped { scrap } = &game.state {
            p.notice {
                (say!(me.words.bot(), "game-scrapped-by", player = &scrap.by.name)) "."
                @if let Some(reason) = &scrap.reason {
                    " " (say!(me.words.bot(), "game-reason", reason = reason))
                }
            }
        }
    }
}

fn victory(me: &SignedIn, game: &Game, result: &GameResult) -> Markup {
    let Some(slot) = game.slot_of(result.winner) else { return html! {} };
    let colours = slot.nation.map(|nation| format!(" nation-{nation}")).unwrap_or_default();
    html! {
        section class={ "card victory" (colours) } {
            div {
                h2 { span.crown {} " " (say!(me.words.bot(), "game-winner")) }
                div.victor { (parts::player(&slot.seat.player)) }
            }
            div.victory-how {
                @if let Some(nation) = slot.nation { (parts::nation(me, nation)) }
                span.soft { (parts::outcome(me, result)) }
            }
        }
    }
}
