use civ5save::{Error, Flaw};
use store::Unreadable;

pub fn of(error: Error) -> Unreadable {
    match error {
        Error::Empty => Unreadable::Empty,
        Error::FileTooLarge { .. } => Unreadable::TooLarge,
        Error::Replay => Unreadable::Replay,
        Error::OtherGame(_) => Unreadable::OtherGame,
        Error::Archive(_) => Unreadable::Archive,
        Error::NotASave => Unreadable::NotASave,
        Error::UnknownVersion(_) => Unreadable::UnknownVersion,
        Error::Damaged { flaw: Flaw::CutOff, .. } => Unreadable::CutOff,
        Error::Damaged { .. } => Unreadable::Damaged,
        Error::BodyTooLarge { .. } => Unreadable::Bloated,
        Error::TooSlow { .. } => Unreadable::TooSlow,
    }
}
