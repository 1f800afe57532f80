//! The emojis that `register` uploads, drawn here: no art from the game.

mod ink;

use std::{
    borrow::Cow,
    collections::BTreeMap,
    f32::consts::TAU,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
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
pub fn all() -> impl Iterator<Item = (String, Picture)> {
    let badges = Nations::of_all_types()
        .facts()
        .iter()
        .map(|it| (Assets::badge_name(it.nation), Picture::Badge(it.nation)));
    badges.chain([(Assets::WAITING.to_owned(), Picture::Waiting)])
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
            Self::Badge(nation) => ("png", worker::picture::render(&badge(nation), 1.0)?),
            Self::Waiting => ("gif", waiting()?),
        };
        let uri = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes));
        Ok(drawn.entry(of).or_insert(uri).clone())
    }
}

/// The nation's code on a rounded square. The letters are tall so that they read at 22 pixels.
fn badge(nation: Nation) -> String {
    let rules::Badge { letters: code, background, ink: foreground } = nation.badge();
    let ink = ink::legible(foreground, background);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">
          <rect width="100%" height="100%" rx="24" fill="#{background:06x}"/>
          <text x="64" y="60" transform="scale(1 1.6)" text-anchor="middle" font-size="56"
            font-weight="bold" textLength="112" lengthAdjust="spacingAndGlyphs"
            fill="#{ink:06x}">{code}</text>
        </svg>"##
    )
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
