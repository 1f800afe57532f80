//! What a game's players decide together: a result, a cancellation, or that one of them has quit.

use std::collections::BTreeSet;

use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Actor, Ballot, Confirm, Count, Game, GameResult, Motion, Refusal, ScrapVote, Seat, limits,
};

impl Game {
    pub fn ballot(&self, index: usize) -> Option<&Ballot> {
        self.ballots.open.iter().find(|ballot| ballot.index == index)
    }

    pub fn waiting_result(&self) -> Option<(&Ballot, &GameResult)> {
        self.ballots.open.iter().find_map(|ballot| match &ballot.motion {
            Motion::Result { result, .. } => Some((ballot, result)),
            _ => None,
        })
    }

    /// Those who have a say. A quitter has none.
    pub fn voters<'a>(&'a self, motion: &'a Motion) -> impl Iterator<Item = &'a Seat> {
        self.seats().filter(|seat| !seat.quit).filter(move |seat| match motion {
            Motion::Result { result, is_contested } => {
                !(*is_contested && result.places.is_won_by(seat.side))
            }
            Motion::Scrap { .. } => true,
            Motion::Quit { player } => seat.player.id != player.id,
        })
    }

    /// While an aye from a certain side is lacking, one more is needed however many there are.
    pub fn count(&self, Ballot { motion, ayes, .. }: &Ballot) -> Count {
        let (voters, customs) = (Vec::from_iter(self.voters(motion)), self.mode.customs);
        let ayes = Vec::from_iter(voters.iter().filter(|seat| ayes.contains(&seat.player.id)));
        let sides = BTreeSet::from_iter(ayes.iter().map(|seat| seat.side));
        let (most, two_thirds) = (voters.len() / 2 + 1, (voters.len() * 2).div_ceil(3));
        let (needed, has_the_sides) = match motion {
            Motion::Result { is_contested: true, .. } => (most, true),
            Motion::Result { .. } if customs.confirm == Confirm::Majority => {
                (most, sides.len() > 1)
            }
            Motion::Result { .. } => (2, sides.len() > 1),
            Motion::Scrap { .. } if customs.scrap == ScrapVote::Everyone => (voters.len(), true),
            Motion::Scrap { .. } => (two_thirds, true),
            Motion::Quit { player } => {
                let team = self.seats().find(|seat| seat.is_of(player.id)).map(|seat| seat.side);
                let teammate =
                    voters.iter().find(|seat| Some(seat.side) == team && self.has_teams());
                (two_thirds.max(2), teammate.is_none_or(|seat| sides.contains(&seat.side)))
            }
        };
        Count {
            ayes: ayes.len(),
            needed: needed.max(1).max(ayes.len() + usize::from(!has_the_sides)),
        }
    }

    /// Whether the actor's word is enough. A moderator who has a seat is one player among the others.
    pub fn is_umpired_by(&self, actor: &Actor) -> bool {
        actor.is_moderator() && self.slot_of(actor.id()).is_none()
    }

    /// The index of the open ballot that proposes this, which is called if there is none.
    pub fn propose(
        &mut self,
        actor: &Actor,
        motion: Motion,
        now: Timestamp,
    ) -> Result<usize, Refusal> {
        self.must_be_open_to(actor)?;
        let is_same = |ballot: &&Ballot| match (&ballot.motion, &motion) {
            (Motion::Quit { player }, Motion::Quit { player: other }) => player.id == other.id,
            (one, other) => matches!((one, other), (Motion::Scrap { .. }, Motion::Scrap { .. })),
        };
        if let Some(open) = self.ballots.open.iter().filter(|it| !it.is_over(now)).find(is_same) {
            return Ok(open.index);
        }
        Ok(self.call(Ballot {
            index: 0,
            motion,
            by: actor.player.clone(),
            until: now + limits::VOTE,
            ayes: Vec::new(),
        }))
    }

    /// Adds the player's aye, and takes away those of the `suspended` from anything but a result.
    pub fn vote(
        &mut self,
        index: usize,
        player: PlayerId,
        suspended: &[PlayerId],
        now: Timestamp,
    ) -> Result<Count, Refusal> {
        let mut ballot =
            self.ballot(index).filter(|it| !it.is_over(now)).ok_or(Refusal::VoteClosed)?.clone();
        let seat = self
            .voters(&ballot.motion)
            .find(|seat| seat.player.id == player)
            .ok_or(Refusal::NoSay)?;
        match ballot.motion {
            Motion::Result { is_contested: false, .. }
                if self.mode.customs.confirm == Confirm::Opponent
                    && self.side_of(ballot.by.id) == Ok(seat.side) =>
            {
                return Err(Refusal::NeedsAnOpponent);
            }
            Motion::Result { .. } => {}
            _ => ballot.ayes.retain(|aye| !suspended.contains(aye)),
        }
        ballot.ayes.extend((!ballot.ayes.contains(&player)).then_some(player));
        let count = self.count(&ballot);
        self.ballots
            .open
            .iter_mut()
            .filter(|it| it.index == index)
            .for_each(|it| it.clone_from(&ballot));
        Ok(count)
    }

    /// Takes down the votes that were not carried in time, and gives how far each had come.
    pub fn lapse(&mut self, now: Timestamp) -> Vec<(Motion, Count)> {
        let has_lapsed =
            |it: &mut Ballot| it.is_over(now) && !matches!(it.motion, Motion::Result { .. });
        let lapsed = Vec::from_iter(self.ballots.open.extract_if(.., has_lapsed));
        lapsed.into_iter().map(|ballot| (ballot.motion.clone(), self.count(&ballot))).collect()
    }

    pub(super) fn call(&mut self, ballot: Ballot) -> usize {
        let index = self.ballots.called;
        self.ballots.called += 1;
        self.ballots.open.push(Ballot { index, ..ballot });
        index
    }
}
