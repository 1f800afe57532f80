//! Who each nickname is: by the row's id, the `--players` file, or the id in another row.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use ids::PlayerId;
use league::import::nickname;
use rules::Player;

use super::{
    columns::Column,
    problems::{Problems, Spot, quoted},
    row::Row,
    words,
};

/// Discord's and Steam's limit, which the cards are laid out for.
const NAME_CHARS: usize = 32;
const ID_DIGITS: std::ops::RangeInclusive<usize> = 17..=20;
/// Spreadsheets keep this many digits of a number, and make zeros of the rest.
const DIGITS_KEPT: usize = 15;

/// By [`nickname::key`].
#[derive(Default)]
pub struct Roster(HashMap<String, Known>);

#[derive(Default)]
struct Known {
    mapped: Option<(Player, Spot)>,
    ids: BTreeMap<PlayerId, Spot>,
    /// With how often each was used.
    spellings: Vec<(String, usize)>,
}

impl Roster {
    pub fn new(map: &[Row], results: &[Row], problems: &mut Problems) -> Self {
        let mut roster = Self::default();
        for row in map {
            let mapped = roster.map(row);
            problems.check(&row.spot, mapped);
        }
        for row in results {
            let Ok(Some(name)) = name_in(row) else { continue };
            let known = roster.0.entry(nickname::key(name)).or_default();
            match known.spellings.iter_mut().find(|(spelling, _)| spelling == name) {
                Some((_, uses)) => *uses += 1,
                None => known.spellings.push((name.to_owned(), 1)),
            }
            if let Ok(Some(id)) = id_in(row) {
                known.ids.entry(id).or_insert_with(|| row.spot.clone());
            }
        }
        roster
    }

    /// `None` for an empty seat.
    pub fn player(&self, row: &Row) -> Result<Option<Player>, String> {
        let Some(name) = name_in(row)? else {
            let has_won = row.get(Column::Winner).map(words::yes_or_no) == Some(Ok(true));
            return match has_won || id_in(row)?.is_some() {
                true => {
                    Err("an empty seat has an id or a win: put a nickname under `player`".into())
                }
                false => Ok(None),
            };
        };
        let key = nickname::key(name);
        let known = &self.0[&key];
        let mapped = known.mapped.as_ref().map(|(member, spot)| (member.id, spot));
        let mut others = known.ids.iter();
        let id = match (id_in(row)?, mapped, others.next(), others.next()) {
            (Some(id), Some((mapped, spot)), ..) if id != mapped => {
                return Err(format!(
                    "{} has the id {id} here, but {mapped} in {spot}",
                    quoted(name)
                ));
            }
            (Some(id), ..) | (None, Some((id, _)), ..) | (None, None, Some((&id, _)), None) => id,
            (None, None, Some((_, one)), Some((_, other))) => {
                let name = quoted(name);
                return Err(format!(
                    "{name} has one id in {one} and another in {other}: add theirs"
                ));
            }
            (None, None, None, _) => PlayerId::placeholder(&key),
        };
        Ok(Some(Player { id, name: known.usual().unwrap_or(name).to_owned() }))
    }

    /// The nicknames that have one id, in alphabetical order.
    pub fn members(&self) -> Vec<Player> {
        let member =
            |known: &Known| match (&known.mapped, Vec::from_iter(known.ids.keys()).as_slice()) {
                (Some((member, _)), _) => Some(member.clone()),
                (None, [id]) => Some(Player { id: **id, name: known.usual()?.to_owned() }),
                _ => None,
            };
        let mut members: Vec<_> = self.0.values().filter_map(member).collect();
        members.sort_by(|one, other| one.name.cmp(&other.name));
        members
    }

    fn map(&mut self, row: &Row) -> Result<(), String> {
        let (Some(name), Some(id)) = (name_in(row)?, id_in(row)?) else { return Ok(()) };
        let known = self.0.entry(nickname::key(name)).or_default();
        match known.mapped.get_or_insert((Player { id, name: name.to_owned() }, row.spot.clone())) {
            (other, spot) if other.id != id => {
                Err(format!("{} has another id in {spot}", quoted(name)))
            }
            _ => Ok(()),
        }
    }
}

impl Known {
    fn usual(&self) -> Option<&str> {
        self.spellings.iter().min_by_key(|(_, uses)| Reverse(*uses)).map(|(name, _)| &**name)
    }
}

/// `None` for an empty seat.
fn name_in(row: &Row) -> Result<Option<&str>, String> {
    let name = nickname::bare(row.get(Column::Player).ok_or("`player` is empty")?);
    let cause = if nickname::is_nothing(name) {
        return Ok(None);
    } else if name == "?" {
        "names nobody: write who played, or - for an empty seat".to_owned()
    } else if name.chars().count() > NAME_CHARS {
        format!("is longer than {NAME_CHARS} characters")
    } else if name.contains(char::is_control) {
        "holds a control character".to_owned()
    } else if words::is_error(name) {
        "is a formula's error".to_owned()
    } else if name.chars().all(|c| c == '?' || c == ' ') {
        "lost its letters when the file was saved: save it as CSV UTF-8 or xlsx".to_owned()
    } else {
        return Ok(Some(name));
    };
    Err(format!("the nickname {} {cause}", quoted(name)))
}

/// Digits in a mention, or after an apostrophe, were never a number to a spreadsheet.
pub fn id_in(row: &Row) -> Result<Option<PlayerId>, String> {
    let mention =
        row.get(Column::Player).filter(|name| name.starts_with("<@") && name.ends_with('>'));
    let Some(cell) = row.get(Column::PlayerId).filter(|cell| !words::is_blank(cell)).or(mention)
    else {
        return Ok(None);
    };
    let digits = cell.trim_start_matches(['<', '@', '!', '\'']).trim_end_matches('>');
    let id = digits.parse().ok().filter(|_| ID_DIGITS.contains(&digits.len()));
    let is_large =
        || cell.replace(',', ".").parse::<f64>().is_ok_and(|n| (1e16..2e19).contains(&n));
    let cause = match id.filter(|id: &PlayerId| id.is_discord_user()) {
        Some(_) if digits == cell && digits[DIGITS_KEPT..].bytes().all(|digit| digit == b'0') => {
            format!(
                "ends in zeros, as if a spreadsheet rounded it: copy it again into a cell formatted as text, or write <@{digits}> if it is right"
            )
        }
        Some(id) => return Ok(Some(id)),
        None if id.is_none() && is_large() => {
            "was rounded by a spreadsheet: format the column as text, and copy the id again".into()
        }
        None => "is not a Discord user id, which has 17 to 20 digits".to_owned(),
    };
    Err(format!("the id {} {cause}", quoted(cell)))
}
