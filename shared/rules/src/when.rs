//! A time ahead, as people type it in the bot's three languages. jiff knows the calendar and the
//! zones. The crates that read words such as "sat" know only English.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, DateTime, Time, Weekday},
    tz::TimeZone,
};

use crate::{Refusal, limits};

const FILLERS: &str = "at on this в у во о об";
/// By how many days they are ahead.
const DAYS: [&str; 3] =
    ["today tonight сьогодні сегодня", "tomorrow завтра", "післязавтра послезавтра"];
const WEEKDAYS: [&str; 7] = [
    "monday понеділок понедельник пн",
    "tuesday вівторок вторник",
    "wednesday середа середу среда среду",
    "thursday четверг чт",
    "friday пятниця пятницю пятница пятницу пт",
    "saturday субота суботу суббота субботу сб",
    "sunday неділя неділю воскресенье нд вс",
];
const MONTHS: [&str; 12] = [
    "january січня січень января январь",
    "february лютого лютий февраля февраль",
    "march березня березень марта",
    "april квітня квітень апреля апрель",
    "may травня травень мая май",
    "june червня червень июня июнь",
    "july липня липень июля июль",
    "august серпня серпень августа",
    "september вересня вересень сентября сентябрь",
    "october жовтня жовтень октября октябрь",
    "november листопада ноября ноябрь",
    "december грудня грудень декабря декабрь",
];

/// What follows a `·` is passed over: the bot's suggestions have a remark there.
pub fn read(typed: &str, zone: &TimeZone, now: Timestamp) -> Result<Timestamp, Refusal> {
    let typed = typed.split('·').next().unwrap_or_default().trim();
    let mut readings = match typed.parse() {
        Ok(exact) => vec![exact],
        Err(_) => local_times(typed, zone.to_datetime(now))
            .ok_or(Refusal::TimeUnreadable)?
            .into_iter()
            .flat_map(|local| {
                // They differ where a clock change skips or repeats the time.
                let both = zone.to_ambiguous_timestamp(local);
                [both.earlier(), both.later()]
            })
            .flatten()
            .collect(),
    };
    readings.sort();
    readings.dedup();
    match readings[..] {
        [] => Err(Refusal::TimeUnreadable),
        [one, .., other] => Err(Refusal::TimeAmbiguous { one, other }),
        [read] if read <= now => Err(Refusal::TimePast { read }),
        [read] if read > now + limits::PLAN_AHEAD => Err(Refusal::TimeTooFar { read }),
        [read] => Ok(read),
    }
}

/// Each way in which it can be meant.
fn local_times(typed: &str, now: DateTime) -> Option<Vec<DateTime>> {
    if let Some(local) = typed.parse().ok().filter(|_| typed.contains(':')) {
        return Some(vec![local]);
    }
    let typed = typed.to_lowercase().replace(['\'', '’', 'ʼ'], "").replace(',', " ");
    let typed = typed.replace(" am", "am").replace(" pm", "pm");
    let is_filler = |word: &&str| FILLERS.split(' ').any(|filler| filler == *word);
    let mut words = Vec::from_iter(typed.split_whitespace().filter(|word| !is_filler(word)));
    let is_time = |word: &&str| word.contains(':') || word.ends_with("am") || word.ends_with("pm");
    let at = words.iter().position(is_time).or(words.len().checked_sub(1))?;
    let mut all = Vec::new();
    for time in times(words.remove(at))? {
        all.extend(dates(&words, now, time)?.into_iter().map(|date| date.to_datetime(time)));
    }
    Some(all)
}

/// A bare hour up to 11 can be of the morning or of the evening.
fn times(word: &str) -> Option<Vec<Time>> {
    let digits = word.trim_end_matches(['a', 'p', 'm']);
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "00"));
    let (hour, minute) =
        (hour.parse::<i8>().ok()?, minute.parse().ok().filter(|_| minute.len() == 2)?);
    let hours = match (&word[digits.len()..], hour) {
        ("am", 1..=12) => vec![hour % 12],
        ("pm", 1..=12) => vec![hour % 12 + 12],
        ("", 1..=11) if !digits.contains([':', '.']) => vec![hour, hour + 12],
        ("", _) => vec![hour],
        _ => return None,
    };
    hours.into_iter().map(|hour| Time::new(hour, minute, 0, 0).ok()).collect()
}

fn dates(words: &[&str], now: DateTime, time: Time) -> Option<Vec<Date>> {
    let today = now.date();
    let weekday = |word| Weekday::from_monday_zero_offset(find(&WEEKDAYS, word)?).ok();
    match *words {
        [] => Some(vec![today]),
        [word] if word.starts_with(char::is_alphabetic) => {
            let ahead = match weekday(word).map(|day| day.since(today.weekday())) {
                Some(0) if time <= now.time() => 7,
                Some(days) => days,
                None => find(&DAYS, word).filter(|_| word.chars().count() > 2)?,
            };
            Some(vec![today.checked_add(ahead.days()).ok()?])
        }
        [first, ref rest @ ..] => calendar_dates(words, today).or_else(|| {
            let (day, mut dates) = (weekday(first)?, calendar_dates(rest, today)?);
            dates.retain(|date| date.weekday() == day);
            Some(dates)
        }),
    }
}

/// `9.1` has the day first, and `1/9` may have either.
fn calendar_dates(words: &[&str], today: Date) -> Option<Vec<Date>> {
    let parts = Vec::from_iter(
        words.iter().flat_map(|word| word.split(['.', '/'])).filter(|it| !it.is_empty()),
    );
    let (first, second, year) = match parts[..] {
        [whole] => return whole.parse().ok().map(|date| vec![date]),
        [first, second] => (first, second, None),
        [first, second, year] => (first, second, Some(year.parse::<i16>().ok()?)),
        _ => return None,
    };
    let on = |day: &str, month: &str| {
        let month = month.parse().ok().or_else(|| Some(find(&MONTHS, month)? + 1))?;
        let day = day.trim_end_matches(|c| "stndrh".contains(c)).parse().ok()?;
        let years = match year {
            Some(short @ 0..100) => vec![2000 + short],
            Some(year) => vec![year],
            None => Vec::from_iter(today.year() - 1..=today.year() + 1),
        };
        let dates = years.into_iter().filter_map(|year| Date::new(year, month, day).ok());
        dates.min_by_key(|date| date.duration_since(today).abs())
    };
    let may_swap = words.concat().contains('/') || first.starts_with(char::is_alphabetic);
    let dates =
        Vec::from_iter(on(first, second).into_iter().chain(on(second, first).filter(|_| may_swap)));
    (!dates.is_empty()).then_some(dates)
}

/// The only entry that has a name which begins with the word.
fn find(entries: &[&str], word: &str) -> Option<i8> {
    let has_it = |names: &str| names.split(' ').any(|name| name.starts_with(word));
    let mut found =
        (0..).zip(entries).filter(|(_, names)| has_it(names) && word.chars().count() > 1);
    found.next().filter(|_| found.next().is_none()).map(|(at, _)| at)
}
