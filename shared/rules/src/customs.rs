//! How a mode's players settle things among themselves. The defaults leave everything to anyone.

use ids::RoleId;
use jiff::SignedDuration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Customs {
    pub control: Control,
    /// 0 for no ready timer.
    pub ready_minutes: usize,
    /// A player needs it.
    pub role: Option<RoleId>,
    /// Whether a player needs a linked Steam account.
    pub steam: bool,
    pub confirm: Confirm,
    pub scrap: ScrapVote,
}

crate::keyed! {
/// Who kicks from a gathering, and cancels it.
#[derive(Default)]
Control { #[default] Players, Host }
}

crate::keyed! {
/// Who must agree to a result.
#[derive(Default)]
Confirm { #[default] Off, Opponent, Majority }
}

crate::keyed! {
/// Who must agree to "Cancel game".
#[derive(Default)]
ScrapVote { #[default] Anyone, TwoThirds, Everyone }
}

impl Customs {
    pub fn time_to_get_ready(&self) -> Option<SignedDuration> {
        (self.ready_minutes > 0).then(|| SignedDuration::from_mins(self.ready_minutes as i64))
    }
}
