//! Pairing a save's players with a game's seats.

use ids::PlayerId;

use crate::{
    Game, GameSaves, Known, Match, Pair, PairedBy, Player, Refusal, SavedPlayer, Seat, Slot,
};

impl SavedPlayer {
    /// The nickname to remember them by. The game calls those who have none "Player 2", in their
    /// own language.
    pub fn nickname(&self) -> Option<String> {
        let nick = self.nick.trim().to_lowercase();
        let number = nick.rsplit_once(' ').and_then(|(_, last)| last.parse::<u8>().ok());
        let is_default = self.steam_id.is_none() && number.is_some();
        Some(nick).filter(|nick| !nick.is_empty() && !is_default)
    }

    /// Whether this is `other` in another save of the game. A restart can put the slots in a new order.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.slot == other.slot && self.civ == other.civ)
            || self.steam_id.is_some_and(|id| other.steam_id == Some(id))
            || self.nickname().is_some_and(|nickname| other.nickname() == Some(nickname))
    }
}

impl Game {
    /// The slot whose seat this player started.
    fn started_by(&self, starter: PlayerId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.seat.first_holder().player.id == starter)
    }
}

impl GameSaves {
    /// Works out who is who in the game's save: by hand, by Steam id, by nickname, then by nation.
    pub fn match_players(&mut self, game: &Game, known: &Known) {
        let players = self.current().map_or(&[][..], |save| &save.facts.players);
        let mut table = Table {
            players: players.iter().collect(),
            slots: game.slots.iter().collect(),
            matches: Vec::new(),
        };
        for player in players {
            match self.pairs.iter().find(|pair| pair.is_of(player)).map(|pair| pair.seat) {
                Some(None) => table.pair(player, None, PairedBy::Hand),
                Some(Some(seat)) => table.pair_with(player, seat, PairedBy::Hand),
                None => {}
            }
        }
        for (by, members) in
            [(PairedBy::SteamId, &known.by_steam_id), (PairedBy::Nickname, &known.by_nickname)]
        {
            for player in table.players.clone() {
                // A Steam id says more than a nickname, which anyone can take.
                let is_overruled =
                    by == PairedBy::Nickname && known.by_steam_id.contains_key(&player.slot);
                if let Some(member) = members.get(&player.slot).filter(|_| !is_overruled) {
                    table.pair_with(player, member.id, by);
                }
            }
        }
        table.pair_by_nation();
        let mut matches = table.matches;
        for found in matches.iter_mut().filter(|found| found.by == PairedBy::Nation) {
            let member = known.by_steam_id.get(&found.slot).or(known.by_nickname.get(&found.slot));
            let is_outsider =
                |member: &&Player| game.everyone().all(|player| player.id != member.id);
            found.played_by =
                member.filter(is_outsider).filter(|m| !self.rejected.contains(&m.id)).cloned();
        }
        matches.sort_by_key(|found| found.slot);
        self.matches = matches;
    }

    /// A player of the game says whose seat a slot of the game's save is, or that it is nobody's.
    pub fn pair(&mut self, game: &Game, slot: u8, seat: Option<PlayerId>) -> Result<(), Refusal> {
        let save = self.current().ok_or(Refusal::NoSuchSave)?;
        let SavedPlayer { nick, steam_id, .. } =
            save.facts.player(slot).ok_or(Refusal::NoSuchSave)?.clone();
        seat.map(|seat| game.started_by(seat).ok_or(Refusal::NoSuchSeat)).transpose()?;
        self.pairs.retain(|pair| pair.slot != slot && (seat.is_none() || pair.seat != seat));
        self.pairs.push(Pair { slot, nick, steam_id, seat });
        Ok(())
    }

    pub fn match_of(&self, slot: u8) -> Option<&Match> {
        self.matches.iter().find(|found| found.slot == slot)
    }

    /// The seat of one of the save's players.
    pub fn seat_of<'a>(&self, game: &'a Game, slot: u8) -> Option<&'a Seat> {
        Some(&game.started_by(self.match_of(slot)?.seat?)?.seat)
    }

    /// Whoever has this seat in the game's save. See [`Match::seat`].
    pub fn player_in(&self, seat: PlayerId) -> Option<&SavedPlayer> {
        let found = self.matches.iter().find(|found| found.seat == Some(seat))?;
        self.current()?.facts.player(found.slot)
    }

    /// The people in the game's save whom nothing has placed.
    pub fn unmatched_players(&self) -> Vec<&SavedPlayer> {
        let players = self.current().into_iter().flat_map(|save| &save.facts.players);
        players.filter(|player| player.is_person && self.match_of(player.slot).is_none()).collect()
    }

    pub fn unmatched_seats<'a>(&self, game: &'a Game) -> Vec<&'a Seat> {
        let is_matched = |seat: &Seat| {
            self.matches.iter().any(|m| m.seat == Some(seat.first_holder().player.id))
        };
        game.seats().filter(|seat| !is_matched(seat)).collect()
    }

    /// The substitution that is proposed for a slot: who holds its seat, and who played it.
    pub fn proposal(&self, game: &Game, slot: u8) -> Result<(PlayerId, Player), Refusal> {
        let newcomer = self.match_of(slot).and_then(|found| found.played_by.clone());
        let out = self.seat_of(game, slot).map(|seat| seat.player.id);
        out.zip(newcomer).ok_or(Refusal::ProposalClosed)
    }
}

/// Those who are still to be paired.
struct Table<'a> {
    players: Vec<&'a SavedPlayer>,
    slots: Vec<&'a Slot>,
    matches: Vec<Match>,
}

impl Table<'_> {
    fn pair(&mut self, player: &SavedPlayer, seat: Option<PlayerId>, by: PairedBy) {
        self.players.retain(|other| other.slot != player.slot);
        self.slots.retain(|slot| Some(slot.seat.first_holder().player.id) != seat);
        self.matches.push(Match { slot: player.slot, seat, by, played_by: None });
    }

    /// With the free seat that this member holds or started, if there is one.
    fn pair_with(&mut self, player: &SavedPlayer, member: PlayerId, by: PairedBy) {
        if let Some(seat) = self.slots.iter().map(|slot| &slot.seat).find(|seat| seat.is_of(member))
        {
            self.pair(player, Some(seat.first_holder().player.id), by);
        }
    }

    /// Only where there is no doubt: both sides of a duel may play one nation.
    fn pair_by_nation(&mut self) {
        let fits = |slot: &Slot, player: &SavedPlayer| match (slot.nation, player.nation) {
            (Some(picked), nation) => nation == Some(picked),
            // A draft offers each nation to one seat.
            (None, nation) => player.is_person && nation.is_some_and(|n| slot.offers.contains(&n)),
        };
        for slot in self.slots.clone() {
            let mut fitting: Vec<_> =
                self.players.iter().copied().filter(|p| fits(slot, p)).collect();
            if fitting.iter().any(|player| player.is_person) {
                fitting.retain(|player| player.is_person);
            }
            if let [player] = fitting[..]
                && self.slots.iter().filter(|slot| fits(slot, player)).count() == 1
            {
                self.pair(player, Some(slot.seat.first_holder().player.id), PairedBy::Nation);
            }
        }
    }
}
