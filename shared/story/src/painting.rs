//! A map as pixels, for where there is no browser to draw it.

use civ5save::{Relief, Save};

use crate::{Board, COLOURS, Deed, MINOR, Replay, Rgb, ground, look_of};

const SEA: Rgb = [0x0d, 0x1b, 0x2a];
const DARK: Rgb = [0x08, 0x0c, 0x12];
const WHITE: Rgb = [0xff; 3];
const FIRE: Rgb = [0xff, 0x3b, 0x30];
const FLAME: Rgb = [0xff, 0xd6, 0x4a];
pub(crate) const MARKS: [Rgb; 4] = [DARK, WHITE, FIRE, FLAME];
/// From one row of hexagons to the next, in their widths.
const ROW: f32 = 0.866;
/// Around the land that anyone ever owned, in plots.
const MARGIN: f32 = 2.0;
/// In pixels. A young game's few plots should not fill the picture.
const WIDEST_PLOT: f32 = 26.0;

pub struct Canvas<'a> {
    save: &'a Save,
    replay: &'a Replay<'a>,
    pub width: usize,
    pub height: usize,
    /// A plot's width in pixels, and the corner of the picture in plots.
    scale: f32,
    corner: (f32, f32),
    /// For each pixel.
    plots: Vec<Option<u32>>,
}

impl<'a> Canvas<'a> {
    /// As high within `heights` as the settled land needs.
    pub fn new(
        save: &'a Save,
        replay: &'a Replay,
        width: usize,
        heights: std::ops::RangeInclusive<usize>,
    ) -> Self {
        let places = replay.changes.iter().map(|change| place(replay, change.plot));
        let bounds = places.fold(
            [f32::MAX, f32::MAX, f32::MIN, f32::MIN],
            |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            },
        );
        let [across, down] = [0, 1].map(|axis| bounds[axis + 2] - bounds[axis] + 2.0 * MARGIN);
        let scale = (width as f32 / across).min(*heights.end() as f32 / down).min(WIDEST_PLOT);
        let height = ((down * scale) as usize).clamp(*heights.start(), *heights.end());
        let corner = |axis: usize, size: usize| {
            bounds[axis].midpoint(bounds[axis + 2]) - size as f32 / scale / 2.0
        };
        let corner = (corner(0, width), corner(1, height));
        let pixels =
            (0..height).flat_map(|y| (0..width).map(move |x| (x as f32 + 0.5, y as f32 + 0.5)));
        let plots = pixels
            .map(|(x, y)| plot_at(replay, corner.0 + x / scale, corner.1 + y / scale))
            .collect();
        Self { save, replay, width, height, scale, corner, plots }
    }

    /// In pixels.
    pub fn centre(&self, plot: usize) -> (f32, f32) {
        let (x, y) = place(self.replay, plot);
        ((x - self.corner.0) * self.scale, (y - self.corner.1) * self.scale)
    }

    /// RGBA, `top` rows down in a picture that is `height` high. The cities that fell after the turn
    /// `since` are ringed, and the razed ones burn.
    pub fn in_frame(
        &self,
        board: &Board,
        since: u32,
        (top, height): (usize, usize),
        around: Rgb,
    ) -> Vec<u8> {
        let mut pixels = [vec![around; top * self.width], self.paint(board, since)].concat();
        pixels.resize(height * self.width, around);
        pixels.into_iter().flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect()
    }

    fn paint(&self, board: &Board, since: u32) -> Vec<Rgb> {
        let looks = Vec::from_iter((0..=u8::MAX).map(|slot| look_of(self.save, slot)));
        let owner = |at: usize| board.owners[(*self.plots.get(at)?)? as usize];
        let edge = if self.scale > 12.0 { 2 } else { 1 };
        let mut pixels = Vec::with_capacity(self.plots.len());
        for (at, plot) in self.plots.iter().enumerate() {
            let (plot, own) = (plot.map(|plot| &self.replay.grid.plots[plot as usize]), owner(at));
            let (bare, (x, y)) = (plot.map_or(SEA, ground), (at % self.width, at / self.width));
            let (Some(plot), Some(slot)) = (plot, own) else {
                pixels.push(bare);
                continue;
            };
            let look = looks[usize::from(slot)];
            let colour = look.map_or(MINOR, |look| COLOURS[look.colour].on_dark);
            let around = [
                at + edge,
                at.wrapping_sub(edge),
                at + edge * self.width,
                at.wrapping_sub(edge * self.width),
            ];
            let is_border = around.into_iter().any(|other| owner(other) != own);
            let stripe = [0, x + y, x + self.height - y, y][look.map_or(0, |look| look.stripes)];
            pixels.push(match plot.relief {
                Relief::Water if is_border => mix(colour, bare, 2),
                Relief::Water => mix(colour, bare, 4),
                _ if is_border => DARK,
                _ if look.is_none() || stripe % 8 > 4 => mix(colour, DARK, 2),
                _ => colour,
            });
        }
        self.add_cities(&mut pixels, board, since);
        pixels
    }

    fn add_cities(&self, pixels: &mut [Rgb], board: &Board, since: u32) {
        let radius = (self.scale * 0.3).clamp(2.5, 5.0);
        let recent =
            self.replay.changes.iter().filter(|it| since < it.turn && it.turn <= board.turn);
        for change in recent {
            let rings = match change.deed {
                Deed::Captured => [(3.0, DARK), (2.6, WHITE), (2.0, DARK)],
                Deed::Razed => [(3.0, DARK), (2.6, FIRE), (1.4, FLAME)],
                Deed::Claimed | Deed::Founded => continue,
            };
            rings
                .into_iter()
                .for_each(|(size, colour)| self.disc(pixels, change.plot, radius * size, colour));
        }
        for (plot, slot) in
            board.cities.iter().enumerate().filter_map(|(plot, slot)| Some((plot, (*slot)?)))
        {
            let is_major = self.save.player(slot).is_some();
            self.disc(pixels, plot, radius + 1.5, DARK);
            self.disc(pixels, plot, radius, if is_major { WHITE } else { MINOR });
        }
    }

    fn disc(&self, pixels: &mut [Rgb], plot: usize, radius: f32, colour: Rgb) {
        let (x, y) = self.centre(plot);
        let span = |middle: f32, size: usize| {
            (middle - radius) as usize..((middle + radius + 1.0) as usize).min(size)
        };
        for row in span(y, self.height) {
            let inside = span(x, self.width)
                .filter(|it| (*it as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y) <= radius);
            inside.for_each(|column| pixels[row * self.width + column] = colour);
        }
    }
}

/// One part of `colour` in `parts`.
fn mix(colour: Rgb, rest: Rgb, parts: u16) -> Rgb {
    [0, 1, 2].map(|at| ((u16::from(colour[at]) + u16::from(rest[at]) * (parts - 1)) / parts) as u8)
}

/// In plots. The save's rows run from the south, and a picture's from the top.
fn place(replay: &Replay, plot: usize) -> (f32, f32) {
    let (x, y) = (plot % usize::from(replay.grid.width), plot / usize::from(replay.grid.width));
    (x as f32 + (y % 2) as f32 / 2.0, -(y as f32) * ROW)
}

/// The one whose centre is nearest.
fn plot_at(replay: &Replay, x: f32, y: f32) -> Option<u32> {
    let below = (-y / ROW).floor();
    let [one, other] = [below, below + 1.0].map(|row| {
        let shift = row.rem_euclid(2.0) / 2.0;
        let column = (x - shift).round();
        ((column + shift - x).hypot(row * ROW + y), column, row)
    });
    let (_, column, row) = if one.0 <= other.0 { one } else { other };
    let (width, height) = (f32::from(replay.grid.width), f32::from(replay.grid.height));
    ((0.0..width).contains(&column) && (0.0..height).contains(&row))
        .then_some((row * width + column) as u32)
}
