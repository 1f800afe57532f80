//! When the demo's members play, with whom, and how well.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp, civil::Weekday, tz::TimeZone};
use rand::{
    Rng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use rules::{Actor, GameType, Nation, Victory};

/// How keen and how strong each member is, in the order in which they joined.
const CHARACTERS: [(u32, u32); 9] =
    [(8, 8), (9, 11), (8, 7), (5, 6), (7, 3), (6, 8), (3, 5), (4, 2), (5, 2)];
/// Banned and picked far more often than the rest.
const FAVOURITES: [&str; 8] =
    ["poland", "babylon", "korea", "inca", "maya", "england", "huns", "ethiopia"];
const TYPES: [(GameType, u32); 3] =
    [(GameType::Patch, 5), (GameType::Vanilla, 3), (GameType::Kek, 2)];

/// How the members play a mode. Each choice stands with how often it is made.
pub struct Style {
    pub mode: &'static str,
    minutes: (i64, i64),
    sizes: &'static [(usize, u32)],
    pub drafts_in_ten: u32,
    /// With the usual turn.
    victories: &'static [((Victory, i64), u32)],
}

pub const FFA: Style = Style {
    mode: "ffa",
    minutes: (150, 270),
    sizes: &[(6, 6), (5, 3), (4, 2), (3, 1)],
    drafts_in_ten: 9,
    victories: &[
        ((Victory::Concession, 120), 7),
        ((Victory::Science, 185), 6),
        ((Victory::Domination, 140), 5),
        ((Victory::Culture, 200), 2),
        ((Victory::Diplomacy, 215), 2),
        ((Victory::Time, 330), 1),
    ],
};
pub const DUEL: Style = Style {
    mode: "duel",
    minutes: (50, 100),
    sizes: &[(2, 1)],
    drafts_in_ten: 5,
    victories: &[((Victory::Concession, 75), 2), ((Victory::Domination, 80), 1)],
};

pub const TEAMS: Style = Style {
    mode: "teams",
    minutes: (120, 200),
    sizes: &[(6, 2), (4, 1)],
    drafts_in_ten: 9,
    victories: &[((Victory::Concession, 95), 3), ((Victory::Domination, 120), 1)],
};
const MISHAPS: [&str; 3] =
    ["Desync, and the save would not load", "The host lost power", "Wrong map settings"];

/// A day's chances of a game: the earliest hour, the percentage, and the mode.
const WORKDAY: &[(i8, u32, &Style)] = &[(17, 20, &DUEL), (19, 75, &FFA)];
const FRIDAY: &[(i8, u32, &Style)] = &[(18, 95, &FFA), (22, 50, &DUEL)];
const WEEKEND: &[(i8, u32, &Style)] = &[(11, 35, &DUEL), (13, 75, &TEAMS), (18, 95, &FFA)];

#[derive(Clone, Copy)]
pub struct Fixture {
    pub style: &'static Style,
    pub starts: Timestamp,
    pub ends: Timestamp,
}

pub struct Habits {
    pub dice: StdRng,
    /// With their keenness and strength.
    members: Vec<(Actor, (u32, u32))>,
}

impl Habits {
    pub fn new(dice: StdRng, members: Vec<Actor>) -> Self {
        Self { dice, members: members.into_iter().zip(CHARACTERS.into_iter().cycle()).collect() }
    }

    /// The games between two times, one after another.
    pub fn fixtures(
        &mut self,
        from: Timestamp,
        to: Timestamp,
        zone: &TimeZone,
    ) -> Result<Vec<Fixture>> {
        let (mut fixtures, mut free_from) = (Vec::new(), from);
        let mut day = zone.to_datetime(from).date();
        while day <= zone.to_datetime(to).date() {
            let chances = match day.weekday() {
                Weekday::Saturday | Weekday::Sunday => WEEKEND,
                Weekday::Friday => FRIDAY,
                _ => WORKDAY,
            };
            for &(hour, percent, style) in chances {
                let wanted = zone.to_timestamp(day.at(hour, 0, 0, 0))? + self.minutes(0, 130);
                let starts = wanted.max(free_from + self.minutes(10, 30));
                let ends = starts + self.minutes(style.minutes.0, style.minutes.1);
                if self.dice.random_ratio(percent, 100) && from < wanted && ends < to {
                    fixtures.push(Fixture { style, starts, ends });
                    free_from = ends;
                }
            }
            day = day.tomorrow()?;
        }
        Ok(fixtures)
    }

    /// Everyone, those who turn up first at the front.
    pub fn turnout(&mut self) -> Vec<Actor> {
        let mut members = self.members.clone();
        members.shuffle(&mut self.dice);
        members.sort_by_cached_key(|(_, (keenness, _))| self.dice.random_range(0..1000 / keenness));
        members.into_iter().map(|(member, _)| member).collect()
    }

    pub fn table_size(&mut self, style: &Style) -> Result<usize> {
        self.one_of(style.sizes)
    }

    pub fn game_type(&mut self) -> Result<GameType> {
        self.one_of(&TYPES)
    }

    pub fn nation(&mut self, among: &[Nation]) -> Result<Nation> {
        let liking = |nation: &Nation| if FAVOURITES.contains(&nation.key()) { 9 } else { 1 };
        Ok(*among.choose_weighted(&mut self.dice, liking)?)
    }

    pub fn winner(&mut self, players: &[Actor]) -> Result<Actor> {
        let playing =
            self.members.iter().filter(|(it, _)| players.iter().any(|p| p.id() == it.id()));
        let odds: Vec<_> =
            playing.map(|(member, (_, strength))| (member.clone(), *strength)).collect();
        self.one_of(&odds)
    }

    /// With the turn that it came on.
    pub fn victory(&mut self, style: &Style) -> Result<(Victory, i64)> {
        let (victory, usual) = self.one_of(style.victories)?;
        let spread = if victory == Victory::Time { 0 } else { 30 };
        Ok((victory, usual + self.dice.random_range(-spread..=spread)))
    }

    pub fn mishap(&mut self) -> &'static str {
        MISHAPS[self.dice.random_range(0..MISHAPS.len())]
    }

    fn minutes(&mut self, least: i64, most: i64) -> SignedDuration {
        SignedDuration::from_mins(self.dice.random_range(least..=most))
    }

    fn one_of<T: Clone>(&mut self, odds: &[(T, u32)]) -> Result<T> {
        Ok(odds.choose_weighted(&mut self.dice, |choice| choice.1)?.0.clone())
    }
}
