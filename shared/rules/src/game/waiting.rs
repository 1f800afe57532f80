//! What a game in progress can be waiting for: another evening, a substitute, or votes.

use ids::{ChannelId, InteractionId, PlayerId, RoleId};
use jiff::Timestamp;

use crate::{Appointment, GameResult, Player};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pauses {
    pub current: Option<Adjournment>,
    /// Of those that are over.
    pub seconds: i64,
    pub resumed_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adjournment {
    pub since: Timestamp,
    pub until: Option<Appointment>,
    pub coming: Vec<PlayerId>,
    pub absent: Vec<PlayerId>,
}

/// A call for a substitute, which anyone may answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenSeat {
    /// The press that called.
    pub id: InteractionId,
    pub player: PlayerId,
    pub channel: ChannelId,
    pub role: Option<RoleId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ballots {
    /// A result's is always the only one.
    pub open: Vec<Ballot>,
    /// How many the game has had.
    pub called: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub index: usize,
    pub motion: Motion,
    pub by: Player,
    pub until: Timestamp,
    pub ayes: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    Result { result: GameResult, is_contested: bool },
    Scrap { reason: Option<String> },
    Quit { player: Player },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub ayes: usize,
    pub needed: usize,
}

impl Count {
    pub fn is_carried(self) -> bool {
        self.ayes >= self.needed
    }
}

impl Ballot {
    /// A result stands then, and anything else lapses. A contested result waits for good.
    pub fn ends_at(&self) -> Option<Timestamp> {
        (!matches!(self.motion, Motion::Result { is_contested: true, .. })).then_some(self.until)
    }

    pub fn is_over(&self, now: Timestamp) -> bool {
        self.ends_at().is_some_and(|end| end <= now)
    }
}
