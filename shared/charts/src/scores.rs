//! The nations' scores, turn by turn.

use maud::{Markup, html};

use crate::{
    frame::{self, MARGIN, SMALL, WIDTH, label, short},
    scale::{Scale, round_steps},
};

const HEIGHT: f64 = 290.0;
const TOP: f64 = 52.0;
const BOTTOM: f64 = HEIGHT - 32.0;
const LONGEST_NAME: f64 = 100.0;
const NAME_HEIGHT: f64 = 17.0;
/// Between a line's end and its name.
const LEADER: f64 = 16.0;

#[derive(Clone, Debug)]
pub struct ScoreChart {
    pub title: String,
    pub lines: Vec<ScoreLine>,
}

#[derive(Clone, Debug)]
pub struct ScoreLine {
    pub name: String,
    pub colour: String,
    pub is_dashed: bool,
    /// Turns and scores, in the order of the turns.
    pub points: Vec<(u32, i32)>,
}

struct Line {
    name: String,
    colour: String,
    is_dashed: bool,
    places: Vec<(f64, f64)>,
    end: (f64, f64),
}

impl ScoreChart {
    /// More could not be told apart, so those that follow are left out.
    pub const LINES: usize = 8;

    /// The chart with its title, to be made a PNG. With no points there is only the title.
    pub fn picture(&self) -> String {
        frame::picture(&self.title, HEIGHT, &self.plot().unwrap_or_default())
    }

    fn plot(&self) -> Option<Markup> {
        let shown = &self.lines[..self.lines.len().min(Self::LINES)];
        let points = || shown.iter().flat_map(|line| &line.points);
        let turns = || points().map(|point| i64::from(point.0));
        let (first, last) = (turns().min()?, turns().max()?);
        let highest = points().map(|point| i64::from(point.1)).max()?;
        let y = Scale::enclosing(0, highest, 7)?.onto(BOTTOM, TOP);
        let names = shown.iter().map(|line| frame::width(&line.name, SMALL));
        let left = short(MARGIN + frame::width(&y.high.to_string(), SMALL) + 4.0);
        let right = short(WIDTH - 6.0 - names.fold(0.0, f64::max).min(LONGEST_NAME) - LEADER);
        let step = round_steps().find(|step| (last - first) / step < 6)?;
        let x = Scale::new(first, last, step).onto(left, right);

        let lines = shown.iter().filter_map(|ScoreLine { name, colour, is_dashed, points }| {
            let place =
                |&(turn, score): &(u32, i32)| (x.place(turn.into()), y.place(score.max(0).into()));
            let places: Vec<_> = points.iter().map(place).collect();
            let name = frame::fitted(name, SMALL, LONGEST_NAME);
            Some(Line {
                name,
                colour: colour.clone(),
                is_dashed: *is_dashed,
                end: *places.last()?,
                places,
            })
        });
        let mut lines: Vec<_> = lines.collect();
        lines.sort_by(|a, b| a.end.1.total_cmp(&b.end.1));
        let heights = spread(lines.iter().map(|line| line.end.1).collect());
        Some(html! {
            @for level in y.marks() {
                @let y = y.place(level);
                line x1=(left) x2=(right) y1=(y) y2=(y) stroke="currentColor" stroke-opacity="0.1" {}
                (label(left - 7.0, y, "end", &level.to_string()))
            }
            @for turn in x.marks().filter(|&turn| turn <= last) {
                @let x = x.place(turn);
                line x1=(x) x2=(x) y1=(BOTTOM) y2=(BOTTOM + 5.0) stroke="currentColor" stroke-opacity="0.35" {}
                (label(x, BOTTOM + 16.0, "middle", &turn.to_string()))
            }
            // The leader is drawn last, on top.
            @for (line, height) in lines.iter().zip(heights).rev() { (line.draw(right, height)) }
        })
    }
}

impl Line {
    fn draw(&self, right: f64, name_at: f64) -> Markup {
        let path: String = self.places.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let ((x, y), name_from) = (self.end, short(right + LEADER));
        html! {
            polyline points=(path.trim_end()) fill="none" stroke=(self.colour) stroke-width="2"
                stroke-linejoin="round" stroke-linecap="round" stroke-dasharray=[self.is_dashed.then_some("4 4")] {}
            circle cx=(x) cy=(y) r="3" fill=(self.colour) {}
            polyline points={ (x) "," (y) " " (right) "," (y) " " (name_from - 3.0) "," (name_at) }
                fill="none" stroke=(self.colour) stroke-opacity="0.5" {}
            text.chart-name x=(name_from) y=(short(name_at + 4.5)) font-weight="bold" fill=(self.colour) { (self.name) }
        }
    }
}

/// Moves heights, given from the top down, just far enough apart for a name to fit at each.
fn spread(mut heights: Vec<f64>) -> Vec<f64> {
    let mut free = TOP;
    for height in &mut heights {
        *height = height.max(free);
        free = *height + NAME_HEIGHT;
    }
    let mut free = BOTTOM;
    for height in heights.iter_mut().rev() {
        *height = short(height.min(free));
        free = *height - NAME_HEIGHT;
    }
    heights
}
