use serde::{Deserialize, Serialize};

/// The map: hexagons with a corner at the top. Row 0 is the southern edge, and odd rows lie half a
/// plot further east.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// In plots.
    pub width: u16,
    /// In plots.
    pub height: u16,
    /// The eastern edge joins the western.
    pub wrap_x: bool,
    /// How many bytes the mod adds to each plot.
    pub extra_bytes: u8,
    /// Row by row from `y` = 0.
    pub plots: Vec<Plot>,
}

impl Grid {
    /// `None` off the map.
    pub fn plot(&self, x: u16, y: u16) -> Option<&Plot> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        self.plots.get(index).filter(|_| x < self.width)
    }

    /// Each plot with its `x` and `y`.
    pub fn iter(&self) -> impl Iterator<Item = (u16, u16, &Plot)> {
        let places = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        places.zip(&self.plots).map(|((x, y), plot)| (x, y, plot))
    }
}

/// One hexagon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    /// Its ground.
    pub terrain: Terrain,
    /// Its height.
    pub relief: Relief,
    /// What covers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feature: Option<Feature>,
    /// The slot whose territory it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<u8>,
    /// The slot whose city stands on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub city: Option<u8>,
}

/// A plot's ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the game's own words")]
pub enum Terrain {
    Grass,
    Plains,
    Desert,
    Tundra,
    Snow,
    /// Shallow water, lakes included.
    Coast,
    Ocean,
}

/// A plot's height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the game's own words")]
pub enum Relief {
    Mountain,
    Hills,
    Flat,
    Water,
}

/// What covers a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the game's own words")]
pub enum Feature {
    Forest,
    Jungle,
    Marsh,
    Oasis,
    FloodPlains,
    Ice,
    Atoll,
    Fallout,
    /// A natural wonder, or something that a mod added.
    Other,
}
