use ids::{ChannelId, PlayerId, RoleId};
use jiff::Timestamp;

use rules::{
    Audit, Contest, Game, GameNumber, GameType, Mode, Outcome, Player, Purpose, Scrap, Suspension,
};

/// A message that is sent once and never redrawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    /// Goes to the event log.
    Log { by: Player, mode: Box<Mode>, game_type: GameType, event: Event },
    /// Tells a game's players that its Steam link is new.
    Rehost { game: GameNumber, by: Player, players: Vec<PlayerId> },
    /// Tells a game's players that they have new offers.
    Redrafted { game: GameNumber, players: Vec<PlayerId> },
    /// Tells a game's players what was reported, while they can contest it.
    Finished {
        game: GameNumber,
        by: Player,
        outcome: Outcome,
        players: Vec<PlayerId>,
        until: Timestamp,
    },
    /// Likewise.
    Scrapped { game: GameNumber, scrap: Scrap, players: Vec<PlayerId>, until: Timestamp },
    /// Calls the moderators to a game's thread.
    Contested { game: GameNumber, contest: Contest },
    /// Tells a game's thread what a moderator has decided, and mentions `players`.
    Ruled { game: GameNumber, audit: Audit, players: Vec<PlayerId> },
    /// Tells a game's thread that its save contradicts its result.
    Contradicted { game: Box<Game> },
    /// Goes to the event log.
    Merged { by: Player, placeholder: Player, member: Player },
    /// Goes to the event log.
    Suspended { suspension: Suspension },
    /// Goes to the event log.
    Unsuspended { by: Player, player: Player },
}

/// What the event log records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Created,
    Joined,
    Left,
    Kicked { player: Player },
    Cancelled,
    Notified { message: Option<String> },
    Swapped { game: GameNumber, first: Player, second: Player },
    Scrapped { game: GameNumber, reason: Option<String> },
    QuitMarked { game: GameNumber, player: Player, has_quit: bool },
    Ruled { game: GameNumber, audit: Audit },
}

/// Something on the server that only a moderator can mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// `permissions` are Discord's bits.
    Lacks {
        channel: ChannelId,
        permissions: u64,
    },
    ChannelGone {
        purpose: Purpose,
    },
    PanelGone,
    LeaderboardGone,
    ThreadLocked {
        thread: ChannelId,
    },
    TooManyThreads,
    /// The server wants two-factor sign-in of whoever manages it, which for a bot is its owner.
    TwoFactor,
    /// AutoMod or a link filter stopped a message.
    Filtered {
        channel: ChannelId,
    },
    CannotCreateChannel {
        purpose: Purpose,
    },
    CannotGiveRole {
        role: RoleId,
    },
}
