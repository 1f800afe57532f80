use std::collections::BTreeSet;

use civ5save::{Feature, Grid, Plot, Relief, Terrain};
use maud::{Markup, html};

use super::{View, cities::Cities, hexes::Hexes};

/// The ocean is the background.
const GROUNDS: [(Terrain, &str); 6] = [
    (Terrain::Coast, "coast"),
    (Terrain::Grass, "grass"),
    (Terrain::Plains, "plains"),
    (Terrain::Desert, "desert"),
    (Terrain::Tundra, "tundra"),
    (Terrain::Snow, "snow"),
];

impl View<'_> {
    pub fn map(&self) -> Markup {
        let Some(grid) = &self.save.grid else { return html! {} };
        let (visitor, hexes) = (self.visitor, Hexes(grid));
        let (width, height) = hexes.size();
        let owners: BTreeSet<_> = grid.plots.iter().filter_map(|plot| plot.owner).collect();
        let is_wooded =
            |plot: &Plot| matches!(plot.feature, Some(Feature::Forest | Feature::Jungle));
        html! {
            section.card.save-map {
                header {
                    h2 #map { (say!(visitor, "save-map")) " " small { (grid.width) " × " (grid.height) } }
                    label.zoom { input type="checkbox"; (say!(visitor, "map-zoom")) }
                }
                div.world tabindex="0" role="group" aria-labelledby="map" {
                    svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(say!(visitor, "map-label")) {
                        g.ground {
                            @for (terrain, class) in GROUNDS {
                                path class=(class) d=(hexes.area(|plot| plot.terrain == terrain)) {}
                            }
                            path.ice d=(hexes.area(|plot| plot.feature == Some(Feature::Ice))) {}
                        }
                        path.woods d=(hexes.marks("m-3 0h0m3-2h0m3 2h0", is_wooded)) {}
                        path.hills d=(hexes.marks("m-4 4q4-5 8 0", |plot| plot.relief == Relief::Hills)) {}
                        path.mountains d=(hexes.marks("m-5 4l5-9 5 9z", |plot| plot.relief == Relief::Mountain)) {}
                        @for &owner in &owners {
                            g class={ "realm " (self.colour(owner)) } {
                                title { (self.owner_name(owner)) }
                                @let owned = |water| hexes.area(|plot| plot.owner == Some(owner) && (plot.relief == Relief::Water) == water);
                                path.lands d=(owned(false)) {}
                                path.waters d=(owned(true)) {}
                                path.border d=(hexes.border(owner)) {}
                            }
                        }
                        (self.cities(grid))
                    }
                }
                @if !owners.is_empty() { footer { (self.holdings(grid, &owners)) } }
            }
        }
    }

    fn cities(&self, grid: &Grid) -> Markup {
        let (hexes, names) = (Hexes(grid), Cities::of(self.save));
        let cities: Vec<_> = (grid.iter())
            .filter_map(|(x, y, plot)| {
                Some((hexes.centre(x, y), plot.city?, names.name((x, y), self.save.header.turn)))
            })
            .collect();
        html! {
            @for ((x, y), owner, name) in &cities {
                circle class=(self.colour(*owner)) cx=(x) cy=(y) r="5" {
                    @let owner = self.owner_name(*owner);
                    title { @if let Some(name) = name.filter(|name| *name != owner) { (name) " · " } (owner) }
                }
            }
            @for ((x, y), _, name) in &cities {
                @if let Some(name) = name { text x=(x) y=(y - 8) { (name) } }
            }
        }
    }

    /// The legend, and the map's figures for those who cannot see it.
    fn holdings(&self, grid: &Grid, owners: &BTreeSet<u8>) -> Markup {
        let visitor = self.visitor;
        html! {
            ul.holdings {
                @for player in self.save.slots.iter().filter(|player| owners.contains(&player.slot)) {
                    @let cities = grid.plots.iter().filter(|plot| plot.city == Some(player.slot)).count();
                    @let tiles = grid.plots.iter().filter(|plot| plot.owner == Some(player.slot)).count();
                    li {
                        b class={ "key " (self.colour(player.slot)) } { (self.nation_name(player)) }
                        " " (say!(visitor, "map-holdings", cities = cities, tiles = tiles))
                    }
                }
                @if owners.iter().any(|&owner| self.save.player(owner).is_none()) {
                    li { b.key.minor { (say!(visitor, "save-city-states")) } }
                }
            }
        }
    }
}
