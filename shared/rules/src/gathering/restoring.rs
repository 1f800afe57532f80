//! Cancelling a gathering, and taking that back.

use ids::GatheringId;
use jiff::Timestamp;

use super::Gathering;
use crate::{Actor, Player, Refusal, limits};

/// A gathering that its other players can still bring back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cancelled {
    /// Without whoever cancelled it.
    pub gathering: Gathering,
    pub by: Player,
    pub until: Timestamp,
}

impl Gathering {
    /// `None` if nobody else had a place.
    pub fn cancel(mut self, actor: &Actor, now: Timestamp) -> Result<Option<Cancelled>, Refusal> {
        if self.plan.is_some() {
            self.may_move(actor)?
        } else {
            self.must_be_controlled_by(actor)?
        }
        self.participants.retain(|it| it.player.id != actor.id());
        self.reserves.retain(|it| it.player.id != actor.id());
        let (by, until) = (actor.player.clone(), now + limits::RESTORE_WINDOW);
        Ok((!self.participants.is_empty()).then_some(Cancelled { gathering: self, by, until }))
    }
}

impl Cancelled {
    /// It is a new gathering of the actor's. Nobody is ready, since they may be playing elsewhere by now.
    pub fn restore(
        &self,
        actor: &Actor,
        id: GatheringId,
        now: Timestamp,
    ) -> Result<Gathering, Refusal> {
        if now >= self.until {
            return Err(Refusal::RestoreClosed);
        }
        self.gathering.involves(actor.id()).then_some(()).ok_or(Refusal::NotAllowed)?;
        let mut gathering = self.gathering.afresh(id);
        (gathering.creator, gathering.creator_avatar_url) =
            (actor.player.clone(), actor.avatar_url.clone());
        gathering.participants.iter_mut().for_each(|it| (it.ready, it.ready_by) = (false, None));
        Ok(gathering)
    }
}
