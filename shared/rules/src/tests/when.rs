use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use proptest::prelude::*;

use crate::{Refusal, when};

/// On a Wednesday evening in Kyiv, four days before the clocks go back.
fn read(typed: &str) -> Result<String, Refusal> {
    let zone = TimeZone::get("Europe/Kyiv").unwrap();
    when::read(typed, &zone, at("21T15:00"))
        .map(|at| zone.to_datetime(at).strftime("%m-%d %R").to_string())
}

fn at(in_october: &str) -> Timestamp {
    format!("2026-10-{in_october}Z").parse().unwrap()
}

#[test]
fn times_are_read_as_people_type_them() {
    for (meant, ways) in [
        (
            "10-24 19:00",
            "sat 19:00|Saturday, 7pm|sat at 7:00 PM|19:00 sat|сб 19.00|у суботу о 19|в субботу в 19:00|24.10 19:00|24.10.26 19:00|24/10 19:00|10/24/2026 19:00|24 Oct 19:00|Oct 24th 19:00|24 жовтня 19:00|sat 24 октября 19:00|2026-10-24 19:00|2026-10-24T19:00|2026-10-24T16:00Z|Сб 2026-10-24 19:00 · EEST",
        ),
        ("10-22 20:00", "завтра 20:00|tomorrow 8pm|thu 20:00|чт 20"),
        ("10-21 20:00", "20:00|today 20:00|сьогодні 20:00|wed 20:00|ср 20:00|середа 20:00"),
        ("10-23 00:30", "п’ятниця 0:30|післязавтра 12:30am"),
        ("10-28 09:00", "wed 9:00"),
        ("11-05 19:00", "5.11 19:00|5 лис 19:00"),
    ] {
        for typed in ways.split('|') {
            assert_eq!(read(typed).as_deref(), Ok(meant), "{typed}");
        }
    }
}

#[test]
fn a_doubtful_time_is_refused_with_its_reading() {
    let both = |one, other| Err(Refusal::TimeAmbiguous { one: at(one), other: at(other) });
    assert_eq!(read("sat 7"), both("24T04:00", "24T16:00"));
    assert_eq!(read("sun 3:30"), both("25T00:30", "25T01:30"));
    assert!(matches!(read("11/05 19:00"), Err(Refusal::TimeAmbiguous { .. })));
    assert_eq!(read("17:00"), Err(Refusal::TimePast { read: at("21T14:00") }));
    assert_eq!(read("20.10 19:00"), Err(Refusal::TimePast { read: at("20T16:00") }));
    assert!(matches!(read("9.1 19:00"), Err(Refusal::TimeTooFar { .. })));
    for typed in [
        "",
        "sat",
        "2026-10-24",
        "next sat 19:00",
        "sun 24.10 19:00",
        "25:00",
        "31.11 19:00",
        "13pm",
    ] {
        assert_eq!(read(typed), Err(Refusal::TimeUnreadable), "{typed}");
    }
}

proptest! {
    #![proptest_config(super::examples::seeded())]

    #[test]
    fn whatever_is_typed_is_refused_or_within_the_next_30_days(typed in "((sat|завтра|oct|pm|[0-9]{1,4}|.)[ :./-]?){0,6}") {
        let now = at("21T15:00");
        if let Ok(read) = when::read(&typed, &TimeZone::UTC, now) {
            prop_assert!(now < read && read <= now + SignedDuration::from_hours(30 * 24));
        }
    }
}
