use ids::{InteractionId, PlayerId};
use jiff::Timestamp;

use crate::{Actor, GameNumber, Player, Refusal, limits};

/// A question in a game's thread that one member answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub id: InteractionId,
    pub game: GameNumber,
    pub offer: Offer,
    /// The seat that would be swapped or given up.
    pub from: Player,
    /// Who is asked.
    pub to: Player,
    pub until: Timestamp,
    pub decision: Option<Decision>,
}

crate::keyed! {
    Offer { Swap, Substitute }
}

crate::keyed! {
    Decision { Accepted, Declined }
}

impl Proposal {
    pub fn new(
        id: InteractionId,
        game: GameNumber,
        offer: Offer,
        (from, to): (Player, Player),
        now: Timestamp,
    ) -> Self {
        let until = now
            + match offer {
                Offer::Swap => limits::SWAP_ANSWER,
                Offer::Substitute => limits::SUBSTITUTE_ANSWER,
            };
        Self { id, game, offer, from, to, until, decision: None }
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.decision.is_none() && now < self.until
    }

    pub fn decide(
        &mut self,
        actor: &Actor,
        decision: Decision,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if actor.id() != self.to.id {
            return Err(Refusal::NotAllowed);
        }
        if !self.is_open(now) {
            return Err(Refusal::ProposalClosed);
        }
        self.decision = Some(decision);
        Ok(())
    }

    pub fn concerns(&self, player: PlayerId) -> bool {
        self.from.id == player || self.to.id == player
    }

    pub fn players(&self) -> (PlayerId, PlayerId) {
        (self.from.id, self.to.id)
    }
}
