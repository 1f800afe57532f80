//! What decided a game, as far as its scores and the kinds of its events show.

use civ5save::{Save, Slot};
use rules::{Behind, TurningPoint, Twist};

use crate::{Deed, Replay};

/// A lead counts once it has lasted for this share of the game, or to its end.
const LEAD_LASTS: u32 = 20;
const SHORTEST_LEAD: u32 = 5;
/// A smaller gap, in points or in hundredths of the leader's score, is no comeback.
const SMALLEST_GAP: (u32, u32) = (20, 10);

/// Oldest first.
pub fn turning_points(save: &Save) -> Vec<TurningPoint> {
    let (leads, mut points) = (leads(save), Vec::new());
    let changes = leads.iter().skip(1);
    points.extend(changes.clone().map(|&(turn, slot)| TurningPoint {
        turn,
        slot,
        twist: Twist::Lead,
    }));
    let comebacks = changes.filter_map(|&(turn, slot)| {
        Some((behind_before(save, save.player(slot)?, turn)?, turn, slot))
    });
    if let Some((behind, turn, slot)) = comebacks.rev().max_by_key(|(behind, ..)| behind.points) {
        points.retain(|lead| (lead.turn, lead.slot) != (turn, slot));
        points.push(TurningPoint { turn, slot, twist: Twist::Comeback { behind } });
    }
    points.extend(Replay::of(save).iter().flat_map(|replay| capitals(save, replay)));
    let out = save.slots.iter().filter(|player| player.eliminated);
    points.extend(out.filter_map(|it| {
        Some(TurningPoint { turn: it.eliminated_on()?, slot: it.slot, twist: Twist::Out })
    }));
    points.sort_by_key(|point| point.turn);
    points
}

/// The most that a nation ever trailed the leader by, if that was much.
pub fn most_behind(save: &Save, player: &Slot) -> Option<Behind> {
    behind_before(save, player, u32::MAX)
}

/// The latest that was recorded by then.
pub fn score_on(player: &Slot, turn: u32) -> Option<i32> {
    let scores = scores(player);
    scores[..scores.partition_point(|point| point.0 <= turn)].last().map(|point| point.1)
}

fn scores(player: &Slot) -> &[(u32, i32)] {
    player.series.get("SCORE").map_or(&[], Vec::as_slice)
}

fn behind_before(save: &Save, player: &Slot, until: u32) -> Option<Behind> {
    let gap = |&(turn, own): &(u32, i32)| {
        let best = save.slots.iter().filter_map(|other| score_on(other, turn)).max()?;
        let (points, (least, share)) = (best.abs_diff(own), SMALLEST_GAP);
        (own > 0 && points >= least.max(best.unsigned_abs() / 100 * share))
            .then_some(Behind { turn, points })
    };
    scores(player)
        .iter()
        .take_while(|point| point.0 < until)
        .filter_map(gap)
        .max_by_key(|it| it.points)
}

/// Each lasting lead by another nation than the one before, with its first turn.
fn leads(save: &Save) -> Vec<(u32, u8)> {
    let longest = save.slots.iter().map(scores).max_by_key(|it| it.len()).unwrap_or_default();
    let mut runs = Vec::<(u32, u8)>::new();
    for &(turn, _) in longest {
        let all =
            Vec::from_iter(save.slots.iter().filter_map(|it| Some((score_on(it, turn)?, it.slot))));
        let Some(&(best, leader)) = all.iter().max() else { continue };
        // A tie takes nobody's lead.
        let is_alone = all.iter().filter(|(score, _)| *score == best).count() == 1;
        if is_alone && runs.last().is_none_or(|run| run.1 != leader) {
            runs.push((turn, leader));
        }
    }
    let enough = (longest.len() as u32 / LEAD_LASTS).max(SHORTEST_LEAD);
    let lasts = |at: &usize| runs.get(at + 1).is_none_or(|next| next.0 - runs[*at].0 >= enough);
    let mut leads = Vec::from_iter((0..runs.len()).filter(lasts).map(|at| runs[at]));
    leads.dedup_by_key(|lead| lead.1);
    leads
}

/// Those that a nation took, or took back.
fn capitals(save: &Save, replay: &Replay) -> Vec<TurningPoint> {
    let capitals = Vec::from_iter(
        save.slots.iter().filter_map(|it| Some((replay.capital_of(it.slot)?, it.slot))),
    );
    let captures = replay.changes.iter().filter(|change| change.deed == Deed::Captured);
    let taken = captures.filter_map(|capture| {
        let (&(_, of), by) =
            (capitals.iter().find(|it| it.0 == capture.plot)?, save.player(capture.slot?)?);
        Some(TurningPoint { turn: capture.turn, slot: by.slot, twist: Twist::Capital { of } })
    });
    taken.collect()
}
