//! The whole of a game's save, once the game has ended. Only [`open`] reads the summary.

use axum::{
    extract::{Path, Query},
    http::StatusCode,
    response::{Html, Response},
};
use bucket::{Folder, Object};
use civ5save::Save;
use league::{catalogue, saves};
use maud::{Markup, html};
use rules::{Game, GameNumber, GameSaves, Refusal};
use store::Record;

use super::{actions::under, closing, names};
use crate::{
    frame::{Error, Page, Result, Viewer},
    inspector::{
        self,
        view::{self, Choice, View},
    },
    parts,
};

/// Larger charts are left to the save's own page, to keep the game's small.
const CHARTS_BYTES: usize = 160 << 10;

/// Whether more of a game's save may be shown than its turn and its players.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secrecy {
    Open,
    InProgress,
    /// The game has ended, but its save belongs to this running one.
    WithheldFor(GameNumber),
}

impl Secrecy {
    pub async fn of(me: &Viewer, game: &Game, all: &GameSaves) -> Result<Self> {
        Ok(match all.current() {
            _ if !game.may_show_save() => Self::InProgress,
            Some(save) => saves::withheld_for(&me.txn, game, save)
                .await?
                .map_or(Self::Open, Self::WithheldFor),
            None => Self::Open,
        })
    }

    pub fn notice(self, me: &Viewer) -> Markup {
        html! { @if let Self::WithheldFor(game) = self { (inspector::withheld_notice(me, game)) } }
    }
}

pub async fn page(
    me: Viewer,
    Path(number): Path<GameNumber>,
    Query(choice): Query<Choice>,
) -> Result<Page> {
    let (game, save) = load(&me, number).await?;
    let title = say!(me, "reading-title", number = number);
    let content = html! {
        div.page-head {
            div.game-title { h1 { (title) } (closing::pills(&me, &game)) }
            a.button href=(parts::game_url(number)) { (say!(me, "reading-back")) }
        }
        (closing::contradiction(&me, &game))
        (View::new(&me, &save).whole(&under(number, "save"), &choice)?)
    };
    Ok(me.page(&title, content).with(&["game.css"]).with(view::ASSETS))
}

pub async fn chart(
    me: Viewer,
    Path(number): Path<GameNumber>,
    Query(choice): Query<Choice>,
) -> Result<Html<String>> {
    let (_, save) = load(&me, number).await?;
    Ok(Html(View::new(&me, &save).figure(&choice)?.into_string()))
}

pub async fn csv(me: Viewer, Path(number): Path<GameNumber>) -> Result<Response> {
    Ok(inspector::series_sheet(&load(&me, number).await?.1))
}

/// For the game's own page, which does without it if the bucket fails.
pub async fn story(
    me: &Viewer,
    game: &Game,
    saves: &GameSaves,
    secrecy: Secrecy,
    choice: &Choice,
) -> Option<Markup> {
    let save = open(me, game, saves, secrecy).await.ok()?;
    let view = View::new(me, &save);
    let charts = view.charts(&under(game.number, "save"), choice).ok()?;
    Some(html! { (view.story(choice)) @if charts.0.len() <= CHARTS_BYTES { (charts) } })
}

pub fn button(me: &Viewer, game: &Game, secrecy: Secrecy) -> Markup {
    html! {
        @if game.save.is_some() && secrecy == Secrecy::Open {
            a.button.primary href=(under(game.number, "save")) { (say!(me, "reading-open")) }
        }
    }
}

pub async fn load(me: &Viewer, number: GameNumber) -> Result<(Game, Save)> {
    me.txn.load([Game::key(number), GameSaves::key(number)]).await?;
    let game = catalogue::game(&me.txn, number).await?;
    let saves = catalogue::saves(&me.txn, number).await?;
    let save = open(me, &game, &saves, Secrecy::of(me, &game, &saves).await?).await?;
    Ok((game, save))
}

async fn open(me: &Viewer, game: &Game, saves: &GameSaves, secrecy: Secrecy) -> Result<Save> {
    let facts = &saves.current().ok_or(Refusal::NoSuchSave)?.facts;
    let forbidden = |cause| Err(Error::Said(StatusCode::FORBIDDEN, cause));
    match secrecy {
        Secrecy::Open => {}
        Secrecy::InProgress => return forbidden(say!(me, "saves-secret")),
        Secrecy::WithheldFor(_) => return forbidden(say!(me, "inspector-withheld")),
    }
    let object = Object::of_save(Folder::Summaries, me.txn.server(), &facts.hash);
    let summary = me.site.bucket.summary(&object.ok_or(Refusal::NoSuchSave)?).await;
    let gone = || Error::Said(StatusCode::NOT_FOUND, say!(me, "reading-gone"));
    let mut save = summary.map_err(Error::fault)?.ok_or_else(gone)?;
    names::rename(me, &mut save, game, saves);
    Ok(save)
}
