//! The two ways a game ends.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{Actor, Game, Outcome, Player, RatingChange, Refusal, Season, State, Victory, limits};

/// What a player says happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub winner: PlayerId,
    pub victory: Victory,
    pub turns: i64,
}

/// A season's results are replayed by `at`, and then by `order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub season: u32,
    pub order: u32,
    pub at: Timestamp,
}

/// Only an imported result can lack a victory, turns or a reporter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub winner: PlayerId,
    pub victory: Option<Victory>,
    pub turns: Option<i64>,
    pub reported_by: Option<PlayerId>,
    pub at: Timestamp,
    pub season: u32,
    pub order: u32,
    /// The winner's first. Empty for an unrated game.
    pub changes: Vec<RatingChange>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scrap {
    pub by: Player,
    pub reason: Option<String>,
    pub at: Timestamp,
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

    /// Records the result as the next of `season` or, in a reopened game, in the place of its
    /// first. Its rating changes are for the ledger to fill in.
    pub fn finish(
        &mut self,
        actor: &Actor,
        report: Report,
        season: &mut Season,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.may_finish(actor)?;
        let outcome =
            self.possible_outcome(report.winner, Some(report.victory), Some(report.turns))?;
        let place = self.kept_place.take().unwrap_or_else(|| season.next_place(now));
        self.record(&outcome, actor.id(), place);
        self.contest_until = Some(now + limits::CONTEST_WINDOW);
        Ok(())
    }

    /// Its place among a season's results, if it has ever had one.
    pub fn place(&self) -> Option<Place> {
        let of = |&GameResult { season, order, at, .. }| Place { season, order, at };
        self.result().map(of).or(self.kept_place)
    }

    /// What the result did to the player's rating, if it moved it.
    pub fn change_of(&self, player: PlayerId) -> Option<&RatingChange> {
        self.result()?.changes.iter().find(|change| change.player == player)
    }

    /// Takes the rating changes from the ledger. Returns whether they were news.
    pub fn restate(&mut self, changes: &[RatingChange]) -> bool {
        let State::Finished { result } = &mut self.state else { return false };
        if result.changes == changes {
            return false;
        }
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

    pub(super) fn possible_outcome(
        &self,
        winner: PlayerId,
        victory: Option<Victory>,
        turns: Option<i64>,
    ) -> Result<Outcome, Refusal> {
        let winner = self.slots[self.index_of(winner)?].seat.player.clone();
        if turns.is_some_and(|turns| !limits::TURNS.contains(&turns)) {
            return Err(Refusal::TurnsOutOfRange);
        }
        Ok(Outcome { winner, victory, turns })
    }

    pub(super) fn record(&mut self, outcome: &Outcome, by: PlayerId, place: Place) {
        let result = GameResult {
            winner: outcome.winner.id,
            victory: outcome.victory,
            turns: outcome.turns,
            reported_by: Some(by),
            at: place.at,
            season: place.season,
            order: place.order,
            changes: Vec::new(),
        };
        self.state = State::Finished { result };
    }
}
