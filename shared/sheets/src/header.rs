//! Finding the row of column names, and from it the file's shape.

use std::collections::BTreeMap;

use rules::ImportChoices;

use crate::{
    columns::Column,
    headings::Heading,
    phrase::{Part, Phrase, Result, quoted},
    words::fold,
};

/// How many rows of titles and notes may stand above the header.
pub const TITLE_ROWS: usize = 50;

/// A row's number, and the cells that are not empty, each with the index of its column.
pub type Line = (usize, Vec<(usize, String)>);

/// What a file's header is to have.
#[derive(Default)]
pub struct Wanted {
    /// It only gives nicknames their ids.
    pub is_of_players: bool,
    has_date: bool,
    /// By `--column`, each with the name that was given. With none, it is not to be read.
    chosen: Vec<(Heading, String)>,
}

pub struct Header {
    /// Of the last row above the data.
    pub row: usize,
    pub names: Vec<(usize, String)>,
    /// By the index of the column.
    pub headings: BTreeMap<usize, Heading>,
    /// Each row holds a whole game.
    pub is_of_games: bool,
}

/// What the row that came closest to being the header lacks.
#[derive(Default)]
pub struct Miss(Option<(usize, Phrase)>);

impl Wanted {
    pub fn players() -> Self {
        Self { is_of_players: true, ..Self::default() }
    }

    pub fn results(choices: &ImportChoices) -> Result<Self> {
        let chosen = choices.columns.iter().map(|choice| {
            let unclear = || phrase!("column-unclear", choice = quoted(choice));
            let (heading, name) = choice.split_once('=').ok_or_else(unclear)?;
            Ok((Heading::called(heading).ok_or_else(unclear)?, name.trim().to_owned()))
        });
        Ok(Self {
            is_of_players: false,
            has_date: choices.date.is_some(),
            chosen: chosen.collect::<Result<_>>()?,
        })
    }

    fn heading(&self, name: &str) -> Option<Heading> {
        if let Some((heading, _)) = self.chosen.iter().find(|(_, given)| is_same(given, name)) {
            return Some(*heading);
        }
        let is_id = self.is_of_players && ["id", "discord"].contains(&&*fold(name));
        let heading = if is_id { Heading::Own(Column::PlayerId) } else { Heading::called(name)? };
        let is_read = matches!(heading, Heading::Own(Column::Player | Column::PlayerId))
            || !self.is_of_players;
        (is_read && self.chosen.iter().all(|(other, _)| *other != heading)).then_some(heading)
    }
}

/// A name such as `#` has no letters to go by.
fn is_same(one: &str, other: &str) -> bool {
    one == other || (fold(one) == fold(other) && !fold(one).is_empty())
}

impl Header {
    /// The first of `lines` that will do. Rows of seats that name no game are a last resort, and
    /// only for a sheet that `is_alone`: beside others, it is more likely a table of standings.
    pub fn find(
        lines: &[Line],
        wanted: &Wanted,
        is_alone: bool,
        miss: &mut Miss,
    ) -> Result<Option<Self>> {
        let mut last_resort = None;
        for line in lines {
            let header = Self::of(line, wanted);
            let has_games = wanted.is_of_players || header.is_of_games || header.has(Column::Game);
            match header.lack(wanted, is_alone) {
                None if has_games => return header.without_repeats().map(Some),
                None => last_resort = last_resort.or(Some(header)),
                Some(lack) if header.headings.len() > miss.0.as_ref().map_or(0, |it| it.0) => {
                    miss.0 = Some((
                        header.headings.len(),
                        phrase!("header-lacks", row = header.row, cause = lack),
                    ));
                }
                Some(_) => {}
            }
        }
        last_resort.map(Self::without_repeats).transpose()
    }

    /// For a file of players that has none.
    pub fn of_players() -> Self {
        let headings = (0..).zip([Column::Player, Column::PlayerId].map(Heading::Own)).collect();
        Self { row: 0, names: Vec::new(), headings, is_of_games: false }
    }

    fn of((row, names): &Line, wanted: &Wanted) -> Self {
        use Heading::{Others, Own, Placed, Seat, Team};
        let known = names.iter().filter_map(|(at, name)| Some((*at, wanted.heading(name)?)));
        let mut headings = BTreeMap::from_iter(known);
        let count = |test: fn(&Heading) -> bool| headings.values().filter(|it| test(it)).count();
        let has_seats = count(|it| matches!(it, Seat(_, Column::Player))) > 1;
        let has_player = count(|it| *it == Own(Column::Player)) > 0;
        let has_date = count(|it| *it == Own(Column::Date)) > 0;
        for heading in headings.values_mut() {
            *heading = match *heading {
                Seat(place, Column::Place) if !has_seats => Placed(place, Column::Player),
                Seat(team, Column::Team) if !has_seats => Team(team),
                Own(Column::Started) if !has_date => Own(Column::Date),
                other => other,
            };
        }
        let listing =
            headings.values().filter(|it| it.names_players() && **it != Own(Column::Player));
        let is_of_games = has_seats || listing.count() > if has_player { 2 } else { 0 };
        headings.retain(|_, heading| match *heading {
            Own(column) => !is_of_games || !column.is_of_seat(),
            // Beside numbered seats, "Players" counts them.
            Others(_) => is_of_games && !has_seats,
            _ => is_of_games,
        });
        Self { row: *row, names: names.clone(), headings, is_of_games }
    }

    pub fn has(&self, column: Column) -> bool {
        self.headings.values().any(|heading| *heading == Heading::Own(column))
    }

    fn lack(&self, wanted: &Wanted, is_alone: bool) -> Option<Phrase> {
        let has_name =
            |given: &str| given.is_empty() || self.names.iter().any(|(_, it)| is_same(given, it));
        if let Some((_, name)) = wanted.chosen.iter().find(|(_, given)| !has_name(given)) {
            return Some(phrase!("lacks-chosen", name = quoted(name)));
        }
        let tells_result = |it: &Heading| {
            use Heading::{Own, Placed, Seat, Winners};
            matches!(
                it,
                Own(Column::Winner | Column::Place)
                    | Placed(1, Column::Player)
                    | Seat(_, Column::Place)
                    | Winners
            )
        };
        let column = if !self.headings.values().any(|heading| heading.names_players()) {
            Column::Player
        } else if wanted.is_of_players {
            Some(Column::PlayerId).filter(|column| !self.has(*column))?
        } else if !self.headings.values().any(tells_result) {
            return Some(phrase!("lacks-result"));
        } else if !(self.is_of_games
            || self.has(Column::Game)
            || is_alone && self.has(Column::Date))
        {
            Column::Game
        } else {
            return (!self.has(Column::Date) && !wanted.has_date).then(|| phrase!("lacks-date"));
        };
        Some(match wanted.is_of_players {
            true => phrase!("lacks-of-players", column = column),
            false => phrase!("lacks-column", column = column),
        })
    }

    /// Of two names for one column, such as `name` and `player`, our own name counts.
    fn without_repeats(mut self) -> Result<Self> {
        for heading in self.headings.clone().into_values().filter(|it| !it.is_list()) {
            let named = self.names.iter().filter(|(at, _)| self.headings.get(at) == Some(&heading));
            let (exact, others): (Vec<_>, Vec<_>) =
                named.partition(|(_, it)| is_same(it, &heading.to_string()));
            if exact.len() == 1 {
                others.iter().for_each(|(at, _)| _ = self.headings.remove(at));
            } else if exact.len() + others.len() > 1 {
                let names =
                    Part::some(exact.iter().chain(&others).map(|(_, name)| quoted(name)), 4);
                return Err(phrase!(
                    "header-repeats",
                    row = self.row,
                    column = heading.to_string(),
                    names = names
                ));
            }
        }
        Ok(self)
    }

    /// Which column is read as what.
    pub fn told(&self) -> Phrase {
        let read = self.names.iter().filter_map(|(at, name)| {
            let heading = self.headings.get(at)?.to_string();
            Some(match is_same(name, &heading) {
                true => Part::from(heading),
                false => phrase!("read-as", name = quoted(name), column = heading).into(),
            })
        });
        let others = self.names.iter().filter(|(at, _)| !self.headings.contains_key(at));
        let (read, others) =
            (Part::List(read.collect()), Vec::from_iter(others.map(|it| quoted(&it.1))));
        match others.is_empty() {
            true => phrase!("columns-read", read = read),
            false => phrase!("columns-read-but", read = read, others = Part::some(others, 12)),
        }
    }
}

impl Miss {
    pub fn explain(self, wanted: &Wanted) -> Phrase {
        self.0.map(|(_, lack)| lack).unwrap_or_else(|| match wanted.is_of_players {
            true => phrase!("no-header-of-players"),
            false => phrase!("no-header"),
        })
    }
}
