//! Who each nickname is: by the row's id, the `--players` file, or the id in another row.

use std::{
    borrow::Cow,
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use ids::PlayerId;
use league::import::nickname;
use rules::Player;

use crate::{
    columns::Column,
    guard,
    own_ids::{self, OwnIds},
    phrase::{Result, quoted},
    problems::Problems,
    row::{Row, Spot},
    words,
};

/// Discord's and Steam's limit, which the cards are laid out for.
const NAME_CHARS: usize = 32;
const ID_DIGITS: std::ops::RangeInclusive<usize> = 17..=20;
/// Spreadsheets keep this many digits of a number, and make zeros of the rest.
const DIGITS_KEPT: usize = 15;

pub struct Roster {
    /// By [`nickname::key`].
    known: HashMap<String, Known>,
    own_ids: Option<OwnIds>,
}

#[derive(Default)]
struct Known {
    mapped: Option<(Player, Spot)>,
    ids: BTreeMap<PlayerId, Spot>,
    /// With how often each was used.
    spellings: Vec<(String, usize)>,
    /// An export says that it is also a placeholder's, who is not the member of that name.
    is_shared: bool,
}

impl Roster {
    pub fn new(
        map: &[Row],
        (results, own_ids): (&[Row], Option<OwnIds>),
        problems: &mut Problems,
    ) -> Self {
        let mut roster = Self { known: HashMap::new(), own_ids };
        for row in map {
            let mapped = roster.map(row);
            problems.check(&row.spot, mapped);
        }
        for row in results {
            let Ok(Some(name)) = name_in(row, roster.own_ids.as_ref()) else { continue };
            let (name, id) =
                (&*name, id_in(row).ok().flatten().filter(|_| roster.own_ids.is_none()));
            let known = roster.known.entry(nickname::key(name)).or_default();
            match known.spellings.iter_mut().find(|(spelling, _)| spelling == name) {
                Some((_, uses)) => *uses += 1,
                None => known.spellings.push((name.to_owned(), 1)),
            }
            if let Some(id) = id.filter(|id| id.is_discord_user()) {
                known.ids.entry(id).or_insert_with(|| row.spot.clone());
            }
            known.is_shared |= id.is_some_and(PlayerId::is_placeholder);
        }
        roster
    }

    /// `None` for an empty seat.
    pub fn player(&self, row: &Row) -> Result<Option<Player>> {
        let own_id = if self.own_ids.is_some() { None } else { id_in(row)? };
        let Some(name) = name_in(row, self.own_ids.as_ref())? else {
            let has_won = row.get(Column::Winner).and_then(words::yes_or_no) == Some(true);
            ensure!(!has_won && own_id.is_none(), phrase!("empty-seat-used"));
            return Ok(None);
        };
        let (name, key) = (&*name, nickname::key(&name));
        let known = &self.known[&key];
        let mapped = known.mapped.as_ref().map(|(member, spot)| (member.id, spot));
        let mut others = known.ids.iter();
        let id = match (own_id, mapped, others.next(), others.next()) {
            (Some(id), ..) if id.is_anonymous() => id,
            (Some(id), None, ..) if id.is_placeholder() => PlayerId::placeholder(&key),
            (Some(id), Some((mapped, _)), ..) if id.is_placeholder() => mapped,
            (Some(id), Some((mapped, spot)), ..) if id != mapped => {
                return Err(phrase!(
                    "id-differs",
                    name = quoted(name),
                    id = id.to_string(),
                    other = mapped.to_string(),
                    row = spot
                ));
            }
            (Some(id), ..) | (None, Some((id, _)), ..) | (None, None, Some((&id, _)), None) => id,
            (None, None, Some((_, one)), Some((_, other))) => {
                return Err(phrase!(
                    "id-one-of-two",
                    name = quoted(name),
                    one = one,
                    other = other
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
                (None, [id]) if !known.is_shared => {
                    Some(Player { id: **id, name: known.usual()?.to_owned() })
                }
                _ => None,
            };
        let mut members: Vec<_> = self.known.values().filter_map(member).collect();
        members.sort_by(|one, other| one.name.cmp(&other.name));
        members
    }

    fn map(&mut self, row: &Row) -> Result<()> {
        let (Some(name), Some(id)) = (name_in(row, None)?, id_in(row)?) else { return Ok(()) };
        let name = &*name;
        let known = self.known.entry(nickname::key(name)).or_default();
        match known.mapped.get_or_insert((Player { id, name: name.to_owned() }, row.spot.clone())) {
            (other, spot) if other.id != id => {
                Err(phrase!("id-another", name = quoted(name), row = &*spot))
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
fn name_in<'a>(row: &'a Row, own_ids: Option<&'a OwnIds>) -> Result<Option<Cow<'a, str>>> {
    let cell = own_ids.and_then(|ids| ids.name_in(row)).or(row.get(Column::Player));
    let name =
        match guard::unguarded(cell.ok_or_else(|| phrase!("empty-cell", column = Column::Player))?)
        {
            Cow::Borrowed(name) => Cow::Borrowed(nickname::bare(name)),
            exact => exact,
        };
    let is_exact = matches!(name, Cow::Owned(_));
    let cause = if name.chars().count() > NAME_CHARS {
        phrase!("too-long", most = NAME_CHARS)
    } else if name.contains(char::is_control) {
        phrase!("control-character")
    } else if is_exact {
        return Ok(Some(name));
    } else if nickname::is_nothing(&name) {
        return Ok(None);
    } else if name == "?" {
        phrase!("name-of-nobody")
    } else if words::is_error(&name) {
        phrase!("formula-error")
    } else if name.chars().all(|c| c == '?' || c == ' ') {
        phrase!("name-lost-letters")
    } else {
        return Ok(Some(name));
    };
    Err(phrase!("bad-nickname", name = quoted(&name), cause = cause))
}

/// Digits in a mention, or after an apostrophe, were never a number to a spreadsheet.
fn id_in(row: &Row) -> Result<Option<PlayerId>> {
    let mention =
        row.get(Column::Player).filter(|name| name.starts_with("<@") && name.ends_with('>'));
    let Some(cell) = row.get(Column::PlayerId).filter(|cell| !words::is_blank(cell)).or(mention)
    else {
        return Ok(None);
    };
    let of_civbot = cell.strip_prefix(own_ids::OF_CIVBOT).and_then(|id| id.parse().ok());
    if let Some(id) = of_civbot.filter(|id: &PlayerId| !id.is_discord_user()) {
        return Ok(Some(id));
    }
    let digits = cell.trim_start_matches(['<', '@', '!', '\'']).trim_end_matches('>');
    let id = digits.parse().ok().filter(|_| ID_DIGITS.contains(&digits.len()));
    let is_large =
        || cell.replace(',', ".").parse::<f64>().is_ok_and(|n| (1e16..2e19).contains(&n));
    let cause = match id.filter(|id: &PlayerId| id.is_discord_user()) {
        Some(_) if digits == cell && digits[DIGITS_KEPT..].bytes().all(|digit| digit == b'0') => {
            phrase!("id-zeros", digits = digits)
        }
        Some(id) => return Ok(Some(id)),
        None if id.is_none() && is_large() => {
            phrase!("id-rounded")
        }
        None => phrase!("id-not-discords"),
    };
    Err(phrase!("bad-id", id = quoted(cell), cause = cause))
}
