//! Keeping a player who has erased their data out of what saves say.

use ids::PlayerId;

use crate::{Game, GameSaves, Pair, PairedBy, SavedPlayer};

impl GameSaves {
    /// What to call a player of the game's save: as a rule their nickname, and else nothing.
    pub fn name_to_show<'a>(&'a self, game: &'a Game, slot: u8) -> &'a str {
        let seat = self.seat_of(game, slot);
        let mut members =
            seat.into_iter().flat_map(|seat| [&seat.player, &seat.first_holder().player]);
        if let Some(erased) = members.find(|member| member.id.is_anonymous()) {
            return &erased.name;
        }
        // Nothing tells the erased player's nickname any more, so it may be any unknown one.
        let by = self.match_of(slot).map(|found| found.by);
        let is_known = matches!(by, Some(PairedBy::SteamId | PairedBy::Nickname));
        if !is_known && game.everyone().any(|player| player.id.is_anonymous()) {
            return "";
        }
        self.current().and_then(|save| save.facts.player(slot)).map_or("", |it| it.nick.trim())
    }

    /// Takes this seat's nickname and Steam id out of each save, and pins the seat instead. The
    /// anonymous name is not put in their place: if the player returned, it would stand beside theirs.
    pub(crate) fn unname(&mut self, seat: PlayerId) {
        let Some(own) = self.player_in(seat).cloned() else { return };
        let players = self.saves.iter_mut().flat_map(|save| &mut save.facts.players);
        for player in players.filter(|player| player.is_same_as(&own)) {
            (player.nick, player.steam_id) = (String::new(), None);
        }
        let (slot, seat) = (own.slot, Some(seat));
        self.pairs.retain(|pair| pair.slot != slot && pair.seat != seat);
        self.pairs.push(Pair { slot, nick: String::new(), steam_id: None, seat });
    }

    /// Takes out a member whom the matching has proposed as a substitute.
    pub fn forget(&mut self, member: PlayerId) {
        self.rejected.retain(|rejected| *rejected != member);
        self.matches.iter_mut().for_each(|found| _ = found.played_by.take_if(|it| it.id == member));
    }

    /// Takes out whoever has this Steam id or, where that cannot tell, one of these nicknames.
    pub fn erase(&mut self, steam_id: Option<u64>, nicknames: &[String]) {
        let is_theirs = |player: &SavedPlayer| match player.steam_id.zip(steam_id) {
            Some((saved, own)) => saved == own,
            None => player.nickname().is_some_and(|nickname| nicknames.contains(&nickname)),
        };
        let players = self.saves.iter_mut().flat_map(|save| &mut save.facts.players);
        for player in players.filter(|player| is_theirs(player)) {
            for pair in self.pairs.iter_mut().filter(|pair| pair.is_of(player)) {
                (pair.nick, pair.steam_id) = (String::new(), None);
            }
            (player.nick, player.steam_id) = (String::new(), None);
        }
    }
}
