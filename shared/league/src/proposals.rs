//! Slot swaps and substitutions: one member asks in the thread, another answers.

use ids::{InteractionId, PlayerId};
use rules::{Actor, Decision, GameNumber, Offer, Player, Post, Proposal, Refusal};
use store::{Job, Page, Txn};

use crate::{Result, games, players, servers, standings};

/// A question lasts minutes, so the open ones are among the newest. One that is missed here is
/// still checked against its game when it is answered.
const NEWEST: usize = 25;

pub async fn ask_swap(
    txn: &Txn,
    actor: &Actor,
    id: InteractionId,
    number: GameNumber,
    with: PlayerId,
) -> Result<Proposal> {
    let mut game = games::get(txn, number).await?;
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
    let game = games::get(txn, number).await?;
    if actor.id() != out && !actor.is_moderator() {
        return Err(Refusal::NotAllowed.into());
    }
    game.may_substitute(out, newcomer.id)?;
    servers::must_be_free(txn, newcomer.id).await?;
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
            hand_over(txn, number, proposal.from.id, actor.player.clone()).await?;
        }
    }
    Ok(Post::Proposal { number, id })
}

pub(crate) async fn hand_over(
    txn: &Txn,
    number: GameNumber,
    out: PlayerId,
    newcomer: Player,
) -> Result<()> {
    servers::must_be_free(txn, newcomer.id).await?;
    let (id, rating) = (newcomer.id, standings::rating(txn, newcomer.id).await?);
    players::introduce_later(txn, vec![newcomer.clone()]).await?;
    games::change(txn, number, |game| game.substitute(out, newcomer, rating, txn.now())).await?;
    withdraw(txn, number, |other| other.concerns(out) || other.concerns(id)).await
}

/// Takes down a game's open questions that events have overtaken.
pub(crate) async fn withdraw(
    txn: &Txn,
    number: GameNumber,
    is_overtaken: impl Fn(&Proposal) -> bool,
) -> Result<()> {
    for proposal in open(txn, number).await? {
        if is_overtaken(&proposal) {
            txn.enqueue(Job::draw([Post::Proposal { number, id: proposal.id }]));
            txn.delete::<Proposal>(proposal.id);
        }
    }
    Ok(())
}

async fn open(txn: &Txn, number: GameNumber) -> Result<Vec<Proposal>> {
    let newest = Page { limit: Some(NEWEST), backwards: true, ..Page::default() };
    let mut proposals = txn.list::<Proposal>(newest).await?;
    proposals.retain(|proposal| proposal.game == number && proposal.is_open(txn.now()));
    Ok(proposals)
}

async fn ask(txn: &Txn, proposal: Proposal) -> Result<Proposal> {
    let (from, to) = proposal.players();
    let is_same = |other: &Proposal| {
        other.offer == proposal.offer && other.concerns(from) && other.concerns(to)
    };
    if open(txn, proposal.game).await?.iter().any(is_same) {
        return Err(Refusal::AlreadyAsked.into());
    }
    // Two that are asked at once meet on the game's row.
    txn.put(&games::get(txn, proposal.game).await?);
    let draw = Job::draw([Post::Proposal { number: proposal.game, id: proposal.id }]);
    txn.put(&proposal);
    txn.enqueue(draw.clone());
    // By then an unanswered question shows nothing, so this removes it.
    txn.enqueue_at(draw, proposal.until);
    Ok(proposal)
}
