//! Who is who in a save.

use std::collections::BTreeMap;

use ids::PlayerId;

use crate::{Player, SavedPlayer, keyed};

/// The members that the server knows a save's players to be, by their slots in the save.
#[derive(Clone, Debug, Default)]
pub struct Known {
    pub by_steam_id: BTreeMap<u8, Player>,
    pub by_nickname: BTreeMap<u8, Player>,
}

/// What a player of the game has said of one of the save's players. It holds for every save in
/// which that slot has the same person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub slot: u8,
    pub nick: String,
    pub steam_id: Option<u64>,
    /// See [`Match::seat`]. `None` for someone who has no seat in the game.
    pub seat: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub slot: u8,
    /// Named by whoever started it, which no swap or substitution changes.
    pub seat: Option<PlayerId>,
    pub by: PairedBy,
    /// Another member played the seat's nation: a substitution to confirm or reject.
    pub played_by: Option<Player>,
}

keyed! {
    PairedBy { Hand, SteamId, Nickname, Nation }
}

impl Pair {
    pub(super) fn is_of(&self, player: &SavedPlayer) -> bool {
        self.slot == player.slot
            && self.steam_id == player.steam_id
            && (self.steam_id.is_some() || self.nick == player.nick)
    }
}
