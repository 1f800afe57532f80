//! When the demo's members play, with whom, and how well.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp, civil::Weekday, tz::TimeZone};
use rand::{
    Rng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use rules::{Actor, GameType, Mode, Nation, Victory};

/// How keen and how strong each member is, in the order in which they joined.
const CHARACTERS: [(u32, u32); 9] =
    [(8, 8), (9, 11), (8, 7), (5, 6), (7, 3), (6, 8), (3, 5), (4, 2), (5, 2)];
/// Banned and picked far more often than the rest.
const FAVOURITES: [Nation; 8] = {
    use Nation::*;
    [Poland, Babylon, Korea, Inca, Maya, England, Huns, Ethiopia]
};
const TYPES: [(GameType, u32); 3] =
    [(GameType::Patch, 5), (GameType::Vanilla, 3), (GameType::Kek, 2)];
/// With how often each happens, and the usual turn.
const VICTORIES: [((Victory, i64), u32); 6] = [
    ((Victory::Concession, 120), 7),
    ((Victory::Science, 185), 6),
    ((Victory::Domination, 140), 5),
    ((Victory::Culture, 200), 2),
    ((Victory::Diplomacy, 215), 2),
    ((Victory::Time, 330), 1),
];
const MISHAPS: [&str; 3] =
    ["Desync, and the save would not load", "The host lost power", "Wrong map settings"];

/// A day's chances of a game: the earliest hour, the percentage, and the mode.
const WORKDAY: &[(i8, u32, Mode)] = &[(17, 20, Mode::Duel), (19, 75, Mode::Ffa)];
const FRIDAY: &[(i8, u32, Mode)] = &[(18, 95, Mode::Ffa), (22, 50, Mode::Duel)];
const WEEKEND: &[(i8, u32, Mode)] =
    &[(11, 35, Mode::Duel), (13, 75, Mode::Ffa), (18, 95, Mode::Ffa)];

#[derive(Clone, Copy)]
pub struct Fixture {
    pub mode: Mode,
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
            for &(hour, percent, mode) in chances {
                let wanted = zone.to_timestamp(day.at(hour, 0, 0, 0))? + self.minutes(0, 130);
                let starts = wanted.max(free_from + self.minutes(10, 30));
                let ends = starts
                    + if mode == Mode::Ffa {
                        self.minutes(150, 270)
                    } else {
                        self.minutes(50, 100)
                    };
                if self.dice.random_ratio(percent, 100) && from < wanted && ends < to {
                    fixtures.push(Fixture { mode, starts, ends });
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

    pub fn table_size(&mut self, mode: Mode) -> Result<usize> {
        if mode == Mode::Duel { Ok(2) } else { self.one_of(&[(6, 6), (5, 3), (4, 2), (3, 1)]) }
    }

    pub fn game_type(&mut self) -> Result<GameType> {
        self.one_of(&TYPES)
    }

    pub fn nation(&mut self, among: &[Nation]) -> Result<Nation> {
        let liking = |nation: &Nation| if FAVOURITES.contains(nation) { 9 } else { 1 };
        Ok(*among.choose_weighted(&mut self.dice, liking)?)
    }

    pub fn winner(&mut self, players: &[Actor]) -> Result<Actor> {
        let playing =
            self.members.iter().filter(|(it, _)| players.iter().any(|p| p.id() == it.id()));
        let odds: Vec<_> =
            playing.map(|(member, (_, strength))| (member.clone(), *strength)).collect();
        self.one_of(&odds)
    }

    /// With the turn that it came on. A duel never lasts until the peaceful ones.
    pub fn victory(&mut self, mode: Mode) -> Result<(Victory, i64)> {
        if mode == Mode::Duel {
            let victory = self.one_of(&[(Victory::Concession, 2), (Victory::Domination, 1)])?;
            return Ok((victory, self.dice.random_range(45..110)));
        }
        let (victory, usual) = self.one_of(&VICTORIES)?;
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
