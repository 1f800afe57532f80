//! What the site keeps of its visitors. These definitions are their stored form. A secret is kept
//! only as its hash, so the table lets nobody sign in.

use ids::PlayerId;
use jiff::{SignedDuration, Timestamp};
use rules::{GameNumber, Player};
use serde::{Deserialize, Serialize};

use crate::format::{self, stored_as_is};

stored_as_is!(Session, Consent, Membership, FormReceipt, SteamAccount, SteamOwner, Unlinked);

/// One browser's sign-in. A player's sessions are filed together, so that all can be ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    #[serde(with = "format")]
    pub player: Player,
    pub hash: String,
    pub until: Timestamp,
}

/// A visitor has gone to Discord or Steam, and may come back once with this state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Consent {
    pub state_hash: String,
    /// Of the cookie that the same browser will bring.
    pub browser_hash: String,
    /// The page to go on to.
    pub next: String,
    pub until: Timestamp,
}

/// Whether a visitor is on the Discord server. The site asks, and the bot finds out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Membership {
    pub player: PlayerId,
    pub asked_at: Timestamp,
    pub answered_at: Option<Timestamp>,
    pub is_member: bool,
}

/// Proof that a form was carried out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FormReceipt {
    pub hash: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SteamAccount {
    pub player: PlayerId,
    pub steam_id: u64,
    /// The game whose save showed it, unless Steam has vouched for it.
    #[serde(default)]
    pub taught_by: Option<GameNumber>,
}

/// A player has pressed "Unlink", so no save links them again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unlinked {
    pub player: PlayerId,
}

/// A [`SteamAccount`], filed under its Steam id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SteamOwner(pub SteamAccount);

impl Session {
    pub const LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);

    /// What the sort keys of one player's sessions begin with.
    pub fn prefix(player: PlayerId) -> String {
        format!("{player}#")
    }
}

stored_as_is!(Banner);

/// What Discord calls the server, for a site that is public.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Banner {
    pub name: String,
    /// A small PNG, in hexadecimal. The site serves it itself, so that no visitor is sent to Discord.
    pub icon: Option<String>,
    pub fetched_at: Timestamp,
}
