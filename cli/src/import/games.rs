//! Seats into games. Rows with the same `game` and day belong together, wherever they stand.

use std::collections::{HashMap, HashSet};

use league::import::PastGame;
use rules::{GameType, Season};

use super::{
    columns::Column,
    dates, finish,
    formats::{self, Formats},
    problems::{Problems, Spot, labelled},
    row::Row,
    seats::Seat,
};

/// By the cells as they are written, which is far quicker than reading them.
pub fn count(rows: &[Row]) -> usize {
    let games = rows
        .iter()
        .map(|row| (row.get(Column::Game), row.get(Column::Date).map(|date| dates::split(date).0)));
    games.collect::<HashSet<_>>().len()
}

/// The games with nothing wrong in them, in the order of the file.
pub fn assemble<'a>(
    seats: &'a [Seat<'a>],
    formats: &'a Formats<'a>,
    problems: &mut Problems,
) -> Vec<PastGame> {
    let mut tables: Vec<Vec<&Seat>> = Vec::new();
    let mut indexes = HashMap::new();
    // By label: the first seat of each day that has such a game, or that has no readable day.
    let mut namesakes: HashMap<_, Vec<&Seat>> = HashMap::new();
    for seat in seats.iter().filter(|seat| seat.label.is_some()) {
        let day = seat.finished.map(|finished| finished.date);
        let index = *indexes.entry((&seat.label, day)).or_insert_with(|| {
            namesakes.entry(&seat.label).or_default().push(seat);
            tables.push(Vec::new());
            tables.len() - 1
        });
        tables[index].push(seat);
    }
    let mut games = Vec::new();
    for seats in tables {
        let first = seats[0];
        // A game with an unreadable row would only get a second, misleading complaint.
        let is_sound = seats.iter().all(|seat| seat.is_sound);
        if is_sound && !indexes.contains_key(&(&first.label, None)) {
            let namesake = namesakes[&first.label].iter().find(|other| other.spot != first.spot);
            let mut table = Table { seats, formats, problems, is_sound };
            games.extend(table.game(namesake.map(|other| other.spot)));
        }
    }
    games
}

struct Table<'a, 'p> {
    seats: Vec<&'a Seat<'a>>,
    formats: &'a Formats<'a>,
    problems: &'p mut Problems,
    is_sound: bool,
}

impl<'a> Table<'a, '_> {
    fn game(&mut self, namesake: Option<&Spot>) -> Option<PastGame> {
        let first = self.seats[0];
        let timed = self.agreed(Column::Date, |seat| seat.finished.filter(|at| at.has_time));
        let finished = timed.or(first.finished)?;
        let started = self.agreed(Column::Started, |seat| seat.started);
        self.agreed(Column::Season, |seat| seat.season.map(Season::plain_name));
        let mode = self.agreed(Column::Mode, |seat| seat.mode);
        let game_type =
            self.agreed(Column::Type, |seat| seat.game_type).unwrap_or(GameType::Vanilla);
        let nation = |seat: &Seat| seat.nation.as_ref()?[game_type as usize];
        let victory = self.agreed(Column::Victory, |seat| seat.victory);
        let turns = self.agreed(Column::Turns, |seat| seat.turns);
        let season = self.seats.iter().find_map(|seat| seat.season).map(str::to_owned);
        // Only now, since the row of an empty seat may be the one that tells of the game.
        self.seats.retain(|seat| seat.player.is_some());

        let size = self.seats.len();
        let (sides, teams) =
            finish::sides(&self.seats).map_err(|(seat, cause)| self.fault(seat, cause)).ok()?;
        let mode = mode.or_else(|| self.formats.mode_for(size, teams))?;
        let hint = namesake.map(|spot| format!(" ({spot} gives the game another date)"));
        let hint = hint.unwrap_or_default();
        if !mode.rules.players().contains(&size) {
            let players = if size == 1 { "1 player".to_owned() } else { format!("{size} players") };
            let rule = formats::size_rule(mode);
            self.fault(first, format!("has {players}, but {rule}{hint}"));
            return None;
        }
        self.once(|seat| Some(seat.player.as_ref()?.id), "this player");
        if teams != mode.rules.teams {
            let (name, own) = (&mode.name, mode.rules.teams);
            let advice = format!("add a mode with `/mode add teams:{teams} max_players:{size}`");
            self.fault(first, format!("has {teams} teams, but {name} has {own}: {advice}"));
            return None;
        }
        if !mode.rules.shared_nations {
            self.once(nation, "this nation");
        }
        if let Some(seat) =
            self.seats.iter().copied().find(|it| it.nation.is_some() && nation(it).is_none())
        {
            self.fault(seat, "has a nation that only LEK has: put LEK under `type`".to_owned());
        }
        let places = finish::places(&self.seats, &sides, &hint);
        let places = places.map_err(|(seat, cause)| self.fault(seat, cause)).ok();
        if started.is_some_and(|started| match started.has_time && finished.has_time {
            true => started.at > finished.at,
            false => started.date > finished.date,
        }) {
            self.fault(first, "started after it finished".to_owned());
        }
        // Noon stands in for a missing time only as far as the other time allows.
        let finished_at = match started.filter(|started| started.has_time) {
            Some(started) => finished.at.max(started.at),
            None => finished.at,
        };
        let seats = self.seats.iter().map(|seat| Some((seat.player.clone()?, nation(seat))));
        let game = PastGame {
            label: first.label.clone()?,
            date: finished.date,
            season,
            started_at: started.map_or(finished_at, |started| started.at.min(finished_at)),
            timed: started.is_some_and(|started| started.has_time),
            finished_at,
            finish_is_timed: finished.has_time,
            mode: mode.clone(),
            game_type,
            seats: seats.collect::<Option<_>>()?,
            sides,
            places: places?,
            victory,
            turns,
        };
        self.is_sound.then_some(game)
    }

    /// A fact of the whole game may stand in any of its rows, as long as they do not differ.
    fn agreed<T: PartialEq>(
        &mut self,
        column: Column,
        of: impl Fn(&Seat<'a>) -> Option<T>,
    ) -> Option<T> {
        let mut given = self.seats.clone().into_iter().filter_map(|seat| Some((seat, of(seat)?)));
        let (first, value) = given.next()?;
        for (seat, _) in given.filter(|(_, other)| *other != value) {
            self.fault(seat, format!("has a different `{column}` in {}", first.spot));
        }
        Some(value)
    }

    fn once<T: PartialEq>(&mut self, of: impl Fn(&Seat) -> Option<T>, what: &str) {
        let seats = self.seats.clone();
        for (at, seat) in seats.iter().enumerate().filter(|(_, seat)| of(seat).is_some()) {
            if let Some(earlier) = seats[..at].iter().find(|earlier| of(earlier) == of(seat)) {
                self.fault(seat, format!("already has {what} in {}", earlier.spot));
            }
        }
    }

    fn fault(&mut self, seat: &Seat, cause: String) {
        let label = labelled(seat.label.as_deref().unwrap_or_default());
        self.problems.add(seat.spot, format!("game {label} {cause}"));
        self.is_sound = false;
    }
}
