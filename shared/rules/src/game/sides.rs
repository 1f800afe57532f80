//! A game's sides, their chances and their places.

use ids::PlayerId;

use crate::{Chance, Entrant, Game, Places, Refusal, ResultKind, Seat, Side};

impl Game {
    pub fn has_teams(&self) -> bool {
        self.mode.rules.teams > 0
    }

    /// Teams by their numbers, or else players in turn order.
    pub fn sides(&self) -> Vec<Side> {
        let mut sides = Vec::from_iter(self.seats().map(|seat| seat.side));
        if self.has_teams() {
            sides.sort();
            sides.dedup();
        }
        sides
    }

    pub fn seats_of(&self, side: Side) -> impl Iterator<Item = &Seat> {
        self.seats().filter(move |seat| seat.side == side)
    }

    pub fn side_of(&self, player: PlayerId) -> Result<Side, Refusal> {
        Ok(self.slots[self.index_of(player)?].seat.side)
    }

    /// From 1, if the result gives it.
    pub fn place_of(&self, side: Side) -> Option<usize> {
        self.result()?.places.of(side)
    }

    /// Whether its result tells more than who won.
    pub fn has_places(&self) -> bool {
        self.result().is_some_and(|result| result.places.0.len() > 1)
    }

    /// Those that `places` leaves out.
    pub fn unplaced(&self, places: &Places) -> Vec<Side> {
        self.sides().into_iter().filter(|side| places.of(*side).is_none()).collect()
    }

    /// As the ratings stand or, once it is finished, as they stood.
    pub fn chance_of(&self, side: Side) -> Option<Chance> {
        if !self.is_in_progress() {
            let players = self.seats_of(side).flat_map(|seat| [seat, seat.first_holder()]);
            return players
                .filter_map(|seat| self.change_of(seat.player.id))
                .find_map(|it| it.win_chance);
        }
        let entrant = |&Seat { ref player, side, rating, doubt, .. }: &Seat| Entrant {
            player: player.id,
            side,
            rating,
            doubt,
            quit: false,
            replaced: false,
        };
        let chances = self.mode.rating?.chances(&Vec::from_iter(self.seats().map(entrant)));
        chances.get(&side).copied()
    }

    /// Reads `Olha > Taras = Iryna > 4`: names, mentions or slot numbers, the best first.
    pub fn read_places(&self, typed: &str) -> Result<Places, Refusal> {
        let mut parts = typed.split("<@");
        let start = parts.next().unwrap_or_default().to_owned();
        let typed = parts.fold(start, |text, mention| text + &mention.replacen('>', "", 1));
        let side = |word: &str| {
            let numbered = || self.slots.get(word.trim().parse::<usize>().ok()?.checked_sub(1)?);
            let player = self.find_player(word).ok().or_else(|| Some(&numbered()?.seat.player));
            let unknown = || Refusal::NobodyCalled { name: word.trim().chars().take(32).collect() };
            self.side_of(player.ok_or_else(unknown)?.id)
        };
        // The bot itself lists those who share a place with commas.
        let has_arrows = typed.contains(['>', '›']);
        let tied = |words: &str| {
            let sides = words
                .split(['=', ','])
                .map(side)
                .collect::<Result<std::collections::BTreeSet<_>, _>>()?;
            Ok(Vec::from_iter(sides))
        };
        Ok(Places(
            typed
                .split(|c| if has_arrows { matches!(c, '>' | '›') } else { c == ',' })
                .map(tied)
                .collect::<Result<_, Refusal>>()?,
        ))
    }

    /// Refuses places that name a side twice or have no one winner. In a mode that asks for places,
    /// or if more than the winner is given, the rest share the next place.
    pub(super) fn completed(&self, mut places: Places) -> Result<Places, Refusal> {
        let rest = self.unplaced(&places);
        let named = places.0.iter().map(Vec::len).sum::<usize>();
        let is_whole = named + rest.len() == self.sides().len()
            && places.0.iter().all(|tied| !tied.is_empty());
        if !is_whole || places.0.first().is_none_or(|first| first.len() != 1) {
            return Err(Refusal::PlacesUnclear);
        }
        if !rest.is_empty() && (self.mode.rules.result == ResultKind::Places || places.0.len() > 1)
        {
            places.0.push(rest);
        }
        places.0.iter_mut().for_each(|tied| tied.sort());
        Ok(places)
    }
}
