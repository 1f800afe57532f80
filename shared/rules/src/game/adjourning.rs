//! Pausing a game until another evening, and finding a substitute for it.

use ids::PlayerId;
use jiff::{SignedDuration, Timestamp};

use crate::{Actor, Adjournment, Appointment, Game, OpenSeat, Refusal, Seat};

impl Game {
    pub fn adjournment(&self) -> Option<&Adjournment> {
        self.pauses.current.as_ref()
    }

    pub fn playing_since(&self) -> Timestamp {
        self.pauses.resumed_at.unwrap_or(self.started_at)
    }

    /// Without its pauses. `None` until it has ended.
    pub fn duration(&self) -> Option<SignedDuration> {
        let whole = self.ended_at()?.duration_since(self.started_at);
        Some((whole - SignedDuration::from_secs(self.pauses.seconds)).max(SignedDuration::ZERO))
    }

    /// A game that is adjourned already gets the new time, and everyone is asked afresh.
    pub fn adjourn(
        &mut self,
        actor: &Actor,
        until: Option<Timestamp>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.must_be_open_to(actor)?;
        if self.adjournment().is_some_and(|it| it.until.map(|until| until.at) == until) {
            return Err(Refusal::NothingChanges);
        }
        let since = self.adjournment().map_or(now, |it| it.since);
        let until = until.map(|at| Appointment::new(at, now));
        self.pauses.current =
            Some(Adjournment { since, until, coming: Vec::new(), absent: Vec::new() });
        Ok(())
    }

    pub fn resume(&mut self, actor: &Actor, now: Timestamp) -> Result<(), Refusal> {
        self.must_be_open_to(actor)?;
        self.adjournment().ok_or(Refusal::NotAdjourned)?;
        self.end_pause(now);
        // It led to the lobby of another evening.
        self.steam_link = None;
        Ok(())
    }

    pub fn say_if_coming(&mut self, player: PlayerId, is_coming: bool) -> Result<(), Refusal> {
        self.slot_of(player).ok_or(Refusal::NotAllowed)?;
        let Adjournment { coming, absent, .. } =
            self.pauses.current.as_mut().ok_or(Refusal::NotAdjourned)?;
        let (is, is_not) = if is_coming { (coming, absent) } else { (absent, coming) };
        is_not.retain(|it| *it != player);
        is.extend((!is.contains(&player)).then_some(player));
        self.open_seats.retain(|it| !is_coming || it.player != player);
        Ok(())
    }

    /// The time that the players are to be reminded of, if a reminder is due.
    pub fn take_reminder(&mut self, now: Timestamp) -> Option<Appointment> {
        let until = self.pauses.current.as_mut()?.until.as_mut()?;
        until.advance(now).then_some(*until)
    }

    /// One's own, and that of anyone who has quit or cannot come. A moderator can offer any.
    pub fn may_offer(&self, actor: &Actor, seat: &Seat) -> bool {
        let is_absent = self.adjournment().is_some_and(|it| it.absent.contains(&seat.player.id));
        actor.is_moderator()
            || actor.id() == seat.player.id
            || (self.is_run_by(actor) && (seat.quit || is_absent))
    }

    /// Those that the actor may call a substitute for.
    pub fn seats_to_offer(&self, actor: &Actor) -> Result<Vec<PlayerId>, Refusal> {
        self.must_be_open_to(actor)?;
        let seats =
            self.seats().filter(|seat| self.may_offer(actor, seat)).map(|seat| seat.player.id);
        let seats =
            Vec::from_iter(seats.filter(|id| self.open_seats.iter().all(|it| it.player != *id)));
        if seats.is_empty() { Err(Refusal::NoSeatToOffer) } else { Ok(seats) }
    }

    pub fn open_seat(&mut self, actor: &Actor, seat: OpenSeat) -> Result<(), Refusal> {
        self.seats_to_offer(actor)?
            .contains(&seat.player)
            .then_some(())
            .ok_or(Refusal::NoSeatToOffer)?;
        self.open_seats.push(seat);
        Ok(())
    }

    /// Play goes on, or is over. Only a quitter's seat is still on offer then.
    pub(super) fn end_pause(&mut self, now: Timestamp) {
        if let Some(Adjournment { since, .. }) = self.pauses.current.take() {
            // A reopened game's result keeps its old time, which a later pause is no part of.
            let is_counted = self.kept_position.is_none();
            self.pauses.seconds +=
                i64::from(is_counted) * now.duration_since(since).as_secs().max(0);
            self.pauses.resumed_at = Some(now);
        }
        let quitters = Vec::from_iter(self.quitters().map(|it| it.id));
        self.open_seats.retain(|it| quitters.contains(&it.player));
    }
}
