//! A moderator's changes to a game that has ended, and the trail that they leave.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Audit, Game, GameResult, Outcome, Places, Player, Position, Rating, Refusal, Ruling, Scrap,
    State, Victory, limits,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    Result {
        amendment: Amendment,
    },
    /// The game counts as scrapped.
    Void,
    /// The game is in progress again.
    Reopen,
    /// A substitution that nobody recorded before the finish.
    Substitute {
        out: PlayerId,
        newcomer: Player,
        /// A player has confirmed what the save shows, and no moderator has looked at it.
        from_save: bool,
    },
    /// Marks a quit or takes the mark off, where that moves ratings.
    Quit {
        player: PlayerId,
    },
}

/// What a moderator changes in a result. What is not given stays as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amendment {
    pub places: Option<Places>,
    pub winner: Option<PlayerId>,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
}

impl Game {
    pub fn outcome(&self) -> Option<Outcome> {
        let result = self.result()?;
        let players = |sides: &Vec<_>| {
            self.seats()
                .filter(|seat| sides.contains(&seat.side))
                .map(|seat| seat.player.clone())
                .collect()
        };
        let places = result.places.0.iter().map(players).collect();
        Some(Outcome { places, victory: result.victory, turns: result.turns })
    }

    /// Applies the correction. A moderator's settles every contest. The rating changes are for the
    /// ledger to fill in.
    pub fn correct(
        &mut self,
        correction: &Correction,
        by: &Player,
        reason: Option<String>,
        now: Timestamp,
    ) -> Result<Audit, Refusal> {
        self.must_have_room_for_ruling()?;
        self.apply(correction, by, reason, now)
    }

    /// As [`Correction::Void`], and for a finished game never refused: a purge cannot stop halfway.
    pub fn purge(&mut self, by: &Player, reason: &str, now: Timestamp) -> Result<Audit, Refusal> {
        self.apply(&Correction::Void, by, Some(reason.to_owned()), now)
    }

    fn apply(
        &mut self,
        correction: &Correction,
        by: &Player,
        reason: Option<String>,
        now: Timestamp,
    ) -> Result<Audit, Refusal> {
        // A result that has only waited has earned no place in the order.
        let kept =
            if self.waiting_result().is_some() { self.kept_position } else { self.position() };
        if matches!(correction, Correction::Result { .. } | Correction::Void | Correction::Reopen) {
            self.let_result_stand();
        }
        let ruling = match correction {
            Correction::Result { amendment } if self.is_scrapped() => {
                self.finish_scrapped(amendment, by)?
            }
            Correction::Result { amendment } => self.correct_result(amendment, by)?,
            Correction::Void => {
                let was = self.outcome().ok_or(Refusal::NotFinished)?;
                let scrap = Scrap { by: by.clone(), reason: reason.clone(), at: now };
                self.kept_position = self.position();
                self.state = State::Scrapped { scrap };
                Ruling::Voided { was }
            }
            Correction::Reopen => {
                self.ended_at().ok_or(Refusal::NotEnded)?;
                let was = self.outcome();
                self.kept_position = kept;
                self.state = State::InProgress;
                Ruling::Reopened { was }
            }
            &Correction::Substitute { out, ref newcomer, from_save } => {
                let out = self.substitute_late(out, newcomer)?;
                Ruling::Substituted { out, newcomer: newcomer.clone(), from_save }
            }
            &Correction::Quit { player } => {
                let seat = self.part_of(player).ok_or(Refusal::NoSuchSeat)?;
                seat.quit = !seat.quit;
                Ruling::QuitMarked { player: seat.player.clone(), has_quit: seat.quit }
            }
        };
        self.result().map(|result| self.must_have_a_winner(&result.places)).transpose()?;
        let has_card = self.imported.is_none() && !self.is_in_progress();
        self.contest_until = has_card.then(|| now + limits::CONTEST_WINDOW);
        Ok(self.rule(Audit { by: by.clone(), at: now, reason, ruling }))
    }

    /// A contest stays open.
    pub fn note_detached(
        &mut self,
        by: &Player,
        turn: u32,
        reason: &str,
        now: Timestamp,
    ) -> Result<Audit, Refusal> {
        self.must_have_room_for_ruling()?;
        let reason = Refusal::one_line(reason, limits::REASON_CHARS)?;
        let audit = Audit { by: by.clone(), at: now, reason, ruling: Ruling::Detached { turn } };
        self.audit.push(audit.clone());

        Ok(audit)
    }

    fn correct_result(&mut self, to: &Amendment, by: &Player) -> Result<Ruling, Refusal> {
        let (was, result) = self.outcome().zip(self.result()).ok_or(Refusal::NotFinished)?;
        let mut places = to.places.clone().unwrap_or(result.places.clone());
        if let Some(winner) = to.winner {
            places = places.led_by(self.side_of(winner)?);
        }
        let places = self.completed(places)?;
        to.turns.map(|turns| self.must_allow_turns(turns)).transpose()?;
        let (victory, turns) = (to.victory.or(was.victory), to.turns.or(was.turns));
        if (&places, victory, turns) == (&result.places, was.victory, was.turns) {
            return Err(Refusal::NothingChanges);
        }
        let result = GameResult {
            places,
            victory,
            turns,
            reported_by: Some(by.id),
            changes: Vec::new(),
            ..*result
        };
        self.state = State::Finished { result };
        let now = self.outcome().ok_or(Refusal::NotFinished)?;
        Ok(Ruling::Corrected { was, now })
    }

    /// The game needs a position, even if it never had a result.
    fn finish_scrapped(&mut self, to: &Amendment, by: &Player) -> Result<Ruling, Refusal> {
        let winner = to.winner.map(|winner| self.side_of(winner)).transpose()?;
        let places = match (&to.places, winner) {
            (Some(places), Some(side)) => places.led_by(side),
            (Some(places), None) => places.clone(),
            (None, winner) => Places::won_by(winner.ok_or(Refusal::WinnerNeeded)?),
        };
        to.turns.map(|turns| self.must_allow_turns(turns)).transpose()?;
        let Position { season, order, at } =
            self.kept_position.take().ok_or(Refusal::NotFinished)?;
        let (places, reported_by) = (self.completed(places)?, Some(by.id));
        let result = GameResult {
            places,
            victory: to.victory,
            turns: to.turns,
            reported_by,
            at,
            season,
            order,
            changes: Vec::new(),
        };
        self.state = State::Finished { result };
        Ok(Ruling::Finished { now: self.outcome().ok_or(Refusal::NotFinished)? })
    }

    /// Returns who has left the seat.
    fn substitute_late(&mut self, out: PlayerId, newcomer: &Player) -> Result<Player, Refusal> {
        self.result().ok_or(Refusal::NotFinished)?;
        let left = self.slots[self.index_of(out)?].seat.player.clone();
        self.hand_over(out, newcomer.clone(), Rating::START)?;

        Ok(left)
    }

    pub(super) fn must_have_room_for_ruling(&self) -> Result<(), Refusal> {
        (self.audit.len() < limits::RULINGS_PER_GAME).then_some(()).ok_or(Refusal::TooManyRulings)
    }

    pub(super) fn rule(&mut self, audit: Audit) -> Audit {
        if audit.is_moderators() {
            self.contests.iter_mut().for_each(|contest| contest.settled = true);
        }
        self.audit.push(audit.clone());
        audit
    }
}
