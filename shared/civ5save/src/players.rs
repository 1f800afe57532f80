//! Which of the 64 slots took part, and what the other parts of the save say of them.

use std::collections::HashSet;

use crate::{
    BARBARIANS, CityState, Slot, SlotStatus,
    body::{Block, Record},
    front::archive::Archive,
};

const MINOR: &str = "CIVILIZATION_MINOR";
const ASSIGNED: i32 = 2;

/// By the key, not the number: one mod has 43 major nations.
pub fn is_major(slot: &Slot) -> bool {
    slot.slot != BARBARIANS && slot.civ != MINOR && slot.civ != "CIVILIZATION_BARBARIAN"
}

pub fn city_states(table: &[Slot], archive: Option<&Archive>, blocks: &[Block]) -> Vec<CityState> {
    let minors = table.iter().filter(|slot| {
        slot.civ == MINOR
            && took_part(slot, blocks.get(usize::from(slot.slot)).unwrap_or(&Vec::new()))
    });
    let city_state = |slot: &Slot| {
        let key = archive.and_then(|archive| archive.city_state_keys.get(usize::from(slot.slot)));
        let key = key.filter(|key| !key.is_empty()).cloned();
        CityState { slot: slot.slot, key, alive: slot.status == SlotStatus::Ai }
    };
    minors.map(city_state).collect()
}

/// The major nations that took part, and the names of their series in the order first seen.
pub fn majors(
    table: Vec<Slot>,
    archive: Option<&Archive>,
    record: Option<&Record>,
    blocks: Vec<Block>,
) -> (Vec<Slot>, Vec<String>) {
    let (mut players, mut names, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut blocks = blocks.into_iter();
    for (index, mut slot) in table.into_iter().enumerate() {
        let block = blocks.next().unwrap_or_default();
        slot.score = record.map(|record| record.scores[index]);
        if !is_major(&slot) || !took_part(&slot, &block) {
            continue;
        }
        if let Some(archive) = archive {
            slot.has_password = archive.has_password.get(index).copied();
            slot.leader_name = archive.leader_names.get(index).cloned();
            slot.colour = archive.colours.get(index).cloned();
            slot.last_human_handicap =
                archive.last_human_handicaps.get(index).and_then(|&number| number.try_into().ok());
        }
        for (name, points) in block {
            if !seen.contains(&name) {
                seen.insert(name.clone());
                names.push(name.clone());
            }
            slot.series.entry(name).or_insert(points);
        }
        // Play-by-mail sites rewrite the status, so a dead nation can pass for the computer's.
        slot.eliminated = slot.status == SlotStatus::Closed || slot.eliminated_on().is_some();
        players.push(slot);
    }
    (players, names)
}

/// Unused slots are closed or observers, with a random nation; so are those who were eliminated.
fn took_part(slot: &Slot, block: &Block) -> bool {
    if slot.is_person() || slot.status == SlotStatus::Ai || slot.score.is_some_and(|now| now != 0) {
        return true;
    }
    match block.iter().find(|(name, _)| name == "SCORE") {
        Some((_, scores)) => scores.iter().any(|&(_, score)| score != 0),
        None => slot.status == SlotStatus::Closed && slot.claim == ASSIGNED && !slot.civ.is_empty(),
    }
}
