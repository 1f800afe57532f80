//! A save's summary as blocks of a page. It knows nothing of where the save came from, or of who
//! may see it.

mod chart;
mod cities;
mod facts;
mod hexes;
mod map;
mod players;
mod series;
mod timeline;

pub use chart::Choice;
use civ5save::{BARBARIANS, Save, Slot, names};
use maud::{Markup, html};
use rules::Nation;

use crate::{
    frame::{Result, Visitor},
    tr,
};

/// For [`Page::with`](crate::frame::Page::with).
pub const ASSETS: &[&str] =
    &["save.css", "save-chart.css", "save-map.css", "save-chart.js", "save-map.js"];
/// `save.css` has this many colours for players. They come round again with dashed lines.
const COLOURS: usize = 12;

pub struct View<'a> {
    visitor: &'a Visitor,
    save: &'a Save,
}

impl<'a> View<'a> {
    pub fn new(visitor: &'a Visitor, save: &'a Save) -> Self {
        Self { visitor, save }
    }

    /// Players, turn, map and winner: nothing that a player of the game could not see in it.
    pub fn short_form(&self) -> Markup {
        html! {
            (self.headline())
            @if self.save.slots.is_empty() { (self.missing()) }
            (self.players(false))
        }
    }

    /// The routes `{url}/chart` and `{url}/series.csv` must give [`View::figure`] and the CSV.
    pub fn whole(&self, url: &str, choice: &Choice) -> Result<Markup> {
        Ok(html! {
            (self.headline())
            (self.missing())
            (self.players(true))
            (self.charts(url, choice)?)
            div.save-story { (self.map()) (self.timeline()) }
            div.halves { (self.settings()) div.stack { (self.options()) (self.add_ons()) } }
        })
    }

    /// The class that colours a slot's line, territory and key. The nations' own colours will not
    /// do: several are white.
    fn colour(&self, slot: u8) -> String {
        match self.save.slots.iter().position(|player| player.slot == slot) {
            Some(place) if place < COLOURS => format!("c{place}"),
            Some(place) => format!("c{} dashed", place % COLOURS),
            None => "minor".to_owned(),
        }
    }

    fn nation_name(&self, player: &Slot) -> String {
        known_nation(player)
            .map_or_else(|| player.nation(), |nation| self.visitor.words.bot().nation(nation))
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
            None if slot == BARBARIANS => tr!(self.visitor, "save-barbarians"),
            None => self.save.owner_name(slot).unwrap_or_default(),
        }
    }

    /// One of the game's keys, such as `ERA_ANCIENT`, in words.
    fn term(&self, key: &str) -> String {
        tr!(self.visitor, "save-term", key = key, plain = names::title(key))
    }
}

/// `None` for one that a mod added.
fn known_nation(player: &Slot) -> Option<Nation> {
    player.nation().to_lowercase().parse().ok()
}

fn nick(player: &Slot) -> Option<&str> {
    Some(player.nick.trim()).filter(|nick| !nick.is_empty())
}
