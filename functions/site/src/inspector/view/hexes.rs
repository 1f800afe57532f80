//! The geometry of the map, as SVG paths in whole numbers: a hexagon is 14 wide and 16 high.
//! `save-replay.js` has the same for what changes from turn to turn.

use civ5save::{Grid, Plot};

/// The ends of each side, and the step to the plot beyond it from an even row.
const SIDES: [([i32; 4], (i32, i32)); 6] = [
    ([0, -8, 7, -4], (0, 1)),
    ([7, -4, 7, 4], (1, 0)),
    ([7, 4, 0, 8], (0, -1)),
    ([0, 8, -7, 4], (-1, -1)),
    ([-7, 4, -7, -4], (-1, 0)),
    ([-7, -4, 0, -8], (-1, 1)),
];

/// Plots go by their indexes.
pub struct Hexes<'a>(pub &'a Grid);

impl Hexes<'_> {
    pub fn size(&self) -> (i32, i32) {
        (i32::from(self.0.width) * 14 + 7, i32::from(self.0.height) * 12 + 4)
    }

    pub fn place(&self, plot: usize) -> (u16, u16) {
        let width = usize::from(self.0.width).max(1);
        ((plot % width) as u16, (plot / width) as u16)
    }

    /// The save's rows run from the south, and a picture's from the top.
    pub fn centre(&self, plot: usize) -> (i32, i32) {
        let (x, y) = self.place(plot);
        let (x, y) = (i32::from(x), i32::from(y));
        (x * 14 + 7 + y % 2 * 7, (i32::from(self.0.height) - 1 - y) * 12 + 8)
    }

    /// Covers the chosen plots, with one shape for each run of them in a row.
    pub fn area(&self, is_chosen: impl Fn(usize, &Plot) -> bool) -> String {
        let shape = |run: &[usize]| {
            let (x, y) = self.centre(run[0]);
            let (top, bottom) = ("l7-4 7 4".repeat(run.len()), "l-7 4-7-4".repeat(run.len()));
            format!("M{} {}{top}v8{bottom}z", x - 7, y - 4)
        };
        self.chosen(is_chosen)
            .chunk_by(|one, next| one + 1 == *next && self.place(*next).0 > 0)
            .map(shape)
            .collect()
    }

    /// Draws `mark`, which starts from a plot's centre, on each chosen plot.
    pub fn marks(&self, mark: &str, is_chosen: impl Fn(usize, &Plot) -> bool) -> String {
        self.chosen(is_chosen)
            .into_iter()
            .map(|plot| self.centre(plot))
            .map(|(x, y)| format!("M{x} {y}{mark}"))
            .collect()
    }

    pub fn border(&self, is_inside: impl Fn(usize) -> bool) -> String {
        let mut path = String::new();
        for plot in self.chosen(|plot, _| is_inside(plot)) {
            let (left, top) = self.centre(plot);
            for ([x1, y1, x2, y2], step) in SIDES {
                if !self.beyond(plot, step).is_some_and(&is_inside) {
                    path += &format!("M{} {}l{} {}", left + x1, top + y1, x2 - x1, y2 - y1);
                }
            }
        }
        path
    }

    fn chosen(&self, is_chosen: impl Fn(usize, &Plot) -> bool) -> Vec<usize> {
        self.0
            .plots
            .iter()
            .enumerate()
            .filter(|(at, plot)| is_chosen(*at, plot))
            .map(|(at, _)| at)
            .collect()
    }

    fn beyond(&self, plot: usize, (east, north): (i32, i32)) -> Option<usize> {
        let ((x, y), width) = (self.place(plot), i32::from(self.0.width));
        let x = i32::from(x) + east + if north == 0 { 0 } else { i32::from(y % 2) };
        let x = Some(if self.0.wrap_x { x.rem_euclid(width) } else { x })
            .filter(|x| (0..width).contains(x))?;
        usize::try_from((i32::from(y) + north) * width + x)
            .ok()
            .filter(|plot| *plot < self.0.plots.len())
    }
}
