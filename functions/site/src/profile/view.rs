//! Which of a player's figures the address asks for.

use ids::PlayerId;
use maud::{Markup, html};
use rules::{Filter, ModeKey, Period};
use screens::Tab;

use crate::{
    frame::{Params, Result, Visitor, address, param},
    games::GameQuery,
    parts,
};

#[derive(Clone, Copy)]
pub struct View {
    pub player: PlayerId,
    pub mode: ModeKey,
    /// The mode as the address gives it.
    pub named: Option<ModeKey>,
    pub period: Period,
    /// The table that is shown at length.
    pub more: Option<Tab>,
    pub current_season: u32,
}

impl View {
    pub fn take(
        visitor: &Visitor,
        player: PlayerId,
        current_season: u32,
        mut params: Params,
    ) -> Result<Self> {
        let mode = params.mode(visitor)?.unwrap_or(visitor.settings.main_mode());
        let (mode, named) = (mode.key, parts::mode_param(visitor, mode));
        let period = params.take("period")?.unwrap_or(Period::Season);
        let more = params.take("more")?;
        Ok(Self { player, mode, named, period, more, current_season })
    }

    pub fn url(self) -> String {
        let params = [
            param("mode", self.named),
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
                (parts::mode_tabs(visitor, self.named, |named| Self { named, ..self }.url()))
                (parts::tabs(&say!(visitor, "period"), Period::ALL, &self.period, |&&period| {
                    (text.of("period", period.key()), Self { period, ..self }.url())
                }))
            }
        }
    }
}
