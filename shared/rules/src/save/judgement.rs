//! Whether a game takes a file.

use ids::UploadId;

use super::SAVES_PER_GAME;
use crate::{AcceptedSave, Fit, Game, GameNumber, GameSaves, Nation, Player, SaveFacts};

/// One attempt to give a game a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub upload: UploadId,
    pub game: GameNumber,
    pub by: Player,
    pub is_moderator: bool,
    /// `None` until the file has been read.
    pub judgement: Option<Judgement>,
}

/// What became of a file that could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// `missing` are the game's nations that it lacks, and `extra` those that people play instead.
    Accepted {
        hash: String,
        turn: u32,
        is_games_save: bool,
        missing: Vec<Nation>,
        extra: Vec<String>,
    },
    Repeat {
        turn: u32,
    },
    /// It lacks most of the game's nations.
    OtherGame {
        expected: Vec<Nation>,
        found: Vec<String>,
    },
    /// It is of the match that was played as this game.
    Taken {
        game: GameNumber,
    },
    /// The game closed on its save of this turn, and the file does not go on from that one.
    NotLater {
        turn: u32,
    },
    /// It is too old or too damaged to name anyone.
    NoPlayers,
    /// The game closed, was scrapped or lost this player while the file was on its way.
    TooLate,
}

impl GameSaves {
    /// Adds the save if it belongs to the game. `rivals` are the other games that have its match.
    pub fn judge(
        &mut self,
        game: &Game,
        save: AcceptedSave,
        rivals: &[(Game, GameSaves)],
    ) -> Judgement {
        if let Some(refusal) = self.refusal_of(game, &save.facts, rivals) {
            return refusal;
        }
        let (hash, turn) = (save.facts.hash.clone(), save.facts.turn);
        let (missing, extra) = save.facts.difference(game);
        self.make_room();
        self.saves.push(save);
        self.refit(game);
        // Nobody can choose any more.
        if game.closed_at.is_some() && self.chosen.is_some() {
            self.chosen = Some(hash.clone());
        }
        let is_games_save = self.current().is_some_and(|current| current.facts.hash == hash);
        Judgement::Accepted { hash, turn, is_games_save, missing, extra }
    }

    /// Its saves of the match that `facts` are from.
    pub fn of_match(&self, facts: &SaveFacts) -> impl Iterator<Item = &AcceptedSave> {
        let name = facts.match_name();
        self.saves.iter().filter(move |save| save.facts.match_name() == name)
    }

    fn refusal_of(
        &self,
        game: &Game,
        facts: &SaveFacts,
        rivals: &[(Game, GameSaves)],
    ) -> Option<Judgement> {
        if self.get(&facts.hash).is_some() {
            return Some(Judgement::Repeat { turn: facts.turn });
        }
        if facts.players.is_empty() {
            return Some(Judgement::NoPlayers);
        }
        if let Some(closed_on) = self.current().filter(|_| game.closed_at.is_some())
            && let closed_on = &closed_on.facts
            && (facts.match_name() != closed_on.match_name()
                || facts.progress() <= closed_on.progress())
        {
            return Some(Judgement::NotLater { turn: closed_on.turn });
        }
        if facts.fit(game) == Fit::Foreign {
            let found = facts.players.iter().map(|player| player.civ.clone()).collect();
            return Some(Judgement::OtherGame { expected: game.nations().collect(), found });
        }
        // Once a moderator has given two games one start file, each goes on with its own saves.
        let is_shared = self.of_match(facts).next().is_some();
        let has_it = |(rival, saves): &&(Game, GameSaves)| {
            let mut same = saves.of_match(facts).filter(|it| it.facts.fit(rival) != Fit::Foreign);
            !rival.is_scrapped() && same.any(|it| !is_shared || it.facts.hash == facts.hash)
        };
        rivals.iter().find(has_it).map(|(rival, _)| Judgement::Taken { game: rival.number })
    }

    fn make_room(&mut self) {
        if self.saves.len() >= SAVES_PER_GAME {
            let spare = self.saves.iter().filter(|save| Some(*save) != self.current());
            let least = spare.min_by_key(|save| save.merit()).cloned();
            self.saves.retain(|save| Some(save) != least.as_ref());
        }
    }
}
