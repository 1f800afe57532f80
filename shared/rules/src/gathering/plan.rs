//! A gathering for a time ahead.

use ids::{GatheringId, PlayerId};
use jiff::{Timestamp, ToSpan, tz::TimeZone};

use super::{Gathering, News};
use crate::{Actor, Appointment, Plan, Refusal, limits, when};

impl Gathering {
    pub fn is_planned_by(&self, player: PlayerId) -> bool {
        self.plan.is_some() && self.creator.id == player
    }

    /// Whether its time has yet to come.
    pub fn is_ahead(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| !plan.time.has_come())
    }

    /// `countdown` is 3 hours after the last press. A plan's 3 hours begin at its time.
    pub fn expires_at(&self, countdown: Option<Timestamp>) -> Option<Timestamp> {
        countdown.max(self.plan.as_ref().map(|plan| plan.time.at + limits::AUTODELETE))
    }

    pub fn may_move(&self, actor: &Actor) -> Result<(), Refusal> {
        self.plan.as_ref().ok_or(Refusal::NotAllowed)?;
        (actor.is_moderator() || self.is_planned_by(actor.id()))
            .then_some(())
            .ok_or(Refusal::NotThePlanner)
    }

    /// A series moves with it.
    pub fn move_to(
        &mut self,
        actor: &Actor,
        (typed, zone, now): (&str, &TimeZone, Timestamp),
    ) -> Result<(), Refusal> {
        self.may_move(actor)?;
        let (at, plan) =
            (when::read(typed, zone, now)?, self.plan.as_mut().ok_or(Refusal::NotAllowed)?);
        if at == plan.time.at {
            return Err(Refusal::NothingChanges);
        }
        plan.time = Appointment::new(at, now);
        plan.weekly = plan.weekly.map(|_| zone.to_datetime(at));
        self.participants.iter_mut().for_each(|it| it.ready = false);
        self.tell(self.others_than(actor.id()), News::Moved { at });
        // The earlier ones tell of the old time.
        self.notices.drain(..self.notices.len() - 1);
        Ok(())
    }

    /// Hands a weekly series on to a new, empty gathering. Weeks that have passed are left out.
    pub fn take_next_week(
        &mut self,
        id: GatheringId,
        zone: &TimeZone,
        now: Timestamp,
    ) -> Option<Self> {
        let plan = self.plan.as_mut()?;
        let mut weeks = plan.weekly.take()?.series(1.week()).skip(1);
        let ahead = |local| Some((local, zone.to_timestamp(local).ok().filter(|at| *at > now)?));
        let (local, at) = weeks.find_map(ahead)?;
        let plan = Plan {
            time: Appointment::new(at, now),
            title: plan.title.clone(),
            weekly: Some(local),
        };
        Some(Self {
            plan: Some(plan),
            participants: Vec::new(),
            reserves: Vec::new(),
            kicked: Vec::new(),
            steam_link: None,
            ..self.afresh(id)
        })
    }

    pub(super) fn remind(&mut self, now: Timestamp) {
        let Some(Plan { time, .. }) = &mut self.plan else { return };
        let is_first = time.reminded == 0;
        if time.advance(now) {
            let news = if time.has_come() { News::Now } else { News::Soon { at: time.at } };
            // A mark from days ago says nothing of tonight.
            self.participants.iter_mut().for_each(|it| it.ready &= !is_first);
            self.tell(self.participants.iter().map(|it| it.player.id).collect(), news);
        }
    }
}
