//! Who sits where: swaps, substitutes and quits.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Actor, Doubt, Game, Motion, Player, Rating, RatingSystem, Refusal, Seat, Slot, Substitution,
    limits,
};

impl Game {
    /// Those who hold a seat, then those who were replaced.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.parts().map(|seat| &seat.player)
    }

    pub fn quitters(&self) -> impl Iterator<Item = &Player> {
        self.parts().filter(|seat| seat.quit).map(|seat| &seat.player)
    }

    /// The seated player that a user meant.
    pub fn find_player(&self, text: &str) -> Result<&Player, Refusal> {
        Player::find(text, self.seats().map(|seat| &seat.player))
    }

    /// Notes a player's new rating, unless the game has ended or they have no part in it.
    pub fn rerate(&mut self, player: PlayerId, (rating, doubt): (Rating, Doubt)) {
        if self.is_in_progress()
            && let Some(seat) = self.part_of(player)
        {
            (seat.rating, seat.doubt) = (rating, doubt);
        }
    }

    /// What a win would bring this seat.
    pub fn stake_of(&self, seat: &Seat) -> Option<u32> {
        let opponents = self.seats().filter(|other| other.side != seat.side);
        self.mode.rating?.stake(seat.rating, opponents.map(|it| it.first_holder().rating))
    }

    pub fn swap(&mut self, a: PlayerId, b: PlayerId) -> Result<(), Refusal> {
        self.must_be_in_progress()?;
        let indexes = [self.index_of(a)?, self.index_of(b)?];
        let [a, b] = self.slots.get_disjoint_mut(indexes).map_err(|_| Refusal::ChooseTwoPlayers)?;
        std::mem::swap(&mut a.seat, &mut b.seat);
        Ok(())
    }

    pub fn may_substitute(&self, out: PlayerId, newcomer: PlayerId) -> Result<(), Refusal> {
        self.must_be_in_progress()?;
        self.may_hand_over(out, newcomer)
    }

    fn may_hand_over(&self, out: PlayerId, newcomer: PlayerId) -> Result<(), Refusal> {
        self.index_of(out)?;
        // Someone who started another seat would pay for one seat and could win with the other.
        let involved = |seat: &Seat| {
            seat.player.id == newcomer
                || (seat.first_holder().player.id == newcomer && seat.player.id != out)
        };
        if self.seats().any(involved) { Err(Refusal::AlreadySeated) } else { Ok(()) }
    }

    pub fn substitute(
        &mut self,
        out: PlayerId,
        newcomer: Player,
        rating: Rating,
        at: Timestamp,
    ) -> Result<(), Refusal> {
        self.must_be_in_progress()?;
        let left = self.slots[self.index_of(out)?].seat.player.clone();
        self.may_hand_over(out, newcomer.id)?;
        self.substitutions.push(Substitution { out: left, newcomer: newcomer.clone(), at });
        self.substitutions.drain(..self.substitutions.len().saturating_sub(limits::SUBSTITUTIONS));
        self.hand_over(out, newcomer, rating)
    }

    pub(super) fn hand_over(
        &mut self,
        out: PlayerId,
        newcomer: Player,
        rating: Rating,
    ) -> Result<(), Refusal> {
        self.may_hand_over(out, newcomer.id)?;
        let index = self.index_of(out)?;
        let quit = self.quitters().any(|quitter| quitter.id == newcomer.id);
        self.former_substitutes.retain(|former| former.player.id != newcomer.id);
        let seat = &mut self.slots[index].seat;
        let starter = seat.first_holder().clone();
        let taken = Seat {
            side: seat.side,
            bans: seat.bans.clone(),
            starter: (starter.player.id != newcomer.id).then(|| Box::new(starter)),
            player: newcomer,
            rating,
            doubt: None,
            quit,
        };
        let left = std::mem::replace(seat, taken);
        if left.starter.is_some() {
            self.note_former_substitute(Seat { starter: None, bans: Vec::new(), ..left });
        }
        self.redraft.votes.retain(|voter| *voter != out);
        self.ballots.open.iter_mut().for_each(|ballot| ballot.ayes.retain(|aye| *aye != out));
        self.open_seats.retain(|open| open.player != out);
        if let Some(pause) = &mut self.pauses.current {
            pause.absent.retain(|it| *it != out);
            pause.coming.retain(|it| *it != out);
        }
        Ok(())
    }

    /// Whether a quit mark would change its result's ratings, and so takes a correction.
    pub fn rates_quits(&self) -> bool {
        self.result().is_some() && self.mode.rating.is_some_and(RatingSystem::knows_quits)
    }

    /// Marks the player as having quit, or takes a mistaken mark off. Returns the new mark.
    pub fn toggle_quit(&mut self, actor: &Actor, player: PlayerId) -> Result<bool, Refusal> {
        actor.must_moderate()?;
        let has_quit = !self.part_of(player).ok_or(Refusal::NoSuchSeat)?.quit;
        self.mark_quit(player, has_quit);
        if let Some((_, result)) = self.waiting_result() {
            self.must_have_a_winner(&result.places)?;
        }
        let is_about = |it: &Option<Player>| it.as_ref().is_some_and(|it| it.id == player);
        self.contests.iter_mut().for_each(|contest| contest.settled |= is_about(&contest.about));
        Ok(has_quit)
    }

    /// It ends a vote on that, and a call for their substitute does not outlast the mark.
    pub fn mark_quit(&mut self, player: PlayerId, has_quit: bool) {
        self.part_of(player).into_iter().for_each(|seat| seat.quit = has_quit);
        self.ballots
            .open
            .retain(|it| !matches!(&it.motion, Motion::Quit { player: it } if it.id == player));
        self.open_seats.retain(|open| has_quit || open.player != player);
    }

    /// The seat that the player holds, or the one they were replaced in as they left it.
    pub(crate) fn part_of(&mut self, player: PlayerId) -> Option<&mut Seat> {
        let seated = self.slots.iter_mut().find_map(|Slot { seat, .. }| {
            if seat.player.id == player {
                return Some(seat);
            }
            seat.starter.as_deref_mut().filter(|starter| starter.player.id == player)
        });
        seated.or(self.former_substitutes.iter_mut().find(|former| former.player.id == player))
    }

    fn parts(&self) -> impl Iterator<Item = &Seat> {
        let starters = self.seats().filter_map(|seat| seat.starter.as_deref());
        self.seats().chain(starters).chain(&self.former_substitutes)
    }

    /// Past the limit the earliest is forgotten, and one with no mark before one who quit.
    fn note_former_substitute(&mut self, seat: Seat) {
        let former = &mut self.former_substitutes;
        former.push(seat);
        if former.len() > limits::FORMER_SUBSTITUTES {
            let gone =
                former.remove(former.iter().position(|seat| !seat.quit).unwrap_or(0)).player.id;
            // The game is no longer listed under them, so an erasure would miss their name.
            self.substitutions.retain(|it| it.out.id != gone && it.newcomer.id != gone);
        }
    }
}
