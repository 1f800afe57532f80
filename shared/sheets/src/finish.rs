//! Who was on whose side in a game, and how the sides finished. Nothing here guesses a winner.

use std::collections::{BTreeMap, BTreeSet};

use league::import::nickname;
use rules::{Places, Side};

use crate::{
    columns::Column,
    guard,
    phrase::{Phrase, quoted},
    row::{Row, Spot},
    seats::Seat,
    words,
};

/// A row, and what is wrong with its game.
pub type Fault<'a> = (&'a Spot, Phrase);

/// Whether its rows say nothing at all of a result. Some fill in a 0 for every place.
pub fn is_open<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> bool {
    let cells = |column| {
        rows.clone().filter_map(move |row| row.get(column)).filter(|it| !words::is_blank(it))
    };
    let is_pending =
        |cell: &str| ["tbd", "pending", "inprogress", "ongoing"].contains(&&*words::fold(cell));
    cells(Column::Winner).all(is_pending)
        && cells(Column::Place).all(|cell| words::place(cell) == Some(0) || is_pending(cell))
        && cells(Column::Place).count() != 1
}

/// Marks the seats that a `winner` cell names: by nickname, id, team, seat or nation.
pub fn mark_named<'a>(seats: &mut [Seat<'a>]) -> Result<(), Fault<'a>> {
    let mut cells =
        seats.iter().filter_map(|seat| Some((&seat.row.spot, seat.cell(Column::Winner)?)));
    let Some((spot, cell)) = cells.next() else { return Ok(()) };
    let others =
        Vec::from_iter(cells.filter(|(_, other)| nickname::key(other) != nickname::key(cell)));
    let is_whole = !called(seats, cell).is_empty();
    let mut winners = BTreeSet::new();
    for name in if is_whole { vec![cell] } else { words::list(cell) } {
        let named = called(seats, name);
        ensure!(!named.is_empty(), (spot, phrase!("winner-stranger", name = quoted(name))));
        winners.extend(named);
    }
    for (other, name) in others {
        // Each of a team may name themselves.
        let named = called(seats, name);
        let is_teammate = |at: &usize| {
            seats[*at].team.is_some() && winners.iter().any(|it| seats[*it].team == seats[*at].team)
        };
        let differs = phrase!("differs-in", column = Column::Winner, row = spot);
        ensure!(named.first().is_some_and(is_teammate), (other, differs));
    }
    seats.iter_mut().enumerate().for_each(|(at, seat)| seat.won = Some(winners.contains(&at)));
    Ok(())
}

/// By the first way of naming that fits anyone.
fn called(seats: &[Seat], name: &str) -> Vec<usize> {
    let (key, word) = (nickname::key(&guard::unguarded(name)), words::fold(name));
    let slot = ["player", "p"].iter().find_map(|start| word.strip_prefix(start));
    let ways: [&dyn Fn(&Seat) -> bool; 5] = [
        &|seat| {
            seat.cell(Column::Player).is_some_and(|it| nickname::key(&guard::unguarded(it)) == key)
        },
        &|seat| seat.team == Some(words::team(name)),
        &|seat| seat.cell(Column::PlayerId).is_some_and(|id| words::fold(id) == word),
        &|seat| slot.is_some() && seat.cell(Column::Slot) == slot,
        &|seat| seat.cell(Column::Nation).is_some_and(|nation| words::fold(nation) == word),
    ];
    let mut found =
        ways.iter().map(|way| Vec::from_iter((0..seats.len()).filter(|at| way(&seats[*at]))));
    found.find(|seats| !seats.is_empty()).unwrap_or_default()
}

/// Each seat's side. Teams of one player each are no teams. If the game is known to have `teams`
/// and its rows name none, those who share a result are one.
pub fn sides<'a>(seats: &[Seat<'a>], teams: usize) -> Result<Vec<Side>, Fault<'a>> {
    let named = Vec::from_iter(seats.iter().map(|seat| seat.team.as_ref()));
    let (kinds, in_teams) =
        (BTreeSet::from_iter(named.iter().flatten()).len(), named.iter().flatten().count());
    if kinds != in_teams && (kinds > 1 || in_teams < seats.len()) {
        let alone = seats.iter().find(|seat| seat.team.is_none());
        return alone
            .map_or(Ok(numbered(&named)), |seat| Err((&seat.row.spot, phrase!("team-missing"))));
    } else if teams < 2 || teams == seats.len() {
        return Ok((0..=u8::MAX).map(Side).take(seats.len()).collect());
    }
    let sides =
        numbered(&Vec::from_iter(seats.iter().map(|seat| (seat.won == Some(true), seat.place))));
    let sizes = sizes(&sides);
    let is_even =
        sizes.iter().max().zip(sizes.iter().min()).is_some_and(|(most, least)| most - least <= 1);
    ensure!(
        sizes.len() == teams && is_even,
        (&seats[0].row.spot, phrase!("teams-unclear", teams = teams))
    );
    Ok(sides)
}

/// How many seats each side has.
pub fn sizes(sides: &[Side]) -> Vec<usize> {
    let all = BTreeSet::from_iter(sides).into_iter();
    all.map(|side| sides.iter().filter(|other| *other == side).count()).collect()
}

/// Those that are alike share a side. Teams keep their order, so that "Team 2" stays the second.
fn numbered<T: Ord>(marks: &[T]) -> Vec<Side> {
    let kinds = BTreeSet::from_iter(marks);
    marks.iter().map(|mark| Side(kinds.range::<&T, _>(..mark).count() as u8)).collect()
}

/// A side's place, or its win, may stand in any of its rows.
pub fn places<'a>(seats: &[Seat<'a>], sides: &[Side]) -> Result<Places, Fault<'a>> {
    let rows = || seats.iter().zip(sides.iter().copied());
    let mut marked = rows()
        .filter(|(seat, _)| seat.won == Some(true))
        .map(|(seat, side)| (&seat.row.spot, side));
    let winner = marked.next();
    if let Some((first, won)) = winner
        && let Some((spot, _)) = marked.find(|(_, side)| *side != won)
    {
        return Err((spot, phrase!("several-winners", row = first)));
    }
    let mut placed = BTreeMap::new();
    for (spot, side, place) in
        rows().filter_map(|(seat, side)| Some((&seat.row.spot, side, seat.place?)))
    {
        let (first, told) = *placed.entry(side).or_insert((spot, place));
        ensure!(told == place, (spot, phrase!("team-places-differ", row = first)));
    }
    let mut by_place = BTreeMap::<_, Vec<_>>::new();
    placed.iter().for_each(|(side, (_, place))| by_place.entry(*place).or_default().push(*side));
    let best = by_place.first_key_value().map(|(place, sides)| (*place, sides.clone()));
    let (others, first) = (Places(by_place.into_values().collect()), &seats[0].row.spot);
    match (winner, best) {
        (Some((_, won)), None) => Ok(Places::won_by(won)),
        (Some((_, won)), Some((place, best)))
            if place > 1 && !placed.contains_key(&won) || best.contains(&won) =>
        {
            let behind = others
                .0
                .into_iter()
                .map(|tied| Vec::from_iter(tied.into_iter().filter(|it| *it != won)));
            Ok(Places([vec![won]].into_iter().chain(behind.filter(|it| !it.is_empty())).collect()))
        }
        (Some((spot, _)), Some(_)) => Err((spot, phrase!("winner-not-first"))),
        (None, Some((1, best))) if best.len() == 1 => Ok(others),
        (None, Some((1, _))) => Err((first, phrase!("tie-for-first"))),
        (None, Some(_)) => Err((first, phrase!("nobody-first"))),
        (None, None) => Err((first, phrase!("no-winner"))),
    }
}
