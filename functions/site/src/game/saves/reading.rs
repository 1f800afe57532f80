//! The whole of a game's save, once the game has ended. Only [`open`] reads the summary.

use std::cmp::Reverse;

use axum::{
    extract::{Path, Query},
    http::StatusCode,
    response::{Html, Response},
};
use bucket::{Folder, Place};
use civ5save::Save;
use league::{games, saves};
use maud::{Markup, html};
use rules::{Game, GameNumber, GameSaves, Refusal};
use store::Record;

use super::{closing, nickname, under};
use crate::{
    frame::{Error, Page, Result, SignedIn},
    inspector::{
        self,
        view::{self, Choice, View},
    },
    parts, tr,
};

/// Larger charts are left to the save's own page, to keep the game's within 100 KB compressed.
const CHARTS_BYTES: usize = 160 << 10;

pub async fn page(
    me: SignedIn,
    Path(number): Path<GameNumber>,
    Query(choice): Query<Choice>,
) -> Result<Page> {
    let (game, save) = load(&me, number).await?;
    let title = tr!(me, "reading-title", number = number);
    let content = html! {
        div.page-head {
            div.game-title { h1 { (title) } (closing::pills(&me, &game)) }
            a.button href=(parts::game_url(number)) { (tr!(me, "reading-back")) }
        }
        (closing::contradiction(&me, &game))
        (View::new(&me, &save).whole(&under(number, "save"), &choice)?)
    };
    Ok(me.page(&title, content).with(&["game.css"]).with(view::ASSETS))
}

pub async fn chart(
    me: SignedIn,
    Path(number): Path<GameNumber>,
    Query(choice): Query<Choice>,
) -> Result<Html<String>> {
    let (_, save) = load(&me, number).await?;
    Ok(Html(View::new(&me, &save).figure(&choice)?.into_string()))
}

pub async fn csv(me: SignedIn, Path(number): Path<GameNumber>) -> Result<Response> {
    Ok(inspector::series_sheet(&load(&me, number).await?.1))
}

/// For the game's own page, which does without them if the bucket fails.
pub async fn charts(
    me: &SignedIn,
    game: &Game,
    saves: &GameSaves,
    choice: &Choice,
) -> Option<Markup> {
    let save = open(me, game, saves).await.ok()?;
    let charts = View::new(me, &save).charts(&under(game.number, "save"), choice).ok()?;
    Some(charts).filter(|charts| charts.0.len() <= CHARTS_BYTES)
}

pub fn button(me: &SignedIn, game: &Game) -> Markup {
    html! {
        @if game.save.is_some() && game.may_show_save() {
            a.button.primary href=(under(game.number, "save")) { (tr!(me, "reading-open")) }
        }
    }
}

async fn load(me: &SignedIn, number: GameNumber) -> Result<(Game, Save)> {
    me.txn.load([Game::key(number), GameSaves::key(number)]).await?;
    let game = games::get(&me.txn, number).await?;
    let save = open(me, &game, &saves::of(&me.txn, number).await?).await?;
    Ok((game, save))
}

async fn open(me: &SignedIn, game: &Game, saves: &GameSaves) -> Result<Save> {
    let facts = &saves.current().ok_or(Refusal::NoSuchSave)?.facts;
    if !game.may_show_save() {
        return Err(Error::Said(StatusCode::FORBIDDEN, tr!(me, "saves-secret")));
    }
    let place = Place::of_save(Folder::Summaries, me.txn.server(), &facts.hash);
    let summary = me.site.bucket.summary(&place.ok_or(Refusal::NoSuchSave)?).await;
    let gone = || Error::Said(StatusCode::NOT_FOUND, tr!(me, "reading-gone"));
    let mut save = summary.map_err(Error::fault)?.ok_or_else(gone)?;
    rename(&mut save, |slot| match saves.seat_of(game, slot) {
        Some(seat) => &seat.player.name,
        None => facts.player(slot).map_or("", |player| nickname(game, saves, player)),
    });
    Ok(save)
}

/// The summary is never rewritten, so it still has the nicknames of those who erased their data.
/// The game puts nicknames into its messages too, and hosts into a game's name.
fn rename<'a>(save: &mut Save, name_of: impl Fn(u8) -> &'a str) {
    let mut names = Vec::new();
    for player in &mut save.slots {
        let name = name_of(player.slot);
        let nick = std::mem::replace(&mut player.nick, name.to_owned());
        names.push((nick.trim().to_owned(), name));
    }
    names.retain(|(nick, _)| !nick.is_empty());
    names.sort_by_key(|(nick, _)| Reverse(nick.len()));
    for event in save.messages.iter_mut().flat_map(|log| &mut log.events) {
        event.text = with_names(&event.text, &names);
    }
    if let Some(settings) = &mut save.settings {
        settings.game_name = with_names(&settings.game_name, &names);
    }
}

/// Replaces whole words only, and in one pass: one player's name may be another's nickname.
fn with_names(text: &str, names: &[(String, &str)]) -> String {
    let (mut renamed, mut rest, mut in_word) = (String::new(), text, false);
    while let Some(letter) = rest.chars().next() {
        let found = names.iter().filter(|_| !in_word).find_map(|(nick, name)| {
            let after = rest.strip_prefix(nick.as_str())?;
            (!after.starts_with(char::is_alphanumeric)).then_some((*name, after))
        });
        let (said, after) = found.unwrap_or_else(|| rest.split_at(letter.len_utf8()));
        renamed.push_str(said);
        (rest, in_word) = (after, found.is_none() && letter.is_alphanumeric());
    }
    renamed
}
