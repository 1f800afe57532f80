//! A player's objection to how a game ended.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{Actor, Audit, Contest, Game, Refusal, Ruling, limits};

impl Game {
    /// Oldest first.
    pub fn open_contests(&self) -> impl Iterator<Item = &Contest> {
        self.contests.iter().filter(|contest| !contest.settled)
    }

    pub fn is_contested(&self) -> bool {
        self.open_contests().next().is_some()
    }

    /// Those who may contest how it ended, and can be told so.
    pub fn concerned(&self) -> Vec<PlayerId> {
        self.everyone().map(|player| player.id).filter(|id| id.is_discord_user()).collect()
    }

    pub fn can_be_contested(&self, now: Timestamp) -> bool {
        self.contest_until.is_some_and(|until| now < until)
    }

    pub fn may_contest(&self, actor: &Actor, now: Timestamp) -> Result<(), Refusal> {
        if self.everyone().all(|player| player.id != actor.id()) {
            return Err(Refusal::NotAllowed);
        }
        let until = self.contest_until.filter(|until| now < *until);
        let since = until.ok_or(Refusal::ContestClosed)? - limits::CONTEST_WINDOW;
        // Once for each player and ending, so that nobody can keep calling the moderators.
        if self.contests.iter().any(|contest| contest.by.id == actor.id() && contest.at >= since) {
            return Err(Refusal::AlreadyContested);
        }
        self.must_have_room_for_ruling()
    }

    pub fn contest(
        &mut self,
        actor: &Actor,
        reason: &str,
        now: Timestamp,
    ) -> Result<Contest, Refusal> {
        self.may_contest(actor, now)?;
        let reason = Refusal::reason(reason)?;
        let contest = Contest { by: actor.player.clone(), reason, at: now, settled: false };
        if self.contests.len() >= limits::RULINGS_PER_GAME {
            // They share the game's row. The oldest was settled long ago.
            self.contests.remove(0);
        }
        self.contests.push(contest.clone());
        Ok(contest)
    }

    /// A moderator lets the contested ending stand.
    pub fn uphold(
        &mut self,
        actor: &Actor,
        reason: &str,
        now: Timestamp,
    ) -> Result<Audit, Refusal> {
        actor.must_moderate()?;
        self.open_contests().next().ok_or(Refusal::NotContested)?;
        let reason = Refusal::one_line(reason, limits::REASON_CHARS)?;
        Ok(self.rule(Audit { by: actor.player.clone(), at: now, reason, ruling: Ruling::Upheld }))
    }
}
