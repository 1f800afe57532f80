//! The colours of a map. The ground is dark and dull, and the nations are bright. Theirs were searched
//! for to stay apart under each kind of colour blindness, which six can; past those they come round
//! again in stripes. The nations' own will not do: several are white, or the sea's.

use civ5save::{Feature, Plot, Relief, Save, Terrain};

pub type Rgb = [u8; 3];

pub struct Colour {
    pub on_dark: Rgb,
    /// The same hue, for a line on a white page.
    pub on_light: Rgb,
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

const fn colour(on_dark: u32, on_light: u32) -> Colour {
    Colour { on_dark: rgb(on_dark), on_light: rgb(on_light) }
}

pub const COLOURS: [Colour; 6] = [
    colour(0x34d6ff, 0x0091c2),
    colour(0xe4720c, 0xd95f00),
    colour(0xd9f222, 0x9aa800),
    colour(0xa04ad7, 0x7a24b5),
    colour(0x429d5e, 0x17693a),
    colour(0xfbc7ba, 0xe07f8c),
];
/// City-states and barbarians.
pub const MINOR: Rgb = rgb(0x8b9098);

/// How a nation's land is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// An index into [`COLOURS`].
    pub colour: usize,
    /// 0 is plain; then stripes one way, the other way, and level.
    pub stripes: usize,
}

/// `None` for a city-state or the barbarians.
pub fn look_of(save: &Save, slot: u8) -> Option<Look> {
    let index = save.slots.iter().position(|player| player.slot == slot)?;
    Some(Look { colour: index % COLOURS.len(), stripes: index / COLOURS.len() % 4 })
}

pub fn ground(plot: &Plot) -> Rgb {
    rgb(match (plot.terrain, plot.relief, plot.feature) {
        (.., Some(Feature::Ice)) => 0x2a3c50,
        (Terrain::Ocean, ..) => 0x0d1b2a,
        (Terrain::Coast, ..) => 0x14283c,
        (_, Relief::Mountain, _) => 0x5b5e63,
        (Terrain::Grass, ..) => 0x3b4238,
        (Terrain::Plains, ..) => 0x444538,
        (Terrain::Desert, ..) => 0x514c3c,
        (Terrain::Tundra, ..) => 0x444749,
        (Terrain::Snow, ..) => 0x55595e,
    })
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
