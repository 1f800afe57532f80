use std::collections::BTreeMap;

use ids::PlayerId;
use jiff::{civil::Date, tz::TimeZone};

use crate::{
    Career, Day, Entrant, Entry, Line, ModeKey, Part, RatingSystem, Season, Standing, Totals,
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
    /// With the day of their last game, by which the idle are left out.
    pub at: BTreeMap<([u32; 3], Option<Date>), u32>,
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
        let date = self.date_of(entry);
        if let Some(ladder) = self.ladders.get_mut(&entry.mode) {
            ladder.rate(self.season, date, entry);
        }
        for part in &entry.parts {
            // Even a part that does not count leaves a career, by which an erasure finds the season.
            let (mode, player) = (entry.mode, part.player.id);
            let career =
                self.careers.entry((mode, player)).or_insert_with(|| Career::new(mode, player));
            if entry.counted().any(|counted| counted.player.id == player) {
                career.add(Line::of(entry, part));
            }
        }
        let streak =
            |player| self.careers.get(&(entry.mode, player)).map_or(0, |it| it.tally.streak);
        self.totals.records.entry(entry.mode).or_default().add(entry, streak);
        self.totals.add(entry);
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
    fn rate(&mut self, season: u32, day: Date, entry: &mut Entry) {
        let entrant = |&Part { ref player, side, quit, replaced, .. }: &Part| {
            let (rating, doubt) = Standing::strength(self.standings.get(&player.id));
            Entrant { player: player.id, side, rating, doubt, quit, replaced }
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
            let after = before.after(change, entry.has_won(part), day);
            self.counts.enter(&after);
            self.standings.insert(change.player, after);
        }
    }
}

impl LadderCounts {
    pub fn none(mode: ModeKey) -> Self {
        Self { mode, at: BTreeMap::new() }
    }

    pub fn players(&self) -> u32 {
        self.at.values().sum()
    }

    fn enter(&mut self, standing: &Standing) {
        *self.at.entry((standing.order(), standing.last_played())).or_default() += 1;
    }

    pub(crate) fn leave(&mut self, standing: &Standing) {
        let order = (standing.order(), standing.last_played());
        if let Some(players @ 2..) = self.at.remove(&order) {
            self.at.insert(order, players - 1);
        }
    }
}
