//! Dates as people write them. Whether 03/04 is in March or April is settled for the whole file.

use jiff::{
    Timestamp,
    civil::{Date, Time},
    fmt::strtime,
    tz::{Offset, TimeZone},
};

use super::{
    problems::{Spot, quoted},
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Order {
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
    pub fn new(zone: TimeZone, now: Timestamp, chosen: Option<Order>, is_workbook: bool) -> Self {
        let may_be_swapped = is_workbook && chosen.is_none();
        Self { zone, now, chosen, evidence: [None, None], may_be_swapped }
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

    pub fn read(&self, text: &str) -> Result<Moment, String> {
        self.moment(text).map_err(|cause| format!("the date {} {cause}", quoted(text)))
    }

    fn moment(&self, text: &str) -> Result<Moment, String> {
        let (date, time) = split(text);
        let date = match day(date) {
            Some(Day::Plain(date)) => self.unless_swapped(date)?,
            Some(Day::Numbers { readings, dotted }) => self.choose(readings, dotted)?,
            None if text.replace(',', ".").parse::<f64>().is_ok() => {
                return Err("is a bare number: format the column as dates, and save again".into());
            }
            None => return Err("is not a date: write it like 2024-01-31 or 31.01.2024".into()),
        };
        if date.year() < FIRST_YEAR {
            return Err("is before Civilization V came out".into());
        }
        let (clock, offset) = match time {
            Some(time) => clock(time).ok_or("has no readable time: write it like 21:30")?,
            None => (NOON, None),
        };
        let zone = offset.map_or(self.zone.clone(), TimeZone::fixed);
        let at = zone.to_timestamp(date.to_datetime(clock)).map_err(|_| "is in the future")?;
        let is_today = time.is_none() && date == self.zone.to_datetime(self.now).date();
        if at > self.now && !is_today {
            return Err("is in the future".into());
        }
        // A workbook's times are fractions of a day, which miss the second by a hair.
        let at = at.round(jiff::Unit::Second).unwrap_or(at).min(self.now);
        let date = if offset.is_some() { self.zone.to_datetime(at).date() } else { date };
        Ok(Moment { date, at, has_time: time.is_some() })
    }

    fn unless_swapped(&self, date: Date) -> Result<Date, String> {
        match self.evidence.iter().flatten().next() {
            Some(spot) if self.may_be_swapped && date.day() != date.month() => Err(format!(
                "may have had its day and month swapped by a spreadsheet, which left {spot} as text: check it, and if it is right add --dates day-first or --dates month-first, to say how that text reads"
            )),
            _ => Ok(date),
        }
    }

    fn choose(&self, readings: [Option<Date>; 2], dotted: bool) -> Result<Date, String> {
        let order = match (self.chosen, &self.evidence, readings) {
            (_, _, [Some(one), Some(other)]) if one == other => return Ok(one),
            (Some(order), ..) => order,
            (_, [Some(day), Some(month)], _) => {
                return Err(format!(
                    "is in doubt, since {day} has the day first and {month} the month: write all dates one way"
                ));
            }
            (_, [Some(_), None], _) => Order::DayFirst,
            (_, [None, Some(_)], _) => Order::MonthFirst,
            // No country puts the month first between dots.
            _ if dotted => Order::DayFirst,
            _ => {
                let [one, other] = readings.map(|date| date.unwrap_or_default().strftime("%-d %B"));
                return Err(format!(
                    "reads both as {one} and as {other}: add --dates day-first or --dates month-first"
                ));
            }
        };
        readings[order as usize].ok_or_else(|| "does not fit the order given with --dates".into())
    }
}

pub fn is_date(text: &str) -> bool {
    day(split(text).0).is_some()
}

/// The date, and the time if there is one.
pub fn split(text: &str) -> (&str, Option<&str>) {
    let Some((before, _)) = text.split_once(':') else { return (text, None) };
    let date = before.trim_end_matches(|c: char| c.is_ascii_digit());
    (date.trim_end_matches([' ', ',', 'T', 't']), Some(&text[date.len()..]))
}

fn day(text: &str) -> Option<Day> {
    let lower = text.to_lowercase();
    let parts = lower.split([' ', '.', ',', '/', '-']);
    let parts: Vec<_> =
        parts.filter(|part| !["", "р", "року", "г", "года"].contains(part)).collect();
    let [first, second, third] = parts[..] else { return None };
    let year = |year: &str| match year.len() {
        2 => Some(2000 + year.parse::<i16>().ok()?),
        4 => year.parse().ok(),
        _ => None,
    };
    let date =
        |y, month: Option<i8>, day: &str| Date::new(year(y)?, month?, day.parse().ok()?).ok();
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

fn clock(text: &str) -> Option<(Time, Option<Offset>)> {
    let text = text.to_uppercase().replace(' ', "").replace("UTC+", "+").replace("UTC-", "-");
    let text = text.replace("UTC", "Z").replace('Z', "+00:00");
    let times = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S%p", "%I:%M%p"];
    let formats =
        ["", "%:z", "%z", "%:::z"].map(|offset| times.map(|time| [time, offset].concat()));
    let parsed = formats.iter().flatten().find_map(|format| strtime::parse(format, &text).ok())?;
    Some((parsed.to_time().ok()?, parsed.offset()))
}
