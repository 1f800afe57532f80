use ids::{ChannelId, InteractionId};
use jiff::Timestamp;
use rules::{ModeKey, Standing};

/// One ladder's leaderboard message, as of its last refresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub mode: ModeKey,
    pub channel: ChannelId,
    /// The command that put it up; a new one replaces the message.
    pub posted_by: InteractionId,
    pub title: Option<String>,
    /// `None` until the first refresh.
    pub refreshed_at: Option<Timestamp>,
    pub next_refresh: Timestamp,
    pub top: Vec<Standing>,
}

/// The table that was posted when a season ended, as corrections have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalTable {
    pub season: u32,
    pub channel: ChannelId,
    /// The main ladder's best, and then the first three of each other ladder.
    pub top: Vec<Standing>,
}
