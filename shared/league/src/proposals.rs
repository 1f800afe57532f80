//! Slot swaps and substitutions: one member asks in the thread, another answers.

use ids::{InteractionId, PlayerId};
use rules::{Actor, Decision, GameNumber, Offer, Player, Proposal, Refusal};
use screens::Post;
use store::{Job, Txn};

pub use crate::write_game::withdraw;
use crate::{
    Result, catalogue, games, gatherings, suspensions,
    write_game::{Cause, open_proposals, write_game},
};

pub async fn ask_swap(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    number: GameNumber,
    with: PlayerId,
) -> Result<Proposal> {
    let mut game = catalogue::game(txn, number).await?;
    game.must_be_open_to(actor)?;
    let pair = (games::seated(&game, actor.id())?, games::seated(&game, with)?);
    // A trial on this copy: there is no point in asking for a swap that would be refused.
    game.swap(actor.id(), with)?;
    ask(txn, Proposal::new(id, number, Offer::Swap, pair, txn.now())).await
}

pub async fn ask_substitute(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    number: GameNumber,
    out: PlayerId,
    newcomer: Player,
) -> Result<Proposal> {
    let game = catalogue::game(txn, number).await?;
    if game.slot_of(out).is_some_and(|slot| !game.may_offer(actor, &slot.seat)) {
        return Err(Refusal::NotAllowed.into());
    }
    game.may_substitute(out, newcomer.id)?;
    suspensions::must_be_free(txn, newcomer.id).await?;
    let pair = (games::seated(&game, out)?, newcomer);
    ask(txn, Proposal::new(id, number, Offer::Substitute, pair, txn.now())).await
}

/// Returns the proposal's post, whose redraw is left to the caller.
pub async fn decide(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    decision: Decision,
) -> Result<Post> {
    let mut proposal: Proposal = txn.get(id).await?.ok_or(Refusal::ProposalClosed)?;
    proposal.decide(actor, decision, txn.now())?;
    txn.put(&proposal);
    let number = proposal.game;
    match (decision, proposal.offer) {
        (Decision::Declined, _) => {}
        (_, Offer::Swap) => games::trade_slots(txn, actor, number, proposal.players()).await?,
        (_, Offer::Substitute) => {
            gatherings::must_qualify(txn, &catalogue::game(txn, number).await?.mode, actor).await?;
            games::hand_over(txn, number, proposal.from.id, actor.player.clone()).await?;
        }
    }
    Ok(Post::Proposal { number, id })
}

async fn ask(txn: &Txn, proposal: Proposal) -> Result<Proposal> {
    let (from, to) = proposal.players();
    let is_same = |other: &Proposal| {
        other.offer == proposal.offer && other.concerns(from) && other.concerns(to)
    };
    if open_proposals(txn, proposal.game).await?.iter().any(is_same) {
        return Err(Refusal::AlreadyAsked.into());
    }
    // Two that are asked at once meet on the game's row.
    let game = catalogue::game(txn, proposal.game).await?;
    write_game(txn, Some(&game), &mut game.clone(), Cause::Unseen).await?;
    let draw = Job::draw([Post::Proposal { number: proposal.game, id: proposal.id }]);
    txn.put(&proposal);
    txn.enqueue(draw.clone());
    // By then an unanswered question shows nothing, so this removes it.
    txn.enqueue_at(draw, proposal.until);
    Ok(proposal)
}
