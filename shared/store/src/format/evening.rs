//! The stored form of what players settle among themselves: plans, pauses and votes, and of their records.

use ids::{ChannelId, InteractionId, PlayerId, RoleId};
use jiff::{Timestamp, civil::DateTime};
use rules::*;
use screens::GameNews;
use serde::{Deserialize, Serialize};

use super::{macros::stored, stored_by};
use crate::format;

stored! {
    struct Customs {
        control: Control,
        ready_minutes: usize,
        role: Option<RoleId>,
        steam: bool,
        confirm: Confirm,
        scrap: ScrapVote,
    }
    struct Appointment { at: Timestamp, reminded: usize }
    struct Plan { time: Appointment, title: Option<String>, weekly: Option<DateTime> }
    struct Notice { index: usize, players: Vec<PlayerId>, news: News }
    struct Cancelled { gathering: Gathering, by: Player, until: Timestamp }

    struct Pauses { current: Option<Adjournment>, seconds: i64, resumed_at: Option<Timestamp> }
    struct Adjournment {
        since: Timestamp,
        until: Option<Appointment>,
        coming: Vec<PlayerId>,
        absent: Vec<PlayerId>,
    }
    struct OpenSeat { id: InteractionId, player: PlayerId, channel: ChannelId, role: Option<RoleId> }
    struct Ballots { open: Vec<Ballot>, called: usize }
    struct Ballot { index: usize, motion: Motion, by: Player, until: Timestamp, ayes: Vec<PlayerId> }
    struct Count { ayes: usize, needed: usize }

    struct Conduct { player: PlayerId, notes: Vec<Note> }
    struct Note { at: Timestamp, by: Option<Player>, deed: Deed }
}

stored! {
    enum News { Promoted { late: Option<PlayerId> }, Soon { at: Timestamp }, Now, Moved { at: Timestamp } }
    enum Motion {
        Result { result: GameResult, is_contested: bool },
        Scrap { reason: Option<String> },
        Quit { player: Player },
    }
    enum GameNews {
        Adjourned { by: Player, until: Option<Timestamp> },
        Reminder { of: Appointment },
        Resumed { by: Player },
        SeatTaken { out: Player, newcomer: Player },
        ResultStands { outcome: Outcome },
        Lapsed { motion: Motion, count: Count },
        Quit { player: Player },
    }
    enum Deed {
        Suspended { until: Timestamp, reason: String },
        Unsuspended,
        Warned { reason: String },
        Quit { game: GameNumber, suspended_until: Option<Timestamp> },
        Contested { game: GameNumber, reason: String },
        Overturned { game: GameNumber },
    }
}
