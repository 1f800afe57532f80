use ids::{ChannelId, PlayerId, RoleId};
use jiff::Timestamp;

use rules::{
    Appointment, Audit, Contest, Count, Game, GameNumber, GameType, Mode, Motion, Outcome, Player,
    Purpose, Scrap, Suspension,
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
    /// Tells a game's thread, and mentions `players`.
    News { game: GameNumber, news: GameNews, players: Vec<PlayerId> },
    /// Goes to the channel that the moderator typed in or, without one, to the event log.
    Warned { by: Player, player: Player, reason: String, channel: Option<ChannelId> },
    /// Goes to the event log.
    Purged { by: Player, player: Player, reason: String },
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameNews {
    Adjourned { by: Player, until: Option<Timestamp> },
    Reminder { of: Appointment },
    Resumed { by: Player },
    SeatTaken { out: Player, newcomer: Player },
    ResultStands { outcome: Outcome },
    Lapsed { motion: Motion, count: Count },
    Quit { player: Player },
}

/// What the event log records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Created,
    Joined,
    Left,
    Kicked { player: Player },
    Cancelled,
    Restored,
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
