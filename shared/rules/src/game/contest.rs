//! A player's objection to how a game ended.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{Actor, Audit, Contest, Game, Motion, Player, Refusal, Ruling, limits};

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
        if self.is_own_quit(actor) {
            return self.may_ask_about(actor, actor.id());
        }
        let until = self.contest_until.filter(|until| now < *until);
        let since = until.ok_or(Refusal::ContestClosed)? - limits::CONTEST_WINDOW;
        // Once for each player and ending, so that nobody can keep calling the moderators.
        if self
            .contests
            .iter()
            .any(|it| it.by.id == actor.id() && it.at >= since && it.about.is_none())
        {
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
        let about = self.is_own_quit(actor).then(|| actor.player.clone());
        for ballot in &mut self.ballots.open {
            if let Motion::Result { is_contested, .. } = &mut ballot.motion {
                *is_contested = true;
                ballot.ayes.retain(|aye| *aye != actor.id());
            }
        }
        Ok(self.raise(Contest { by: actor.player.clone(), reason, at: now, settled: false, about }))
    }

    /// Where too few are left to vote, the moderators are asked to mark a quitter.
    pub fn report_quit(
        &mut self,
        actor: &Actor,
        quitter: Player,
        now: Timestamp,
    ) -> Result<Contest, Refusal> {
        self.may_ask_about(actor, quitter.id)?;
        let (by, about) = (actor.player.clone(), Some(quitter));
        Ok(self.raise(Contest { by, reason: String::new(), at: now, settled: false, about }))
    }

    /// In a game that goes on, there is nothing else to contest.
    fn is_own_quit(&self, actor: &Actor) -> bool {
        self.must_be_in_progress().is_ok() && self.quitters().any(|it| it.id == actor.id())
    }

    /// Once for each player and quitter.
    fn may_ask_about(&self, actor: &Actor, quitter: PlayerId) -> Result<(), Refusal> {
        let is_same = |it: &Contest| {
            it.by.id == actor.id() && it.about.as_ref().is_some_and(|it| it.id == quitter)
        };
        if self.contests.iter().any(is_same) {
            return Err(Refusal::AlreadyContested);
        }
        self.must_have_room_for_ruling()
    }

    fn raise(&mut self, contest: Contest) -> Contest {
        if self.contests.len() >= limits::RULINGS_PER_GAME {
            // They share the game's row. The oldest was settled long ago.
            self.contests.remove(0);
        }
        self.contests.push(contest.clone());
        contest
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
