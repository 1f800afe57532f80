use ids::{ChannelId, GatheringId, InteractionId, MessageId, PlayerId};
use jiff::Timestamp;

use rules::{
    Ballot, Cancelled, Game, GameNumber, Gathering, ModeKey, Nation, Notice, Notification,
    Notifications, OpenSeat, Proposal, Season, Standing,
};

use crate::{Leaderboard, limits};

/// Names a public message that the bot keeps in step with the stored state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Panel,
    Leaderboard {
        mode: ModeKey,
    },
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
    Notice {
        id: GatheringId,
        index: usize,
    },
    /// Offers "Restore".
    Cancelled {
        id: GatheringId,
    },
    Ballot {
        number: GameNumber,
        index: usize,
    },
    /// A call for a substitute.
    OpenSeat {
        number: GameNumber,
        id: InteractionId,
    },
    Game {
        number: GameNumber,
    },
    /// The story of an ended game that has a save.
    Recap {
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
            | Self::Recap { number }
            | Self::Assignment { number, .. }
            | Self::Ballot { number, .. }
            | Self::Proposal { number, .. } => Some(number),
            _ => None,
        }
    }

    /// Whether it comes back after someone deletes it. Calls do not: they would ping twice.
    pub fn is_restored(self) -> bool {
        matches!(
            self,
            Self::Panel
                | Self::Leaderboard { .. }
                | Self::FinalTable { .. }
                | Self::Gathering { .. }
                | Self::Game { .. }
                | Self::Recap { .. }
                | Self::Assignment { .. }
        )
    }
}

/// The nations of each "Nation Assignment" message that a game without a draft has.
pub fn assignment_pages(game: &Game) -> Vec<Vec<Nation>> {
    let allowed = if game.has_draft() { Vec::new() } else { game.allowed_nations() };
    // More than three messages of buttons become menus.
    let is_long = allowed.len() > 3 * limits::NATIONS_PER_ASSIGNMENT;
    allowed
        .chunks(if is_long { limits::NATIONS_IN_MENUS } else { limits::NATIONS_PER_ASSIGNMENT })
        .map(<[Nation]>::to_vec)
        .collect()
}

/// What a post shows now, and where.
#[derive(Clone, Debug)]
pub struct Posting {
    /// `None` for a game whose thread is yet to be made.
    pub channel: Option<ChannelId>,
    /// The command that last asked for a fresh copy at the foot of the channel.
    pub edition: Option<InteractionId>,
    pub showing: Showing,
}

#[derive(Clone, Debug)]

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
    Recap {
        game: Game,
        saves: rules::GameSaves,
    },
    Assignment {
        number: GameNumber,
        page: usize,
        pages: usize,
        nations: Vec<Nation>,
    },
    Proposal(Proposal),
    Notice(Notice),
    Cancelled(Cancelled),
    Ballot {
        game: Game,
        ballot: Ballot,
    },
    OpenSeat {
        game: Game,
        seat: OpenSeat,
    },
}
