//! Pairing games that no label ties together. They are counted by day and players, so that a file
//! with one more such game than the server has adds one.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use jiff::civil::Date;
use rules::{Game, Player};

use super::{
    PastGame, nickname,
    people::People,
    seating::{Likeness, Seating},
};

/// A hash of an id or a nickname. Comparing these first keeps a day of many games quick.
type Mark = u64;
/// Stands for a player who has erased their data, and so could be anybody.
const ANYBODY: Mark = 0;

pub(super) struct Count<'a> {
    people: &'a People,
    games: Vec<(&'a Game, Vec<Mark>)>,
    /// Indexes of the `games` that are still free.
    free: HashMap<(Date, Mark), BTreeSet<usize>>,
}

impl<'a> Count<'a> {
    pub fn of(stored: impl Iterator<Item = &'a Game>, people: &'a People) -> Self {
        let mut count = Self { people, games: Vec::new(), free: HashMap::new() };
        for game in stored.filter(|game| game.position().is_some()) {
            let marks = Vec::from_iter(game.everyone().flat_map(|player| count.marks(player)));
            for mark in &marks {
                count.free.entry((day_of(game), *mark)).or_default().insert(count.games.len());
            }
            count.games.push((game, marks));
        }
        count
    }

    /// Gives partners to those of the file's games that have none.
    pub fn pair(&mut self, file: &'a [PastGame], partners: &mut [Option<Seating<'a>>]) {
        let same_result = |it: &Seating| it.has_all_players_and_the_winner();
        let same_time = |it: &Seating| is_same_second(it.past, it.stored) && same_result(it);
        // A game that has both another time and another winner is the rematch.
        let same_day =
            |it: &Seating| !it.past.finish_is_timed || is_same_second(it.past, it.stored);
        // First, or a game with an erased player could be taken for another of that moment.
        let same_ids = |it: &Seating| {
            same_time(it) && it.slots.iter().flatten().all(|it| it.1 == Likeness::Id)
        };
        let tests: [&dyn Fn(&Seating) -> bool; 4] =
            [&same_ids, &same_time, &same_result, &same_day];
        for test in tests {
            for (past, partner) in file.iter().zip(&mut *partners).filter(|it| it.1.is_none()) {
                let near = [Ok(past.date), past.date.yesterday(), past.date.tomorrow()];
                let mut days = near.into_iter().flatten();
                let found = days.find_map(|day| self.find(past, day, |it| may_be(past, it), test));
                *partner = found.map(|(index, seating)| self.take(index, seating));
            }
        }
        self.pair_undated(file, partners);
    }

    /// A file without dates may be given another day each time. It is an earlier one, grown, if it
    /// has most of that one's games.
    fn pair_undated(&mut self, file: &'a [PastGame], partners: &mut [Option<Seating<'a>>]) {
        let is_undated = |game: &Game| game.imported.as_ref().is_some_and(|it| it.undated);
        let mut earlier = BTreeMap::<_, usize>::new();
        for (game, _) in self.games.iter().filter(|(game, _)| is_undated(game)) {
            *earlier.entry(day_of(game)).or_default() += 1;
        }
        for (day, games) in earlier {
            let mut found = Vec::new();
            for (at, past) in file.iter().enumerate() {
                let has_its_label = |game: &Game| {
                    let label = game.imported.as_ref().map_or("", |it| &it.label);
                    is_undated(game)
                        && (label == past.label || label.is_empty() || past.label.is_empty())
                };
                if past.undated
                    && partners[at].is_none()
                    && let Some((index, seating)) = self.find(
                        past,
                        day,
                        has_its_label,
                        &Seating::has_all_players_and_the_winner,
                    )
                {
                    found.push((at, self.take(index, seating)));
                }
            }
            if 2 * found.len() > games {
                found.into_iter().for_each(|(at, seating)| partners[at] = Some(seating));
            }
        }
    }

    fn find(
        &self,
        past: &'a PastGame,
        day: Date,
        may_be: impl Fn(&Game) -> bool,
        test: &dyn Fn(&Seating<'a>) -> bool,
    ) -> Option<(usize, Seating<'a>)> {
        let marks = |seat| Vec::from_iter(past.players_of(seat).flat_map(|it| self.marks(it)));
        let seats = Vec::from_iter((0..past.seats.len()).map(marks));
        let games_of = |marks: &[Mark]| {
            let lists = marks.iter().chain(&[ANYBODY]).filter_map(|it| self.free.get(&(day, *it)));
            Vec::from_iter(lists)
        };
        let lists = seats.iter().map(|marks| games_of(marks));
        let fewest =
            lists.min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>())?;
        fewest.into_iter().flatten().find_map(|&index| {
            let (game, marks) = &self.games[index];
            let has = |seat: &Vec<Mark>| seat.iter().chain(&[ANYBODY]).any(|it| marks.contains(it));
            let is_likely = seats.iter().all(has) && may_be(game);
            let seating = is_likely.then(|| Seating::new(past, game, self.people))?;
            (seating.has_all_players() && test(&seating)).then_some((index, seating))
        })
    }

    fn take(&mut self, index: usize, seating: Seating<'a>) -> Seating<'a> {
        let (game, marks) = &self.games[index];
        for mark in marks {
            self.free.entry((day_of(game), *mark)).or_default().remove(&index);
        }
        seating
    }

    fn marks(&self, player: &Player) -> Vec<Mark> {
        let (today, hasher) =
            (self.people.today(player), BuildHasherDefault::<DefaultHasher>::new());
        let keys = [player, today].map(|it| nickname::key(&it.name));
        let names = keys.iter().chain(self.people.nicknames(today.id));
        let mut marks = Vec::from_iter(names.map(|key| hasher.hash_one(nickname::outline(key))));
        marks.dedup();
        marks.push(if today.id.is_anonymous() { ANYBODY } else { today.id.0 });
        marks
    }
}

/// Within a day of the server's own, for a game that the bot ran.
fn day_of(game: &Game) -> Date {
    let played = || jiff::tz::Offset::UTC.to_datetime(game.ended_at().unwrap_or(game.started_at));
    game.imported.as_ref().map_or_else(|| played().date(), |imported| imported.date)
}

/// Games with a label each are one only if the file is from an export.
fn may_be(past: &PastGame, stored: &Game) -> bool {
    match &stored.imported {
        Some(it) if it.label.is_empty() || past.label.is_empty() => {
            it.date == past.date || is_same_second(past, stored)
        }
        _ if past.label.is_empty() || past.exported.is_some() => is_same_second(past, stored),
        _ => is_same_second(past, stored) && past.own_number() == Some(stored.number),
    }
}

fn is_same_second(past: &PastGame, stored: &Game) -> bool {
    stored.position().is_some_and(|it| it.at.as_second() == past.finished_at.as_second())
}
