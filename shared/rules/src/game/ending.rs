//! The two ways a game ends.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{
    Actor, Game, GameResult, Places, Position, RatingChange, RatingSystem, Refusal, Scrap, Season,
    Seat, Side, Slot, State, Victory, limits,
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
        let all_picked = self.slots.iter().all(|slot| slot.nation.is_some());
        all_picked.then_some(()).ok_or(Refusal::NationsMissing)
    }

    /// Records the result as the next of `season` or, in a reopened game, in the position of its
    /// first. `behind` are the places after the winner's, as far as they are given.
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
        self.must_allow_turns(report.turns)?;
        let Position { season, order, at } =
            self.kept_position.take().unwrap_or_else(|| season.next_position(now));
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
        self.state = State::Finished { result };
        self.contest_until = Some(now + limits::CONTEST_WINDOW);
        Ok(())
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
    pub fn scrap(&mut self, actor: &Actor, reason: &str, now: Timestamp) -> Result<Scrap, Refusal> {
        self.must_be_open_to(actor)?;
        let reason = Refusal::one_line(reason, limits::REASON_CHARS)?;
        let scrap = Scrap { by: actor.player.clone(), reason, at: now };
        self.state = State::Scrapped { scrap: scrap.clone() };
        self.contest_until = Some(now + limits::CONTEST_WINDOW);
        Ok(scrap)
    }

    pub fn has_won(&self, seat: &Seat) -> bool {
        self.result().is_some_and(|result| result.places.is_won_by(seat.side))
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
