use ids::{ChannelId, GatheringId, InteractionId, MessageId, PlayerId};
use jiff::Timestamp;

use crate::{
    Game, GameNumber, Gathering, Leaderboard, Nation, Notification, Notifications, Proposal,
    Season, Standing,
};

/// Names a public message that the bot keeps in step with the stored state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Panel,
    Leaderboard,
    FinalTable {
        season: u32,
    },
    Gathering {
        id: GatheringId,
    },
    /// Mentions whoever was not ready when the gathering filled up.
    FullCall {
        id: GatheringId,
        index: usize,
    },
    Notification {
        id: GatheringId,
        index: usize,
    },
    Game {
        number: GameNumber,
    },
    Assignment {
        number: GameNumber,
        page: usize,
    },
    Proposal {
        number: GameNumber,
        id: InteractionId,
    },
}

impl Post {
    /// The game in whose thread this belongs.
    pub fn game(self) -> Option<GameNumber> {
        match self {
            Self::Game { number }
            | Self::Assignment { number, .. }
            | Self::Proposal { number, .. } => Some(number),
            _ => None,
        }
    }

    /// Whether it comes back after someone deletes it. Calls do not: they would ping twice.
    pub fn is_restored(self) -> bool {
        !matches!(self, Self::FullCall { .. } | Self::Notification { .. } | Self::Proposal { .. })
    }
}

/// What a post shows now, and where.
#[derive(Clone, Debug)]
pub struct Placed {
    /// `None` for a game whose thread is yet to be made.
    pub channel: Option<ChannelId>,
    /// The command that last asked for a fresh copy at the foot of the channel.
    pub edition: Option<InteractionId>,
    pub showing: Showing,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "one is made for each drawing, and none is kept")]
pub enum Showing {
    /// Newest first, each with its thread.
    Panel {
        games: Vec<(Game, Option<ChannelId>)>,
    },
    Leaderboard(Leaderboard),
    FinalTable {
        season: Season,
        top: Vec<Standing>,
    },
    Gathering {
        gathering: Gathering,
        autodelete_at: Timestamp,
    },
    FullCall {
        players: Vec<PlayerId>,
    },
    /// `leads_to` is the card while the gathering is open, and then the game's thread.
    Notification {
        of: Notifications,
        notification: Notification,
        leads_to: Option<(ChannelId, Option<MessageId>)>,
    },
    Game(Game),
    Assignment {
        number: GameNumber,
        page: usize,
        pages: usize,
        nations: Vec<Nation>,
    },
    Proposal(Proposal),
}
