//! What a file says of a game that the server has otherwise. An empty cell says nothing.

use jiff::{Timestamp, civil::Date};
use rules::{GameNumber, GameType, Nation, Player, Season, Victory};

use super::seating::{Likeness, Seating};

/// A game of the file that was imported before, and is not the same now.
#[derive(Clone, Debug)]
pub struct Changed {
    pub label: String,
    pub game: GameNumber,
    pub differences: Vec<Difference>,
}

/// Each has the file's word first, then the server's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Date(Date, Date),
    Finish(Timestamp, Timestamp),
    Start(Timestamp, Option<Timestamp>),
    /// Those whom only one side has.
    Players(Vec<Player>, Vec<Player>),
    /// The server has none for a game that was voided or reopened.
    Winner(Player, Option<Player>),
    Nation(Player, Nation, Option<Nation>),
    Place(Player, usize, Option<usize>),
    Season(String, Season),
    Mode(String, String),
    Type(GameType, GameType),
    Victory(Victory, Option<Victory>),
    Turns(i64, Option<i64>),
}

pub(super) fn of(seating: &Seating, seasons: &[Season]) -> Option<Changed> {
    let (past, stored) = (seating.past, seating.stored);
    let (position, imported) = (stored.position()?, stored.imported.as_ref());
    let mut found = Vec::new();
    let day = imported.map(|it| it.date).filter(|day| *day != past.date && !past.undated);
    if let Some(day) = day.filter(|_| past.finished_at != position.at) {
        found.push(Difference::Date(past.date, day));
    } else if past.finished_at != position.at && past.finish_is_timed {
        found.push(Difference::Finish(past.finished_at, position.at));
    }
    let started = stored.has_start_time().then_some(stored.started_at);
    found.extend(unless_same(past.timed.then_some(past.started_at), started, Difference::Start));
    found.extend(seats(seating));
    let season = seasons.iter().find(|season| season.number == position.season);
    if let Some((name, season)) = past.season.as_ref().zip(season)
        && !season.is_called(name)
    {
        found.push(Difference::Season(name.clone(), season.clone()));
    }
    if past.mode.key != stored.mode.key {
        found.push(Difference::Mode(past.mode.name.clone(), stored.mode.name.clone()));
    }
    if past.game_type != stored.game_type {
        found.push(Difference::Type(past.game_type, stored.game_type));
    }
    let winner = past.seats[seating.winners_seat()].0.clone();
    if let Some(outcome) = stored.outcome() {
        let slot = seating.slots[seating.winners_seat()];
        if slot.is_none_or(|(slot, _)| !stored.has_won(&stored.slots[slot].seat)) {
            found.push(Difference::Winner(winner, outcome.winners().first().cloned()));
        }
        found.extend(unless_same(past.victory, outcome.victory, Difference::Victory));
        found.extend(unless_same(past.turns, outcome.turns, Difference::Turns));
    } else {
        found.push(Difference::Winner(winner, None));
    }
    let (label, game) = (past.label.clone(), stored.number);
    (!found.is_empty()).then_some(Changed { label, game, differences: found })
}

fn seats(seating: &Seating) -> Vec<Difference> {
    let (mut found, mut in_file, mut stored) = (Vec::new(), Vec::new(), Vec::new());
    let past = seating.past;
    for (((player, nation), side), slot) in past.seats.iter().zip(&past.sides).zip(&seating.slots) {
        let Some((slot, likeness)) = *slot else {
            in_file.push(player.clone());
            continue;
        };
        let holder = seating.holder(slot);
        let are_members = player.id.is_discord_user() && holder.id.is_discord_user();
        if likeness == Likeness::Garbled || (likeness == Likeness::Nickname && are_members) {
            in_file.push(player.clone());
            stored.push(holder.clone());
        }
        let differs = |one, other| Difference::Nation(player.clone(), one, other);
        found.extend(unless_same(*nation, seating.stored.slots[slot].nation, differs));
        // The first place is told as the winner.
        let place = past.places.of(*side).filter(|place| *place > 1);
        let stored_place = seating.stored.place_of(seating.stored.slots[slot].seat.side);
        let differs = |one, other| Difference::Place(player.clone(), one, other);
        found.extend(unless_same(place, stored_place, differs));
    }
    stored.extend(seating.spare().map(|slot| seating.holder(slot).clone()));
    if !in_file.is_empty() || !stored.is_empty() {
        found.insert(0, Difference::Players(in_file, stored));
    }
    found
}

fn unless_same<T: PartialEq>(
    given: Option<T>,
    stored: Option<T>,
    difference: impl FnOnce(T, Option<T>) -> Difference,
) -> Option<Difference> {
    given.filter(|given| Some(given) != stored.as_ref()).map(|given| difference(given, stored))
}
