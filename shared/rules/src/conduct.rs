//! A member's record, for the moderators.

use ids::PlayerId;
use jiff::Timestamp;

use crate::{GameNumber, Player, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conduct {
    pub player: PlayerId,
    /// Oldest first.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub at: Timestamp,
    /// The moderator. `None` if the players or the server's rules decided.
    pub by: Option<Player>,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Suspended {
        until: Timestamp,
        reason: String,
    },
    Unsuspended,
    Warned {
        reason: String,
    },
    /// `suspended_until` is set once the quit has led to a suspension.
    Quit {
        game: GameNumber,
        suspended_until: Option<Timestamp>,
    },
    Contested {
        game: GameNumber,
        reason: String,
    },
    /// A moderator took away the win that they had reported.
    Overturned {
        game: GameNumber,
    },
}

impl Conduct {
    /// Contests make room first, or a member could push the rest out with them.
    pub fn add(&mut self, note: Note) {
        if self.notes.len() >= limits::NOTES {
            let contest =
                self.notes.iter().position(|it| matches!(it.deed, Deed::Contested { .. }));
            self.notes.remove(contest.unwrap_or(0));
        }
        self.notes.push(note);
    }

    /// Until when the quit of this game suspends them, the first time that it is asked.
    pub fn take_penalty(&mut self, game: GameNumber, days: [u32; 3]) -> Option<Timestamp> {
        let at = self.quit_of(game)?;
        let (earlier, [note, ..]) = self.notes.split_at_mut(at) else { return None };
        let counts = |it: &&Note| {
            matches!(it.deed, Deed::Quit { .. }) && note.at < it.at + limits::QUITS_COUNT_FOR
        };
        let days = days[earlier.iter().filter(counts).count().min(2)];
        let Deed::Quit { suspended_until: until @ None, .. } = &mut note.deed else { return None };
        *until =
            (days > 0).then(|| note.at + jiff::SignedDuration::from_hours(24 * i64::from(days)));
        *until
    }

    /// Returns the end of the suspension that it had led to.
    pub fn withdraw_quit(&mut self, game: GameNumber) -> Option<Timestamp> {
        match self.notes.remove(self.quit_of(game)?).deed {
            Deed::Quit { suspended_until, .. } => suspended_until,
            _ => None,
        }
    }

    fn quit_of(&self, of: GameNumber) -> Option<usize> {
        self.notes
            .iter()
            .position(|note| matches!(note.deed, Deed::Quit { game, .. } if game == of))
    }
}
