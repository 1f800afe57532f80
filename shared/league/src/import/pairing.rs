//! Pairing a file's games one to one with those that were imported before.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use jiff::{SignedDuration, Timestamp, civil::Date};
use rules::{Game, GameNumber};

use super::{
    Namesake, Obstacle, PastGame, counting::Count, nickname, people::People, seating::Seating,
};

const MENDED_BY: SignedDuration = SignedDuration::from_hours(24);
/// Two moments of one date are closer than this, in whichever time zones.
const ONE_DATE: SignedDuration = SignedDuration::from_hours(52);

#[derive(Default)]
pub(super) struct Pairing<'a> {
    /// Both in the order of the file.
    pub repeats: Vec<Seating<'a>>,
    pub new: Vec<&'a PastGame>,
    pub namesakes: Vec<Namesake>,
}

/// Why two games of one label are the same game, the surest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    /// Before `Day`, since a new time zone can move a game to the day of the next with its label.
    Moment,
    Day,
    MendedDate,
}

struct Earlier<'a> {
    game: &'a Game,
    label: &'a str,
    date: Date,
    at: Timestamp,
}

/// The imported games by their labels' outlines, oldest first.
struct ByLabel<'a>(HashMap<String, Vec<Earlier<'a>>>);

pub(super) fn pair<'a>(
    file: &'a [PastGame],
    stored: impl Iterator<Item = &'a Game> + Clone,
    people: &'a People,
) -> Result<Pairing<'a>, Obstacle> {
    let by_label = ByLabel::new(stored.clone());
    let mut offers = Vec::new();
    for (index, past) in file.iter().enumerate() {
        for earlier in by_label.near(past) {
            let seating = Seating::new(past, earlier.game, people);
            let gap = past.finished_at.duration_since(earlier.at).abs();
            let reason = match seating.has_most_players() {
                true if gap.is_zero() => Reason::Moment,
                true if past.date == earlier.date => Reason::Day,
                true if gap <= MENDED_BY && seating.has_all_players_and_the_winner() => {
                    Reason::MendedDate
                }
                _ => continue,
            };
            let rank = (reason, past.label != earlier.label, Reverse(seating.shared()), gap);
            offers.push((rank, index, seating));
        }
    }
    offers.sort_by_key(|(rank, ..)| *rank);
    let mut partners = Vec::from_iter(file.iter().map(|_| None));
    let mut taken = HashSet::<GameNumber>::new();
    for (_, index, seating) in offers {
        if partners[index].is_none() && taken.insert(seating.stored.number) {
            partners[index] = Some(seating);
        }
    }

    if partners.iter().any(Option::is_none) {
        let free = stored.filter(|game| !taken.contains(&game.number));
        Count::of(free, people).pair(file, &mut partners);
        taken.extend(partners.iter().flatten().map(|seating| seating.stored.number));
    }

    let mut pairing = Pairing::default();
    for (past, partner) in file.iter().zip(partners) {
        if let Some(seating) = partner {
            pairing.repeats.push(seating);
            continue;
        }
        pairing.new.push(past);
        let near =
            by_label.near(past).filter(|it| it.date == past.date || it.at == past.finished_at);
        let only = by_label
            .only(past)
            .filter(|only| Seating::new(past, only.game, people).has_all_players_and_the_winner());
        if let Some(earlier) = near.chain(only).find(|it| !taken.contains(&it.game.number)) {
            let (seating, game) = (Seating::new(past, earlier.game, people), earlier.game.number);
            let has_its_players = seating.has_most_players();
            let namesake =
                Namesake { label: past.label.clone(), date: past.date, game, has_its_players };
            if !has_its_players && seating.may_lack_ids() {
                return Err(Obstacle::LacksIds(namesake));
            }
            pairing.namesakes.push(namesake);
        }
    }
    Ok(pairing)
}

impl<'a> ByLabel<'a> {
    fn new(stored: impl Iterator<Item = &'a Game>) -> Self {
        let mut by_label = HashMap::<_, Vec<_>>::new();
        for game in stored {
            let labelled = game.imported.as_ref().filter(|imported| !imported.label.is_empty());
            if let Some((imported, position)) = labelled.zip(game.position()) {
                let (label, date) = (imported.label.as_str(), imported.date);
                let earlier = Earlier { game, label, date, at: position.at };
                by_label.entry(nickname::outline(label)).or_default().push(earlier);
            }
        }
        by_label.values_mut().for_each(|games| games.sort_by_key(|earlier| earlier.at));
        Self(by_label)
    }

    /// Those of this label that finished at about the same time.
    fn near(&self, past: &PastGame) -> impl Iterator<Item = &Earlier<'a>> {
        let games = self.of(past);
        let first = games.partition_point(|it| it.at < past.finished_at - ONE_DATE);
        let near = games[first..].iter().take_while(|it| it.at <= past.finished_at + ONE_DATE);
        near.filter(|it| nickname::is_garbled(it.label, &past.label))
    }

    /// The one game of a label that does not restart.
    fn only(&self, past: &PastGame) -> Option<&Earlier<'a>> {
        match self.of(past) {
            [only] if only.label == past.label => Some(only),
            _ => None,
        }
    }

    fn of(&self, past: &PastGame) -> &[Earlier<'a>] {
        self.0.get(&nickname::outline(&past.label)).map_or(&[], Vec::as_slice)
    }
}
