//! The map on one turn. The ground is a picture of its own, so that a replay never draws it again.

use std::collections::BTreeSet;

use civ5save::{Feature, Grid, Plot, Relief};
use maud::{Markup, html};
use story::{Board, Look};

use super::{View, cities::Cities, hexes::Hexes};

impl View<'_> {
    /// `owners` are all who have land on any turn.
    pub(super) fn world(&self, grid: &Grid, board: &Board, owners: &BTreeSet<u8>) -> Markup {
        let (hexes, grounds) =
            (Hexes(grid), BTreeSet::from_iter(grid.plots.iter().map(story::ground)));
        let view_box = format!("0 0 {} {}", hexes.size().0, hexes.size().1);
        let is_wooded =
            |_, plot: &Plot| matches!(plot.feature, Some(Feature::Forest | Feature::Jungle));
        html! {
            div.world tabindex="0" role="group" aria-labelledby="map" {
                div.layers {
                    svg viewBox=(view_box) aria-hidden="true" {
                        g.ground {
                            @for colour in grounds {
                                path color=(story::hex(colour)) d=(hexes.area(|_, plot| story::ground(plot) == colour)) {}
                            }
                        }
                        path.woods d=(hexes.marks("m-3 0h0m3-2h0m3 2h0", is_wooded)) {}
                        path.hills d=(hexes.marks("m-4 4q4-5 8 0", |_, plot| plot.relief == Relief::Hills)) {}
                        path.mountains d=(hexes.marks("m-5 4l5-9 5 9z", |_, plot| plot.relief == Relief::Mountain)) {}
                    }
                    svg.realms viewBox=(view_box) role="img" aria-label=(say!(self.visitor, "map-label")) {
                        @for &owner in owners { (self.realm(&hexes, board, owner)) }
                        g.cities { (self.cities(&hexes, board)) }
                        g.falls {}
                    }
                }
            }
        }
    }

    fn realm(&self, hexes: &Hexes, board: &Board, owner: u8) -> Markup {
        let is_own = |plot: usize| board.owners[plot] == Some(owner);
        let owned =
            |water| hexes.area(|at, plot| is_own(at) && (plot.relief == Relief::Water) == water);
        let stripes = story::look_of(self.save, owner).map_or(0, |Look { stripes, .. }| stripes);
        html! {
            g class={ "realm " (self.colour(owner)) } data-slot=(owner) {
                title { (self.owner_name(owner)) }
                @if stripes > 0 {
                    pattern id={ "stripes-" (owner) } width="9" height="9" patternUnits="userSpaceOnUse"
                        patternTransform={ "rotate(" ([0, 45, -45, 90][stripes]) ")" }
                    { rect width="9" height="9" {} rect.stripe width="3.5" height="9" {} }
                }
                path.waters d=(owned(true)) {}
                path.lands d=(owned(false)) fill=[(stripes > 0).then(|| format!("url(#stripes-{owner})"))] {}
                path.border d=(hexes.border(is_own)) {}
            }
        }
    }

    fn cities(&self, hexes: &Hexes, board: &Board) -> Markup {
        let names = Cities::of(self.save);
        let cities =
            board.cities.iter().enumerate().filter_map(|(plot, owner)| Some((plot, (*owner)?)));
        html! {
            @for (plot, owner) in cities {
                @let ((x, y), name) = (hexes.centre(plot), names.name(hexes.place(plot), board.turn));
                circle class=(self.colour(owner)) cx=(x) cy=(y) r="5" {
                    @let owner = self.owner_name(owner);
                    title { @if let Some(name) = name.filter(|name| *name != owner) { (name) " · " } (owner) }
                }
                @if let Some(name) = name { text x=(x) y=(y - 8) { (name) } }
            }
        }
    }

    /// The legend, and the map's figures for those who cannot see it.
    pub(super) fn holdings(&self, board: &Board, owners: &BTreeSet<u8>) -> Markup {
        let visitor = self.visitor;
        html! {
            ul.holdings {
                @for player in self.save.slots.iter().filter(|player| owners.contains(&player.slot)) {
                    @let count = |of: &[Option<u8>]| of.iter().filter(|it| **it == Some(player.slot)).count();
                    li data-slot=(player.slot) {
                        b class={ "key " (self.colour(player.slot)) } { bdi { (self.label(player)) } } " "
                        span { (say!(visitor, "map-holdings", cities = count(&board.cities), tiles = count(&board.owners))) }
                    }
                }
                @if owners.iter().any(|&owner| self.save.player(owner).is_none()) {
                    li { b.key.minor { (say!(visitor, "save-city-states")) } }
                }
            }
        }
    }
}
