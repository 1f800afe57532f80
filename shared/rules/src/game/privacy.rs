//! What of a game is only for members of its Discord server.

use crate::{Game, Motion, Ruling, Slot, State};

impl Game {
    /// As someone from outside sees it: with no reason that anyone typed, no contest and no quit.
    pub fn for_outsiders(&self) -> Self {
        let mut game = self.clone();
        for Slot { seat, .. } in &mut game.slots {
            seat.quit = false;
            seat.starter.iter_mut().for_each(|starter| starter.quit = false);
        }
        game.former_substitutes.iter_mut().for_each(|former| former.quit = false);
        game.contests.clear();
        game.open_seats.clear();
        game.ballots.open.retain_mut(|ballot| match &mut ballot.motion {
            Motion::Result { is_contested, .. } => {
                *is_contested = false;
                true
            }
            _ => false,
        });
        game.audit
            .retain(|audit| !matches!(audit.ruling, Ruling::Upheld | Ruling::QuitMarked { .. }));
        game.audit.iter_mut().for_each(|audit| audit.reason = None);
        if let State::Scrapped { scrap } = &mut game.state {
            scrap.reason = None;
        }
        game
    }
}
