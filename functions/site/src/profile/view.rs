//! Which of a player's figures the address asks for.

use ids::PlayerId;
use maud::{Markup, html};
use rules::{Filter, Mode, Period, Tab};

use crate::{
    frame::{Params, Result, Visitor, address, param},
    games::GameQuery,
    parts,
};

#[derive(Clone, Copy)]
pub struct View {
    pub player: PlayerId,
    pub mode: Mode,
    pub period: Period,
    /// The table that is shown at length.
    pub more: Option<Tab>,
    pub current_season: u32,
}

impl View {
    pub fn take(player: PlayerId, current_season: u32, mut params: Params) -> Result<Self> {
        let mode = params.take("mode")?.unwrap_or(Mode::Ffa);
        let period = params.take("period")?.unwrap_or(Period::Season);
        let more = params.take("more")?;
        Ok(Self { player, mode, period, more, current_season })
    }

    pub fn url(self) -> String {
        let params = [
            param("mode", (self.mode != Mode::Ffa).then_some(self.mode)),
            param("period", (self.period != Period::Season).then_some(self.period)),
            param("more", self.more),
        ];
        address(&parts::profile_url(self.player), params)
    }

    /// The games behind the figures.
    pub fn games(self) -> GameQuery {
        let filter = Filter {
            players: vec![self.player],
            mode: Some(self.mode),
            season: (self.period == Period::Season).then_some(self.current_season),
            ..Filter::default()
        };
        let days = (self.period == Period::Month).then_some(30);
        GameQuery { days, ..GameQuery::finished(filter) }
    }

    pub fn tabs(self, visitor: &Visitor) -> Markup {
        let text = visitor.text;
        html! {
            div.views {
                (parts::tabs(&say!(visitor, "game-mode"), Mode::ALL, &self.mode, |&&mode| {
                    (text.mode(mode), Self { mode, ..self }.url())
                }))
                (parts::tabs(&say!(visitor, "period"), Period::ALL, &self.period, |&&period| {
                    (text.of("period", period.key()), Self { period, ..self }.url())
                }))
            }
        }
    }
}
