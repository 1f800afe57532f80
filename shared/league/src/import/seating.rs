//! Which seats of a file's game are which of a stored one.

use rules::{Game, Outcome, Player, Ruling};

use super::{PastGame, nickname, people::People};

/// Why two seats count as one player's, the surest reason first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    Id,
    /// One of the two imports gave the nickname an id.
    Nickname,
    /// One of the two imports read the file in a wrong encoding.
    Garbled,
    /// The stored seat's player has erased their data, so it could be anybody's.
    Erased,
}

pub(super) struct Seating<'a> {
    pub past: &'a PastGame,
    pub stored: &'a Game,
    people: &'a People,
    /// For each seat of `past`, its slot in `stored`.
    pub slots: Vec<Option<(usize, Likeness)>>,
}

impl<'a> Seating<'a> {
    pub fn new(past: &'a PastGame, stored: &'a Game, people: &'a People) -> Self {
        let mut seating = Self { past, stored, people, slots: vec![None; past.seats.len()] };
        for likeness in [Likeness::Id, Likeness::Nickname, Likeness::Garbled, Likeness::Erased] {
            for seat in 0..past.seats.len() {
                if seating.slots[seat].is_none() {
                    let is_alike = |slot: &usize| {
                        past.players_of(seat).any(|player| seating.is(player, *slot, likeness))
                    };
                    let alike = seating.spare().filter(is_alike);
                    let slot = alike.min_by_key(|slot| *slot != seat);
                    seating.slots[seat] = slot.map(|slot| (slot, likeness));
                }
            }
        }
        seating
    }

    /// Whoever the import seated there, before any substitution.
    pub fn holder(&self, slot: usize) -> &'a Player {
        self.people.today(&self.stored.slots[slot].seat.first_holder().player)
    }

    /// The slots that no seat of the file stands for.
    pub fn spare(&self) -> impl Iterator<Item = usize> {
        let is_taken = |slot| self.slots.iter().flatten().any(|(taken, _)| *taken == slot);
        (0..self.stored.slots.len()).filter(move |slot| !is_taken(*slot))
    }

    pub fn shared(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub fn has_most_players(&self) -> bool {
        2 * self.shared() > self.size()
    }

    pub fn has_all_players(&self) -> bool {
        self.shared() == self.size()
    }

    pub fn has_all_players_and_the_winner(&self) -> bool {
        let winner = self.slots[self.winners_seat()];
        self.has_all_players() && winner.is_some_and(|(slot, _)| self.has_won(slot))
    }

    /// Whether it would be the same game, if nicknames that the server has never seen were those
    /// of members who were imported by their ids.
    pub fn may_lack_ids(&self) -> bool {
        let unseated = self.past.seats.iter().zip(&self.slots).filter(|(_, slot)| slot.is_none());
        let is_stranger = |it: &&Player| it.id.is_placeholder() && self.people.known(it).is_none();
        let strangers = unseated.map(|((player, _), _)| player).filter(is_stranger);
        let members = self.spare().map(|slot| self.holder(slot).id);
        let members =
            members.filter(|id| id.is_discord_user() && self.people.nicknames(*id).is_empty());
        self.past.seats.len() == self.stored.slots.len()
            && self.has_won(self.winners_seat())
            && 2 * (self.shared() + strangers.count().min(members.count())) > self.size()
    }

    pub fn winners_seat(&self) -> usize {
        self.past
            .sides
            .iter()
            .position(|side| self.past.places.is_won_by(*side))
            .unwrap_or_default()
    }

    /// Of the larger table. A stored `-` is an empty seat too.
    fn size(&self) -> usize {
        let spare = self.spare().filter(|slot| !nickname::is_nothing(&self.holder(*slot).name));
        self.past.seats.len().max(self.shared() + spare.count())
    }

    /// Now, or until a moderator ruled otherwise.
    fn has_won(&self, slot: usize) -> bool {
        let earlier = self.stored.audit.iter().filter_map(|audit| match &audit.ruling {
            Ruling::Corrected { was, .. } | Ruling::Voided { was } => Some(was),
            Ruling::Reopened { was } => was.as_ref(),
            _ => None,
        });
        let seat = &self.stored.slots[slot].seat;
        self.stored.has_won(seat) || earlier.flat_map(Outcome::winners).any(|it| seat.is_of(it.id))
    }

    fn is(&self, player: &Player, slot: usize, likeness: Likeness) -> bool {
        let (holder, seat) = (self.holder(slot), &self.stored.slots[slot].seat);
        let is_called = |same: fn(&str, &str) -> bool| {
            let key = nickname::key(&player.name);
            let names = [holder, &seat.first_holder().player].map(|it| nickname::key(&it.name));
            names.iter().chain(self.people.nicknames(holder.id)).any(|name| same(name, &key))
        };
        match likeness {
            Likeness::Id => [holder.id, seat.player.id].contains(&self.people.today(player).id),
            Likeness::Nickname => is_called(|one, other| one == other),
            Likeness::Garbled => is_called(nickname::is_garbled),
            Likeness::Erased => holder.id.is_anonymous(),
        }
    }
}
