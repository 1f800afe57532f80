use jiff::civil::Date;

use crate::{Refusal, limits, season::days_between};

/// An admin's choice of who is on the boards. Zero sets no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardRules {
    pub min_games: u32,
    pub idle_days: u32,
}

impl BoardRules {
    pub fn set(&mut self, min_games: Option<i64>, idle_days: Option<i64>) -> Result<(), Refusal> {
        for (option, given, value, range) in [
            ("min_games", min_games, &mut self.min_games, limits::BOARD_GAMES),
            ("idle_days", idle_days, &mut self.idle_days, limits::IDLE_DAYS),
        ] {
            if given.is_some_and(|given| !range.contains(&given)) {
                return Err(Refusal::OptionOutOfRange {
                    option,
                    min: 0,
                    max: *range.end() as usize,
                });
            }
            *value = given.map_or(*value, |given| given as u32);
        }
        Ok(())
    }

    pub(crate) fn admit(self, games: u32, last_played: Option<Date>, today: Date) -> bool {
        let is_idle =
            last_played.is_some_and(|last| days_between(last, today) > self.idle_days.into());
        games >= self.min_games && (self.idle_days == 0 || !is_idle)
    }
}
