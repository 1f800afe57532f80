//! From everything in a save to the little that the league's rules look at.

use civ5save::{Ruleset, Save, Slot, SlotStatus};
use rules::{Nation, SaveFacts, SavedPlayer, SavedWin, TurningPoint, Victory};
use sha2::{Digest, Sha256};

/// Steam's limit for a nickname. A crafted file could hold far longer ones.
const NAME_CHARS: usize = 32;
/// As many as a recap tells.
const TURNING_POINTS: usize = 7;

/// The first half of the file's SHA-256.
pub fn hash(file: &[u8]) -> String {
    hex::encode(&Sha256::digest(file)[..16])
}

pub fn of(save: &Save, hash: String) -> SaveFacts {
    let (win, mut turning_points) =
        (save.winner().zip(save.winners().next()), story::turning_points(save));
    TurningPoint::keep(&mut turning_points, TURNING_POINTS);
    SaveFacts {
        hash,
        turn: save.header.turn,
        players: save.slots.iter().map(|slot| player(save, slot)).collect(),
        win: win.map(|(win, by)| SavedWin {
            slot: by.slot,
            victory: victory(win.victory),
            turn: win.turn,
        }),
        map_seed: save.settings.as_ref().map(|settings| settings.map_seed),
        is_modded: matches!(save.ruleset, Ruleset::Patch | Ruleset::PatchOrKek | Ruleset::Lekmod),
        turning_points,
    }
}

fn player(save: &Save, slot: &Slot) -> SavedPlayer {
    let short = |name: &str| name.chars().filter(|c| !c.is_control()).take(NAME_CHARS).collect();
    SavedPlayer {
        slot: slot.slot,
        nick: short(&slot.nick),
        steam_id: slot.steam_id.as_ref().and_then(|id| id.parse().ok()),
        nation: Nation::in_save(&slot.civ),
        civ: short(&slot.nation()),
        is_person: slot.is_person() && slot.status != SlotStatus::Observer,
        has_left: slot.has_left(),
        is_eliminated: slot.eliminated,
        eliminated_on: slot.eliminated_on().filter(|_| slot.eliminated),
        team: slot.team.try_into().ok(),
        score: slot.score,
        most_behind: story::most_behind(save, slot),
    }
}

fn victory(victory: civ5save::Victory) -> Victory {
    match victory {
        civ5save::Victory::Time => Victory::Time,
        civ5save::Victory::Science => Victory::Science,
        civ5save::Victory::Domination => Victory::Domination,
        civ5save::Victory::Culture => Victory::Culture,
        civ5save::Victory::Diplomacy => Victory::Diplomacy,
    }
}
