//! Who was on whose side in a game, and how the sides finished.

use std::collections::BTreeMap;

use rules::{Places, Side};

use super::seats::Seat;

/// A row, and what is wrong with its game.
type Fault<'a> = (&'a Seat<'a>, String);

/// Each seat's side, and the number of teams. Teams of one player each are no teams.
pub fn sides<'a>(seats: &[&'a Seat<'a>]) -> Result<(Vec<Side>, usize), Fault<'a>> {
    let mut teams = Vec::new();
    for team in seats.iter().filter_map(|seat| seat.team.as_ref()) {
        teams.extend((!teams.contains(&team)).then_some(team));
    }
    let in_teams = seats.iter().filter(|seat| seat.team.is_some()).count();
    if teams.len() == in_teams || teams.len() == 1 && in_teams == seats.len() {
        return Ok(((0..=u8::MAX).map(Side).take(seats.len()).collect(), 0));
    }
    let side = |seat: &&'a Seat<'a>| {
        let at = teams.iter().position(|team| seat.team.as_ref() == Some(team));
        at.map(|at| Side(at as u8)).ok_or((*seat, "has teams, but none in this row".to_owned()))
    };
    Ok((seats.iter().map(side).collect::<Result<_, _>>()?, teams.len()))
}

/// A side's place, or its win, may stand in any of its rows. `hint` goes with a missing winner.
pub fn places<'a>(seats: &[&'a Seat<'a>], sides: &[Side], hint: &str) -> Result<Places, Fault<'a>> {
    let rows = || seats.iter().copied().zip(sides.iter().copied());
    let mut marked = rows().filter(|(seat, _)| seat.won == Some(true));
    let winner = marked.next();
    if let Some((first, won)) = winner
        && let Some((seat, _)) = marked.find(|(_, side)| *side != won)
    {
        return Err((seat, format!("already has a winner in {}", first.spot)));
    }
    let mut placed = BTreeMap::new();
    for (seat, side, place) in rows().filter_map(|(seat, side)| Some((seat, side, seat.place?))) {
        let (first, told) = *placed.entry(side).or_insert((seat, place));
        if told != place {
            return Err((seat, format!("gives this team another `place` in {}", first.spot)));
        }
    }
    let mut by_place = BTreeMap::<_, Vec<_>>::new();
    placed.iter().for_each(|(side, (_, place))| by_place.entry(*place).or_default().push(*side));
    let best = by_place.first_key_value().map(|(place, sides)| (*place, sides.clone()));
    let others = Places(by_place.into_values().collect());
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
        (Some((seat, _)), Some(_)) => {
            Err((seat, "has a winner who is not first under `place`".to_owned()))
        }
        (None, Some((0..=1, best))) if best.len() == 1 => Ok(others),
        (None, Some((0..=1, _))) => {
            Err((seats[0], "has a tie for first: put yes under `winner` in one row".to_owned()))
        }
        (None, _) => {
            Err((seats[0], format!("has no winner: put yes under `winner` in one row{hint}")))
        }
    }
}
