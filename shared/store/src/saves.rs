//! The bookkeeping behind games' saves. These definitions are their stored form.

use ids::{ChannelId, InteractionId, MessageId, PlayerId, UploadId};
use jiff::Timestamp;
use rules::{GameNumber, Player};
use serde::{Deserialize, Serialize};

use crate::format::{self, stored_as_is};

stored_as_is!(MatchGames, Unclosed, Nickname, Nicknames, Watch);

/// The games that have a save of one match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchGames {
    /// Of [`SaveFacts::match_name`](rules::SaveFacts::match_name).
    pub hash: String,
    pub games: Vec<GameNumber>,
}

/// Marks a game that has a save and may yet close.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unclosed {
    pub game: GameNumber,
}

/// Who has played under a nickname, which is in lower case.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Nickname {
    pub nickname: String,
    pub player: PlayerId,
    /// The game whose save showed it.
    #[serde(default)]
    pub taught_by: Option<GameNumber>,
}

/// The [`Nickname`]s that a player has been given, oldest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Nicknames {
    pub player: PlayerId,
    pub nicknames: Vec<String>,
}

/// Marks a game whose thread is polled for saves and Steam links.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Watch {
    pub game: GameNumber,
    pub thread: ChannelId,
    /// Every message up to this one has been dealt with.
    pub read_to: MessageId,
    pub heard_at: Timestamp,
}

/// A file that someone has given a game in Discord.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentSave {
    pub game: GameNumber,
    pub upload: UploadId,
    #[serde(with = "format")]
    pub by: Player,
    pub file_name: String,
    /// As Discord gives it.
    pub size: u64,
    /// The deferred answer to fill in. Without one, the answer goes to the game's thread.
    pub menu: Option<InteractionId>,
}

/// Why a file was not even looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Barred {
    Closed,
    Scrapped,
    NoSeat,
    TooManyUploads,
}
