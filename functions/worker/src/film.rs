//! A save's replay as an animated GIF.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use charts::{Captions, Runner};
use civ5save::Save;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::{IntSize, Pixmap};
use story::{Board, COLOURS, Canvas, Palette, Replay};

use crate::picture;

const FRAMES: u32 = 60;
const MAP_HEIGHTS: std::ops::RangeInclusive<usize> = 240..=440;
/// In hundredths of a second. The first frame is the end, which is all that a still preview shows.
const STEP: u16 = 16;
const OPENING: u16 = 120;
const ENDING: u16 = 300;

pub struct Film<'a> {
    pub title: String,
    pub turn: &'a (dyn Fn(u32) -> String + Sync),
    /// Each slot's name, and whether it has won. Those that come first are the last to be left out.
    pub cast: Vec<(u8, String, bool)>,
}

impl Film<'_> {
    pub fn gif(&self, save: &Save, replay: &Replay) -> Result<Vec<u8>> {
        let canvas = Canvas::new(save, replay, Captions::WIDTH, MAP_HEIGHTS);
        let (first, span) = (replay.first_turn, u64::from(replay.last_turn - replay.first_turn));
        let steps = span.clamp(1, FRAMES.into());
        let turn_at = |step: u64| first + (span * step / steps) as u32;
        // A city that falls stays marked for two frames.
        let draw = |step: u64| {
            self.frame(save, (replay, &canvas), turn_at(step), turn_at(step.saturating_sub(2)))
        };
        let end = draw(steps)?;
        let (width, height) = (end.width() as u16, end.height() as u16);
        let mut palette = Palette::of(&[end.data(), draw(steps / 2)?.data(), draw(0)?.data()]);
        let mut encoder = Encoder::new(Vec::new(), width, height, palette.colours.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut shown = vec![Palette::UNCHANGED; usize::from(width) * usize::from(height)];
        let middle = (0..steps).map(|step| Ok((draw(step)?, STEP)));
        for frame in
            [Ok((end.clone(), OPENING))]
                .into_iter()
                .chain(middle)
                .chain([Ok::<_, anyhow::Error>((end, ENDING))])
        {
            let (pixmap, delay) = frame?;
            let buffer = palette.changes(pixmap.data(), &mut shown).into();
            let (transparent, dispose) = (Some(Palette::UNCHANGED), DisposalMethod::Keep);
            encoder.write_frame(&Frame {
                width,
                height,
                buffer,
                delay,
                transparent,
                dispose,
                ..Frame::default()
            })?;
        }
        Ok(encoder.into_inner()?)
    }

    fn frame(
        &self,
        save: &Save,
        (replay, canvas): (&Replay, &Canvas),
        turn: u32,
        since: u32,
    ) -> Result<Pixmap> {
        let (board, is_end) = (replay.on(turn), turn == replay.last_turn);
        let runners =
            self.cast.iter().take(Captions::RUNNERS).filter_map(|(slot, name, has_won)| {
                let (player, look) = (save.player(*slot)?, story::look_of(save, *slot)?);
                let is_out =
                    player.eliminated && player.eliminated_on().is_some_and(|out| out <= turn);
                let score =
                    story::score_on(player, turn).or(player.score.filter(|_| is_end)).unwrap_or(0);
                Some(Runner {
                    name,
                    colour: story::hex(COLOURS[look.colour].on_dark),
                    is_striped: look.stripes > 0,
                    score: (!is_out).then_some(score),
                    at: seat_of(replay, &board, *slot).map(|plot| canvas.centre(plot)),
                    has_won: *has_won && is_end,
                })
            });
        let mut runners = Vec::from_iter(runners);
        runners.sort_by_key(|runner| Reverse(runner.score));
        let progress = f64::from(turn - replay.first_turn)
            / f64::from((replay.last_turn - replay.first_turn).max(1));
        let height = Captions::height(canvas.height, runners.len());
        let captions = Captions {
            title: &self.title,
            turn: (self.turn)(turn),
            progress,
            map_height: canvas.height,
            runners,
        };

        let pixels = canvas.in_frame(&board, since, (Captions::TOP, height), Captions::GROUND);
        let size = IntSize::from_wh(Captions::WIDTH as u32, height as u32);
        let mut pixmap =
            size.and_then(|size| Pixmap::from_vec(pixels, size)).context("the film has no size")?;
        picture::draw_over(&captions.picture(), &mut pixmap)?;
        Ok(pixmap)
    }
}

/// Its capital or, once that is lost, another city.
fn seat_of(replay: &Replay, board: &Board, slot: u8) -> Option<usize> {
    let capital = replay.capital_of(slot).filter(|plot| board.cities[*plot] == Some(slot));
    capital.or_else(|| board.cities.iter().position(|owner| *owner == Some(slot)))
}
