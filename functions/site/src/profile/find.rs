use axum::http::StatusCode;
use ids::PlayerId;
use league::players;
use rules::Profile;
use store::Txn;

use crate::frame::{Error, Result, Visitor};

/// Visitors have a profile of their own even before their first game.
pub async fn find(visitor: &Visitor, txn: &Txn, id: PlayerId) -> Result<Profile> {
    let own = visitor.player().filter(|own| own.id == id).cloned().map(Profile::new);
    // A placeholder's id follows from its nickname, so it must not lead to an erased player.
    let is_shown = |profile: &Profile| !profile.merged_into.is_some_and(PlayerId::is_anonymous);
    let missing = || Error::Said(StatusCode::NOT_FOUND, say!(visitor, "profile-missing"));
    players::profile(txn, id).await?.or(own).filter(is_shown).ok_or_else(missing)
}
