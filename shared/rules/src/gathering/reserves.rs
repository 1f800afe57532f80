//! Waiting for a place, the ready timer, and whatever else happens to a gathering by itself.

use ids::PlayerId;
use jiff::Timestamp;

use super::{Gathering, News, Notice, Participant};
use crate::{Player, Rating, Refusal, limits};

impl Gathering {
    /// With a place, or waiting for one.
    pub fn involves(&self, player: PlayerId) -> bool {
        self.participants.iter().chain(&self.reserves).any(|it| it.player.id == player)
    }

    /// Takes a place if one has come free, or else joins the line. Returns how many are in that.
    pub fn wait(&mut self, player: Player, rating: Rating) -> Result<usize, Refusal> {
        if self.free_places() > 0 {
            return self.join(player, rating).map(|()| 0);
        }
        self.must_be_new(player.id)?;
        if self.reserves.len() >= limits::RESERVES {
            return Err(Refusal::TooManyReserves);
        }
        self.reserves.push(Participant::new(player, rating));
        Ok(self.reserves.len())
    }

    /// Does what is due by `now`. It comes before and after every change, so no timer is relied on.
    pub fn advance(&mut self, now: Timestamp) {
        while self.free_places() > 0 && !self.reserves.is_empty() {
            self.promote(None);
        }
        self.remind(now);
        let runs = self.free_places() == 0 && !self.is_ahead();
        let span = self.mode.customs.time_to_get_ready().filter(|_| runs);
        loop {
            for it in &mut self.participants {
                it.ready_by =
                    span.filter(|_| !it.ready).map(|span| it.ready_by.unwrap_or(now + span));
            }
            // Of those who are equally late, the last to join goes first.
            let is_late = |it: &Participant| it.ready_by.is_some_and(|by| by <= now);
            let late =
                self.participants.iter().rposition(is_late).filter(|_| !self.reserves.is_empty());
            let Some(late) = late else { break };
            let late = self.participants.remove(late).player.id;
            self.promote(Some(late));
        }
    }

    /// When [`Gathering::advance`] next has something to do.
    pub fn next_due(&self) -> Option<Timestamp> {
        let timed = self.participants.iter().filter(|_| !self.reserves.is_empty());
        let reminder = self.plan.as_ref().and_then(|plan| plan.time.next_reminder());
        timed.filter_map(|it| it.ready_by).chain(reminder).min()
    }

    pub(super) fn tell(&mut self, players: Vec<PlayerId>, news: News) {
        let index = self.notices.last().map_or(0, |last| last.index + 1);
        self.notices.push(Notice { index, players, news });
        self.notices.drain(..self.notices.len().saturating_sub(limits::NOTICES));
    }

    fn promote(&mut self, late: Option<PlayerId>) {
        let first = self.reserves.remove(0);
        self.tell(vec![first.player.id], News::Promoted { late });
        self.participants.push(first);
    }
}
