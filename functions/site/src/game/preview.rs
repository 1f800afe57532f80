//! What a link to a game shows where it is pasted.

use std::sync::PoisonError;

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use civ5save::Save;
use league::catalogue;
use rules::{Game, GameNumber};
use story::{Canvas, Palette, Replay};

use super::saves::reading::{self, Secrecy};
use crate::{
    frame::{Error, PREVIEW_PNG, Result, Viewer, Visitor},
    parts,
};

const SIZE: (usize, usize) = (1200, 630);
/// Of about 40 KB each.
const KEPT: usize = 64;

pub fn words(visitor: &Visitor, game: &Game) -> String {
    let names = |seats: &mut dyn Iterator<Item = &rules::Seat>| {
        Vec::from_iter(seats.map(|it| &*it.player.name)).join(", ")
    };
    let won = game.result().map(|result| {
        let winners = names(&mut game.winners().map(|slot| &slot.seat));
        format!("{}: {winners}. {}", say!(visitor, "game-winner"), parts::outcome(visitor, result))
    });
    let played = format!("{}: {}", visitor.text.game_kind(game), names(&mut game.seats()));
    Vec::from_iter(won.into_iter().chain([played])).join(" · ")
}

/// The last turn's map. It is drawn once, but whether it may be seen is asked each time.
pub async fn picture(
    me: Viewer,
    Path(number): Path<GameNumber>,
    asked: HeaderMap,
) -> Result<Response> {
    let (game, saves) =
        (catalogue::game(&me.txn, number).await?, catalogue::saves(&me.txn, number).await?);
    let is_open = Secrecy::of(&me, &game, &saves).await? == Secrecy::Open;
    let hash = saves.current().filter(|_| is_open).ok_or(Error::NotFound)?.facts.hash.clone();
    let tag = format!("\"{hash}\"");
    let headers = [
        (header::CONTENT_TYPE, "image/png"),
        (header::CACHE_CONTROL, "private, no-cache"),
        (header::ETAG, &tag),
    ];
    if asked.get(header::IF_NONE_MATCH).is_some_and(|held| held == &*tag) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let kept = || me.site.previews.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, png)) = kept().iter().find(|(of, _)| *of == hash) {
        return Ok((headers, png.clone()).into_response());
    }
    let save = reading::load(&me, number).await?.1;
    let png = tokio::task::spawn_blocking(move || map(&save))
        .await
        .map_err(Error::fault)?
        .map_err(Error::fault)?;
    kept().truncate(KEPT - 1);
    kept().push_front((hash, png.clone()));
    Ok((headers, png).into_response())
}

fn map(save: &Save) -> Result<Vec<u8>, png::EncodingError> {
    let Ok(replay) = Replay::of(save) else { return Ok(PREVIEW_PNG.to_vec()) };
    let ((width, height), turn) = (SIZE, replay.last_turn);
    let pixels = Canvas::new(save, &replay, width, height..=height).in_frame(
        &replay.on(turn),
        turn,
        (0, height),
        [0; 3],
    );
    let (mut palette, mut png) = (Palette::of(&[&pixels]), Vec::new());
    let indexes = palette.changes(&pixels, &mut vec![Palette::UNCHANGED; width * height]);
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours.as_flattened());
    encoder.write_header()?.write_image_data(&indexes)?;
    Ok(png)
}
