//! Who plays which nation.

use ids::PlayerId;
use jiff::Timestamp;
use rand::Rng;

use crate::{Actor, Game, Nation, Refusal, draft, limits};

/// What a press of "Redraft" did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vote {
    Counted,
    Withdrawn,
    Carried,
}

impl Game {
    pub fn has_draft(&self) -> bool {
        self.slots.iter().any(|slot| !slot.offers.is_empty())
    }

    /// Those that are picked so far.
    pub fn nations(&self) -> impl Iterator<Item = Nation> {
        self.slots.iter().filter_map(|slot| slot.nation)
    }

    pub fn bans(&self) -> Vec<Nation> {
        self.seats().flat_map(|seat| &seat.bans).chain(&self.server_bans).copied().collect()
    }

    /// Banned or not, in the order of the menus.
    pub fn listed_nations(&self) -> Vec<Nation> {
        self.nation_changes.applied_to(self.game_type)
    }

    pub fn allowed_nations(&self) -> Vec<Nation> {
        let bans = self.bans();
        self.listed_nations().into_iter().filter(|nation| !bans.contains(nation)).collect()
    }

    pub fn offers_to(&self, player: PlayerId) -> Result<&[Nation], Refusal> {
        let slot = self.slot_of(player).ok_or(Refusal::NotAllowed)?;
        self.must_be_in_progress()?;
        if slot.offers.is_empty() { Err(Refusal::NotOffered) } else { Ok(&slot.offers) }
    }

    /// A player takes one of their offers.
    pub fn pick(&mut self, player: PlayerId, nation: Nation) -> Result<(), Refusal> {
        if !self.offers_to(player)?.contains(&nation) {
            return Err(Refusal::NotOffered);
        }
        self.give(player, nation)
    }

    /// Records a seat's nation. In a draft game, only a moderator may go outside the offers.
    pub fn assign(&mut self, actor: &Actor, to: PlayerId, nation: Nation) -> Result<(), Refusal> {
        self.must_be_open_to(actor)?;
        if self.has_draft() && !actor.is_moderator() {
            return Err(Refusal::NotAllowed);
        }
        self.listed_nations().contains(&nation).then_some(()).ok_or(Refusal::UnknownNation)?;
        if self.bans().contains(&nation) {
            return Err(Refusal::NationBanned);
        }
        self.give(to, nation)
    }

    pub fn redraft_closes_at(&self) -> Timestamp {
        self.started_at + limits::REDRAFT_WINDOW
    }

    pub fn can_redraft(&self, now: Timestamp) -> bool {
        self.must_be_in_progress().is_ok()
            && self.has_draft()
            && !self.redraft.done
            && now < self.redraft_closes_at()
    }

    /// Two thirds of the players, rounded up.
    pub fn redraft_votes_needed(&self) -> usize {
        (self.slots.len() * 2).div_ceil(3)
    }

    /// Votes for a new deal, or takes the vote back.
    pub fn vote_redraft(
        &mut self,
        player: PlayerId,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<Vote, Refusal> {
        self.slot_of(player).ok_or(Refusal::NotAllowed)?;
        if !self.can_redraft(now) {
            return Err(Refusal::RedraftClosed);
        }
        if self.redraft.votes.contains(&player) {
            self.redraft.votes.retain(|voter| *voter != player);
            return Ok(Vote::Withdrawn);
        }
        self.redraft.votes.push(player);
        if self.redraft.votes.len() < self.redraft_votes_needed() {
            return Ok(Vote::Counted);
        }
        self.redraft.done = true;
        self.deal(rng);
        Ok(Vote::Carried)
    }

    pub(super) fn deal(&mut self, rng: &mut impl Rng) {
        let hands =
            draft::deal(self.allowed_nations(), self.slots.len(), self.mode.rules.offers, rng);
        for (slot, offers) in self.slots.iter_mut().zip(hands) {
            slot.offers = offers;
            slot.nation = None;
        }
    }

    fn give(&mut self, player: PlayerId, nation: Nation) -> Result<(), Refusal> {
        let index = self.index_of(player)?;
        if !self.mode.rules.shared_nations {
            for slot in &mut self.slots {
                slot.nation.take_if(|held| *held == nation);
            }
        }
        self.slots[index].nation = Some(nation);
        Ok(())
    }
}
