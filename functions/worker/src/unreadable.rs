//! The card for a file that could not be read.

use cards::{Cards, SentFile};
use discord::Message;
use rules::limits::GAME_SAVE_BYTES;
use store::Unreadable;
use text::say;

pub fn card(cards: Cards, file: SentFile, cause: Unreadable, size: u64) -> Message {
    let text = cards.text;
    let (save, whole) = (say!(text, "expected-save"), say!(text, "expected-whole"));
    let compared = match cause {
        Unreadable::Lost => return cards.save_refused(file, &say!(text, "save-lost")),
        Unreadable::TooLarge => {
            // Rounded up, so that it never reads as the limit itself.
            let tenths =
                size.max(u64::from(GAME_SAVE_BYTES) + 1).saturating_mul(10).div_ceil(1 << 20);
            let found = say!(text, "found-size", whole = tenths / 10, tenth = tenths % 10);
            let cause = say!(text, "save-too-large");
            return cards.save_unfit(file, &cause, (found, say!(text, "expected-size")));
        }
        Unreadable::Empty => (say!(text, "found-empty"), save),
        Unreadable::Replay => (say!(text, "found-replay"), save),
        Unreadable::OtherGame => (say!(text, "found-other-game"), save),
        Unreadable::Archive => (say!(text, "found-archive"), say!(text, "expected-unpacked")),
        Unreadable::NotASave => (say!(text, "found-not-a-save"), save),
        Unreadable::UnknownVersion => {
            (say!(text, "found-unknown-version"), say!(text, "expected-version"))
        }
        Unreadable::CutOff => (say!(text, "found-cut-off"), whole),
        Unreadable::Damaged => (say!(text, "found-damaged"), whole),
        Unreadable::Bloated => (say!(text, "found-bloated"), whole),
        Unreadable::TooSlow => (say!(text, "found-too-slow"), whole),
    };
    cards.save_unfit(file, &say!(text, "save-unreadable"), compared)
}
