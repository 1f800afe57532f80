//! Times, in the server's zone.

use jiff::{SignedDuration, Timestamp};
use maud::{Markup, html};

use crate::frame::Visitor;

/// "12 Sep 2026".
pub fn date(visitor: &Visitor, at: Timestamp) -> Markup {
    html! { time datetime=(iso_time(at)) title=(full(visitor, at)) { (day(visitor, at)) } }
}

/// "12 Sep 2026, 18:00".
pub fn time(visitor: &Visitor, at: Timestamp) -> Markup {
    html! { time datetime=(iso_time(at)) { (full(visitor, at)) } }
}

/// As [`time`], but in plain words and rounded up, for something to wait for.
pub fn not_before(visitor: &Visitor, at: Timestamp) -> String {
    full(visitor, at + (SignedDuration::from_mins(1) - SignedDuration::from_nanos(1)))
}

/// "3 h ago" within a week, and the date before that.
pub fn ago(visitor: &Visitor, at: Timestamp) -> Markup {
    let span = visitor.now.duration_since(at);
    let said = match (span.as_mins(), span.as_hours()) {
        (..1, _) => say!(visitor, "ago-now"),
        (minutes, 0) => say!(visitor, "ago-minutes", minutes = minutes),
        (_, hours @ ..24) => say!(visitor, "ago-hours", hours = hours),
        (_, hours @ ..168) => say!(visitor, "ago-days", days = hours / 24),
        _ => day(visitor, at),
    };
    html! { time datetime=(iso_time(at)) title=(full(visitor, at)) { (said) } }
}

/// "3 h 20 min".
pub fn duration(visitor: &Visitor, span: SignedDuration) -> String {
    let minutes = span.as_mins().max(0);
    say!(visitor, "game-hours", hours = minutes / 60, minutes = minutes % 60)
}

fn day(visitor: &Visitor, at: Timestamp) -> String {
    let local = visitor.zone.to_datetime(at);
    let month = visitor.text.get(&format!("month-{}", local.month()));
    format!("{} {month} {}", local.day(), local.year())
}

fn full(visitor: &Visitor, at: Timestamp) -> String {
    format!("{}, {}", day(visitor, at), visitor.zone.to_datetime(at).strftime("%H:%M"))
}

/// "2026-09-12T18:00:00Z", for programs.
pub fn iso_time(at: Timestamp) -> String {
    format!("{at:.0}")
}
