use std::collections::BTreeMap;

use ids::PlayerId;
use jiff::{civil::Date, tz::TimeZone};

use crate::{Career, Day, Entry, Line, Rating, Standing, Totals, rating};

/// What a season's results add up to.
#[derive(Clone, Debug)]
pub struct Book {
    season: u32,
    /// Decides which day a game belongs to.
    zone: TimeZone,
    pub standings: BTreeMap<PlayerId, Standing>,
    pub places: Places,
    pub careers: BTreeMap<PlayerId, Career>,
    pub totals: Totals,
    pub days: BTreeMap<Date, Day>,
}

/// How many players stand at each [`Standing::order`], so that a place needs no count of the ladder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places(pub BTreeMap<[u32; 3], u32>);

impl Book {
    pub fn new(season: u32, zone: TimeZone) -> Self {
        Self {
            season,
            zone,
            standings: BTreeMap::new(),
            places: Places::default(),
            careers: BTreeMap::new(),
            totals: Totals::default(),
            days: BTreeMap::new(),
        }
    }

    pub fn date_of(&self, entry: &Entry) -> Date {
        self.zone.to_datetime(entry.at).date()
    }

    /// Adds the season's next result, and fills in what it does to ratings.
    pub fn enter(&mut self, entry: &mut Entry) {
        entry.changes.clear();
        if entry.mode.is_rated() {
            self.rate(entry);
        }
        for part in &entry.parts {
            let player = part.player.id;
            let career = self.careers.entry(player).or_insert_with(|| Career::new(player));
            career.add(entry.mode, Line::of(entry, part));
        }
        self.totals.add(entry);
        let date = self.date_of(entry);
        self.days.entry(date).or_insert_with(|| Day::new(date)).add(entry);
    }

    /// In leaderboard order.
    pub fn ladder(&self) -> Vec<&Standing> {
        let mut ladder: Vec<_> = self.standings.values().collect();
        ladder.sort_by_key(|standing| standing.order());
        ladder
    }

    fn rate(&mut self, entry: &mut Entry) {
        let rated = |id| (id, self.standings.get(&id).map_or(Rating::START, |s| s.rating));
        let losers: Vec<_> = entry.players().filter(|id| *id != entry.winner).map(rated).collect();
        entry.changes = rating::settle(rated(entry.winner), &losers);
        for part in &entry.parts {
            let Some(change) = entry.change_of(part.player.id) else { continue };
            let before = self.standings.remove(&change.player);
            before.iter().for_each(|before| self.places.leave(before));
            let player = part.player.clone();
            let before = match before {
                Some(before) => Standing { player, ..before },
                None => Standing::fresh(self.season, player),
            };
            let after = before.after(change, change.player == entry.winner);
            *self.places.0.entry(after.order()).or_default() += 1;
            self.standings.insert(change.player, after);
        }
    }
}

impl Places {
    /// From 1. Players with the same rating, wins and games share a place.
    pub fn of(&self, standing: &Standing) -> u32 {
        1 + self.0.range(..standing.order()).map(|(_, players)| players).sum::<u32>()
    }

    pub fn players(&self) -> u32 {
        self.0.values().sum()
    }

    fn leave(&mut self, standing: &Standing) {
        let order = standing.order();
        if let Some(players @ 2..) = self.0.remove(&order) {
            self.0.insert(order, players - 1);
        }
    }
}
