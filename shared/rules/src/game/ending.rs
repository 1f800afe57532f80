//! The two ways a game ends.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Actor, Ballot, Confirm, Game, GameResult, Motion, Places, Player, Position, RatingChange,
    RatingSystem, Refusal, Scrap, Season, Seat, Side, Slot, State, Victory, limits,
};

/// What a player says happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// Any player of the winning side.
    pub winner: PlayerId,
    pub victory: Victory,
    pub turns: i64,
}

impl Game {
    /// Everything that must hold before the actor's report is even looked at.
    pub fn may_finish(&self, actor: &Actor) -> Result<(), Refusal> {
        if !self.is_run_by(actor) {
            return Err(Refusal::NotInGame);
        }
        self.must_be_in_progress()?;
        let all_picked = self.slots.iter().all(|slot| slot.nation.is_some() || slot.seat.quit);
        all_picked.then_some(()).ok_or(Refusal::NationsMissing)
    }

    /// Records the result as the next of `season` or, in a reopened game, in the position of its
    /// first. `behind` are the places after the winner's, as far as they are given. If the mode
    /// wants others to agree, the result keeps that position while it waits.
    pub fn finish(
        &mut self,
        actor: &Actor,
        (report, behind): (Report, &[Vec<Side>]),
        season: &mut Season,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.may_finish(actor)?;
        let places =
            self.completed(Places([&[vec![self.side_of(report.winner)?]], behind].concat()))?;
        self.must_have_a_winner(&places)?;
        self.must_allow_turns(report.turns)?;
        let Position { season, order, at } =
            self.kept_position.unwrap_or_else(|| season.next_position(now));
        let result = GameResult {
            places,
            victory: Some(report.victory),
            turns: Some(report.turns),
            reported_by: Some(actor.id()),
            at,
            season,
            order,
            changes: Vec::new(),
        };
        self.stop_playing(now);
        if self.mode.customs.confirm == Confirm::Off || self.is_umpired_by(actor) {
            (self.state, self.kept_position) = (State::Finished { result }, None);
        } else {
            let motion = Motion::Result { result, is_contested: false };
            let (by, until) = (actor.player.clone(), now + limits::RESULT_WAIT);
            self.call(Ballot { index: 0, motion, by, until, ayes: vec![actor.id()] });
        }
        Ok(())
    }

    /// Makes the result that waits the game's own. Whoever agreed to it no longer contests it.
    pub fn let_result_stand(&mut self) {
        let Some((Ballot { ayes, .. }, result)) = self.waiting_result() else { return };
        let (ayes, result) = (ayes.clone(), result.clone());
        self.contests
            .iter_mut()
            .for_each(|it| it.settled |= it.about.is_none() && ayes.contains(&it.by.id));
        self.ballots.open.clear();
        (self.state, self.kept_position) = (State::Finished { result }, None);
    }

    /// As it will be if the result that waits stands.
    pub fn as_reported(&self) -> Self {
        let mut game = self.clone();
        game.let_result_stand();
        game
    }

    /// Where quitters are rated last, someone of the winning side must have played on.
    pub(super) fn must_have_a_winner(&self, places: &Places) -> Result<(), Refusal> {
        let all_quit =
            self.seats().filter(|seat| places.is_won_by(seat.side)).all(|seat| seat.quit);
        if all_quit && self.mode.rating.is_some_and(RatingSystem::knows_quits) {
            Err(Refusal::WinnerQuit)
        } else {
            Ok(())
        }
    }

    fn stop_playing(&mut self, now: Timestamp) {
        self.end_pause(now);
        self.open_seats.clear();
        self.ballots.open.clear();
        self.contest_until = Some(now + limits::CONTEST_WINDOW);
    }

    /// `None` unless it has ever had a result.
    pub fn position(&self) -> Option<Position> {
        let of = |&GameResult { season, order, at, .. }| Position { season, order, at };
        self.result().map(of).or(self.kept_position)
    }

    /// What the result did to the player's rating, if it moved it.
    pub fn change_of(&self, player: PlayerId) -> Option<&RatingChange> {
        self.result()?.changes.iter().find(|change| change.player == player)
    }

    /// Takes the rating changes, and the system that made them, from the ledger. Returns whether
    /// they were news.
    pub fn copy_changes(&mut self, system: Option<RatingSystem>, changes: &[RatingChange]) -> bool {
        let State::Finished { result } = &mut self.state else { return false };
        if result.changes == changes && self.mode.rating == system {
            return false;
        }
        self.mode.rating = system;
        result.changes = changes.to_vec();
        for change in changes {
            if let Some(seat) = self.part_of(change.player) {
                seat.rating = change.before;
            }
        }
        true
    }

    /// Ends the game with no result.
    pub fn scrap(&mut self, by: Player, reason: Option<String>, now: Timestamp) -> Scrap {
        let scrap = Scrap { by, reason, at: now };
        self.stop_playing(now);
        self.state = State::Scrapped { scrap: scrap.clone() };
        scrap
    }

    /// Where quitters are rated last, they have no share in their team's win.
    pub fn has_won(&self, seat: &Seat) -> bool {
        self.result().is_some_and(|result| result.places.is_won_by(seat.side))
            && !(seat.quit && self.rates_quits() && self.seats_of(seat.side).any(|it| !it.quit))
    }

    /// The slots that came first, if it is finished.
    pub fn winners(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| self.has_won(&slot.seat))
    }

    pub fn must_allow_turns(&self, turns: i64) -> Result<(), Refusal> {
        let rules = &self.mode.rules;
        rules
            .turns()
            .contains(&turns)
            .then_some(())
            .ok_or(Refusal::TurnsOutOfRange { max: rules.max_turns })
    }
}
