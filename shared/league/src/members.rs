//! Whether a visitor of the site is on the Discord server. Only the bot's token can tell, and the
//! site does not have it, so the site asks and a job answers.

use ids::PlayerId;
use jiff::SignedDuration;
use store::{Job, Membership, Txn};

use crate::Result;

/// Someone who has left the server is a member for no longer than this.
const ANSWER_HOLDS: SignedDuration = SignedDuration::from_mins(10);
/// Soon enough that whoever keeps browsing never waits for an answer.
const ASK_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(5);

/// `None` unless the bot has answered lately.
pub async fn is_member(txn: &Txn, player: PlayerId) -> Result<Option<bool>> {
    let holds = |it: &Membership| it.answered_at.is_some_and(|at| txn.now() < at + ANSWER_HOLDS);
    Ok(txn.get(player).await?.filter(holds).map(|known| known.is_member))
}

/// Has the bot look again if it is time to. Returns how long ago it was last asked.
pub async fn keep_fresh(txn: &Txn, player: PlayerId) -> Result<SignedDuration> {
    match txn.get::<Membership>(player).await? {
        Some(known) if txn.now() < known.asked_at + ASK_AGAIN_AFTER => {
            return Ok(txn.now().duration_since(known.asked_at));
        }
        Some(known) => {
            txn.put(&Membership { asked_at: txn.now(), ..known });
            txn.enqueue(Job::CheckMember { player });
        }
        None => ask(txn, player),
    }
    Ok(SignedDuration::ZERO)
}

/// Drops the last answer, and asks for a new one.
pub(crate) fn ask(txn: &Txn, player: PlayerId) {
    txn.overwrite(&Membership { player, asked_at: txn.now(), answered_at: None, is_member: false });
    txn.enqueue(Job::CheckMember { player });
}

/// Stores nothing of a player who has erased their data meanwhile.
pub async fn answer(txn: &Txn, player: PlayerId, is_member: bool) -> Result<()> {
    if let Some(asked) = txn.get::<Membership>(player).await? {
        txn.put(&Membership { answered_at: Some(txn.now()), is_member, ..asked });
    }
    Ok(())
}
