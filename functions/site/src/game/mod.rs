//! A game's page, and what its players can do there.

mod actions;
mod details;
mod forms;
mod history;
mod preview;
mod saves;
mod seats;
mod waiting;

use std::collections::BTreeMap;

use actions::NoLobby;
use axum::{
    Router,
    extract::{Path, Query},
    http::header,
    response::{AppendHeaders, IntoResponse},
    routing::{get, post},
};
use ids::UploadId;
use league::catalogue;
use maud::{Markup, html};
use rules::{Attempts, Game, GameNumber, GameResult, GameSaves, Stage, State};
use saves::{
    closing,
    matching::Matching,
    outcome::Attempt,
    pairs::Pairs,
    reading::{self, Secrecy},
};
use serde::Deserialize;
use store::{Record, Thread};

use crate::{
    Routes,
    frame::{Audience, Result, Viewer},
    inspector::{
        self,
        view::{self, Choice},
    },
    parts,
};

pub fn routes() -> Routes {
    Router::new()
        .route("/games/{number}", get(page))
        .route("/games/{number}/nation", post(actions::pick_nation))
        .route("/games/{number}/finish", post(actions::finish))
        .route("/games/{number}/join", post(actions::join))
        .route("/games/{number}/preview.png", get(preview::picture))
        .merge(saves::routes())
}

/// What the visitor has just done.
#[derive(Deserialize)]
struct After {
    upload: Option<UploadId>,
    /// The save's slot whose substitution they confirmed.
    confirmed: Option<u8>,
    /// They pressed "Join the game", and there was nothing to open.
    lobby: Option<NoLobby>,
}

async fn page(
    me: Viewer,
    Path(number): Path<GameNumber>,
    Query(after): Query<After>,
    Query(choice): Query<Choice>,
    Query(fields): Query<BTreeMap<String, String>>,
) -> Result<impl IntoResponse> {
    let refused = Pairs::among(&fields)?;
    let own = me.signed_in().ok();
    let attempts = own.iter().map(|own| Attempts::key((number, own.player.id)));
    me.txn
        .load(Vec::from_iter(attempts.chain([
            Game::key(number),
            Thread::key(number),
            GameSaves::key(number),
        ])))
        .await?;
    let game = as_seen(&me, catalogue::game(&me.txn, number).await?).await?;
    let saves = league::catalogue::saves(&me.txn, number).await?;
    let (mut next_upload, mut attempt) = (None, None);
    if let Some(own) = &own {
        next_upload = league::saves::next_upload_at(&me.txn, number, own.player.id).await?;
        if let Some(id) = after.upload {
            attempt = Attempt::find(own, number, id).await?;
        }
    }
    let confirmed = after.confirmed.filter(|slot| saves.proposal(&game, *slot).is_ok());
    let secrecy = Secrecy::of(&me, &game, &saves).await?;
    let story = reading::story(&me, &game, &saves, secrecy, &choice).await;
    let thread = me.txn.get::<Thread>(number).await?.and_then(|thread| thread.channel());
    let discord = &me.site.config.discord_url;
    let thread = thread.map(|id| format!("{discord}/channels/{}/{id}", me.txn.server()));
    let title = say!(me, "game-title", number = number);
    let playing = own.as_ref().filter(|_| details::is_playing(&me, &game));
    let content = html! {
        div.page-head {
            div.game-title {
                h1 { (title) " " span.soft { (me.text.game_kind(&game)) } }
                (parts::game_state(&me, &game))
                (closing::pills(&me, &game))
            }
            div.actions {
                @if let Some(me) = playing { (forms::buttons(me, &game)) }
                (reading::button(&me, &game, secrecy))
                @if let Some(thread) = thread { a.button href=(thread) { (say!(me, "game-thread")) } }
            }
        }
        @if let Some((attempt, me)) = attempt.as_ref().zip(own.as_ref()) { (attempt.notice(me)) }
        @if let Some((why, me)) = after.lobby.zip(playing) { (why.notice(me)) }
        (notices(&me, &game))
        (secrecy.notice(&me))
        div.columns {
            div.stack {
                @if let Some(result) = game.result() { (victory(&me, &game, result)) }
                @if let Some(me) = playing { (forms::nation(me, &game)) }
                (seats::card(&me, &game))
                @if let Some(matching) = Matching::of(&me, &game, &saves, secrecy) { (matching.card(confirmed, &refused)) }
                (saves::list::card(&me, &game, &saves, next_upload))
            }
            div.stack {
                (closing::card(&me, &game, &saves))
                (details::facts(&me, &game))
                (details::bans(&me, &game))
            }
        }
        @if let Some(story) = &story { (story) }
        (history::card(&me, &game))
        @if let Some(me) = playing { (forms::finish(me, &game)) }
    };
    let mut page = me.page(&title, content).with(&["game.css", "game-saves.css"]);
    page = page.described(preview::words(&me, &game));
    if story.is_some() {
        page = page.with(view::ASSETS).pictured(format!("{}/preview.png", parts::game_url(number)));
    }
    if saves::may_send(&me, &game) {
        page = inspector::with_form(&me, page);
    }
    let reload = match confirmed {
        Some(_) => Some(format!("3; url={}#matching", parts::game_url(number))),
        None => attempt.filter(Attempt::is_awaited).map(|_| "3".to_owned()),
    };
    Ok((AppendHeaders(reload.map(|when| (header::REFRESH, when))), page))
}

/// The bot is asked about the visitor only if the game has something to keep from outsiders.
async fn as_seen(me: &Viewer, game: Game) -> Result<Game> {
    let public = game.for_outsiders();
    Ok(if public == game || me.audience().await? == Audience::Member { game } else { public })
}

fn notices(me: &Viewer, game: &Game) -> Markup {
    html! {
        @for contest in game.open_contests() {
            p.notice.bad {
                b { (say!(me, "game-contested")) } " "
                @match contest.asks_to_mark() {
                    Some(quitter) => (say!(me, "game-quit-asked", player = &contest.by.name, quitter = &quitter.name)),
                    None => (say!(me, "game-contested-by", player = &contest.by.name, reason = &contest.reason)),
                }
            }
        }
        (closing::contradiction(me, game))
        (waiting::notice(me, game))
        @if Stage::of(game, me.now) == Stage::NoResult {
            p.notice.warn { (say!(me, "game-no-result")) }
        }
        @if let State::Scrapped { scrap } = &game.state {
            p.notice {
                (say!(me, "game-scrapped-by", player = &scrap.by.name)) "."
                @if let Some(reason) = &scrap.reason {
                    " " (say!(me, "game-reason", reason = reason))
                }
            }
        }
    }
}

fn victory(me: &Viewer, game: &Game, result: &GameResult) -> Markup {
    let Some(slot) = game.winners().next() else { return html! {} };
    let colours = slot.nation.map(|nation| format!(" nation-{nation}")).unwrap_or_default();
    html! {
        section class={ "card victory" (colours) } {
            div {
                h2 { span.crown {} " " (say!(me, "game-winner")) }
                @for winner in game.winners().map(|slot| &slot.seat.player) {
                    div.victor { (parts::player(winner)) (parts::imported_mark(me, winner)) }
                }
            }
            div.victory-how {
                @for nation in game.winners().filter_map(|slot| slot.nation) { (parts::nation(me, nation)) }
                span.soft { (parts::outcome(me, result)) }
            }
        }
    }
}
