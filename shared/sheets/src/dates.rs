//! Dates as people write them. Whether 03/04 is in March or April is settled for the whole file.

use std::{cell::RefCell, collections::VecDeque};

use jiff::{
    Timestamp,
    civil::{Date, Time},
    fmt::strtime,
    tz::{Offset, TimeZone},
};

use crate::{
    phrase::{Result, quoted},
    row::Spot,
    words,
};

/// The year that Civilization V came out. Anything earlier is a slip.
const FIRST_YEAR: i16 = 2010;
const NOON: Time = Time::constant(12, 0, 0, 0);
/// How the months' names begin.
const MONTHS: [&str; 12] = [
    "jan січ янв",
    "feb лют фев",
    "mar бер мар",
    "apr кві апр",
    "may тра мая май",
    "jun чер июн",
    "jul лип июл",
    "aug сер авг",
    "sep вер сен",
    "oct жов окт",
    "nov лис ноя",
    "dec гру дек",
];

/// How the weekdays' names begin, and words that go with a date and add nothing.
const WEEKDAYS: &str =
    "mon tue wed thu fri sat sun пон вів втор серед сред чет п'ят пят суб нед вос";
const FILLERS: [&str; 6] = ["", "of", "р", "року", "г", "года"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    /// In the server's time zone.
    pub date: Date,
    pub at: Timestamp,
    pub has_time: bool,
}

pub struct Calendar {
    zone: TimeZone,
    now: Timestamp,
    chosen: Option<Order>,
    /// The first row whose date reads only day-first, and the same for month-first.
    evidence: [Option<Spot>; 2],
    /// A spreadsheet set to the other order makes wrong dates of those that it can read, and
    /// leaves the rest as text. This holds until a date shows that it has not happened.
    may_be_swapped: bool,
    is_workbook: bool,
    /// The rows of one game mostly repeat their dates.
    last_read: RefCell<VecDeque<(String, Moment)>>,
}

enum Day {
    Plain(Date),
    /// What it is if read day-first, and if read month-first.
    Numbers {
        readings: [Option<Date>; 2],
        dotted: bool,
    },
}

impl Calendar {
    pub fn new(zone: TimeZone, now: Timestamp, day_first: Option<bool>, is_workbook: bool) -> Self {
        let chosen = day_first.map(|it| if it { Order::DayFirst } else { Order::MonthFirst });
        let may_be_swapped = is_workbook && chosen.is_none();
        Self {
            zone,
            now,
            chosen,
            evidence: [None, None],
            may_be_swapped,
            is_workbook,
            last_read: RefCell::default(),
        }
    }

    /// To be shown every date of the file before any is read.
    pub fn learn(&mut self, spot: &Spot, text: &str) {
        let order = match day(split(text).0) {
            Some(Day::Numbers { readings: [Some(_), None], .. }) => Order::DayFirst,
            Some(Day::Numbers { readings: [None, Some(_)], .. }) => Order::MonthFirst,
            other => {
                self.may_be_swapped &= matches!(other, Some(Day::Plain(date)) if date.day() <= 12);
                return;
            }
        };
        self.evidence[order as usize].get_or_insert_with(|| spot.clone());
    }

    pub fn read(&self, text: &str) -> Result<Moment> {
        let mut last_read = self.last_read.borrow_mut();
        if let Some((_, moment)) = last_read.iter().find(|(other, _)| other == text) {
            return Ok(*moment);
        }
        let moment = self
            .moment(text)
            .map_err(|cause| phrase!("bad-date", date = quoted(text), cause = cause))?;
        last_read.truncate(1);
        last_read.push_front((text.to_owned(), moment));
        Ok(moment)
    }

    fn moment(&self, text: &str) -> Result<Moment> {
        if let Some(at) = unix_time(text) {
            ensure!(at <= self.now, phrase!("date-future"));
            return Ok(Moment { date: self.zone.to_datetime(at).date(), at, has_time: true });
        }
        let (date, time) = split(text);
        let date = match day(date) {
            Some(Day::Plain(date)) => self.unless_swapped(date)?,
            Some(Day::Numbers { readings, dotted }) => self.choose(readings, dotted)?,
            None if text.replace(',', ".").parse::<f64>().is_ok() => {
                return Err(phrase!("date-number"));
            }
            None => return Err(phrase!("date-unreadable")),
        };
        if date.year() < FIRST_YEAR {
            return Err(phrase!("date-too-old"));
        }
        let (clock, own_zone) = match time {
            Some(time) => clock(time).ok_or_else(|| phrase!("date-time"))?,
            None => (NOON, None),
        };
        let zone = own_zone.as_ref().unwrap_or(&self.zone);
        let at = zone.to_timestamp(date.to_datetime(clock)).map_err(|_| phrase!("date-future"))?;
        let is_today = time.is_none() && date == self.zone.to_datetime(self.now).date();
        if at > self.now && !is_today {
            return Err(phrase!("date-future"));
        }
        // A workbook's times are fractions of a day, which miss the second by a hair.
        let at = at
            .round(jiff::Unit::Second)
            .ok()
            .filter(|_| self.is_workbook)
            .unwrap_or(at)
            .min(self.now);
        let date = if own_zone.is_some() { self.zone.to_datetime(at).date() } else { date };
        Ok(Moment { date, at, has_time: time.is_some() })
    }

    fn unless_swapped(&self, date: Date) -> Result<Date> {
        match self.evidence.iter().flatten().next() {
            Some(spot) if self.may_be_swapped && date.day() != date.month() => {
                Err(phrase!("date-swapped", row = spot))
            }
            _ => Ok(date),
        }
    }

    fn choose(&self, readings: [Option<Date>; 2], dotted: bool) -> Result<Date> {
        let order = match (self.chosen, &self.evidence, readings) {
            (_, _, [Some(one), Some(other)]) if one == other => return Ok(one),
            (Some(order), ..) => order,
            (_, [Some(day), Some(month)], _) => {
                return Err(phrase!("date-mixed", day = day, month = month));
            }
            (_, [Some(_), None], _) => Order::DayFirst,
            (_, [None, Some(_)], _) => Order::MonthFirst,
            // No country puts the month first between dots.
            _ if dotted => Order::DayFirst,
            _ => {
                let [one, other] = readings.map(|date| date.unwrap_or_default().to_string());
                return Err(phrase!("date-both-ways", one = one, other = other));
            }
        };
        readings[order as usize].ok_or_else(|| phrase!("date-against-order"))
    }
}

pub fn is_date(text: &str) -> bool {
    day(split(text).0).is_some()
}

/// The date, and the time if there is one.
pub fn split(text: &str) -> (&str, Option<&str>) {
    let Some((before, _)) = text.split_once(':') else {
        // As in "25.03.2024 21.30".
        let dotted = text
            .rsplit_once(' ')
            .filter(|(_, time)| time.contains('.') && time.ends_with(char::is_numeric));
        return dotted
            .filter(|(date, _)| day(date).is_some())
            .map_or((text, None), |(date, time)| (date, Some(time)));
    };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    (
        date.trim_end_matches([' ', ',']).trim_end_matches(" at").trim_end_matches(['T', 't']),
        Some(&text[date.len()..]),
    )
}

/// In seconds or milliseconds, as a bot's own database keeps it.
fn unix_time(text: &str) -> Option<Timestamp> {
    let per_second = [(10, 1), (13, 1000)].iter().find(|it| it.0 == text.len())?.1;
    let at = Timestamp::from_second(text.parse::<i64>().ok()? / per_second).ok()?;
    (Offset::UTC.to_datetime(at).year() >= FIRST_YEAR).then_some(at)
}

fn day(text: &str) -> Option<Day> {
    if text.len() == 8
        && let Ok(date) = text.parse()
    {
        return Some(Day::Plain(date));
    }
    let lower = text.to_lowercase();
    let is_weekday = |part: &str| WEEKDAYS.split(' ').any(|start| part.starts_with(start));
    let parts = lower
        .split([' ', '.', ',', '/', '-'])
        .filter(|it| !FILLERS.contains(it) && !is_weekday(it));
    let [first, second, third] = Vec::from_iter(parts)[..] else { return None };
    let year = |year: &str| match year.len() {
        2 => Some(2000 + year.parse::<i16>().ok()?),
        4 => year.parse().ok(),
        _ => None,
    };
    let date = |y, month: Option<i8>, day: &str| {
        Date::new(year(y)?, month?, words::place(day)?.try_into().ok()?).ok()
    };
    let number = |month| i8::try_from(words::whole_number(month)?).ok();
    if first.len() == 4 && year(first).is_some() {
        date(first, number(second).or(month(second)), third).map(Day::Plain)
    } else if month(second).is_some() {
        date(third, month(second), first).map(Day::Plain)
    } else if month(first).is_some() {
        date(third, month(first), second).map(Day::Plain)
    } else if third.len() == 2 && text.contains('-') {
        // 24-01-15 might as well begin with its year.
        None
    } else {
        let readings = [date(third, number(second), first), date(third, number(first), second)];
        (readings != [None, None]).then_some(Day::Numbers { readings, dotted: text.contains('.') })
    }
}

fn month(name: &str) -> Option<i8> {
    let named = |starts: &&str| starts.split(' ').any(|start| name.starts_with(start));
    (1..).zip(MONTHS).find(|(_, starts)| named(starts)).map(|(number, _)| number)
}

/// The time of day, and the zone if it names one: by an offset, or as `Europe/Kyiv` or `CET`.
fn clock(text: &str) -> Option<(Time, Option<TimeZone>)> {
    let text = text.split(['(', '[']).next()?.trim_end();
    let named =
        text.rsplit_once(' ').and_then(|(time, zone)| Some((time, TimeZone::get(zone).ok()?)));
    let (text, named) = named.map_or((text, None), |(time, zone)| (time, Some(zone)));
    let text = if text.contains(':') { text.to_uppercase() } else { text.replace('.', ":") };
    let text =
        text.replace(' ', "").replace("GMT", "UTC").replace("UTC+", "+").replace("UTC-", "-");
    let text = text.replace("UTC", "Z").replace('Z', "+00:00");
    let times = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S%p", "%I:%M%p"];
    let mut formats =
        ["", "%:z", "%z", "%:::z"].into_iter().flat_map(|zone| times.map(|time| [time, zone]));
    let parsed = formats.find_map(|format| strtime::parse(format.concat(), &text).ok())?;
    Some((parsed.to_time().ok()?, parsed.offset().map(TimeZone::fixed).or(named)))
}
