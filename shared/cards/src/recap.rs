//! The story of an ended game. Its pictures need the save itself, so the worker adds those.

use std::cmp::Reverse;

use discord::{Message, limits, markup};
use rules::{Game, GameSaves, Nation, SaveFacts, SavedPlayer};
use text::say;

use crate::{
    Cards,
    parts::{GOLD, card, embed, fitting, in_bold, joined},
};

/// The seats come first, and then the best of the others.
const SCORES_SHOWN: usize = 12;

impl Cards<'_> {
    pub fn recap(&self, game: &Game, saves: &GameSaves) -> Message {
        let (text, none) = (self.text, SaveFacts::default());
        let facts = saves.current().map_or(&none, |save| &save.facts);
        let result = game
            .outcome()
            .map_or_else(|| say!(text, "recap-scrapped"), |it| format!("🏆 {}", self.outcome(&it)));
        let doubt = (!game.contradictions().is_empty()).then(|| say!(text, "save-contradicts"));
        let name = |slot| format!("**{}**", markup::escape(&self.name_in_save(game, saves, slot)));
        let points = facts.turning_points.iter().map(|point| {
            let turn = say!(text, "recap-turn", turn = point.turn);
            let url = self.site_url(&format!("/games/{}?turn={}#replay", game.number, point.turn));
            format!(
                "- {} · {}",
                url.map_or(turn.clone(), |url| format!("[{turn}]({url})")),
                text.turning_point(point, name)
            )
        });
        let heading = (!facts.turning_points.is_empty())
            .then(|| format!("\n**{}**", say!(text, "turning-points")));
        let lines = [result].into_iter().chain(doubt).chain(heading).chain(points);
        let story = embed(GOLD, say!(text, "recap-title", number = game.number))
            .description(fitting(lines));
        let replay = self
            .site_button(&format!("/games/{}#replay", game.number), say!(text, "button-replay"));
        let scores = Some(self.scores(game, saves, facts)).filter(|scores| !scores.is_empty());
        let scores = scores.map(|it| {
            embed(GOLD, say!(text, "recap-scores", turn = facts.turn)).description(it).build()
        });
        scores.into_iter().fold(card(story), Message::embed).row(replay)
    }

    /// Its seat's player, or else its nation. A nickname in the file may be that of someone erased.
    pub fn name_in_save(&self, game: &Game, saves: &GameSaves, slot: u8) -> String {
        let nation = || Some(self.civ(&saves.current()?.facts.player(slot)?.civ));
        saves
            .seat_of(game, slot)
            .map(|seat| seat.player.name.clone())
            .or_else(nation)
            .unwrap_or_default()
    }

    fn scores(&self, game: &Game, saves: &GameSaves, facts: &SaveFacts) -> String {
        let mut all = Vec::from_iter(facts.players.iter().filter_map(|it| Some((it.score?, it))));
        all.sort_by_key(|(score, it)| (saves.seat_of(game, it.slot).is_none(), Reverse(*score)));
        all.truncate(SCORES_SHOWN);
        all.sort_by_key(|(score, _)| Reverse(*score));
        let row = |(score, SavedPlayer { civ, slot, .. }): (i32, &SavedPlayer)| {
            let known = self.text.civ(self.settings, civ).and(Nation::in_save(civ));
            let nation = known.map_or_else(|| markup::escape(&self.civ(civ)), |it| self.nation(it));
            let player =
                saves.seat_of(game, *slot).map(|seat| in_bold(&seat.player)).unwrap_or_default();
            joined([format!("`{score:>4}` {nation}"), player], " · ")
        };
        // A message's embeds share 6,000 characters.
        let mut room = 6_000 - limits::EMBED_DESCRIPTION - 150;
        let fits = |row: &String| {
            room.checked_sub(limits::length(row) + 1).map(|left| room = left).is_some()
        };
        joined(all.into_iter().map(row).take_while(fits), "\n")
    }
}
