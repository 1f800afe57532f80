//! Signing in to the site. Secrets arrive here already hashed.

use ids::PlayerId;
use jiff::SignedDuration;
use rules::{Player, Settings};
use store::{Consent, Page, Record, Session, Txn};

use crate::{Result, members};

pub const SESSION_LIFE: SignedDuration = Session::LIFE;
pub const CONSENT_TIME: SignedDuration = SignedDuration::from_mins(10);
/// One more ends the oldest, so one transaction can always end them all.
const SESSIONS_PER_PLAYER: usize = 10;

pub fn await_consent(txn: &Txn, state_hash: &str, browser_hash: &str, next: &str) {
    txn.overwrite(&Consent {
        state_hash: state_hash.to_owned(),
        browser_hash: browser_hash.to_owned(),
        next: next.to_owned(),
        until: txn.now() + CONSENT_TIME,
    });
}

/// The page to go on to, if this browser was given this state, in time and for the first time.
pub async fn spend_consent(
    txn: &Txn,
    state_hash: &str,
    browser_hash: &str,
) -> Result<Option<String>> {
    let consent = txn.get::<Consent>(state_hash.to_owned()).await?;
    let consent = consent.filter(|c| c.browser_hash == browser_hash && txn.now() < c.until);
    Ok(consent.map(|consent| {
        txn.delete::<Consent>(consent.state_hash);
        consent.next
    }))
}

pub async fn open(txn: &Txn, player: &Player, hash: &str) -> Result<()> {
    let mut others = all_of(txn, player.id).await?;
    others.retain(|other| other.hash != hash);
    others.sort_by_key(|other| std::cmp::Reverse(other.until));
    for oldest in others.iter().skip(SESSIONS_PER_PLAYER - 1) {
        txn.delete::<Session>(oldest.id());
    }
    let until = txn.now() + SESSION_LIFE;
    txn.overwrite(&Session { player: player.clone(), hash: hash.to_owned(), until });
    // A site can be deployed before there is a bot to answer.
    if txn.get::<Settings>(()).await?.is_some() {
        members::ask(txn, player.id);
    }
    Ok(())
}

pub async fn find(txn: &Txn, player: PlayerId, hash: String) -> Result<Option<Session>> {
    Ok(txn.get::<Session>((player, hash)).await?.filter(|session| txn.now() < session.until))
}

pub fn end(txn: &Txn, player: PlayerId, hash: &str) {
    txn.delete::<Session>((player, hash.to_owned()));
}

/// Signs the player out of every browser.
pub async fn end_all(txn: &Txn, player: PlayerId) -> Result<()> {
    for session in all_of(txn, player).await? {
        txn.delete::<Session>(session.id());
    }
    Ok(())
}

pub async fn all_of(txn: &Txn, player: PlayerId) -> Result<Vec<Session>> {
    Ok(txn.list(Page { prefix: Session::prefix(player), ..Page::default() }).await?)
}
