//! Why a file was not taken or not read, in the visitor's language.

use league::uploads::UsedUp;
use store::Unreadable;

use crate::frame::Visitor;

pub fn unreadable(visitor: &Visitor, cause: Unreadable) -> String {
    match cause {
        Unreadable::Empty => say!(visitor, "unreadable-empty"),
        Unreadable::TooLarge => say!(visitor, "unreadable-too-large"),
        Unreadable::Replay => say!(visitor, "unreadable-replay"),
        Unreadable::OtherGame => say!(visitor, "unreadable-other-game"),
        Unreadable::Archive => say!(visitor, "unreadable-archive"),
        Unreadable::NotASave => say!(visitor, "unreadable-not-a-save"),
        Unreadable::UnknownVersion => say!(visitor, "unreadable-unknown-version"),
        Unreadable::CutOff => say!(visitor, "unreadable-cut-off"),
        Unreadable::Damaged => say!(visitor, "unreadable-damaged"),
        Unreadable::Bloated => say!(visitor, "unreadable-bloated"),
        Unreadable::TooSlow => say!(visitor, "unreadable-too-slow"),
        Unreadable::Lost => say!(visitor, "unreadable-lost"),
    }
}

pub fn used_up(visitor: &Visitor, quota: UsedUp) -> String {
    match quota {
        UsedUp::Address(limit) => say!(visitor, "quota-address", limit = limit),
        UsedUp::Anonymous => say!(visitor, "quota-anonymous"),
        UsedUp::Account(limit) => say!(visitor, "quota-account", limit = limit),
    }
}
