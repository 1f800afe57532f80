//! From a file's bytes to its games.

use std::collections::{BTreeSet, HashSet};

use encoding_rs::{Encoding, UTF_8};
use jiff::Timestamp;
use league::import::PastGame;
use rules::{ImportChoices, Player, Settings};

use crate::{
    columns::Column,
    dates::Calendar,
    file, finish,
    formats::{Formats, NeededMode},
    games::{Findings, Table},
    grouping::{self, Group},
    habits::Habits,
    header::Wanted,
    limits::Limits,
    own_ids::OwnIds,
    phrase::{Part, Phrase, Result, labelled, quoted},
    players::Roster,
    problems::Problems,
    row::Row,
    seats::{Context, Seat},
    words,
};

/// Of a list in a note.
const SHOWN: usize = 6;

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// What a spreadsheet holds.
#[derive(Default)]
pub struct Reading {
    /// Those with no bad row.
    pub games: Vec<PastGame>,
    /// The nicknames that have one Discord id, those of the file of players among them.
    pub members: Vec<Player>,
    pub problems: Problems,
    /// Which column was read as what.
    pub columns: Vec<Phrase>,
    pub notes: Vec<Phrase>,
    /// For the games that fit none.
    pub needed_modes: BTreeSet<NeededMode>,
}

/// `players` gives nicknames their Discord ids.
pub fn read(
    (results, players): (File, Option<File>),
    choices: &ImportChoices,
    (settings, now): (&Settings, Timestamp),
    limits: Limits,
) -> Result<Reading> {
    let unreadable = |file: File, cause| phrase!("cannot-read", file = file.name, cause = cause);
    let (wanted, chosen) =
        (Wanted::results(choices)?, choices.encoding.as_deref().map(encoding).transpose()?);
    let table = file::read(results.bytes, (&wanted, limits), |guess| chosen.unwrap_or(guess));
    let file::Table { mut rows, is_workbook, encoding, columns, notes, problems } =
        table.map_err(|cause| unreadable(results, cause))?;
    ensure!(rows.len() + problems.bad_rows() > 0, phrase!("no-rows", file = results.name));
    let mut reading = Reading { columns, notes, problems, ..Reading::default() };
    let mut map = Vec::new();
    if let Some(file) = players {
        // Unless it is UTF-8, it is taken to be encoded as the results are, which have more to go by.
        let likely = chosen.or(encoding.filter(|it| it.is_single_byte()));
        let encoding = |guess| likely.filter(|_| guess != UTF_8).unwrap_or(guess);
        let table = file::read(file.bytes, (&Wanted::players(), limits), encoding);
        let table = table.map_err(|cause| unreadable(file, cause))?.named(file.name);
        reading.notes.extend(table.notes);
        reading.problems.extend(table.problems);
        map = table.rows;
    }

    grouping::fill_merged_cells(&mut rows);
    let calendar =
        calendar(&rows, Calendar::new(settings.zone(), now, choices.day_first, is_workbook));
    let groups = grouping::groups(&rows, &calendar);
    ensure!(
        groups.len() <= limits.games,
        phrase!("too-many-games", file = results.name, most = limits.games)
    );
    let (formats, own_ids) = (Formats::of(settings), OwnIds::of(&rows, &mut reading.notes));
    let day =
        |day: &String| Calendar::new(settings.zone(), now, choices.day_first, false).read(day);
    let by = Context {
        roster: Roster::new(&map, (&rows, own_ids), &mut reading.problems),
        habits: Habits::of(&rows, &groups, choices.first_place),
        chosen_day: choices.date.as_ref().map(day).transpose()?,
        chosen_mode: choices.mode.as_deref().map(|name| formats.named(name)).transpose()?,
        calendar,
        formats,
    };
    reading.members = by.roster.members();
    reading.add_games(&rows, &groups, &by, choices.skip_bad);
    let players =
        HashSet::<_>::from_iter(reading.games.iter().flat_map(PastGame::everyone).map(|it| it.id));
    ensure!(
        players.len() <= Limits::PLAYERS,
        phrase!("too-many-names", file = results.name, most = Limits::PLAYERS)
    );
    Ok(reading)
}

fn encoding(name: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| phrase!("encoding-unknown", name = quoted(name)))
}

fn calendar(rows: &[Row], mut calendar: Calendar) -> Calendar {
    for column in [Column::Date, Column::Started] {
        for same in rows.chunk_by(|one, other| one.get(column) == other.get(column)) {
            same[0].get(column).into_iter().for_each(|date| calendar.learn(&same[0].spot, date));
        }
    }
    calendar
}

impl Reading {
    fn add_games<'a>(
        &mut self,
        rows: &'a [Row],
        groups: &[Group],
        by: &Context<'a>,
        skips_bad: bool,
    ) {
        let (mut findings, mut open, mut games) = (Findings::default(), Vec::new(), Vec::new());
        // For each row of a bad game, its label.
        let mut strays = vec![None; rows.len()];
        for group in groups {
            let own = || group.rows.iter().map(|at| &rows[*at]);
            // A loser's row with a slip in it says nothing of a result either.
            let is_whole =
                group.rows.len() > 1 && group.namesake.is_none() && own().all(|row| !row.is_broken);
            if (is_whole || rows[group.rows[0]].is_of_whole_game) && finish::is_open(own()) {
                open.push(&rows[group.rows[0]].spot);
                continue;
            }
            let is_undated = own().all(|row| row.get(Column::Date).is_none_or(words::is_blank));
            let seats = Vec::from_iter(
                own().map(|row| Seat::read(row, by, is_undated, &mut self.problems)),
            );
            // A game with an unreadable row would only get a second, misleading complaint.
            let table = seats.iter().all(|seat| seat.is_sound).then_some(Table {
                seats,
                by,
                findings: &mut findings,
            });
            match table.map(|table| table.game(&group.label)) {
                Some(Ok(game)) => games.push((group, game)),
                fault => {
                    group.rows.iter().for_each(|at| strays[*at] = Some(&*group.label));
                    if let Some(Err((spot, cause))) = fault {
                        self.problems.add(spot, of_game(group, rows, cause));
                    }
                }
            }
        }
        for (group, game) in games {
            match lost_row(group, rows, &strays).filter(|_| skips_bad) {
                Some(lost) => {
                    let cause = of_game(group, rows, phrase!("may-lack-row", row = &lost.spot));
                    self.problems.add(&rows[group.rows[0]].spot, cause);
                }
                None => self.games.push(game),
            }
        }
        if by.habits.first_place == 0 && !by.habits.is_first_place_chosen {
            self.notes.push(phrase!("places-from-zero"));
        }
        if !open.is_empty() {
            self.notes.push(phrase!(
                "games-open",
                count = open.len(),
                rows = Part::some(open, SHOWN)
            ));
        }
        let listed = |words: &BTreeSet<String>| {
            (!words.is_empty()).then(|| Part::some(words.iter().map(|it| quoted(it)), SHOWN))
        };
        self.notes.extend(
            listed(&findings.unknown_nations).map(|it| phrase!("nations-unknown", words = it)),
        );
        self.notes.extend(
            listed(&findings.unknown_victories).map(|it| phrase!("victories-unknown", words = it)),
        );
        self.needed_modes = findings.needed_modes;
    }
}

fn of_game(group: &Group, rows: &[Row], cause: Phrase) -> Phrase {
    let (label, is_whole) = (labelled(&group.label), rows[group.rows[0]].is_of_whole_game);
    match group.namesake {
        Some(other) => {
            phrase!("game-with-namesake", label = label, cause = cause, row = &rows[other].spot)
        }
        None if !group.label.is_empty() => phrase!("game-called", label = label, cause = cause),
        None if is_whole => phrase!("this-game", cause = cause),
        None => phrase!("game-of-date", cause = cause),
    }
}

/// A bad row beside a sound game, which a slip in its `game` or date may have parted from it.
fn lost_row<'a>(group: &Group, rows: &'a [Row], strays: &[Option<&str>]) -> Option<&'a Row> {
    let mut beside = group.rows.iter().flat_map(|&at| [(at, at.wrapping_sub(1)), (at, at + 1)]);
    beside.find_map(|(own, other)| {
        let (label, row) = ((*strays.get(other)?)?, &rows[other]);
        let is_alone = [other.wrapping_sub(1), other + 1]
            .iter()
            .all(|it| strays.get(*it) != Some(&Some(label)));
        let same_date = row.get(Column::Date) == rows[own].get(Column::Date);
        let is_parted = match label {
            "" if !row.has(Column::Game) => is_alone,
            "" => same_date,
            label => label == group.label || (is_alone && same_date),
        };
        (is_parted && !row.is_of_whole_game).then_some(row)
    })
}
