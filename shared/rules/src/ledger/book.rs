use std::collections::BTreeMap;

use ids::PlayerId;
use jiff::{civil::Date, tz::TimeZone};

use crate::{
    Career, Day, Entrant, Entry, Line, ModeKey, Part, Rating, RatingSystem, Season, Standing,
    Totals,
};

/// What a season's results add up to.
#[derive(Clone, Debug)]
pub struct Book {
    season: u32,
    /// Decides which day a game belongs to.
    zone: TimeZone,
    /// One for each rated mode.
    pub ladders: BTreeMap<ModeKey, Ladder>,
    pub careers: BTreeMap<(ModeKey, PlayerId), Career>,
    pub totals: Totals,
    pub days: BTreeMap<Date, Day>,
}

/// The ratings of one mode in one season.
#[derive(Clone, Debug)]
pub struct Ladder {
    system: RatingSystem,
    pub standings: BTreeMap<PlayerId, Standing>,
    pub counts: LadderCounts,
}

/// How many players stand at each [`Standing::order`], so that a place needs no count of the ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LadderCounts {
    pub mode: ModeKey,
    pub at: BTreeMap<[u32; 3], u32>,
}

impl Book {
    /// Empty, whatever results the season has.
    pub fn new(season: &Season, zone: TimeZone) -> Self {
        let ladders = season.modes.iter().filter_map(|mode| {
            let (standings, counts) = (BTreeMap::new(), LadderCounts::none(mode.key));
            Some((mode.key, Ladder { system: mode.rating?, standings, counts }))
        });
        Self {
            season: season.number,
            zone,
            ladders: ladders.collect(),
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
        if let Some(ladder) = self.ladders.get_mut(&entry.mode) {
            ladder.rate(self.season, entry);
        }
        for part in &entry.parts {
            let (mode, player) = (entry.mode, part.player.id);
            let career =
                self.careers.entry((mode, player)).or_insert_with(|| Career::new(mode, player));
            career.add(Line::of(entry, part));
        }
        self.totals.add(entry);
        let date = self.date_of(entry);
        self.days.entry(date).or_insert_with(|| Day::new(date)).add(entry);
    }

    /// Those of every ladder.
    pub fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.ladders.values().flat_map(|ladder| ladder.standings.values())
    }

    /// In leaderboard order.
    pub fn ladder(&self, mode: ModeKey) -> Vec<&Standing> {
        let mut ladder: Vec<_> = self.standings().filter(|it| it.mode == mode).collect();
        ladder.sort_by_key(|standing| standing.order());
        ladder
    }
}

impl Ladder {
    fn rate(&mut self, season: u32, entry: &mut Entry) {
        let entrant = |Part { player, side, .. }: &Part| {
            let rating = self.standings.get(&player.id).map_or(Rating::START, |it| it.rating);
            Entrant { player: player.id, side: *side, rating }
        };
        let entrants = Vec::from_iter(entry.parts.iter().map(entrant));
        entry.changes = self.system.rate(&entrants, &entry.places);
        for part in &entry.parts {
            let Some(change) = entry.change_of(part.player.id) else { continue };
            let before = self.standings.remove(&change.player);
            before.iter().for_each(|before| self.counts.leave(before));
            let player = part.player.clone();
            let before = match before {
                Some(before) => Standing { player, ..before },
                None => Standing::fresh(season, entry.mode, player),
            };
            let after = before.after(change, entry.has_won(part));
            *self.counts.at.entry(after.order()).or_default() += 1;
            self.standings.insert(change.player, after);
        }
    }
}

impl LadderCounts {
    pub fn none(mode: ModeKey) -> Self {
        Self { mode, at: BTreeMap::new() }
    }

    /// From 1. Players with the same rating, wins and games share a place.
    pub fn place_of(&self, standing: &Standing) -> u32 {
        1 + self.at.range(..standing.order()).map(|(_, players)| players).sum::<u32>()
    }

    pub fn players(&self) -> u32 {
        self.at.values().sum()
    }

    fn leave(&mut self, standing: &Standing) {
        let order = standing.order();
        if let Some(players @ 2..) = self.at.remove(&order) {
            self.at.insert(order, players - 1);
        }
    }
}
