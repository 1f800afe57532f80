//! Ways in which real Discord might differ from what the stand-in otherwise assumes.

/// For [`StandIn::behave`](crate::StandIn::behave).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// `/users/@me` gives an id that is not the application's.
    OtherUserId,
    HiddenChannelIsUnknown,
    DeletedChannelIsHidden,
    /// Of two roles in one position.
    NewerRoleIsAbove,
    AfterGivesTheNewest,
    NonceIsForgotten,
}
