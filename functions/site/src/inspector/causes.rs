//! Why a file was not taken or not read, in the visitor's language.

use league::uploads::UsedUp;
use store::Unreadable;

use crate::{frame::Visitor, tr};

pub fn unreadable(visitor: &Visitor, cause: Unreadable) -> String {
    match cause {
        Unreadable::Empty => tr!(visitor, "unreadable-empty"),
        Unreadable::TooLarge => tr!(visitor, "unreadable-too-large"),
        Unreadable::Replay => tr!(visitor, "unreadable-replay"),
        Unreadable::OtherGame => tr!(visitor, "unreadable-other-game"),
        Unreadable::Archive => tr!(visitor, "unreadable-archive"),
        Unreadable::NotASave => tr!(visitor, "unreadable-not-a-save"),
        Unreadable::UnknownVersion => tr!(visitor, "unreadable-unknown-version"),
        Unreadable::CutOff => tr!(visitor, "unreadable-cut-off"),
        Unreadable::Damaged => tr!(visitor, "unreadable-damaged"),
        Unreadable::Bloated => tr!(visitor, "unreadable-bloated"),
        Unreadable::TooSlow => tr!(visitor, "unreadable-too-slow"),
        Unreadable::Lost => tr!(visitor, "unreadable-lost"),
    }
}

pub fn used_up(visitor: &Visitor, quota: UsedUp) -> String {
    match quota {
        UsedUp::Address(limit) => tr!(visitor, "quota-address", limit = limit),
        UsedUp::Anonymous => tr!(visitor, "quota-anonymous"),
        UsedUp::Account(limit) => tr!(visitor, "quota-account", limit = limit),
    }
}
