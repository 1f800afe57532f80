//! The geometry of the map, as SVG paths in whole numbers: a hexagon is 14 wide and 16 high.

use civ5save::{Grid, Plot};

/// The ends of each side, a little inside the hexagon so that two borders lie side by side, and the
/// step to the plot beyond it from an even row.
const SIDES: [([i32; 4], (i32, i32)); 6] = [
    ([0, -7, 6, -3], (0, 1)),
    ([6, -4, 6, 4], (1, 0)),
    ([6, 3, 0, 7], (0, -1)),
    ([0, 7, -6, 3], (-1, -1)),
    ([-6, 4, -6, -4], (-1, 0)),
    ([-6, -3, 0, -7], (-1, 1)),
];

pub struct Hexes<'a>(pub &'a Grid);

impl Hexes<'_> {
    pub fn size(&self) -> (i32, i32) {
        (i32::from(self.0.width) * 14 + 7, i32::from(self.0.height) * 12 + 4)
    }

    /// The save's rows run from the south, and a picture's from the top.
    pub fn centre(&self, x: u16, y: u16) -> (i32, i32) {
        let (x, y) = (i32::from(x), i32::from(y));
        (x * 14 + 7 + y % 2 * 7, (i32::from(self.0.height) - 1 - y) * 12 + 8)
    }

    /// Covers the chosen plots, with one shape for each run of them in a row.
    pub fn area(&self, is_chosen: impl Fn(&Plot) -> bool) -> String {
        let chosen: Vec<_> = self.0.iter().filter(|(.., plot)| is_chosen(plot)).collect();
        let shape = |run: &[(u16, u16, &Plot)]| {
            let (x, y) = self.centre(run[0].0, run[0].1);
            let (top, bottom) = ("l7-4 7 4".repeat(run.len()), "l-7 4-7-4".repeat(run.len()));
            format!("M{} {}{top}v8{bottom}z", x - 7, y - 4)
        };
        chosen.chunk_by(|one, next| (one.0 + 1, one.1) == (next.0, next.1)).map(shape).collect()
    }

    /// Draws `mark`, which starts from a plot's centre, on each chosen plot.
    pub fn marks(&self, mark: &str, is_chosen: impl Fn(&Plot) -> bool) -> String {
        let chosen = self.0.iter().filter(|(.., plot)| is_chosen(plot));
        chosen.map(|(x, y, _)| self.centre(x, y)).map(|(x, y)| format!("M{x} {y}{mark}")).collect()
    }

    pub fn border(&self, owner: u8) -> String {
        let mut path = String::new();
        for (x, y, _) in self.0.iter().filter(|(.., plot)| plot.owner == Some(owner)) {
            let (left, top) = self.centre(x, y);
            for ([x1, y1, x2, y2], step) in SIDES {
                if self.beyond(x, y, step).is_none_or(|plot| plot.owner != Some(owner)) {
                    path += &format!("M{} {}l{} {}", left + x1, top + y1, x2 - x1, y2 - y1);
                }
            }
        }
        path
    }

    fn beyond(&self, x: u16, y: u16, (east, north): (i32, i32)) -> Option<&Plot> {
        let shift = if north == 0 { 0 } else { i32::from(y % 2) };
        let x = i32::from(x) + east + shift;
        let x = if self.0.wrap_x { x.rem_euclid(self.0.width.into()) } else { x };
        self.0.plot(x.try_into().ok()?, (i32::from(y) + north).try_into().ok()?)
    }
}
