//! Pictures in at most 255 colours.

use std::{cmp::Reverse, collections::HashMap};

use crate::{Rgb, painting::MARKS};

pub struct Palette {
    /// 256, with the one that is [`Palette::UNCHANGED`].
    pub colours: Vec<Rgb>,
    known: HashMap<Rgb, u8>,
}

impl Palette {
    /// Means "as in the frame before".
    pub const UNCHANGED: u8 = u8::MAX;

    /// The commonest colours of some RGBA pictures, and those that only a rare frame has.
    pub fn of(samples: &[&[u8]]) -> Self {
        let mut counts = HashMap::from(MARKS.map(|colour| (colour, usize::MAX / 2)));
        for run in samples
            .iter()
            .flat_map(|sample| sample.as_chunks::<4>().0.chunk_by(|one, next| one == next))
        {
            *counts.entry([run[0][0], run[0][1], run[0][2]]).or_default() += run.len();
        }
        let mut colours = Vec::from_iter(counts.keys().copied());
        colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
        colours.resize(usize::from(Self::UNCHANGED) + 1, colours[0]);
        Self { colours, known: HashMap::new() }
    }

    /// An RGBA picture as indexes, where it differs from `shown`, which becomes that picture.
    pub fn changes(&mut self, picture: &[u8], shown: &mut [u8]) -> Vec<u8> {
        let mut changes = Vec::with_capacity(shown.len());
        for run in picture.as_chunks::<4>().0.chunk_by(|one, next| one == next) {
            let index = self.nearest([run[0][0], run[0][1], run[0][2]]);
            for was in &mut shown[changes.len()..][..run.len()] {
                changes.push(if std::mem::replace(was, index) == index {
                    Self::UNCHANGED
                } else {
                    index
                });
            }
        }
        changes
    }

    fn nearest(&mut self, colour: Rgb) -> u8 {
        let gap = |other: &Rgb| {
            (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>()
        };
        let search = || {
            (0..Self::UNCHANGED).min_by_key(|at| gap(&self.colours[usize::from(*at)])).unwrap_or(0)
        };
        *self.known.entry(colour).or_insert_with(search)
    }
}
