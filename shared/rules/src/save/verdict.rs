//! Holding a game against its save.

use jiff::Timestamp;

use crate::{
    Contradiction, Filled, Fit, Game, GameResult, GameSaves, GameType, SaveFacts, SaveNote,
    SavedPlayer, Verdict, Victory,
};

/// A turn ends at different moments for the game's clock and for whoever reports it.
const TURN_TOLERANCE: i64 = 1;

impl Game {
    /// Its save's turn for a finish form, unless no result may have so many.
    pub fn saved_turns(&self) -> Option<i64> {
        Some(self.save.as_ref()?.turn.into()).filter(|turn| self.mode.rules.turns().contains(turn))
    }

    /// Notes what the save says of the result, and closes the game if nothing is left to match.
    pub fn take_note_of(&mut self, saves: &GameSaves, now: Timestamp) {
        let facts = saves.current().map(|save| &save.facts);
        self.save = facts.map(|facts| {
            let win = self.win_in(saves, facts);
            let verdict = self.result().map_or(Verdict::Silent, |r| self.verdict(r, saves, facts));
            let is_sound =
                facts.fit(self) == Fit::Whole && !matches!(verdict, Verdict::Contradicted { .. });
            SaveNote {
                turn: win.map_or(facts.turn, |win| win.turn),
                winner: win.and_then(|win| saves.seat_of(self, win.slot)).map(|s| s.player.id),
                victory: win.map(|win| win.victory),
                unmatched: saves.unmatched_seats(self).len().max(saves.unmatched_players().len()),
                proposals: saves.matches.iter().filter(|found| found.played_by.is_some()).count(),
                verdict,
                places: self.places_in(saves, facts).filter(|_| self.is_in_progress()),
                comeback: self.comeback_in(saves, facts).filter(|_| is_sound),
            }
        });
        let is_matched =
            self.save.as_ref().is_some_and(|note| note.unmatched + note.proposals == 0);
        self.closed_at =
            (is_matched && self.result().is_some()).then(|| self.closed_at.unwrap_or(now));
    }

    /// A result need not wait any longer once a save from a losing side bears it out.
    pub fn heed_losers_save(&mut self, saves: &GameSaves, now: Timestamp) {
        let Some(((_, result), save)) = self.waiting_result().zip(saves.current()) else { return };
        let has_lost = self.side_of(save.by.id).is_ok_and(|side| !result.places.is_won_by(side));
        if has_lost && self.as_reported().verdict(result, saves, &save.facts) == Verdict::Verified {
            self.ballots.open.iter_mut().for_each(|ballot| ballot.until = ballot.until.min(now));
        }
    }

    pub fn is_verified(&self) -> bool {
        self.save.as_ref().is_some_and(|note| note.verdict == Verdict::Verified)
    }

    pub fn contradictions(&self) -> &[Contradiction] {
        match self.save.as_ref().map(|note| &note.verdict) {
            Some(Verdict::Contradicted { by }) => by,
            _ => &[],
        }
    }

    /// Whether the server may learn from the game's save who its players are in Steam.
    pub fn trusts(&self, saves: &GameSaves) -> bool {
        saves.current().is_some_and(|save| save.facts.fit(self) == Fit::Whole)
            && self.contradictions().is_empty()
    }

    /// Takes back the nations that saves have filled in, unless a reported result rests on them.
    pub fn unfill_nations(&mut self, saves: &mut GameSaves) {
        if self.is_in_progress() || self.imported.is_some() {
            for Filled { seat, nation } in saves.filled.drain(..) {
                let slots =
                    self.slots.iter_mut().filter(|it| it.seat.first_holder().player.id == seat);
                slots.for_each(|slot| _ = slot.nation.take_if(|held| *held == nation));
            }
        }
    }

    /// Gives each seat that has no nation the one that it has in the save. Returns whether any did.
    pub fn fill_nations(&mut self, saves: &mut GameSaves) -> bool {
        let Some(save) = saves.current().filter(|save| save.fit != Fit::Foreign) else {
            return false;
        };
        let known = self.nations().count();
        let listed = self.listed_nations();
        let nation_in = |slot| save.facts.player(slot)?.nation.filter(|it| listed.contains(it));
        let shown = saves.matches.iter().filter_map(|found| found.seat.zip(nation_in(found.slot)));
        for (seat, nation) in Vec::from_iter(shown) {
            let is_free =
                self.mode.rules.shared_nations || self.nations().all(|held| held != nation);
            let slot =
                self.slots.iter_mut().find(|slot| slot.seat.first_holder().player.id == seat);
            if let Some(slot) = slot.filter(|slot| is_free && slot.nation.is_none()) {
                slot.nation = Some(nation);
                saves.filled.retain(|earlier| earlier.seat != seat);
                saves.filled.push(Filled { seat, nation });
            }
        }
        self.nations().count() > known
    }

    /// The mods store a concession that passed their vote as a diplomatic victory.
    fn is_same_victory(&self, facts: &SaveFacts, recorded: Victory, saved: Victory) -> bool {
        let has_votes = facts.is_modded || self.game_type != GameType::Vanilla;
        recorded == saved
            || (has_votes && (recorded, saved) == (Victory::Concession, Victory::Diplomacy))
    }

    fn verdict(&self, result: &GameResult, saves: &GameSaves, facts: &SaveFacts) -> Verdict {
        let holder = |slot| saves.seat_of(self, slot).map(|seat| seat.player.id);
        let has_won = |player: &&SavedPlayer| {
            saves.seat_of(self, player.slot).is_some_and(|seat| self.has_won(seat))
        };
        let recorded = Vec::from_iter(facts.players.iter().filter(has_won));
        let mut by = Vec::new();
        let is_shown = match self
            .win_in(saves, facts)
            .and_then(|win| Some((win, facts.player(win.slot)?)))
        {
            Some((win, winner)) => {
                // Until one of the two is matched, they may yet turn out to be the same.
                let is_matched = !recorded.is_empty() || saves.match_of(win.slot).is_some();
                if is_matched && !recorded.contains(&winner) {
                    by.push(Contradiction::Winner {
                        player: holder(win.slot),
                        civ: winner.civ.clone(),
                    });
                }
                if result.victory.is_some_and(|it| !self.is_same_victory(facts, it, win.victory)) {
                    by.push(Contradiction::Victory { victory: win.victory });
                }
                if result
                    .turns
                    .is_some_and(|turns| (turns - i64::from(win.turn)).abs() > TURN_TOLERANCE)
                {
                    by.push(Contradiction::Turns { turn: win.turn });
                }
                recorded.contains(&winner)
            }
            None => {
                if !recorded.is_empty() && recorded.iter().all(|player| player.is_eliminated) {
                    by.push(Contradiction::WinnerEliminated);
                }
                if result.turns.is_some_and(|turns| i64::from(facts.turn) > turns + TURN_TOLERANCE)
                {
                    by.push(Contradiction::Turns { turn: facts.turn });
                }
                let seated = facts.players.iter().filter(|player| holder(player.slot).is_some());
                let standing: Vec<_> = seated.filter(|p| !p.is_eliminated && !p.has_left).collect();
                saves.unmatched_seats(self).is_empty()
                    && !standing.is_empty()
                    && standing.iter().all(has_won)
            }
        };
        match (by.is_empty(), is_shown && facts.fit(self) == Fit::Whole) {
            (false, _) => Verdict::Contradicted { by },
            (true, true) => Verdict::Verified,
            (true, false) => Verdict::Silent,
        }
    }
}
