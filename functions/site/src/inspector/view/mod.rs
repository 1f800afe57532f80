//! A save's summary as blocks of a page. It knows nothing of where the save came from, or of who
//! may see it.

mod chart;
mod cities;
mod facts;
mod hexes;
mod layout;
mod map;
mod players;
mod replay;
mod series;
mod timeline;

pub use chart::Choice;
use civ5save::{BARBARIANS, Save, Slot, names};
use rules::Nation;
use story::Look;

use crate::frame::Visitor;

/// For [`Page::with`](crate::frame::Page::with).
pub const ASSETS: &[&str] = &[
    "save.css",
    "save-chart.css",
    "save-map.css",
    "save-chart.js",
    "save-map.js",
    "save-replay.js",
];

pub struct View<'a> {
    visitor: &'a Visitor,
    save: &'a Save,
}

impl<'a> View<'a> {
    pub fn new(visitor: &'a Visitor, save: &'a Save) -> Self {
        Self { visitor, save }
    }

    /// The class that colours a slot's line, territory and key.
    fn colour(&self, slot: u8) -> String {
        match story::look_of(self.save, slot) {
            Some(Look { colour, stripes: 0 }) => format!("c{colour}"),
            Some(Look { colour, .. }) => format!("c{colour} dashed"),
            None => "minor".to_owned(),
        }
    }

    fn nation_name(&self, player: &Slot) -> String {
        let civ = player.nation();
        self.visitor.text.civ(&self.visitor.settings, &civ).unwrap_or(civ)
    }

    /// "Olha (Poland)", or the nation alone.
    fn label(&self, player: &Slot) -> String {
        match nick(player) {
            Some(nick) => format!("{nick} ({})", self.nation_name(player)),
            None => self.nation_name(player),
        }
    }

    /// A nation, a city-state or the barbarians.
    fn owner_name(&self, slot: u8) -> String {
        match self.save.player(slot) {
            Some(player) => self.nation_name(player),
            None if slot == BARBARIANS => say!(self.visitor, "save-barbarians"),
            None => self.save.owner_name(slot).unwrap_or_default(),
        }
    }

    /// One of the game's keys, such as `ERA_ANCIENT`, in words.
    fn term(&self, key: &str) -> String {
        say!(self.visitor, "save-term", key = key, plain = names::title(key))
    }
}

/// `None` for one that has no badge.
fn known_nation(player: &Slot) -> Option<Nation> {
    Nation::in_save(&player.civ).filter(|nation| nation.facts().is_some())
}

fn nick(player: &Slot) -> Option<&str> {
    Some(player.nick.trim()).filter(|nick| !nick.is_empty())
}
