//! The bookkeeping behind games' saves. These definitions are their stored form.

use ids::PlayerId;
use rules::GameNumber;
use serde::{Deserialize, Serialize};

use crate::format::stored_as_is;

stored_as_is!(Unclosed, Nickname, Nicknames);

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
}

/// The [`Nickname`]s that a player has been given, oldest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Nicknames {
    pub player: PlayerId,
    pub nicknames: Vec<String>,
}
