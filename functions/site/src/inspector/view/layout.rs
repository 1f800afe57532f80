//! Which blocks a page shows, and in what order.

use maud::{Markup, html};

use super::{Choice, View};
use crate::frame::Result;

impl View<'_> {
    /// Players, turn, map and winner: nothing that a player of the game could not see in it.
    pub fn short_form(&self) -> Markup {
        html! {
            (self.headline())
            @if self.save.slots.is_empty() { (self.missing()) }
            (self.players(false))
        }
    }

    /// The replay, beside what happened when.
    pub fn story(&self, choice: &Choice) -> Markup {
        html! { div.save-story { (self.replay(choice.turn)) div.stack { (self.turning_points()) (self.timeline()) } } }
    }

    /// The routes `{url}/chart` and `{url}/series.csv` must give [`View::figure`] and the CSV.
    pub fn whole(&self, url: &str, choice: &Choice) -> Result<Markup> {
        Ok(html! {
            (self.headline())
            (self.missing())
            (self.players(true))
            (self.story(choice))
            (self.charts(url, choice)?)
            div.halves { (self.settings()) div.stack { (self.options()) (self.add_ons()) } }
        })
    }
}
