//! The winner, the places and the comeback that a save shows.

use std::cmp::Reverse;

use crate::{Behind, Game, GameSaves, Places, SaveFacts, SavedPlayer, SavedWin, Side};

impl Game {
    /// A team's victory is told by one of its seats, if they are all on one of the game's sides.
    pub(super) fn win_in(&self, saves: &GameSaves, facts: &SaveFacts) -> Option<SavedWin> {
        let (win, winner) = facts.win.and_then(|win| Some((win, facts.player(win.slot)?)))?;
        let team = Vec::from_iter(
            facts.players.iter().filter(|it| it.team.is_some() && it.team == winner.team),
        );
        if team.len() < 2 {
            return Some(win);
        }
        let seated = Vec::from_iter(
            team.iter().filter_map(|it| Some((it.slot, saves.seat_of(self, it.slot)?.side))),
        );
        let (slot, side) = *seated.first()?;
        (self.has_teams() && seated.iter().all(|it| it.1 == side))
            .then_some(SavedWin { slot, ..win })
    }

    /// The winner, then those who are left by score, then the eliminated, the last of them first.
    /// Scores are a running game's secret, so those who are left tie unless the save shows the end.
    pub(super) fn places_in(&self, saves: &GameSaves, facts: &SaveFacts) -> Option<Places> {
        let winner = self
            .win_in(saves, facts)
            .and_then(|win| saves.seat_of(self, win.slot))
            .map(|it| it.side);
        let merit = |side: Side| {
            let is_theirs = |it: &&SavedPlayer| {
                saves.seat_of(self, it.slot).is_some_and(|seat| seat.side == side)
            };
            let players = Vec::from_iter(facts.players.iter().filter(is_theirs));
            let lasted = |it: &&SavedPlayer| {
                if it.is_eliminated { it.eliminated_on.unwrap_or(0) } else { u32::MAX }
            };
            let score: i64 = players
                .iter()
                .filter(|_| winner.is_some())
                .filter_map(|it| it.score)
                .map(i64::from)
                .sum();
            Some((Reverse((Some(side) == winner, players.iter().map(lasted).max()?, score)), side))
        };
        let mut sides = self.sides().into_iter().map(merit).collect::<Option<Vec<_>>>()?;
        sides.sort();
        let tied = sides
            .chunk_by(|one, next| one.0 == next.0)
            .map(|tied| tied.iter().map(|it| it.1).collect());
        Some(Places(tied.collect())).filter(|places| places.0.len() > 1)
    }

    /// What the recorded winner made up. A team's best-placed player counts.
    pub(super) fn comeback_in(&self, saves: &GameSaves, facts: &SaveFacts) -> Option<Behind> {
        let has_won =
            |it: &&SavedPlayer| saves.seat_of(self, it.slot).is_some_and(|seat| self.has_won(seat));
        facts
            .players
            .iter()
            .filter(has_won)
            .map(|it| it.most_behind)
            .min_by_key(|it| it.map(|it| it.points))?
    }

    /// Its save's places, with the reported winner first. `None` if they add nothing to that.
    pub fn proposed_places(&self, winner: Side) -> Option<Places> {
        let places = self.save.as_ref()?.places.as_ref()?.led_by(winner);
        (places.0.len() > 2).then_some(places)
    }
}
