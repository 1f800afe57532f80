//! What a game's saves say, who is who in them, and when that closes the game.

mod attempts;
mod erasure;
mod facts;
mod judgement;
mod matching;
mod note;
mod pair;
mod referee;
mod story;
mod verdict;

pub use attempts::Attempts;
pub use facts::{Fit, SaveFacts, SavedPlayer, SavedWin};
use ids::PlayerId;
use jiff::Timestamp;
pub use judgement::{Judgement, Submission};
pub use note::{Contradiction, SaveNote, Verdict};
pub use pair::{Known, Match, Pair, PairedBy};
pub use story::{Behind, TurningPoint, Twist};

use crate::{Actor, Game, GameNumber, Nation, Player, Refusal, State};

/// They share one row. Past this, the one that counts for least makes room.
const SAVES_PER_GAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AcceptedSave {
    pub facts: SaveFacts,
    pub by: Player,
    pub at: Timestamp,
    /// To the game's nations as they are now.
    pub fit: Fit,
}

/// One game's accepted saves, and what its players have decided about them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSaves {
    pub game: GameNumber,
    /// Oldest first.
    pub saves: Vec<AcceptedSave>,
    /// The hash of the one that a player chose.
    pub chosen: Option<String>,
    pub pairs: Vec<Pair>,
    /// Members whose proposed substitution was rejected.
    pub rejected: Vec<PlayerId>,
    /// Who is who in the game's save, as last worked out. Closing freezes it.
    pub matches: Vec<Match>,
    /// The hash of the save that the thread's recap is of.
    pub recapped: Option<String>,
    /// The nations that a save gave to seats which had none. See [`Match::seat`].
    pub filled: Vec<Filled>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filled {
    pub seat: PlayerId,
    pub nation: Nation,
}

impl Game {
    pub fn may_send_save(&self, actor: &Actor) -> Result<(), Refusal> {
        match self.may_handle_saves(actor) {
            Err(Refusal::GameClosed) if self.takes_saves() => Ok(()),
            other => other,
        }
    }

    /// A closed game still takes a later save while its own stops short of its end.
    pub fn takes_saves(&self) -> bool {
        let stops_short = |note: &SaveNote| {
            let turns = self.result().and_then(|result| result.turns);
            note.victory.is_none() && turns.is_none_or(|turns| i64::from(note.turn) <= turns)
        };
        !self.is_scrapped()
            && (self.closed_at.is_none() || self.save.as_ref().is_some_and(stops_short))
    }

    /// Whether the actor may choose a save, or change the matching.
    pub fn may_handle_saves(&self, actor: &Actor) -> Result<(), Refusal> {
        if !self.is_run_by(actor) {
            return Err(Refusal::NotAllowed);
        }
        match self.state {
            State::Scrapped { .. } => Err(Refusal::NotInProgress),
            _ if self.closed_at.is_some() => Err(Refusal::GameClosed),
            _ => Ok(()),
        }
    }

    /// A save holds the whole map and everyone's secrets, so until then only its turn and its
    /// players may be shown.
    pub fn may_show_save(&self) -> bool {
        !self.is_in_progress()
    }
}

impl GameSaves {
    pub fn none(game: GameNumber) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn get(&self, hash: &str) -> Option<&AcceptedSave> {
        self.saves.iter().find(|save| save.facts.hash == hash)
    }

    /// The game's save: the chosen one or else, of those that fit best, the furthest on.
    pub fn current(&self) -> Option<&AcceptedSave> {
        let fitting = self.saves.iter().filter(|save| save.fit != Fit::Foreign);
        let best = || fitting.max_by_key(|save| save.merit());
        self.chosen.as_deref().and_then(|hash| self.get(hash)).or_else(best)
    }

    /// What a moderator detaches: the game's save or, if none fits, the furthest on.
    pub fn foremost(&self) -> Option<&AcceptedSave> {
        self.current().or_else(|| self.saves.iter().max_by_key(|save| save.merit()))
    }

    /// Holds each save against the nations that the game has now.
    pub fn refit(&mut self, game: &Game) {
        self.saves.iter_mut().for_each(|save| save.fit = save.facts.fit(game));
    }

    /// `None` goes back to the one with the highest turn.
    pub fn choose(&mut self, hash: Option<&str>) -> Result<(), Refusal> {
        hash.map(|hash| self.get(hash).ok_or(Refusal::NoSuchSave)).transpose()?;
        self.chosen = hash.map(str::to_owned);
        Ok(())
    }

    /// Its sender may take a save back until the game closes, and a moderator at any time.
    pub fn may_take_back(&self, game: &Game, actor: &Actor, hash: &str) -> Result<(), Refusal> {
        let save = self.get(hash).ok_or(Refusal::NoSuchSave)?;
        match game.closed_at {
            _ if actor.is_moderator() => Ok(()),
            _ if save.by.id != actor.id() => Err(Refusal::NotYourSave),
            Some(_) => Err(Refusal::GameClosed),
            None => Ok(()),
        }
    }

    /// Drops a save, and returns it. If it was the game's, the next best takes its place.
    pub fn remove(&mut self, hash: &str) -> Result<AcceptedSave, Refusal> {
        let at = self.saves.iter().position(|save| save.facts.hash == hash);
        self.chosen.take_if(|chosen| chosen == hash);
        Ok(self.saves.remove(at.ok_or(Refusal::NoSuchSave)?))
    }
}

impl AcceptedSave {
    pub fn new(facts: SaveFacts, by: Player, at: Timestamp) -> Self {
        Self { facts, by, at, fit: Fit::default() }
    }

    fn merit(&self) -> (Fit, (u32, bool)) {
        (self.fit, self.facts.progress())
    }
}
