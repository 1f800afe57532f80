//! The map with its turn slider, and the turning points that lead into it.

use std::collections::BTreeSet;

use civ5save::Relief;
use maud::{Markup, html};
use rules::TurningPoint;
use serde_json::{Value, json};
use story::{Board, Lack, Replay};

use super::{View, cities::Cities, nick};

const TURNING_POINTS: usize = 30;

impl View<'_> {
    /// On the last turn, unless another is asked for.
    pub(super) fn replay(&self, turn: Option<u32>) -> Markup {
        let (visitor, replay) = (self.visitor, Replay::of(self.save));
        let lack = replay.as_ref().err().map(|lack| match lack {
            Lack::Map => say!(visitor, "replay-no-map"),
            Lack::Log => say!(visitor, "replay-no-log"),
            Lack::WholeLog => say!(visitor, "replay-cut-log"),
            Lack::Land => say!(visitor, "replay-no-land"),
        });
        let Some(grid) = &self.save.grid else {
            return html! { p.notice #replay { (lack.unwrap_or_default()) } };
        };
        let (replay, last) = (replay.ok(), self.save.header.turn);
        let board = replay
            .as_ref()
            .map_or_else(|| Board::stored(grid, last), |it| it.on(turn.unwrap_or(last)));
        let ever = replay.iter().flat_map(|replay| &replay.changes).map(|change| change.slot);
        let owners = BTreeSet::from_iter(ever.chain(board.owners.iter().copied()).flatten());
        html! {
            section.card.save-map #replay data-replay=[replay.as_ref().map(|it| self.script(it))] {
                header {
                    h2 #map {
                        @if replay.is_some() { (say!(visitor, "replay")) } @else { (say!(visitor, "save-map")) }
                        " " small { (grid.width) " × " (grid.height) }
                    }
                    label.zoom { input type="checkbox"; (say!(visitor, "map-zoom")) }
                }
                (self.world(grid, &board, &owners))
                @if let Some(replay) = &replay { (self.controls(replay, board.turn)) }
                footer {
                    @if let Some(lack) = lack { p { (lack) } }
                    @if !owners.is_empty() { (self.holdings(&board, &owners)) }
                }
            }
        }
    }

    fn controls(&self, replay: &Replay, turn: u32) -> Markup {
        let (visitor, label) = (self.visitor, say!(self.visitor, "save-turn-label"));
        html! {
            form.controls action="#replay" autocomplete="off" {
                button.button.primary.play type="button" hidden data-pause=(say!(visitor, "replay-pause")) { (say!(visitor, "replay-play")) }
                input type="range" name="turn" min=(replay.first_turn) max=(replay.last_turn) value=(turn) aria-label=(label);
                b { (label) " " span.turn { (turn) } }
                noscript { button.button { (say!(visitor, "save-show")) } }
            }
        }
    }

    /// What `save-replay.js` needs. Each change is four numbers: turns since the one before, the plot,
    /// the deed, and the slot or -1.
    fn script(&self, replay: &Replay) -> Value {
        let (grid, mut before) = (replay.grid, replay.first_turn);
        let changes = replay.changes.iter().flat_map(|it| {
            let turns = it.turn - std::mem::replace(&mut before, it.turn);
            [turns.into(), it.plot as i64, it.deed as i64, it.slot.map_or(-1, i64::from)]
        });
        let cities = Cities::of(self.save);
        let mut names = Vec::from_iter(cities.all().map(|((x, y), turn, name)| {
            (turn, usize::from(y) * usize::from(grid.width) + usize::from(x), name)
        }));
        names.sort();
        json!({
            "width": grid.width,
            "wraps": grid.wrap_x,
            "water": String::from_iter(grid.plots.iter().map(|plot| if plot.relief == Relief::Water { '1' } else { '0' })),
            "changes": Vec::from_iter(changes),
            "names": names,
            "holdings": say!(self.visitor, "map-holdings", cities = "{cities}", tiles = "{tiles}"),
        })
    }

    pub(super) fn turning_points(&self) -> Markup {
        let mut points = story::turning_points(self.save);
        TurningPoint::keep(&mut points, TURNING_POINTS);
        let name = |slot| {
            self.save
                .player(slot)
                .and_then(nick)
                .map_or_else(|| self.owner_name(slot), str::to_owned)
        };
        html! {
            @if !points.is_empty() {
                section.card.turning-points {
                    header { h2 #turning-points { (say!(self.visitor, "turning-points")) } }
                    ol.events aria-labelledby="turning-points" {
                        @for point in &points {
                            li data-turn=(point.turn) {
                                b.number { (point.turn) }
                                a class={ "key " (self.colour(point.slot)) } href={ "?turn=" (point.turn) "#replay" } {
                                    bdi { (self.visitor.text.turning_point(point, name)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
