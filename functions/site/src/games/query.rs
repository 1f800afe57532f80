//! A view of the games, as its address tells it. Other pages lead to their games through this.

use axum::http::StatusCode;
use jiff::{SignedDuration, Timestamp, civil::Date};
use rules::{Cursor, Filter, Stage};

use crate::frame::{Audience, Error, Params, Result, Visitor, address, param};

pub const MOST_PLAYERS: usize = 6;

#[derive(Clone, Default, PartialEq)]
pub struct GameQuery {
    /// All that is the same for every visitor at any time, so its `since` is empty.
    pub filter: Filter,
    /// Puts the visitor first among the players.
    pub mine: bool,
    /// From the start of this day, in the server's time zone.
    pub since: Option<Date>,
    /// Within this many times 24 hours.
    pub days: Option<u16>,
}

impl GameQuery {
    pub fn of(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    /// Those of the filter's games that statistics count.
    pub fn finished(filter: Filter) -> Self {
        Self::of(Filter { stage: Some(Stage::Finished), ..filter })
    }

    pub fn at_stage(stage: Stage) -> Self {
        Self::of(Filter { stage: Some(stage), ..Filter::default() })
    }

    pub fn take(visitor: &Visitor, params: &mut Params) -> Result<Self> {
        Ok(Self {
            mine: params.flag("mine")?,
            filter: Filter {
                players: params.take_up_to(MOST_PLAYERS, "player")?,
                mode: params.mode(visitor)?.map(|mode| mode.key),
                game_type: params.take("type")?,
                stage: params.take("state")?,
                nation: params.nation(visitor, "nation")?,
                won: params.flag("won")?,
                quit: params.flag("quit")?,
                banned: params.nation(visitor, "banned")?,
                offered: params.nation(visitor, "offered")?,
                season: params.take("season")?,
                since: None,
            },
            since: params.take("since")?,
            days: params.take("days")?,
        })
    }

    /// What it comes to for this visitor, now.
    pub async fn filter_for(&self, visitor: &Visitor) -> Result<Filter> {
        if self.filter.quit && visitor.audience().await? == Audience::Outsider {
            return Err(Error::Said(StatusCode::FORBIDDEN, say!(visitor, "games-members-only")));
        }
        let mut filter = self.filter.clone();
        if self.mine {
            filter.players.insert(0, visitor.signed_in()?.player.id);
        }
        let midnight = |day: Date| {
            let beyond = if day.year() < 0 { Timestamp::MIN } else { Timestamp::MAX };
            visitor.zone.to_timestamp(day.into()).unwrap_or(beyond)
        };
        let days_ago = |days| visitor.now - SignedDuration::from_hours(24 * i64::from(days));
        filter.since = self.since.map(midnight).max(self.days.map(days_ago));
        Ok(filter)
    }

    pub fn with(&self, change: impl FnOnce(&mut Filter)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.filter);
        changed
    }

    pub fn params(&self) -> Vec<Option<(&'static str, String)>> {
        let filter = &self.filter;
        let flag = |name, on: bool| param(name, on.then_some(true));
        let players = filter.players.iter().map(|player| param("player", Some(player)));
        let rest = [
            param("mode", filter.mode),
            param("type", filter.game_type),
            param("state", filter.stage),
            param("nation", filter.nation),
            flag("won", filter.won),
            flag("quit", filter.quit),
            param("banned", filter.banned),
            param("offered", filter.offered),
            param("season", filter.season),
            param("since", self.since),
            param("days", self.days),
        ];
        [flag("mine", self.mine)].into_iter().chain(players).chain(rest).collect()
    }

    pub fn url(&self) -> String {
        address("/games", self.params())
    }

    pub fn url_after(&self, cursor: Cursor) -> String {
        address("/games", self.params().into_iter().chain([param("after", Some(cursor))]))
    }

    /// The address of those among these games that were won.
    pub fn wins_url(&self) -> String {
        self.with(|games| games.won = true).url()
    }
}
