//! The little of a save that the league's rules look at, and how well it suits a game.

use crate::{Behind, Game, Nation, Slot, TurningPoint, Victory, keyed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveFacts {
    /// Of the file: 32 hexadecimal digits.
    pub hash: String,
    pub turn: u32,
    /// Every major nation.
    pub players: Vec<SavedPlayer>,
    pub win: Option<SavedWin>,
    /// `None` if the file's settings could not be read.
    pub map_seed: Option<u32>,
    /// Whether it is of Patch, KEK or Lekmod.
    pub is_modded: bool,
    /// The weightiest few.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedPlayer {
    pub slot: u8,
    pub nick: String,
    pub steam_id: Option<u64>,
    /// No list need have it.
    pub nation: Option<Nation>,
    /// The nation's English name.
    pub civ: String,
    /// False for the computer, and for someone eliminated from a game without Steam ids.
    pub is_person: bool,
    pub has_left: bool,
    pub is_eliminated: bool,
    pub eliminated_on: Option<u32>,
    pub team: Option<u8>,
    pub score: Option<i32>,
    pub most_behind: Option<Behind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedWin {
    /// The first of a team that has won.
    pub slot: u8,
    pub victory: Victory,
    pub turn: u32,
}

keyed! {
    /// How many of a game's known nations a save has, the worst first.
    #[derive(Default)]
    Fit { Foreign, Partial, #[default] Whole }
}

impl SaveFacts {
    pub fn player(&self, slot: u8) -> Option<&SavedPlayer> {
        self.players.iter().find(|player| player.slot == slot)
    }

    /// The same for every save of one match: its map seed, and its nations by slot. Without a
    /// seed, a file is known to share a match only with itself.
    pub fn match_name(&self) -> String {
        let Some(seed) = self.map_seed else { return self.hash.clone() };
        let nations = self.players.iter().map(|player| format!("\n{} {}", player.slot, player.civ));
        format!("{seed}{}", nations.collect::<String>())
    }

    /// Orders the saves of one match. Of two from one turn, the one with a winner is the later.
    pub fn progress(&self) -> (u32, bool) {
        (self.turn, self.win.is_some())
    }

    pub fn fit(&self, game: &Game) -> Fit {
        match self.difference(game).0.len() {
            0 => Fit::Whole,
            missing if missing * 2 > game.nations().count() => Fit::Foreign,
            _ => Fit::Partial,
        }
    }

    /// The game's nations that the save lacks and, if there are any, the other nations that people
    /// play in it.
    pub fn difference(&self, game: &Game) -> (Vec<Nation>, Vec<String>) {
        let (missing, mut others) = self.without_nations_of(game);
        others.retain(|player| player.is_person && !missing.is_empty());
        (missing, others.into_iter().map(|player| player.civ.clone()).collect())
    }

    /// Whether its people play the nations that are picked in the game, and no others.
    pub fn has_just_the_nations_of(&self, game: &Game) -> bool {
        let (missing, others) = self.without_nations_of(game);
        // Without Steam ids, someone eliminated cannot be told from the computer.
        let is_played = |nation| {
            let mut holders = self.players.iter().filter(|player| player.nation == Some(nation));
            holders.any(|player| player.is_person || player.is_eliminated)
        };
        missing.is_empty()
            && game.nations().next().is_some()
            && game.nations().all(is_played)
            && others.iter().all(|player| !player.is_person)
    }

    /// Whether most of the game's seats have a nation, or a draft's offers, that it lacks.
    pub fn rules_out(&self, game: &Game) -> bool {
        let lacks =
            |nation: &Nation| self.players.iter().all(|player| player.nation != Some(*nation));
        let is_absent = |slot: &&Slot| match &slot.nation {
            Some(picked) => lacks(picked),
            None => !slot.offers.is_empty() && slot.offers.iter().all(lacks),
        };
        game.slots.iter().filter(is_absent).count() * 2 > game.slots.len()
    }

    /// The game's nations that nobody has here, and the players who are left over.
    fn without_nations_of(&self, game: &Game) -> (Vec<Nation>, Vec<&SavedPlayer>) {
        let (mut others, mut missing) = (Vec::from_iter(&self.players), Vec::new());
        for nation in game.nations() {
            let holders = others.iter().enumerate().filter(|(_, it)| it.nation == Some(nation));
            match holders.min_by_key(|(_, player)| !player.is_person) {
                Some((at, _)) => drop(others.remove(at)),
                None => missing.push(nation),
            }
        }
        (missing, others)
    }
}
