//! Records that are the bot's own business rather than the league's. These definitions are their
//! stored form.

use ids::{ChannelId, GatheringId, InteractionId, MessageId, PlayerId, Token};
use jiff::Timestamp;
use rules::{GameNumber, Language};
use screens::Post;
use serde::{Deserialize, Serialize};

use crate::format::{self, stored_as_is};

stored_as_is!(Receipt, Countdown, Creation, Counter, Running, Panel, Menu, TroubleReport);
stored_as_is!(Posted, Thread, ThreadOwner, SetupLease, Contestable, Upgraded, Restoring);
stored_as_is!(Awaited, Hasty, SharedSteam);

/// Proof that an interaction was carried out, with what it takes to answer a repeat of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Receipt {
    pub interaction: InteractionId,
    /// The shared card that the answer redraws, as it stands then.
    #[serde(with = "format")]
    pub redraw: Option<Post>,
    /// Otherwise, the answer itself, unless it is the bans menu, which the press names.
    pub answer: Option<serde_json::Value>,
}

/// When a gathering deletes itself. It is apart from the gathering so that presses which change
/// nothing else can restart it without making the real changes retry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Countdown {
    pub gathering: GatheringId,
    pub until: Timestamp,
}

/// The gathering that a player created last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creation {
    pub player: PlayerId,
    pub gathering: GatheringId,
    pub at: Timestamp,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Counter {
    pub last_game: GameNumber,
}

/// Marks a game in progress, so that they can be listed without reading the history.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Running {
    pub game: GameNumber,
    /// It has been adjourned or its result waits, so its start does not tell whether it is live.
    #[serde(default, skip_serializing_if = "format::is_default")]
    pub is_prolonged: bool,
}

/// When a game next has something due: a reminder, or the end of a vote. They are filed by that time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Awaited {
    pub game: GameNumber,
    pub at: Timestamp,
}

/// Marks a rated game that ended within minutes, for the moderators.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hasty {
    pub game: GameNumber,
}

/// Two members who were seen with one Steam account.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SharedSteam {
    pub members: [PlayerId; 2],
    pub until: Timestamp,
}

/// When "Contest" is to come off a game's card. They are filed by that time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contestable {
    pub game: GameNumber,
    pub until: Timestamp,
}

/// The server's rows have all that this release looks for in them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Upgraded {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Panel {
    pub channel: ChannelId,
    pub posted_by: Option<InteractionId>,
}

/// A private message that outlives its first answer, with the newest token that reaches it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Menu {
    pub id: InteractionId,
    pub token: Token,
    pub until: Timestamp,
    #[serde(with = "format")]
    pub language: Language,
}

/// When the moderators last heard of one trouble.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TroubleReport {
    pub trouble: String,
    pub at: Timestamp,
}

/// A claim to be the one who creates something in Discord. One that has run out means that its
/// holder may have got as far as creating it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lease {
    pub channel: ChannelId,
    /// What to recognise the message or thread by.
    pub mark: String,
    pub since: Timestamp,
    pub until: Timestamp,
}

/// The Discord message behind a post. It stays until that message is gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    #[serde(with = "format")]
    pub post: Post,
    pub edition: Option<InteractionId>,
    pub message: Option<(ChannelId, MessageId)>,
    pub lease: Option<Lease>,
    /// How many earlier messages there were; it keeps each one's nonce its own.
    pub reposts: u32,
}

impl Posted {
    pub fn never(post: Post) -> Self {
        Self { post, edition: None, message: None, lease: None, reposts: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    pub game: GameNumber,
    pub id: Option<ChannelId>,
    pub lease: Option<Lease>,
    /// Set when the bot may not make or use the thread: the game is then played from this channel.
    pub stopgap: Option<ChannelId>,
}

impl Thread {
    pub fn never(game: GameNumber) -> Self {
        Self { game, id: None, lease: None, stopgap: None }
    }

    /// Where the game's messages are.
    pub fn channel(&self) -> Option<ChannelId> {
        self.stopgap.or(self.id)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ThreadOwner {
    pub thread: ChannelId,
    pub game: GameNumber,
}

/// Held while a server's channels are created, so that two set-ups do not make two of each.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SetupLease {
    pub until: Timestamp,
}

/// Marks a restore that has not ended, whose rows therefore do not count as the server's data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Restoring {
    /// The export's checksum.
    pub(crate) export: String,
    /// Whether the settings are in, after which the bot may have changed any row.
    pub(crate) is_live: bool,
}
