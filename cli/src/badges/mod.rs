//! The emojis that `register` uploads, drawn here: no art from the game.

mod ink;
mod letters;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    f32::consts::TAU,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};
use rules::{Nation, Nations};
use screens::Assets;

/// Discord's size for an emoji, in pixels.
const SIDE: u16 = 128;

#[derive(Clone, Copy)]
pub enum Picture {
    Badge(Nation),
    Waiting,
}

/// Each emoji's name and picture.
pub fn all() -> impl Iterator<Item = (&'static str, Picture)> {
    let badges = Nations::of_all_types()
        .facts()
        .iter()
        .map(|it| (it.nation.key(), Picture::Badge(it.nation)));
    badges.chain([(Assets::WAITING, Picture::Waiting)])
}

impl Picture {
    pub fn data_uri(self) -> Result<String> {
        // One process may register many times: tests do.
        static DRAWN: Mutex<BTreeMap<Option<Nation>, String>> = Mutex::new(BTreeMap::new());
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        let of = if let Self::Badge(nation) = self { Some(nation) } else { None };
        if let Some(uri) = drawn.get(&of) {
            return Ok(uri.clone());
        }
        let (kind, bytes) = match self {
            Self::Badge(nation) => {
                ("png", badge(nation).context("cannot draw a badge")?.encode_png()?)
            }
            Self::Waiting => ("gif", waiting()?),
        };
        let uri = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes));
        Ok(drawn.entry(of).or_insert(uri).clone())
    }
}

/// The nation's code on a rounded square. The letters are tall so that they read at 22 pixels.
fn badge(nation: Nation) -> Option<Pixmap> {
    let rules::Badge { letters: code, background, ink: foreground } = nation.badge();
    let foreground = ink::legible(foreground, background);
    let mut pixmap = Pixmap::new(SIDE.into(), SIDE.into())?;
    let mut draw = |path: &resvg::tiny_skia::Path, colour: u32, width| {
        let [_, red, green, blue] = colour.to_be_bytes();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixmap.stroke_path(path, &paint, &stroke, Transform::identity(), None);
    };
    // Two nested outlines, wide enough to meet, make a filled square with round corners.
    for (inset, width) in [(24.0, 48.0), (52.0, 32.0)] {
        let far = f32::from(SIDE) - inset;
        draw(&PathBuilder::from_rect(Rect::from_ltrb(inset, inset, far, far)?), background, width);
    }
    for (letter, left) in code.chars().zip([13.0, 52.0, 91.0]) {
        let placed = Transform::from_row(6.0, 0.0, 0.0, 7.5, left, 34.0);
        draw(&letters::strokes(letter)?.transform(placed)?, foreground, 10.0);
    }
    Some(pixmap)
}

/// A ring of dots with a bright one going round.
fn waiting() -> Result<Vec<u8>> {
    const DOTS: u8 = 8;
    let shades = (0..DOTS).flat_map(|age| [254 - 18 * age, 231 - 15 * age, 92 + 3 * age]);
    let palette: Vec<u8> = shades.chain([0, 0, 0]).collect();
    let centres: Vec<_> =
        (0..DOTS).map(|dot| (TAU * f32::from(dot) / f32::from(DOTS)).sin_cos()).collect();
    let dot_at = |x: u16, y: u16| {
        let (x, y) = (f32::from(x) - 63.5, f32::from(y) - 63.5);
        (0..DOTS)
            .zip(&centres)
            .find(|(_, (sin, cos))| (x - 46.0 * sin).hypot(y + 46.0 * cos) < 14.0)
    };
    let dots: Vec<_> = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| dot_at(x, y))).collect();

    let mut bytes = Vec::new();
    let mut gif = gif::Encoder::new(&mut bytes, SIDE, SIDE, &palette)?;
    gif.set_repeat(gif::Repeat::Infinite)?;
    for bright in 0..DOTS {
        let pixels =
            dots.iter().map(|dot| dot.map_or(DOTS, |(dot, _)| (DOTS + bright - dot) % DOTS));
        gif.write_frame(&gif::Frame {
            width: SIDE,
            height: SIDE,
            delay: 10,
            transparent: Some(DOTS),
            buffer: Cow::Owned(pixels.collect()),
            ..gif::Frame::default()
        })?;
    }
    drop(gif);
    Ok(bytes)
}
